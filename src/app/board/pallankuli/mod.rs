//! The Pallankuli board as a widget.

mod advice;
mod film;
mod pace;

use std::collections::VecDeque;

use egui::{Context, Key, Painter, Rect, Ui};

pub(crate) use film::{Footage, Reel};

use super::paint::SceneTransform;
use super::replay::Replay;
use super::sketch::{self, Sketch};
use super::touch::{Gesture, Spots, Surface, Touch, keys_struck, offer_click};
use super::{
    BoardAction, BoardOptions, BoardResponse, BoardView, HasBoard, Input, Look, joined, rehearse,
};
use crate::rules::pallankuli::{Event, Hole, Position, Setup};
use crate::rules::{BySide, Game, Pallankuli, Side};
use crate::scene::pallankuli::{Heap, Layout, Motion, SeedArrangement, emblem, sowing, words};
use crate::scene::{Art, Layer, Pose, Ring, SpotMark, Tone, Xy, xy};
use crate::text::{Message, msg};

const DIGITS: [Key; Hole::ROW as usize] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7];

impl HasBoard for Pallankuli {
    type View = PallankuliView;
    type Spot = Hole;
    type Setup = Setup;
    type Counts = SeedCounts;

    fn describe(before: &Position, _: Hole, events: &[Event]) -> Vec<Message> {
        words::in_full(Setup::from(before).reserves, events)
    }

    fn paint_token(painter: &Painter, rect: Rect, side: Side) {
        let (size, layer) = emblem(side);
        SceneTransform::fit(rect, size).paint(painter, layer.shapes());
    }
}

pub(crate) struct SeedCounts {
    /// As the trays give them: a seed counts once it has landed.
    pub(crate) reserves: BySide<u8>,
    pub(crate) arrangement: SeedArrangement,
}

pub(crate) struct PallankuliView {
    game: Pallankuli,
    /// `None` while a setup is shown.
    position: Option<Position>,
    pub(super) replay: Replay<SeedArrangement>,
    /// Digits that were typed ahead of the game, as places in a row.
    typed: VecDeque<usize>,
}

impl BoardView<Pallankuli> for PallankuliView {
    fn new(game: Pallankuli, position: Position) -> Self {
        let replay = Replay::at_rest(SeedArrangement::at(&game, &position), &[]);
        Self { game, position: Some(position), replay, typed: VecDeque::new() }
    }

    fn jump_to(&mut self, position: Position, last: &[Event]) {
        self.typed.clear();
        self.position = Some(position);
        self.replay = Replay::at_rest(SeedArrangement::at(&self.game, &position), last);
    }

    fn show_setup(&mut self, setup: &Setup) {
        self.position = None;
        self.replay = Replay::at_rest(SeedArrangement::from(setup), &[]);
    }

    fn animate(&mut self, before: Position, events: Vec<Event>, after: Position) {
        let [start, end] =
            [before, after].map(|position| SeedArrangement::at(&self.game, &position));
        self.position = Some(after);
        self.replay = Replay::start(start, events, end);
    }

    fn is_animating(&self) -> bool {
        self.replay.beat().is_some()
    }

    fn run(&mut self, ctx: &Context, rate: Option<f32>) {
        self.replay.run(ctx, rate);
    }

    fn counts(&self, look: Look) -> SeedCounts {
        let (arrangement, motion) = (*self.replay.arrangement(), self.motion(look));
        let reserves = BySide::from_fn(|side| motion.shown(&arrangement, Heap::Reserve(side)));
        SeedCounts { reserves, arrangement }
    }

    fn skip(&mut self) {
        self.replay.skip();
    }

    fn step(&mut self) {
        self.replay.step();
    }

    fn caption(&self) -> Option<Message> {
        match self.replay.beat() {
            Some(beat) => words::now(self.replay.events(), beat.index),
            None => joined(words::in_short(self.replay.events())),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        options: &BoardOptions<'_, Pallankuli>,
    ) -> BoardResponse<Pallankuli> {
        let layout = Layout::new(&self.game, &options.style());
        let surface = Surface::new(ui, Layout::SIZE);
        let mut touch =
            surface.sense(ui, &Holes { layout, arrangement: self.replay.arrangement(), options });
        let sketch = Sketch::follow(ui, &mut touch, options);
        let struck =
            if options.input == Input::None { Vec::new() } else { keys_struck(ui, &DIGITS) };
        let clicked = clicked(layout, &touch);
        let was_animating = self.is_animating();
        // Someone who double-clicks everything should still see the sowing.
        let is_echo = touch.is_double && touch.hovered == sowing::first_hole(self.replay.events());
        if was_animating && !is_echo && (touch.skips(ui) || clicked.is_some() || !struck.is_empty())
        {
            self.skip();
            ui.ctx().request_repaint();
        }
        self.typed.extend(struck);
        let chosen =
            clicked.filter(|_| !was_animating).or_else(|| Some((self.next_typed(options)?, false)));
        let action =
            chosen.and_then(|(hole, secondary)| self.choose(hole, secondary, options.input));
        if !matches!(action, Some(BoardAction::Play(_))) && chosen.is_some() {
            // What was typed after a slip was meant for another position.
            self.typed.clear();
        }

        let (mut layer, motion) = (self.layer(layout, options), self.motion(options.look));
        sketch.draw(&self.game, &mut layer, options);
        if !self.is_animating() {
            self.point_out(ui, &mut layer, layout, &touch, options);
        }
        if let Some(hole) = touch.focused {
            layer.mark(layout.hole(hole), SpotMark::Focus);
        }
        if options.look.counts && !options.covered {
            layout.draw_counts(&mut layer, self.replay.arrangement(), &motion);
        }
        surface.paint(ui, layout, Layout::board, &layer);
        let action = sketch.finished.map(BoardAction::Draw).or(action);
        BoardResponse { action, sounds: self.replay.take_sounds() }
    }
}

/// The hole that was clicked, and whether with the other button.
fn clicked(layout: Layout, touch: &Touch<Hole>) -> Option<(Hole, bool)> {
    match touch.gesture? {
        Gesture::Choose { spot, secondary } => Some((spot, secondary)),
        // A slow or unsteady click.
        Gesture::Release { from, to } if layout.pick(from) == layout.pick(to) => {
            Some((layout.pick(to)?, false))
        }
        _ => None,
    }
}

impl PallankuliView {
    /// The hole of the earliest digit that is waiting, once its turn has come.
    fn next_typed(&mut self, options: &BoardOptions<'_, Pallankuli>) -> Option<Hole> {
        if self.is_animating() || options.awaits_reply {
            return None;
        }
        let place = self.typed.pop_front()?;
        let mover = self.replay.arrangement().mover;
        Hole::row(mover.or(self.position.map(|last| self.game.mover(&last)))?).nth(place)
    }

    fn choose(&self, hole: Hole, secondary: bool, input: Input) -> Option<BoardAction<Pallankuli>> {
        match input {
            Input::Spots => Some(BoardAction::Pick { spot: hole, secondary }),
            Input::Moves => Some(match rehearse(&self.game, &self.position?, hole) {
                Ok(_) => BoardAction::Play(hole),
                Err(refusal) => refusal.into(),
            }),
            Input::Drawing | Input::None => None,
        }
    }

    fn motion(&self, look: Look) -> Motion<'_> {
        self.replay.beat().map_or_else(Motion::default, |beat| Motion {
            flights: &beat.flights,
            hand: sowing::hand(self.replay.events(), beat.index),
            time: beat.time(look),
        })
    }

    /// Everything that lies on the board.
    pub(super) fn layer(&self, layout: Layout, options: &BoardOptions<'_, Pallankuli>) -> Layer {
        let (mut layer, arrangement, events) =
            (Layer::default(), self.replay.arrangement(), self.replay.events());
        match self.replay.beat() {
            Some(beat) => sowing::mark(&mut layer, layout, events, beat.index),
            None => layout.mark_move(&mut layer, events),
        }
        layout.draw_arrangement(
            &mut layer,
            arrangement,
            &self.motion(options.look),
            &options.style(),
        );
        // A Kasi must stay in view, as it ends a sowing.
        let has_lid = |hole: &Hole| arrangement.seeds(*hole).is_some() && !layout.is_kasi(*hole);
        for hole in Hole::all().filter(|hole| options.covered && has_lid(hole)) {
            layer.sprite(Art::Lid, Pose::new(layout.hole(hole).centre, 1.0));
        }
        for hole in options.highlight {
            layer.mark(layout.hole(*hole), SpotMark::Highlight);
        }
        layer
    }

    /// The hint, the values, and what the hole under the pointer would do.
    fn point_out(
        &self,
        ui: &Ui,
        layer: &mut Layer,
        layout: Layout,
        touch: &Touch<Hole>,
        options: &BoardOptions<'_, Pallankuli>,
    ) {
        let sowing = |hole| rehearse(&self.game, &self.position?, hole).ok();
        if let Some(hole) = touch.hovered
            && (options.input == Input::Spots
                || (options.input == Input::Moves && sowing(hole).is_some()))
        {
            offer_click(ui);
            layer.mark(layout.hole(hole), SpotMark::Hover);
        }
        if let Some(hole) = options.mistake {
            layer.badge(layout.hole(hole).at(xy(-0.62, -0.62)), 28.0, Tone::Danger, "?");
        }
        if let Some(hole) = options.hint {
            layer.mark(layout.hole(hole), SpotMark::Hint);
        }
        if let Some(events) =
            touch.hovered.or(touch.focused).filter(|_| options.preview).and_then(sowing)
        {
            advice::preview(layer, layout, &events, 1.0);
        }
        advice::values(layer, layout, options.values);
    }
}

struct Holes<'a> {
    layout: Layout,
    arrangement: &'a SeedArrangement,
    options: &'a BoardOptions<'a, Pallankuli>,
}

impl Spots for Holes<'_> {
    type Spot = Hole;

    fn all(&self) -> impl Iterator<Item = (Hole, Ring)> {
        Hole::all().map(|hole| (hole, self.layout.hole(hole)))
    }

    fn pick(&self, at: Xy) -> Option<Hole> {
        self.layout.pick(at)
    }

    fn label(&self, hole: Hole) -> Message {
        match self.arrangement.seeds(hole) {
            None => msg!("spot-blind", hole = hole),
            Some(_) if self.options.covered && !self.layout.is_kasi(hole) => {
                msg!("spot-covered", hole = hole)
            }
            Some(seeds) if self.layout.is_kasi(hole) => {
                msg!("spot-kasi", hole = hole, seeds = seeds)
            }
            Some(seeds) => msg!("spot-seeds", hole = hole, seeds = seeds),
        }
    }

    fn remarks(&self, hole: Hole) -> Vec<Message> {
        let hint = (self.options.hint == Some(hole)).then(|| msg!("spot-hint"));
        let claim = |side| match self.options.names[side] {
            "" => msg!("spot-claimed", side = Pallankuli::KIND.side_title(side)),
            name => msg!("spot-claimed", side = name),
        };
        self.arrangement
            .claimants(hole)
            .map(claim)
            .chain(hint)
            .chain((self.options.mistake == Some(hole)).then(|| msg!("spot-mistake")))
            .chain(self.options.highlight.contains(&hole).then(|| msg!("spot-highlighted")))
            .chain(advice::remark(hole, self.options.values))
            .chain(sketch::describe(self.options.drawings, hole.into()))
            .collect()
    }
}
