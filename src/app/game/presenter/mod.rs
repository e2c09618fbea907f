//! Keeping the board's picture, the sounds and the screen reader in step with the game, which is
//! always ahead of them.

mod board;

use std::time::Duration;

use egui::Color32;

use super::Playable;
use super::ending::{Banner, GameEnd, Mood};
use super::far::receipt_text;
use super::words::told;
use super::{decided, players, words};
use crate::app::action::{Achievement, Action, BoardCommand, Cx};
use crate::app::board::{BoardView, Speed};
use crate::app::facts::round_summary;
use crate::app::i18n::{say, tr};
use crate::app::sound::Sound;
use crate::app::theme::Palette;
use crate::far::Receipt;
use crate::play::{Command, Happening, Mode, Table};
use crate::record::{NodeId, Pen, Verdict};
use crate::rules::Side;

/// A line under the board, which takes the place of the board's own caption.
pub(super) enum Remark {
    News(String),
    Warning(String),
    Refusal(String),
}

impl Remark {
    pub(super) fn shown(&self, palette: &Palette) -> (String, Color32) {
        match self {
            Self::Refusal(text) => (text.clone(), palette.bad),
            Self::Warning(text) => (text.clone(), palette.warning),
            Self::News(text) => (text.clone(), palette.good),
        }
    }
}

pub(super) struct Presenter<G: Playable> {
    view: G::View,
    flipped: bool,
    paused: bool,
    /// Whether the review is in view, and may draw on the board.
    pub(super) reviewing: bool,
    /// Moves from the cursor that are being pointed at. The board shows the position after them.
    pub(super) previewed: Vec<G::Move>,
    pen: Pen,
    /// Whether a click draws, where it would otherwise move.
    drawing: bool,
    /// Whether Play shows notation, once the player has said or shown that they want it or not.
    notation: Option<bool>,

    pub(super) remark: Option<Remark>,
    /// Shown once the board is at rest.
    banner: Option<Banner>,
    /// Played once the board is at rest.
    fanfare: Option<Sound>,
    /// When petals began to fall.
    shower: Option<Duration>,
    /// What a screen reader has yet to hear.
    unsaid: Vec<String>,
    hint_said: bool,
}

impl<G: Playable> Presenter<G> {
    pub(super) fn new(table: &Table<G>) -> Self {
        let record = table.record();
        let solver = table.attempt().map(|attempt| attempt.task.solver());
        let person = solver.or(table.reader());
        let mut presenter = Self {
            view: G::View::new(*record.game(), *record.position(table.cursor())),
            flipped: G::SIDES_HAVE_ROWS && person == Some(Side::Second),
            paused: false,
            reviewing: false,
            previewed: Vec::new(),
            pen: Pen::default(),
            drawing: false,
            notation: None,

            remark: None,
            banner: None,
            fanfare: None,
            shower: None,
            unsaid: Vec::from_iter(table.attempt().map(|attempt| say(&G::brief(&attempt.task)))),
            hint_said: false,
        };
        presenter.jump(table);
        presenter
    }

    pub(super) fn is_animating(&self) -> bool {
        self.view.is_animating()
    }

    /// Whether the move that ends a game or solves a puzzle is still being shown.
    pub(super) fn is_showing_last_move(&self) -> bool {
        self.fanfare.is_some()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn is_flipped(&self) -> bool {
        self.flipped
    }

    /// The sides in the order in which the board has them, from the top or the left.
    pub(super) fn sides(&self) -> [Side; 2] {
        let first = if G::SIDES_HAVE_ROWS && self.flipped { Side::First } else { Side::Second };
        [first, !first]
    }

    /// Whether the moves are listed and the coordinates stand out. In Play they recede, unless moves
    /// go by their names: on the keyboard, in the history, or in messages.
    pub(super) fn shows_notation(&self, table: &Table<G>, cx: &Cx<'_>) -> bool {
        table.mode() != Mode::Play
            || self.notation.unwrap_or(cx.settings.shows_notation || table.is_far())
    }

    /// The banner that is to be seen now.
    pub(super) fn banner(&self, table: &Table<G>) -> Option<Banner> {
        let caution = table.caution().map(|_| Banner::Caution);
        let banner = self.banner.clone().or(caution).or_else(|| table.offer().map(Banner::Decided));
        banner.filter(|_| !self.is_animating())
    }

    /// The mistake that is drawn on the board, beside the better move.
    pub(super) fn correction<'a>(
        &self,
        table: &'a Table<G>,
    ) -> Option<(G::Move, &'a Verdict<G::Move>)> {
        table.examined_mistake().filter(|_| self.reviewing)
    }

    pub(super) fn pen_in_hand(&self, table: &Table<G>) -> Option<Pen> {
        (self.drawing && table.mode() == Mode::Study).then_some(self.pen)
    }

    /// Takes back a move that is half made, and says whether there was one.
    pub(super) fn cancel_move(&mut self, table: &Table<G>) -> bool {
        let is_mid_move = self.view.is_mid_move();
        if is_mid_move {
            self.jump(table);
        }
        is_mid_move
    }

    pub(super) fn caption(&self, table: &Table<G>) -> Option<String> {
        self.view.caption().map(|caption| told(table, &caption))
    }

    /// The node whose facts go with the picture: a move's result waits until the move has been
    /// seen.
    pub(super) fn shown(&self, table: &Table<G>) -> NodeId {
        let before = table.record().parent(table.cursor()).filter(|_| self.is_animating());
        before.unwrap_or(table.cursor())
    }

    pub(super) fn tell(&mut self, news: String) {
        self.unsaid.push(news.clone());
        self.remark = Some(Remark::News(news));
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.unsaid.push(warning.clone());
        self.remark = Some(Remark::Warning(warning));
    }

    pub(super) fn apply(&mut self, command: BoardCommand) {
        match command {
            BoardCommand::CloseBanner => self.banner = None,
            BoardCommand::ShowNotation(shows) => self.notation = Some(shows),
            BoardCommand::Flip => self.flipped = !self.flipped,
            BoardCommand::TogglePen => self.drawing = !self.drawing,
            BoardCommand::ChoosePen(pen) => self.pen = pen,
            BoardCommand::TogglePause => self.paused = !self.paused && self.is_animating(),
            // One that the player has paused is still there when they come back.
            BoardCommand::SkipAnimation if self.paused => {}
            BoardCommand::SkipAnimation => self.view.skip(),
            BoardCommand::StepAnimation => {
                self.paused = self.is_animating();
                self.view.step();
            }
        }
    }

    /// Clears the way for what a command will show.
    pub(super) fn prepare_for(&mut self, command: &Command) {
        if let Command::Step(_) | Command::Skip(_) | Command::ToggleAutoplay = command {
            self.notation.get_or_insert(true);
        }
        if command.moves_on() {
            (self.remark, self.banner) = (None, None);
            self.view.skip();
        }
    }

    /// Shows, sounds and says what has happened at the table. Says whether anything had.
    pub(super) fn present_news(&mut self, table: &mut Table<G>, cx: &mut Cx<'_>) -> bool {
        let happenings = table.take_happenings();
        let any = !happenings.is_empty();
        for happening in happenings {
            self.present(table, happening, cx);
        }
        if !self.is_animating() {
            self.paused = false;
            if let Some(sound) = self.fanfare.take() {
                cx.act(Action::Sound(sound));
                let look = cx.look();
                let may_move = !look.reduced_motion && look.speed != Speed::Instant;
                self.shower = (sound == Sound::Win && may_move).then_some(cx.now);
            }
        }
        let hint = words::hint_text(table);
        let was_said = std::mem::replace(&mut self.hint_said, hint.is_some());
        if !was_said {
            self.unsaid.extend(hint);
        }
        self.unsaid.drain(..).for_each(|text| cx.act(Action::Announce(text)));
        any
    }

    fn present(&mut self, table: &Table<G>, happening: Happening, cx: &mut Cx<'_>) {
        match happening {
            Happening::Played(node) => {
                self.step(table, node);
                if table.is_between_rounds() {
                    self.banner = round_summary(table.record(), node).map(Banner::Round);
                    if let Some(Banner::Round(round)) = &self.banner {
                        self.unsaid.extend(words::round_in_full(table, round));
                    }
                }
            }
            Happening::Replayed(node) => self.step(table, node),
            Happening::Jumped => {
                self.jump(table);
                self.unsaid.push(words::place_text(table));
                let mistake = table.examined_mistake();
                self.unsaid.extend(mistake.map(|_| words::all_told(table, &table.reasons())));
            }
            Happening::Advised => {
                self.unsaid.extend(table.attempt().and_then(words::advice));
                self.unsaid.extend(table.caution().map(|why| told(table, &why.headline)));
            }
            Happening::Finished(outcome) => {
                self.fanfare = Some(Mood::of(table, outcome).sound());
                if table.is_coached() {
                    cx.configure(|settings| settings.coach.count_game());
                }
            }
            Happening::Counted(result) => cx.act(Action::Achieve(Achievement::Game(result))),
            Happening::Solved => {
                self.fanfare = Some(Sound::End);
                self.unsaid.push(tr!("puzzle-solved"));
                cx.act(Action::Achieve(Achievement::Puzzle));
            }
            Happening::Received(receipt) => {
                match (receipt, receipt_text(table.record(), receipt)) {
                    (Receipt::News(_) | Receipt::Fork(_), text) => self.unsaid.extend(text),
                    (_, text) => self.warn(text.unwrap_or_default()),
                }
            }
            Happening::Refused(reason) => self.refuse(told(table, &reason)),
        }
    }

    fn refuse(&mut self, reason: String) {
        self.unsaid.push(reason.clone());
        self.remark = Some(Remark::Refusal(reason));
    }

    fn jump(&mut self, table: &Table<G>) {
        let (record, node) = (table.record(), table.cursor());
        self.view.jump_to(*record.position(node), &record.events(node));
        self.clear();
        self.recall_ending(table);
    }

    /// Play has the last card of a game that is over, however often it is left and come back to.
    pub(super) fn recall_ending(&mut self, table: &Table<G>) {
        self.banner = ending(table, table.cursor());
    }

    fn step(&mut self, table: &Table<G>, node: NodeId) {
        let record = table.record();
        self.clear();
        self.banner = ending(table, node);
        if let (Some(parent), Some(mv)) = (record.parent(node), record.move_into(node)) {
            let (before, events, after) =
                (record.position(parent), record.events(node), record.position(node));
            self.unsaid.extend(G::describe(before, mv, &events).iter().map(|it| told(table, it)));
            self.view.animate(*before, events, *after);
            if table.den_holder(parent).is_none() {
                self.unsaid.extend(decided::den_caption(table));
            }
        } else {
            // An ending puts down any piece that was picked up.
            self.view.jump_to(*record.position(node), &record.events(node));
        }
        self.unsaid
            .extend(record.outcome(node).map(|outcome| players::outcome_text(table, outcome)));
        self.unsaid.extend(GameEnd::result(table, node));
        self.unsaid.extend(table.offer().map(|offer| decided::offer_title(table, offer)));
    }

    fn clear(&mut self) {
        self.remark = None;
        self.banner = None;
        self.fanfare = None;
        self.shower = None;
    }
}

fn ending<G: Playable>(table: &Table<G>, node: NodeId) -> Option<Banner> {
    (table.mode() == Mode::Play).then(|| GameEnd::at(table, node).map(Banner::Ending))?
}
