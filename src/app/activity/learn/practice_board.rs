//! A board on which single moves are tried, with its caption, its sounds and its pause button.

use std::time::Duration;

use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};

use crate::app::action::{Action, BoardCommand, Cx};
use crate::app::activity::shortcut_pressed;
use crate::app::board::{BoardAction, BoardOptions, BoardView, focus_spot};
use crate::app::facts::Playable;
use crate::app::i18n::{sentence, tr};
use crate::app::theme::{Palette, text_size};
use crate::app::widgets::{Icon, IconButton};
use crate::play::PauseTimer;
use crate::record::PlayerNames;
use crate::rules::State;
use crate::text::Message;

/// Kept free on both sides of the caption, so that it stays in the middle.
const BUTTONS_WIDTH: f32 = 46.0;

pub(super) struct PracticeBoard<G: Playable> {
    state: State<G>,
    view: G::View,
    paused: bool,
    pause: PauseTimer,
    /// Why the rules refused the last click.
    refusal: Option<String>,
    /// The spot that is about to get the keyboard focus.
    invited: Option<G::Spot>,
    /// What to call the sides, if a real game is being gone over.
    names: Option<PlayerNames>,
}

impl<G: Playable> PracticeBoard<G> {
    /// Fixed, so that the board never jumps.
    const CAPTION_HEIGHT: f32 = if G::SLOW_MOVES { 80.0 } else { 48.0 };

    pub(super) fn new(state: State<G>) -> Self {
        let view = G::View::new(*state.game(), *state.position());
        Self {
            state,
            view,
            paused: false,
            pause: PauseTimer::default(),
            refusal: None,
            invited: None,
            names: None,
        }
    }

    pub(super) fn with_names(self, names: PlayerNames) -> Self {
        Self { names: Some(names), ..self }
    }

    fn told(&self, message: &Message) -> String {
        sentence(&self.names.as_ref().map_or_else(|| message.clone(), |names| names.name(message)))
    }

    /// Moves the keyboard focus to a spot, unless the player is using the pointer.
    pub(super) fn invite(&mut self, ui: &Ui, spot: G::Spot) {
        self.invited = Some(spot).filter(|_| !ui.input(|input| input.pointer.any_released()));
    }

    /// Shows and announces a move, if it is legal.
    pub(super) fn play(&mut self, mv: G::Move, cx: &mut Cx<'_>) {
        let before = *self.state.position();
        if let Ok(events) = self.state.play_for_events(mv) {
            G::describe(&before, mv, &events)
                .iter()
                .for_each(|said| cx.act(Action::Announce(self.told(said))));
            self.view.animate(before, events, *self.state.position());
            self.pause.reset();
            self.refusal = None;
        }
    }

    /// Whether the board has been still for so long. If not, a frame will come when it has.
    pub(super) fn has_rested(&mut self, ui: &Ui, length: Duration, cx: &Cx<'_>) -> bool {
        if self.view.is_animating() {
            return false;
        }
        let remaining = self.pause.remaining(length, cx.now);
        ui.ctx().request_repaint_after(remaining.unwrap_or_default());
        remaining.is_none()
    }

    /// Fills `ui`, and returns what the player did on the board.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        options: BoardOptions<'_, G>,
        cx: &mut Cx<'_>,
    ) -> Option<BoardAction<G>> {
        let area = ui.available_rect_before_wrap();
        let (board, below) = area.split_top_bottom_at_y(area.bottom() - Self::CAPTION_HEIGHT);
        self.paused &= self.view.is_animating();
        if !self.paused {
            self.view.run(ui.ctx(), options.look.speed.rate());
        }
        let response = ui.scope_builder(UiBuilder::new().max_rect(board), |ui| {
            let response = self.view.show(ui, &options);
            // Only now, or the key that led here would choose the spot as well.
            self.invited.take().into_iter().for_each(|spot| focus_spot::<G>(ui, spot));
            response
        });
        let response = response.inner;
        response.sounds.into_iter().for_each(|sound| cx.act(Action::Sound(sound)));
        if let Some(BoardAction::Refused(reason)) = &response.action {
            cx.act(Action::Announce(self.told(reason)));
            self.refusal = Some(self.told(reason));
        }
        self.caption(ui, below, cx);
        response.action
    }

    fn caption(&mut self, ui: &mut Ui, rect: Rect, cx: &Cx<'_>) {
        let mut corner = ui.new_child(
            UiBuilder::new().max_rect(rect.shrink(4.0)).layout(Layout::bottom_up(Align::Max)),
        );
        if G::SLOW_MOVES && self.view.is_animating() {
            self.pause_buttons(&mut corner, cx);
        }
        let text = match &self.refusal {
            Some(refusal) => RichText::new(refusal).color(Palette::of(ui.ctx()).bad),
            None => RichText::new(self.view.caption().map(|it| self.told(&it)).unwrap_or_default()),
        };
        let centred =
            Layout::top_down(Align::Center).with_main_justify(true).with_main_align(Align::Center);
        let margin = if G::SLOW_MOVES { BUTTONS_WIDTH } else { 0.0 };
        let rest = UiBuilder::new().max_rect(rect.shrink2(vec2(margin, 0.0))).layout(centred);
        ui.new_child(rest).add(Label::new(text.size(text_size::PROSE)).wrap());
    }

    fn pause_buttons(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let mut pressed = |icon, name, command| {
            ui.add(IconButton::new(icon, name)).clicked()
                || shortcut_pressed(ui, cx, &Action::Board(command))
        };

        let (icon, name) = if self.paused {
            (Icon::Play, tr!("resume-sowing"))
        } else {
            (Icon::Pause, tr!("pause-sowing"))
        };
        let toggle = pressed(icon, name, BoardCommand::TogglePause);
        let step = pressed(Icon::Next, tr!("step-sowing"), BoardCommand::StepAnimation);
        if step {
            self.view.step();
        }
        if step || toggle {
            self.paused = step || !self.paused;
            ui.ctx().request_repaint();
        }
    }
}
