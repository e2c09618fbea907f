//! The Deviyan Keliya board as a widget.

mod advice;
mod draft;

use egui::{Context, CursorIcon, Painter, Rect, Ui};

use super::paint::paint_art;
use super::replay::{Animated, Cue, Replay};
use super::sketch::{self, Sketch};
use super::touch::{Gesture, Spots, Surface, Touch, offer_click};
use super::{BoardAction, BoardOptions, BoardResponse, BoardView, HasBoard, Input, Look};
use crate::app::sound::Sound;
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::terrain::room;
use crate::rules::deviyan::{COWS, Event, LEOPARDS, Move, Point, Points, Position, Setup};
use crate::rules::{Deviyan, Side};
use crate::scene::deviyan::{Flight, Layout, Motion, PieceArrangement, figure, words};
use crate::scene::{Layer, Ring, SpotMark, Xy};
use crate::text::{Message, msg};
use draft::MoveDraft;

impl HasBoard for Deviyan {
    type View = DeviyanView;
    type Spot = Point;
    type Setup = Setup;
    type Counts = PieceArrangement;

    fn describe(_: &Position, _: Move, events: &[Event]) -> Vec<Message> {
        events.iter().map(|event| words::event(*event)).collect()
    }

    fn paint_token(painter: &Painter, rect: Rect, side: Side) {
        paint_art(painter, rect, figure(side));
    }
}

impl Animated for PieceArrangement {
    type Event = Event;
    type Flight = Flight;

    fn perform(&mut self, event: Event) -> Vec<Flight> {
        self.apply(event)
    }

    fn cue(&self, event: Event, _: usize) -> Cue {
        let (seconds, sound) = match event {
            Event::Place { .. } => (0.45, Sound::Place),
            Event::Step { .. } => (0.3, Sound::Place),
            Event::Jump { .. } => (1.0, Sound::Capture),
        };
        Cue { seconds, sound: Some((sound, Flight::landing(event))) }
    }
}

pub(crate) struct DeviyanView {
    game: Deviyan,
    /// The move being made in the position shown. `None` while a setup is shown.
    draft: Option<MoveDraft>,
    replay: Replay<PieceArrangement>,
    /// The den that was held before the move being replayed.
    earlier_den: Option<Den>,
}

impl BoardView<Deviyan> for DeviyanView {
    fn new(game: Deviyan, position: Position) -> Self {
        let replay = Replay::at_rest(PieceArrangement::at(&game, &position), &[]);
        Self { game, draft: Some(MoveDraft::new(game, position)), replay, earlier_den: None }
    }

    fn jump_to(&mut self, position: Position, last: &[Event]) {
        self.draft = Some(MoveDraft::new(self.game, position));
        self.replay = Replay::at_rest(PieceArrangement::at(&self.game, &position), last);
    }

    fn show_setup(&mut self, setup: &Setup) {
        self.draft = None;
        self.replay = Replay::at_rest(PieceArrangement::from(setup), &[]);
    }

    fn animate(&mut self, before: Position, events: Vec<Event>, after: Position) {
        let seen = self.draft.as_ref().and_then(|draft| draft.already_seen(&before, &events));
        let [start, end] =
            [before, after].map(|position| PieceArrangement::at(&self.game, &position));
        self.draft = Some(MoveDraft::new(self.game, after));
        self.earlier_den = Den::held(&self.game, &before);
        self.replay = Replay::start(start, events, end);
        if let Some((index, time)) = seen {
            self.replay.seek(index, time);
        }
    }

    fn is_animating(&self) -> bool {
        self.replay.beat().is_some()
    }

    fn run(&mut self, ctx: &Context, rate: Option<f32>) {
        self.replay.run(ctx, rate);
    }

    fn counts(&self, _: Look) -> PieceArrangement {
        let draft = self.draft.as_ref().filter(|_| !self.is_animating());
        draft.map_or(*self.replay.arrangement(), MoveDraft::arrangement)
    }

    fn is_mid_move(&self) -> bool {
        self.draft.as_ref().is_some_and(MoveDraft::is_chain)
    }

    fn skip(&mut self) {
        self.replay.skip();
    }

    fn step(&mut self) {
        self.replay.step();
    }

    fn caption(&self) -> Option<Message> {
        match (self.replay.beat(), &self.draft) {
            (Some(beat), _) => Some(words::event(self.replay.events()[beat.index])),
            (None, Some(draft)) if draft.is_chain() => Some(msg!("chain-open")),
            (None, _) => words::whole_move(self.replay.events()),
        }
    }

    fn show(&mut self, ui: &mut Ui, options: &BoardOptions<'_, Deviyan>) -> BoardResponse<Deviyan> {
        let layout = Layout::new(&self.game, &options.style());
        let surface = Surface::new(ui, layout.size());
        if let Some(draft) = &mut self.draft {
            draft.begin_frame(options.input == Input::Moves);
        }

        let mut touch = surface.sense(ui, &self.points(layout, options));
        let sketch = Sketch::follow(ui, &mut touch, options);
        if self.is_animating() && touch.skips(ui) {
            // The move is all but over, so the click counts as well: quick players lose none.
            self.skip();
        }
        let jumps = self.draft.as_ref().map(MoveDraft::jumps);
        let action = touch.gesture.and_then(|gesture| self.respond(gesture, layout, options.input));
        let mut sounds = self.replay.take_sounds();
        sounds
            .extend((self.draft.as_ref().map(MoveDraft::jumps) > jumps).then_some(Sound::Capture));
        if touch.gesture.is_some() {
            ui.ctx().request_repaint();
        }

        let layer = self.layer(ui, &self.points(layout, options), &touch, &sketch);
        surface.paint(ui, layout, Layout::board, &layer);
        BoardResponse { action: sketch.finished.map(BoardAction::Draw).or(action), sounds }
    }
}

impl DeviyanView {
    /// What a move does to a den waits until the move has been seen.
    fn den(&self) -> Option<Den> {
        if self.is_animating() {
            return self.earlier_den;
        }
        Den::held(&self.game, self.draft.as_ref()?.position())
    }

    fn respond(
        &mut self,
        gesture: Gesture<Point>,
        layout: Layout,
        input: Input,
    ) -> Option<BoardAction<Deviyan>> {
        let pick = |at| layout.pick(self.replay.arrangement(), at);
        match (input, gesture) {
            (Input::Moves, _) => self.draft.as_mut()?.respond(gesture, layout),
            (Input::Spots, Gesture::Choose { spot, secondary }) => {
                Some(BoardAction::Pick { spot, secondary })
            }
            // A slow or unsteady click.
            (Input::Spots, Gesture::Release { from, to }) if pick(from) == pick(to) => {
                Some(BoardAction::Pick { spot: pick(to)?, secondary: false })
            }
            _ => None,
        }
    }

    fn points<'a>(
        &'a self,
        layout: Layout,
        options: &'a BoardOptions<'a, Deviyan>,
    ) -> BoardPoints<'a> {
        let draft = self.draft.as_ref().filter(|_| !self.is_animating());
        let settled = draft.filter(|draft| !draft.is_chain()).map(MoveDraft::position);
        let threatened = settled.filter(|_| options.look.threats).map(advice::threatened);
        let room = settled.filter(|_| options.look.room).map(room);
        BoardPoints {
            layout,
            arrangement: self.counts(options.look),
            draft,
            threatened: threatened.unwrap_or_default(),
            room: room.unwrap_or_default(),
            den: self.den(),
            options,
        }
    }

    /// The marks on the ground, the pieces, and the marks over them.
    fn layer(
        &self,
        ui: &Ui,
        points: &BoardPoints<'_>,
        touch: &Touch<Point>,
        sketch: &Sketch,
    ) -> Layer {
        let &BoardPoints { layout, arrangement, draft, threatened, room, den, options } = points;
        let (mut layer, mut motion) = (Layer::default(), Motion::default());
        if let Some(den) = den {
            layout.shade_den(&mut layer, den);
        }
        if let Some(beat) = self.replay.beat() {
            motion.flights = &beat.flights;
            motion.time = beat.time(options.look);
        } else if !draft.is_some_and(MoveDraft::is_chain) {
            layout.mark_move(&mut layer, self.replay.events());
        }
        advice::shade_room(&mut layer, layout, room);
        if let Some(draft) = draft {
            draft.mark_ground(&mut layer, layout);
            motion.raised = draft.selected();
            motion.carried = draft.carried().zip(touch.pointer);
        }
        let is_live = |point: &Point| match options.input {
            Input::Moves => draft.is_some_and(|draft| draft.invites(*point)),
            Input::Spots => true,
            Input::Drawing | Input::None => false,
        };
        if let Some(point) = touch.hovered.filter(is_live) {
            offer_click(ui);
            if motion.raised != Some(point) {
                layer.mark(points.ground(point), SpotMark::Hover);
            }
        }
        if motion.carried.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        }

        layout.draw_arrangement(&mut layer, &arrangement, &motion, &options.style());

        sketch.draw(&self.game, &mut layer, options);
        for point in options.highlight {
            layer.mark(points.outline(*point), SpotMark::Highlight);
        }
        advice::warn(&mut layer, layout, threatened);
        if let Some(draft) = draft {
            draft.mark_prey(&mut layer, layout);
            if !draft.is_chain() {
                advice::mistake(&mut layer, layout, options.mistake);
                advice::hint(&mut layer, layout, options.hint);
                advice::values(&mut layer, layout, options.values, draft.selected());
            }
        }
        if let Some(point) = touch.focused {
            layer.mark(points.outline(point), SpotMark::Focus);
        }
        layer
    }
}

/// The points as they are on this frame.
struct BoardPoints<'a> {
    layout: Layout,
    arrangement: PieceArrangement,
    /// `None` when no move can be made.
    draft: Option<&'a MoveDraft>,
    threatened: Points,
    room: Points,
    den: Option<Den>,
    options: &'a BoardOptions<'a, Deviyan>,
}

impl BoardPoints<'_> {
    /// Round a point, or round the piece on it.
    fn outline(&self, point: Point) -> Ring {
        if self.arrangement.piece_at(point).is_some() {
            self.layout.body(point)
        } else {
            self.layout.point(point)
        }
    }

    /// Where a ring on the ground can be seen.
    fn ground(&self, point: Point) -> Ring {
        if self.arrangement.piece_at(point).is_some() {
            self.layout.footing(point)
        } else {
            self.layout.point(point)
        }
    }
}

impl Spots for BoardPoints<'_> {
    type Spot = Point;

    fn all(&self) -> impl Iterator<Item = (Point, Ring)> {
        Point::all().map(|point| (point, self.layout.point(point)))
    }

    fn pick(&self, at: Xy) -> Option<Point> {
        match self.draft.and_then(MoveDraft::carried) {
            Some(_) => self.layout.pick_ground(at),
            None => self.layout.pick(&self.arrangement, at),
        }
    }

    fn label(&self, point: Point) -> Message {
        match self.arrangement.piece_at(point) {
            Some(LEOPARDS) => msg!("spot-leopard", point = point),
            Some(COWS) => msg!("spot-cow", point = point),
            None => msg!("spot-empty", point = point),
        }
    }

    fn remarks(&self, point: Point) -> Vec<Message> {
        let remarks = [
            (self.draft.and_then(MoveDraft::selected) == Some(point))
                .then(|| msg!("spot-selected")),
            self.draft
                .is_some_and(|draft| draft.targets().contains(point))
                .then(|| msg!("spot-target")),
            self.threatened.contains(point).then(|| msg!("spot-threatened")),
            self.room.contains(point).then(|| msg!("spot-room")),
            self.den
                .is_some_and(|den| den.triangle.inside().contains(point))
                .then(|| msg!("spot-den")),
            self.options
                .mistake
                .is_some_and(|mistake| mistake.path().contains(&point))
                .then(|| msg!("spot-mistake")),
            self.options
                .hint
                .is_some_and(|hint| hint.path().contains(&point))
                .then(|| msg!("spot-hint")),
            self.options.highlight.contains(&point).then(|| msg!("spot-highlighted")),
        ];
        let drawings = sketch::describe(self.options.drawings, point.into());
        remarks.into_iter().flatten().chain(drawings).collect()
    }

    fn can_cancel(&self) -> bool {
        self.draft.and_then(MoveDraft::selected).is_some()
    }
}
