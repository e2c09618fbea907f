//! Keeping the board's picture, the sounds and the screen reader in step with the game, which is
//! always ahead of them.

use std::time::Duration;

use egui::{Context, Key, Rect, Ui, UiBuilder};

use super::Playable;
use super::banner::Banner;
use super::players;
use crate::app::action::{Achievement, Action, BoardCommand, Cx};
use crate::app::board::{BoardAction, BoardOptions, BoardView, Input, Speed, focus_spot};
use crate::app::i18n::{sentence, tr};
use crate::app::sound::Sound;
use crate::app::widgets;
use crate::play::{Command, Happening, Mode, Table};
use crate::record::NodeId;
use crate::rules::{BySide, Side};

/// Seconds for which a position stays before a move that nobody clicks. Watching needs longer than
/// playing, where the position is one's own doing.
const BEFORE_REPLY: f64 = 0.35;
const BEFORE_AUTOPLAY: f64 = 0.8;

/// A line under the board, which takes the place of the board's own caption.
pub(super) enum Remark {
    News(String),
    Refusal(String),
}

pub(super) struct Presenter<G: Playable> {
    view: G::View,
    flipped: bool,
    paused: bool,
    /// The board shows a wrong answer to a puzzle, which is to be taken back.
    showing_try: bool,
    /// When the board came to rest, on egui's clock.
    rested_at: Option<f64>,
    pub(super) remark: Option<Remark>,
    /// Shown once the board is at rest.
    pub(super) banner: Option<Banner>,
    /// Played once the board is at rest.
    fanfare: Option<Sound>,
    /// What a screen reader has yet to hear.
    unsaid: Vec<String>,
    hint_said: bool,
}

impl<G: Playable> Presenter<G> {
    pub(super) fn new(table: &Table<G>) -> Self {
        let record = table.record();
        let person = table
            .attempt()
            .map(|_| table.solver())
            .or(table.seats().duel().map(|(person, _)| person));
        let mut presenter = Self {
            view: G::View::new(*record.game(), *record.position(table.cursor())),
            flipped: G::SIDES_HAVE_ROWS && person == Some(Side::Second),
            paused: false,
            showing_try: false,
            rested_at: None,
            remark: None,
            banner: None,
            fanfare: None,
            unsaid: Vec::new(),
            hint_said: false,
        };
        presenter.jump(table);
        presenter
    }

    pub(super) fn is_animating(&self) -> bool {
        self.view.is_animating()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn is_flipped(&self) -> bool {
        self.flipped
    }

    /// Takes back a move that is half made, and says whether there was one.
    pub(super) fn cancel_move(&mut self, table: &Table<G>) -> bool {
        let is_mid_move = self.view.is_mid_move();
        if is_mid_move {
            self.jump(table);
        }
        is_mid_move
    }

    pub(super) fn caption(&self) -> Option<String> {
        self.view.caption().map(|caption| sentence(&caption))
    }

    /// The node whose facts go with the picture: a move's result waits until the move has been
    /// seen.
    pub(super) fn shown(&self, table: &Table<G>) -> NodeId {
        let before = table
            .record()
            .parent(table.cursor())
            .filter(|_| self.is_animating() && !self.showing_try);
        before.unwrap_or(table.cursor())
    }

    pub(super) fn tell(&mut self, news: String) {
        self.unsaid.push(news.clone());
        self.remark = Some(Remark::News(news));
    }

    pub(super) fn apply(&mut self, command: BoardCommand) {
        match command {
            BoardCommand::Flip => self.flipped = !self.flipped,
            BoardCommand::TogglePause => self.paused = !self.paused && self.is_animating(),
            BoardCommand::StepAnimation => {
                self.paused = self.is_animating();
                self.view.step();
            }
        }
    }

    /// Clears the way for what a command will show.
    pub(super) fn prepare_for(&mut self, command: &Command) {
        if matches!(
            command,
            Command::Hint
                | Command::MoveNow
                | Command::ToggleAutoplay
                | Command::SetMode(_)
                | Command::StartReview
        ) {
            (self.remark, self.banner) = (None, None);
            self.view.skip();
        }
    }

    /// Catches up with the game, and lets it go on once the last move has been seen.
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        table: &mut Table<G>,
        cx: &mut Cx<'_>,
        held: bool,
    ) {
        self.catch_up(table, cx);
        table.poll();
        let now = ctx.input(|input| input.time);
        if self.is_animating() {
            self.rested_at = None;
        } else {
            self.paused = false;
            if let Some(sound) = self.fanfare.take() {
                cx.act(Action::Sound(sound));
            }
            let rested = now - *self.rested_at.get_or_insert(now);
            let waits_for_reader = self.banner.is_some() && table.seats().has_person();
            if self.showing_try || (table.is_due() && !held && !waits_for_reader) {
                match self.pause_before_move(table, cx.settings.board.speed) - rested {
                    left if left > 0.0 => ctx.request_repaint_after(Duration::from_secs_f64(left)),
                    _ if self.showing_try => self.jump(table),
                    _ => table.proceed(),
                }
            }
        }
        if self.catch_up(table, cx) {
            ctx.request_repaint();
        }
        let hint = super::controls::hint_text(table);
        if !std::mem::replace(&mut self.hint_said, hint.is_some()) {
            self.unsaid.extend(hint);
        }
        self.unsaid.drain(..).for_each(|text| cx.act(Action::Announce(text)));
    }

    fn pause_before_move(&self, table: &Table<G>, speed: Speed) -> f64 {
        if self.showing_try || table.is_autoplaying() || !table.seats().has_person() {
            BEFORE_AUTOPLAY
        } else if speed == Speed::Instant {
            0.0
        } else {
            BEFORE_REPLY
        }
    }

    /// Says whether anything had happened.
    fn catch_up(&mut self, table: &mut Table<G>, cx: &mut Cx<'_>) -> bool {
        let happenings = table.take_happenings();
        let any = !happenings.is_empty();
        for happening in happenings {
            match happening {
                Happening::Played(node) => {
                    self.step(table, node);
                    self.banner = self.banner.take().or_else(|| Banner::round(table, node));
                }
                Happening::Replayed(node) => self.step(table, node),
                Happening::Jumped => {
                    self.jump(table);
                    self.unsaid.push(super::sidebar::place_text(table));
                }
                Happening::Tried(mv) => self.try_out(table, mv),
                Happening::Finished(outcome) => {
                    self.fanfare = Some(Sound::End);
                    if let Some((person, level)) =
                        table.seats().duel().filter(|_| table.record().start().is_none())
                    {
                        cx.act(Action::Achieve(Achievement::Game {
                            kind: G::KIND,
                            level,
                            person,
                            outcome,
                        }));
                    }
                }
                Happening::Solved => {
                    (self.banner, self.fanfare) = (Some(Banner::Solved), Some(Sound::End));
                    self.unsaid.push(tr!("puzzle-solved"));
                    cx.act(Action::Achieve(Achievement::Puzzle));
                }
                Happening::Refused(reason) => self.refuse(sentence(&reason)),
            }
        }
        any
    }

    fn refuse(&mut self, reason: String) {
        self.unsaid.push(reason.clone());
        self.remark = Some(Remark::Refusal(reason));
    }

    fn jump(&mut self, table: &Table<G>) {
        let (record, node) = (table.record(), table.cursor());
        self.view.jump_to(*record.position(node), &record.events(node));
        self.clear();
        self.banner = Banner::ending(table, node);
    }

    fn step(&mut self, table: &Table<G>, node: NodeId) {
        let record = table.record();
        self.clear();
        self.banner = Banner::ending(table, node);
        if let (Some(parent), Some(mv)) = (record.parent(node), record.move_into(node)) {
            let (before, events, after) =
                (record.position(parent), record.events(node), record.position(node));
            self.unsaid.extend(G::describe(before, mv, &events).iter().map(sentence));
            self.view.animate(*before, events, *after);
        }
        self.unsaid
            .extend(record.outcome(node).map(|outcome| players::outcome_text(table, outcome)));
        self.unsaid.extend(record.ending_reason(node).map(|reason| sentence(&reason)));
    }

    fn try_out(&mut self, table: &Table<G>, mv: G::Move) {
        let mut state = table.record().state(table.cursor());
        let (before, mut events) = (*state.position(), Vec::new());
        if state.play_observed(mv, |event| events.push(event)).is_ok() {
            self.clear();
            self.view.animate(before, events, *state.position());
            self.showing_try = true;
            self.unsaid.push(tr!("puzzle-wrong"));
        }
    }

    fn clear(&mut self) {
        (self.remark, self.banner, self.fanfare, self.rested_at) = (None, None, None, None);
        self.showing_try = false;
    }

    /// Draws the board, and returns the move that a person made on it.
    pub(super) fn show_board(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        table: &Table<G>,
        cx: &mut Cx<'_>,
    ) -> Option<G::Move> {
        let names = BySide::from_fn(|side| players::name(table, side));
        let ranked =
            table.analysis().map(|analysis| analysis.ranked.as_slice()).unwrap_or_default();
        let options = BoardOptions {
            input: if self.showing_try { Input::None } else { Input::Moves },
            flipped: self.flipped,
            paused: self.paused,
            names: BySide::from_fn(|side| names[side].as_deref().unwrap_or_default()),
            hint: table.hint().map(|(mv, _)| mv),
            values: ranked,
            preview: table.mode() == Mode::Study,
            ..BoardOptions::new(cx.look())
        };
        let was_animating = self.is_animating();
        // The arrows belong to the history, once there is one.
        let keys = [Key::Enter, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];
        let keys = if table.visible_line().len() == 1 { &keys[..] } else { &keys[..1] };
        let invited = self.banner.is_none() && widgets::pressed_with_no_focus(ui, keys);
        let response = ui
            .scope_builder(UiBuilder::new().max_rect(rect), |ui| {
                let response = self.view.show(ui, &options);
                // Only now, or the same key would act on the spot as well.
                if let Some(spot) =
                    G::first_spot(table.mover_at(table.cursor())).filter(|_| invited)
                {
                    focus_spot::<G>(ui, spot);
                }
                response
            })
            .inner;
        if was_animating && !self.is_animating() {
            ui.ctx().request_repaint();
        }
        response.sounds.into_iter().for_each(|sound| cx.act(Action::Sound(sound)));
        match response.action? {
            BoardAction::Play(mv) => return Some(mv),
            BoardAction::Refused(_) if table.is_computers_turn() => {
                self.refuse(tr!("refused-computers-turn"))
            }
            BoardAction::Refused(reason) => self.refuse(sentence(&reason)),
            BoardAction::Pick { .. } => {}
        }
        ui.ctx().request_repaint();
        None
    }
}
