//! A lesson: a game's rules or an idea of its strategy, taught step by step on its own board.

mod contents;
mod deviyan;
mod pallankuli;
mod script;
#[cfg(test)]
mod tests;
mod written;

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Button, Sides, Ui};

use self::contents::StepList;
use self::script::{LessonStep, Taught};
use super::panel::{Callout, NextButton, prose};
use super::practice_board::PracticeBoard;
use crate::app::action::{Achievement, Action, ActivityKind, Cx, DialogKind, Origin};
use crate::app::activity::Activity;
use crate::app::board::{BoardAction, BoardOptions, Input, Look};
use crate::app::dialogs::{HouseRules, rules_title, seat_players};
use crate::app::i18n::{say, tr};
use crate::app::sound::Sound;
use crate::app::widgets;
use crate::engine::Level;
use crate::play::{Mode, Seats, Topic};
use crate::record::{AnyRecord, Record, RulesName};
use crate::rules::{BySide, Side, State};

/// How long a move stays before the other side answers it, and before it is taken back.
const BEFORE_REPLY: Duration = Duration::from_millis(500);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(1200);

pub(crate) struct Lesson<G: Taught> {
    topic: Topic,
    game: G,
    rules_name: Option<RulesName>,
    steps: Vec<LessonStep<G>>,
    /// The step shown. One past the last is the end.
    index: usize,
    /// The steps that have been done, and not skipped.
    done: BTreeSet<usize>,
    phase: LessonPhase<G::Move>,
    /// Whether a move has been taken back in this step.
    missed: bool,
    board: PracticeBoard<G>,
    next: NextButton,
    announced: bool,
    /// There while it is open.
    rules_dialog: Option<HouseRules>,
}

#[derive(Clone, Copy, PartialEq)]
enum LessonPhase<Move> {
    Asking,
    /// The player's move is being shown, and the other side's may follow.
    Showing {
        right: bool,
        reply: Option<Move>,
    },
    Done,
}

impl<G: Taught> Lesson<G> {
    /// It teaches the rules of `chosen`, if it can.
    pub(crate) fn new(topic: Topic, chosen: &Record<G>) -> Self {
        let (game, rules_name) = if Self::is_under_any_rules(topic) {
            (*chosen.game(), chosen.rules_name().cloned())
        } else {
            (G::first_game(), None)
        };
        let mut lesson = Self {
            topic,
            game,
            rules_name,
            steps: game.steps(topic),
            index: 0,
            done: BTreeSet::new(),
            phase: LessonPhase::Done,
            missed: false,
            board: PracticeBoard::new(State::new(game)),
            next: NextButton::default(),
            announced: false,
            rules_dialog: None,
        };
        lesson.begin(0);
        lesson
    }

    fn is_under_any_rules(topic: Topic) -> bool {
        G::UNDER_ANY_RULES && topic == Topic::Basics(G::KIND)
    }

    fn step(&self) -> Option<&LessonStep<G>> {
        self.steps.get(self.index)
    }

    /// Whether no task has been skipped.
    fn is_complete(&self) -> bool {
        let mut steps = self.steps.iter().enumerate();
        steps.all(|(index, step)| step.task().is_none() || self.done.contains(&index))
    }

    fn begin(&mut self, index: usize) {
        (self.index, self.missed, self.announced) = (index, false, false);
        self.next = NextButton::default();
        self.set_up();
    }

    fn set_up(&mut self) {
        let start = self.step().map_or(State::new(self.game), |step| step.start.clone());
        self.board = PracticeBoard::new(start);
        self.phase = if self.step().and_then(LessonStep::task).is_some() {
            LessonPhase::Asking
        } else {
            LessonPhase::Done
        };
    }

    fn go_to(&mut self, index: usize, ui: &Ui, cx: &mut Cx<'_>) {
        // A step with nothing to do is done once it has been read.
        if self.step().is_some() && self.phase == LessonPhase::Done {
            self.done.insert(self.index);
        }
        self.begin(index);
        let Some(step) = self.step() else {
            if self.is_complete() {
                cx.act(Action::Sound(Sound::End));
                cx.act(Action::Achieve(Achievement::Lesson(self.topic)));
            }
            return;
        };
        // The focus must not give a riddle away.
        let moves = if step.riddle { step.start.moves() } else { step.answers.clone() };
        if let Some(spot) = moves.into_iter().flat_map(G::spots).next() {
            self.board.invite(ui, spot);
        }
    }

    fn heading_and_text(&self) -> (String, String) {
        match self.step() {
            Some(step) => (say(&step.title()), say(&step.text())),
            None => {
                let is_basics = self.topic == Topic::Basics(G::KIND);
                let heading = if is_basics { tr!("lesson-end") } else { tr!("lesson-over") };
                (heading, say(&script::conclusion(self.topic, &self.game)))
            }
        }
    }

    fn announce_step(&self, cx: &mut Cx<'_>) {
        let (heading, text) = self.heading_and_text();
        let total = self.steps.len();
        let place = tr!("lesson-step", number = total.min(self.index + 1), total = total);
        let task = self.step().and_then(LessonStep::task).as_ref().map(say).unwrap_or_default();
        cx.act(Action::Announce([place, heading, text, task].join("\n")));
    }

    fn try_move(&mut self, mv: G::Move, cx: &mut Cx<'_>) {
        let Some(step) = self.step() else { return };
        self.phase =
            LessonPhase::Showing { right: step.answers.contains(&mv), reply: step.reply_to(mv) };
        self.board.play(mv, cx);
    }

    /// Goes on from a move once it has been seen.
    fn follow_move(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let LessonPhase::Showing { right, reply } = self.phase else { return };
        let pause = match reply {
            Some(_) => BEFORE_REPLY,
            None if right => Duration::ZERO,
            None => BEFORE_TAKING_BACK,
        };
        if !self.board.has_rested(ui, pause, cx) {
            return;
        }
        let step = &self.steps[self.index];
        if let Some(reply) = reply {
            self.phase = LessonPhase::Showing { right, reply: None };
            self.board.play(reply, cx);
        } else if right {
            cx.act(Action::Announce(say(&step.result())));
            cx.act(Action::Sound(Sound::Round));
            self.phase = LessonPhase::Done;
            self.done.insert(self.index);
        } else {
            cx.act(Action::Announce(say(&step.correction())));
            self.missed = true;
            self.set_up();
        }
    }

    /// Names the rules that are taught and, if it can teach others, offers a choice.
    fn rules_row(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let rules = rules_title(&self.game, self.rules_name.as_ref());
        let name = |ui: &mut Ui| widgets::note(ui, tr!("lesson-rules", rules = rules));
        let has_choice = Self::is_under_any_rules(self.topic);
        let change = |ui: &mut Ui| has_choice && ui.button(tr!("lesson-other-rules")).clicked();
        let (_, wants_others) = Sides::new().shrink_left().wrap().show(ui, name, change);
        if wants_others {
            self.rules_dialog = Some(HouseRules::new(&self.game, self.rules_name.clone()));
        }
        if let Some(rules) = HouseRules::ask(&mut self.rules_dialog, ui, cx) {
            let game: G = rules.game();
            if game != self.game {
                *self = Self::new(self.topic, &Record::new(game));
            }
            self.rules_name = rules.name().cloned();
            ui.ctx().request_repaint();
        }
    }

    /// What the step shown has to say. Says whether the player wants to try it again.
    fn words(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> bool {
        let (heading, text) = self.heading_and_text();
        let Some(step) = self.step() else {
            ui.heading(heading);
            prose(ui, text);
            if !self.is_complete() {
                Callout::Task.show(ui, tr!("lesson-skipped"));
            }
            self.ways_on(ui, cx);
            return false;
        };
        prose(ui, text);
        let Some(task) = step.task() else { return false };
        match self.phase {
            LessonPhase::Done => {
                Callout::Right.show(ui, say(&step.result()));
                return ui.button(tr!("lesson-again")).clicked();
            }
            LessonPhase::Showing { right: false, .. } => {
                Callout::Wrong.show(ui, say(&step.correction()))
            }
            LessonPhase::Asking if self.missed => {
                Callout::Wrong.show(ui, say(&step.correction()));
                Callout::Task.show(ui, say(&task));
            }
            LessonPhase::Asking | LessonPhase::Showing { .. } => Callout::Task.show(ui, say(&task)),
        }
        false
    }

    /// What else there is to do at the end.
    fn ways_on(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let sequel = self.topic.sequel().map(|sequel| {
            let title = tr!("lesson-sequel", lesson = sequel.title());
            (title, Action::Begin(ActivityKind::Lesson(sequel)))
        });
        let course = (tr!("course"), Action::Show(DialogKind::Learn(Some(G::KIND))));
        for (title, action) in sequel.into_iter().chain([course]) {
            cx.on_click(&ui.add(Button::new(title).wrap()), action);
        }
    }

    /// The button that leads on from the end, to use what has been learnt.
    fn last_button(&self, cx: &Cx<'_>) -> (String, Action) {
        if let Topic::Idea(idea) = self.topic {
            return match cx.progress.first_unsolved(idea) {
                Some(puzzle) => (tr!("course-solve"), Action::solve(puzzle.name, &puzzle.record)),
                None => (tr!("new-game"), Action::Show(DialogKind::NewGame(Some(G::KIND)))),
            };
        }
        let seats = Seats::against(Level::WEAKEST, Side::First);
        let record = Record::new(self.game).with_rules_name(self.rules_name.clone());
        let record = seat_players(record, seats, &BySide::default());
        (tr!("lesson-play"), Action::start(record, Mode::Play, Origin::Fresh))
    }
}

impl<G: Taught> Activity for Lesson<G> {
    fn title(&self) -> String {
        say(&self.topic.title())
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.rules_row(ui, cx);
        ui.separator();
        let titles = self.steps.iter().map(|step| say(&step.title())).collect();
        let contents = StepList { titles, shown: self.index, done: &self.done };
        let mut again = false;
        let chosen = contents.list(ui, |ui| again = self.words(ui, cx));
        if let Some(index) = chosen.or(again.then_some(self.index)) {
            self.go_to(index, ui, cx);
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (text, way_out) = self.step().is_none().then(|| self.last_button(cx)).unzip();
        let is_due = self.phase == LessonPhase::Done;
        let skips = !is_due && !self.done.contains(&self.index);
        let text =
            text.unwrap_or_else(|| if skips { tr!("lesson-skip") } else { tr!("lesson-next") });
        if self.next.show(ui, text, is_due, true) {
            match way_out {
                Some(action) => cx.act(action),
                None => self.go_to(self.index + 1, ui, cx),
            }
        }
        if ui.add_enabled(self.index > 0, Button::new(tr!("lesson-back"))).clicked() {
            self.go_to(self.index - 1, ui, cx);
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if !std::mem::replace(&mut self.announced, true) {
            self.announce_step(cx);
        }
        let asking = self.step().filter(|_| self.phase == LessonPhase::Asking);
        let marked =
            asking.filter(|step| self.missed || !step.riddle).map(|step| G::spots(step.answers[0]));
        let options = BoardOptions {
            input: if asking.is_some() { Input::Moves } else { Input::None },
            highlight: &marked.unwrap_or_default(),
            ..BoardOptions::new(Look { counts: self.step().is_some(), ..cx.look() })
        };
        if let Some(BoardAction::Play(mv)) = self.board.show(ui, options, cx) {
            self.try_move(mv, cx);
        }
        self.follow_move(ui, cx);
    }

    fn rules(&self) -> AnyRecord {
        Record::new(self.game).with_rules_name(self.rules_name.clone()).into()
    }
}
