//! The screen on which a finished game is gone over, with one button that leads on.

use std::time::Duration;

use egui::{Button, Color32, Frame, RichText, Ui};

use super::panel::{Callout, NextButton, prose};
use super::practice_board::PracticeBoard;
use crate::app::action::{Action, Cx};
use crate::app::activity::Activity;
use crate::app::board::{BoardAction, BoardOptions, Input, Look};
use crate::app::facts::Playable;
use crate::app::i18n::{say, sentence, tr};
use crate::app::sound::Sound;
use crate::app::theme::{Palette, bold, space, text_size};
use crate::app::widgets;
use crate::coach::Story;
use crate::coach::moments::{Moment, Subject, Success};
use crate::job::{Ended, Waker};
use crate::play::{Command, Recap, RecapSearch, RecapStage};
use crate::record::{AnyRecord, PlayerNames, Record};
use crate::rules::{BySide, Side};
use crate::text::{Message, msg};

/// Time to read what is about to be shown, and then to take in each move.
const BEFORE_FIRST_MOVE: Duration = Duration::from_millis(2200);
const BETWEEN_MOVES: Duration = Duration::from_millis(1400);

pub(crate) struct RecapScreen<G: Playable> {
    record: Record<G>,
    names: PlayerNames,
    work: RecapState<G>,
    board: PracticeBoard<G>,
    /// The moves of the story that are on the board, or on their way.
    shown: usize,
    next: NextButton,
}

enum RecapState<G: Playable> {
    Searching(RecapSearch<G>),
    Failed,
    Ready(Recap<G>),
}

impl<G: Playable> RecapScreen<G> {
    pub(crate) fn new(record: Record<G>, waker: &Waker) -> Self {
        let names = record.names_on_screen();
        Self {
            work: RecapState::Searching(RecapSearch::start(&record, waker)),
            board: PracticeBoard::new(record.state(record.cursor())),
            record,
            names,
            shown: 0,
            next: NextButton::default(),
        }
    }

    fn recap(&self) -> Option<&Recap<G>> {
        if let RecapState::Ready(recap) = &self.work { Some(recap) } else { None }
    }

    fn told(&self, message: &Message) -> String {
        sentence(&self.names.name(message))
    }

    fn poll(&mut self, cx: &mut Cx<'_>) {
        let RecapState::Searching(search) = &mut self.work else { return };
        match search.poll() {
            Ok(None) => {}
            Err(Ended) => self.work = RecapState::Failed,
            Ok(Some(recap)) => {
                recap.missed_ideas().for_each(|idea| cx.act(Action::CountMiss(idea)));
                self.work = RecapState::Ready(recap);
                self.change(cx, |_| {});
            }
        }
    }

    /// Changes what is being shown, and sets the board up for it.
    fn change(&mut self, cx: &mut Cx<'_>, change: impl FnOnce(&mut Recap<G>)) {
        let RecapState::Ready(recap) = &mut self.work else { return };
        change(recap);
        let before = recap.moment().map(|moment| moment.before.clone());
        let state = before.unwrap_or_else(|| self.record.state(self.record.cursor()));
        (self.board, self.shown) = (PracticeBoard::new(state).with_names(self.names.clone()), 0);
        if let Some((_, headline)) = self.headline() {
            cx.act(Action::Announce(headline));
        }
    }

    fn play_next_move(&mut self, cx: &mut Cx<'_>) {
        let story = self.recap().and_then(Recap::story);
        if let Some(mv) = story.and_then(|story| story.moves.get(self.shown)).copied() {
            self.board.play(mv, cx);
            self.shown += 1;
        }
    }

    /// The main thing that is being said now.
    fn headline(&self) -> Option<(Callout, String)> {
        let recap = self.recap()?;
        let (kind, message) = match (&recap.moment()?.subject, recap.stage()) {
            (Subject::WellDone(story), _) => {
                (Callout::Right, msg!("moment-well-done", played = story.first_move().to_string()))
            }
            (Subject::Oversight(it), RecapStage::Played) => {
                (Callout::Wrong, it.explanation.headline.clone())
            }
            (Subject::Oversight(it), RecapStage::Asking) => {
                let played = it.explanation.played.first_move().to_string();
                (Callout::Task, msg!("moment-ask", played = played))
            }
            (Subject::Oversight(it), RecapStage::Better) => {
                let better = it.explanation.better.first_move().to_string();
                (Callout::Right, msg!("moment-better", better = better))
            }
            (_, RecapStage::Tried(retry)) => {
                let kind =
                    if retry.success == Success::None { Callout::Wrong } else { Callout::Right };
                (kind, retry.remark.clone())
            }
        };
        Some((kind, self.told(&message)))
    }

    fn show_moment(&self, ui: &mut Ui, recap: &Recap<G>, moment: &Moment<G>) {
        let player = self.names.who(moment.before.mover()).title();
        let (index, count) = (recap.index() + 1, recap.moments().len());
        let place = msg!("moment-place", index = index, count = count, number = moment.number);
        widgets::note(ui, say(&place.with("player", player)));
        if let Some((kind, headline)) = self.headline() {
            kind.show(ui, headline);
        }
        let turning_point = moment.oversight().and_then(|it| it.turning_point.as_ref());
        if let (Some(turned), RecapStage::Played) = (turning_point, recap.stage()) {
            ui.label(self.told(turned));
        }
        if let Some(story) = recap.story() {
            ui.add_space(space::SMALL);
            self.show_story(ui, story);
        }
    }

    /// All of it at once, so that nobody has to wait for the board. The move on the board stands out.
    fn show_story(&self, ui: &mut Ui, story: &Story<G::Move>) {
        let palette = Palette::of(ui.ctx());
        for (number, sentences) in (1..).zip(&story.sentences) {
            let text: Vec<_> = sentences.iter().map(|it| self.told(it)).collect();
            let fill = if number == self.shown { palette.selected } else { Color32::TRANSPARENT };
            let frame = Frame::new().fill(fill).corner_radius(space::SMALL);
            frame.inner_margin(space::SMALL).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(text.join(" "));
            });
            ui.add_space(-ui.spacing().item_spacing.y);
        }
        if let Some(upshot) = &story.upshot {
            ui.add_space(space::WIDE);
            ui.label(RichText::new(self.told(upshot)).font(bold(text_size::BODY)));
        }
    }

    fn show_end(&self, ui: &mut Ui, recap: &Recap<G>, cx: &mut Cx<'_>) {
        let has_mistakes = recap.moments().iter().any(|moment| moment.oversight().is_some());
        prose(ui, if has_mistakes { tr!("recap-end") } else { tr!("recap-none") });
        if let Some(idea) = recap.idea_to_learn() {
            prose(ui, tr!("recap-idea"));
            cx.on_click(&ui.add(Button::new(say(&idea.title())).wrap()), Action::learn(idea));
            ui.add_space(space::WIDE);
        }
        prose(ui, tr!("recap-review"));
        if ui.button(tr!("review-start")).clicked() {
            cx.act(Action::Continue);
            cx.act(Command::StartReview);
            let first = recap.moments().first().map_or(1, |moment| moment.number);
            let line = self.record.ancestry(self.record.cursor());
            if let Some(node) = line.filter(|it| self.record.move_number(*it) == first).last() {
                cx.act(Command::GoTo(node));
            }
        }
    }
}

impl<G: Playable> Activity for RecapScreen<G> {
    fn title(&self) -> String {
        tr!("recap")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.poll(cx);
        match &self.work {
            RecapState::Searching(search) => {
                prose(ui, tr!("recap-searching"));
                ui.add(widgets::progress_bar(ui, search.progress))
                    .accessible_name(tr!("recap-searching"));
            }
            RecapState::Failed => prose(ui, sentence(&msg!("analysis-failed"))),
            RecapState::Ready(recap) => match recap.moment() {
                Some(moment) => self.show_moment(ui, recap, moment),
                None => self.show_end(ui, recap, cx),
            },
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(recap) = self.recap() else {
            cx.on_click(&ui.button(tr!("cancel")), Action::Continue);
            return;
        };
        let (is_over, is_unsolved) = (recap.moment().is_none(), recap.is_unsolved());
        let is_asking = matches!(recap.stage(), RecapStage::Asking);
        let can_go_back = recap.index() > 0 || !matches!(recap.stage(), RecapStage::Played);
        let text = match (is_over, is_unsolved) {
            (true, _) => tr!("recap-done"),
            (false, true) => tr!("recap-show"),
            (false, false) => tr!("lesson-next"),
        };
        if self.next.show(ui, text, !is_asking, true) {
            if is_over {
                return cx.act(Action::Continue);
            }
            self.change(cx, Recap::go_on);
        }
        if is_unsolved && !is_asking {
            if ui.button(tr!("recap-retry")).clicked() {
                self.change(cx, Recap::ask_again);
            }
        } else if can_go_back && ui.button(tr!("lesson-back")).clicked() {
            self.change(cx, Recap::go_back);
        } else if !can_go_back && !is_over && ui.button(tr!("recap-replay")).clicked() {
            self.change(cx, |_| {});
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let recap = self.recap();
        let is_asking = recap.is_some_and(|it| matches!(it.stage(), RecapStage::Asking));
        let is_try = recap.is_some_and(|it| matches!(it.stage(), RecapStage::Tried(_)));
        let oversight = recap.and_then(Recap::moment).and_then(Moment::oversight);
        let story = recap.and_then(Recap::story);
        let is_told = story.is_none_or(|story| self.shown == story.moves.len());
        let coming = story.filter(|_| self.shown == 0).map(Story::first_move);
        let mistake = oversight.map(|it| it.explanation.played.first_move());
        // While a move is asked for, a ring would pass for the answer.
        let place = oversight.and_then(|it| it.explanation.place).filter(|_| !is_try && !is_asking);
        let names = BySide::from_fn(|side| say(&self.names.who(side).title()));
        let options = BoardOptions {
            input: if is_asking { Input::Moves } else { Input::None },
            flipped: G::SIDES_HAVE_ROWS && self.record.reader() == Some(Side::Second),
            names: BySide::from_fn(|side| if G::SIDES_HAVE_ROWS { &names[side] } else { "" }),
            mistake: mistake.filter(|_| is_asking || coming == mistake),
            hint: coming.filter(|_| coming != mistake),
            highlight: place.as_slice(),
            ..BoardOptions::new(Look { counts: true, ..cx.look() })
        };
        if let Some(BoardAction::Play(mv)) = self.board.show(ui, options, cx) {
            self.change(cx, |recap| recap.try_move(mv));
            self.play_next_move(cx);
            if self.recap().is_some_and(|recap| !recap.is_unsolved()) {
                cx.act(Action::Sound(Sound::Round));
            }
            ui.ctx().request_repaint();
        } else {
            let pause = if self.shown == 0 { BEFORE_FIRST_MOVE } else { BETWEEN_MOVES };
            if !is_told && self.board.has_rested(ui, pause, cx) {
                self.play_next_move(cx);
            }
        }
    }

    fn rules(&self) -> AnyRecord {
        self.record.clone().into()
    }
}
