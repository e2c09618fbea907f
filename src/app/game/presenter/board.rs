//! Drawing the board, and turning what a person does on it into actions.

use std::time::Duration;

use egui::{Key, Rect, Ui, UiBuilder};

use super::Presenter;
use crate::app::action::{Action, Cx};
use crate::app::board::{
    BoardAction, BoardOptions, BoardView, Input, Look, Speed, focus_spot, key_pressed,
};
use crate::app::facts::Playable;
use crate::app::game::words::all_told;
use crate::app::game::{coach, flowers, players};
use crate::app::i18n::sentence;
use crate::app::widgets;
use crate::play::{Command, Direction, Mode, Table};
use crate::rules::BySide;

const FORWARD: Command = Command::Step(Direction::Forward);
/// How many times faster than normal a round is played out.
const HURRIED: f32 = 9.0;

impl<G: Playable> Presenter<G> {
    /// Lets the petals of a win fall over `rect`, for as long as they last.
    pub(in crate::app::game) fn show_shower(&mut self, ui: &Ui, rect: Rect, now: Duration) {
        self.shower.take_if(|start| now >= *start + flowers::SHOWER);
        if let Some(start) = self.shower {
            flowers::shower(ui, rect, now.saturating_sub(start));
        }
    }

    /// Lets the move on the board go on by one frame's time.
    pub(in crate::app::game) fn run(&mut self, ui: &Ui, table: &Table<G>, speed: Speed) {
        // Before any button that has the focus can take the key.
        if self.is_animating() && !self.paused && key_pressed(ui, Key::Space) {
            self.view.skip();
            ui.ctx().request_repaint();
        }
        if !self.paused {
            let rate = speed.rate().map(|rate| if table.is_finishing() { HURRIED } else { rate });
            self.view.run(ui.ctx(), rate);
        }
    }

    /// The position after the moves that are pointed at, and a board that shows it.
    fn preview(&self, table: &Table<G>) -> Option<(G::Position, G::View)> {
        let (last, earlier) = self.previewed.split_last()?;
        let mut state = table.record().state(table.cursor());
        earlier.iter().try_for_each(|mv| state.play(*mv)).ok()?;
        let events = state.play_for_events(*last).ok()?;
        let mut view = G::View::new(*state.game(), *state.position());
        view.jump_to(*state.position(), &events);
        Some((*state.position(), view))
    }

    /// What is on the board at this moment. In the middle of a move, the position is the one before.
    pub(in crate::app::game) fn on_board(
        &self,
        table: &Table<G>,
        look: Look,
    ) -> (G::Position, G::Counts) {
        match self.preview(table) {
            Some((position, view)) => (position, view.counts(look)),
            None => (*table.record().position(self.shown(table)), self.view.counts(look)),
        }
    }

    /// Draws the board. A move that a person makes on it becomes an action.
    pub(in crate::app::game) fn show_board(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        table: &Table<G>,
        cx: &mut Cx<'_>,
    ) {
        let names = BySide::from_fn(|side| players::name(table, side));
        let correction = self.correction(table);
        let analysis = table.analysis().filter(|_| correction.is_none());
        let (is_coached, look) = (table.is_coached(), cx.look());
        let look =
            Look { counts: look.counts || is_coached, threats: look.threats || is_coached, ..look };
        let coachs_place = match table.caution() {
            Some(why) => why.place,
            None => coach::watched(table).map(|(_, place)| place),
        };
        let plain = BoardOptions {
            input: Input::None,
            flipped: self.flipped,
            faint_coordinates: !self.shows_notation(table, cx),
            stopped: table.record().ending(table.cursor()).is_some(),
            names: BySide::from_fn(|side| names[side].as_deref().unwrap_or_default()),
            ..BoardOptions::new(look)
        };
        if let Some((_, mut preview)) = self.preview(table) {
            ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| preview.show(ui, &plain));
            return;
        }
        let better = correction.and_then(|(_, verdict)| verdict.better.first().copied());
        // A puzzle's arrows could give its answer away.
        let shows_drawings = table.mode() != Mode::Puzzle && !self.is_animating();
        let options = BoardOptions {
            input: match self.pen_in_hand(table) {
                Some(_) => Input::Drawing,
                None if table.is_showing_try() => Input::None,
                None => Input::Moves,
            },
            awaits_reply: table.awaits_reply(),
            hint: better.or(table.hint().map(|(mv, _)| mv)),
            mistake: correction.map(|(played, _)| played),
            drawings: if shows_drawings { table.record().drawings(table.cursor()) } else { &[] },
            pen: (table.mode() == Mode::Study).then_some(self.pen),
            values: analysis.and_then(|it| it.answer()).map_or(&[], |answer| &answer.ranked),
            highlight: table.attempt().map_or(coachs_place.as_slice(), |it| it.hinted_places()),
            preview: table.mode() == Mode::Study && !self.drawing
                || is_coached && !table.is_computers_turn(),
            ..plain
        };
        let was_animating = self.is_animating();
        // The arrows belong to the history, once there is one.
        let keys = [Key::Enter, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        let keys =
            if table.index() == 0 && !table.allows(&FORWARD) { &keys[..] } else { &keys[..1] };
        let has_banner = self.banner.is_some() || self.banner(table).is_some();
        let invited = !has_banner && widgets::pressed_with_no_focus(ui, keys);
        if invited || is_playing_by_keyboard(ui) {
            self.notation.get_or_insert(true);
        }
        let first_spot = G::first_spot(table.mover_at(table.cursor())).filter(|_| invited);
        let board = ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| {
            let response = self.view.show(ui, &options);
            // Only now, or the same key would act on the spot as well.
            if let Some(spot) = first_spot {
                focus_spot::<G>(ui, spot);
            }
            response
        });
        let response = board.inner;
        if was_animating && !self.is_animating() {
            ui.ctx().request_repaint();
        }
        response.sounds.into_iter().for_each(|sound| cx.act(Action::Sound(sound)));
        let Some(action) = response.action else { return };
        match action {
            BoardAction::Play(mv) => cx.act(Command::play(mv)),
            BoardAction::Draw(drawing) => cx.act(Command::Draw(drawing)),
            BoardAction::Refused(_) if let Some(reason) = table.reason_to_wait() => {
                self.refuse(sentence(&reason))
            }
            BoardAction::Refused(_)
                if table.mode() == Mode::Play
                    && let Some(obstacle) =
                        table.record().far_game().and_then(|far| far.obstacle()) =>
            {
                self.refuse(sentence(&obstacle))
            }
            BoardAction::Refused(reason) => {
                let instead = table
                    .outcome()
                    .is_none()
                    .then(|| table.record().game().prompt(table.record().position(table.cursor())));
                self.refuse(all_told(table, [&reason].into_iter().chain(&instead)))
            }
            BoardAction::Pick { .. } => {}
        }
        ui.ctx().request_repaint();
    }
}

/// Whether a key has just been pressed that only someone who plays by keyboard presses.
fn is_playing_by_keyboard(ui: &Ui) -> bool {
    use Key::{Num1, Num2, Num3, Num4, Num5, Num6, Num7, Tab};
    let keys = [Tab, Num1, Num2, Num3, Num4, Num5, Num6, Num7];
    ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()))
        && ui.input(|input| keys.iter().any(|key| input.key_pressed(*key)))
}
