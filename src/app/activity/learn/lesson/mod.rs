//! A game taught on its own board, one idea to a step.

mod script;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{Button, Sense, Ui, vec2};

use self::script::{LessonStep, Taught};
use super::panel::{Callout, NextButton, prose};
use super::practice_board::PracticeBoard;
use crate::app::action::{Achievement, Action, ActivityKind, Cx, DialogKind, Origin};
use crate::app::activity::Activity;
use crate::app::board::{BoardAction, BoardOptions, Input, Look};
use crate::app::dialogs::seat_players;
use crate::app::i18n::{say, tr};
use crate::app::sound::Sound;
use crate::app::theme::{Palette, radius, space};
use crate::app::widgets;
use crate::engine::Level;
use crate::play::{Course, Mode, Seats};
use crate::record::{AnyRecord, Record};
use crate::rules::{BySide, Side};

/// How long a move stays before the other side answers it, and before it is taken back.
const BEFORE_REPLY: Duration = Duration::from_millis(500);
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(1200);

pub(crate) struct Lesson<G: Taught> {
    course: Course,
    steps: Vec<LessonStep<G>>,
    /// The step shown. One past the last is the end.
    index: usize,
    /// How many steps have been done.
    done: usize,
    phase: Phase<G::Move>,
    /// Whether a move has been taken back in this step.
    missed: bool,
    board: PracticeBoard<G>,
    next: NextButton,
    announced: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase<Move> {
    Asking,
    /// The player's move is being shown, and the other side's may follow.
    Showing {
        right: bool,
        reply: Option<Move>,
    },
    Done,
}

impl<G: Taught> Lesson<G> {
    pub(crate) fn new(course: Course) -> Self {
        let game = G::default();
        let board = PracticeBoard::new(game, game.start());
        let (steps, phase) = (script::steps(course), Phase::Done);
        let mut lesson = Self {
            course,
            steps,
            index: 0,
            done: 0,
            phase,
            missed: false,
            board,
            next: NextButton::default(),
            announced: false,
        };
        lesson.begin(0);
        lesson
    }

    fn step(&self) -> Option<&LessonStep<G>> {
        self.steps.get(self.index)
    }

    fn begin(&mut self, index: usize) {
        (self.index, self.missed, self.announced) = (index, false, false);
        self.next = NextButton::default();
        self.set_up();
    }

    fn set_up(&mut self) {
        let game = G::default();
        self.board =
            PracticeBoard::new(game, self.step().map_or(game.start(), |step| step.position));
        self.phase = if self.step().and_then(LessonStep::task).is_some() {
            Phase::Asking
        } else {
            Phase::Done
        };
    }

    fn go_to(&mut self, index: usize, ui: &Ui, cx: &mut Cx<'_>) {
        self.done = self.done.max(index);
        self.begin(index);
        let Some(step) = self.step() else {
            cx.act(Action::Sound(Sound::End));
            return cx.act(Action::Achieve(Achievement::Lesson(self.course)));
        };
        // The focus must not give a riddle away.
        let moves =
            if step.riddle { G::default().moves(&step.position) } else { step.answers.clone() };
        if let Some(spot) = moves.into_iter().flat_map(G::spots).next() {
            self.board.invite(ui, spot);
        }
    }

    fn heading_and_text(&self) -> (String, String) {
        match self.step() {
            Some(step) => (say(&step.title()), say(&step.text())),
            None => (tr!("lesson-end"), say(&script::conclusion(self.course))),
        }
    }

    fn announce_step(&self, cx: &mut Cx<'_>) {
        let (heading, text) = self.heading_and_text();
        let task = self.step().and_then(LessonStep::task).as_ref().map(say).unwrap_or_default();
        cx.act(Action::Announce([heading, text, task].join("\n")));
    }

    fn try_move(&mut self, mv: G::Move, cx: &mut Cx<'_>) {
        let Some(step) = self.step() else { return };
        let right = step.answers.contains(&mv);
        self.phase =
            Phase::Showing { right, reply: if right { step.reply } else { step.refutation } };
        self.board.play(mv, cx);
    }

    /// Goes on from a move once it has been seen.
    fn follow_move(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Phase::Showing { right, reply } = self.phase else { return };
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
            self.phase = Phase::Showing { right, reply: None };
            self.board.play(reply, cx);
        } else if right {
            cx.act(Action::Announce(say(&step.result())));
            cx.act(Action::Sound(Sound::Round));
            self.phase = Phase::Done;
            self.done = self.done.max(self.index + 1);
        } else {
            cx.act(Action::Announce(say(&step.correction())));
            self.missed = true;
            self.set_up();
        }
    }

    /// A bar for each step: thick if it is done, and thickest for this one.
    fn progress(&self, ui: &mut Ui) {
        let (palette, total) = (Palette::of(ui.ctx()), self.steps.len());
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        let width = rect.width() / total as f32;
        for index in 0..total {
            let (height, colour) = match index {
                _ if index == self.index => (10.0, palette.accent),
                _ if index < self.done => (6.0, palette.accent),
                _ => (3.0, palette.outline),
            };
            let centre = rect.left_center() + vec2((index as f32 + 0.5) * width, 0.0);
            let bar = egui::Rect::from_center_size(centre, vec2(width - space::SMALL, height));
            ui.painter().rect_filled(bar, radius::SMALL, colour);
        }
        widgets::note(ui, tr!("lesson-step", number = total.min(self.index + 1), total = total));
    }

    /// The button that leads on from the end, to a game.
    fn last_button(&self) -> (String, Action) {
        if self.course != Course::Basics(G::KIND) {
            return (tr!("new-game"), Action::Show(DialogKind::NewGame(Some(G::KIND))));
        }
        let seats = Seats::against(Level::WEAKEST, Side::First);
        let record = seat_players(Record::new(G::first_game()), seats, &BySide::default());
        (tr!("lesson-play"), Action::start(record, Mode::Play, Origin::Fresh))
    }
}

impl<G: Taught> Activity for Lesson<G> {
    fn title(&self) -> String {
        say(&self.course.title())
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (heading, text) = self.heading_and_text();
        self.progress(ui);
        ui.add_space(space::SMALL);
        ui.heading(heading);
        prose(ui, text);
        if let Some(sequel) = self.course.sequel().filter(|_| self.step().is_none())
            && ui.button(tr!("lesson-sequel", lesson = sequel.title())).clicked()
        {
            cx.act(Action::Begin(ActivityKind::Lesson(sequel)));
        }
        let Some((step, task)) = self.step().and_then(|step| Some((step, step.task()?))) else {
            return;
        };
        match self.phase {
            Phase::Done => {
                Callout::Right.show(ui, say(&step.result()));
                if ui.button(tr!("lesson-again")).clicked() {
                    self.go_to(self.index, ui, cx);
                }
            }
            Phase::Showing { right: false, .. } => Callout::Wrong.show(ui, say(&step.correction())),
            Phase::Asking if self.missed => {
                Callout::Wrong.show(ui, say(&step.correction()));
                Callout::Task.show(ui, say(&task));
            }
            Phase::Asking | Phase::Showing { .. } => Callout::Task.show(ui, say(&task)),
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (text, way_out) = self.step().is_none().then(|| self.last_button()).unzip();
        let text = text.unwrap_or_else(|| tr!("lesson-next"));
        if self.next.show(ui, text, self.phase == Phase::Done, self.index < self.done) {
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
        let asking = self.step().filter(|_| self.phase == Phase::Asking);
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
        Record::new(G::default()).into()
    }
}
