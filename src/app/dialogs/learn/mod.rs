//! Learn: a game's course as one list, from the rules to a win against the computer.

mod row;

use egui::Ui;

use self::row::{CourseRow, Practice};
use super::{Dialog, default_button};
use crate::app::action::{Action, ActivityKind, Cx, DialogKind, Origin};
use crate::app::i18n::{say, tr};
use crate::app::profile::settings::GameChoices;
use crate::app::theme::space;
use crate::app::titles::level_title;
use crate::app::widgets;
use crate::coach::Idea;
use crate::coach::puzzles::{puzzles_on, samples};
use crate::engine::Level;
use crate::play::{GOAL_LEVEL, Mode, NextStep, Seats, Topic, has_reached_goal};
use crate::record::with_record;
use crate::rules::{GameKind, Side};

pub(crate) struct Learn {
    kind: GameKind,
    /// The game whose next step has been scrolled into view.
    revealed: Option<GameKind>,
}

impl Learn {
    pub(crate) fn new(kind: GameKind) -> Self {
        Self { kind, revealed: None }
    }

    fn own_name<'a>(&self, cx: &Cx<'a>) -> &'a str {
        cx.settings.new_game.get(&self.kind).map_or("", GameChoices::own_name)
    }

    fn next_opponent(&self, cx: &Cx<'_>) -> Level {
        cx.catalog.suggested_level(self.kind, self.own_name(cx))
    }

    fn lesson_row(&self, topic: Topic, cx: &Cx<'_>) -> CourseRow {
        let (step, is_done) = (NextStep::Lesson(topic), cx.progress.lessons.contains(&topic));
        let Topic::Idea(idea) = topic else {
            let drill = Practice::new(tr!("drill"), Action::Begin(ActivityKind::Drill));
            let practice = (self.kind == GameKind::Pallankuli).then_some(drill);
            let (title, note) = (tr!("course-rules"), tr!("course-rules-note"));
            return CourseRow { step, title, note, side: None, is_done, practice };
        };
        let note = if cx.progress.most_missed(self.kind) == Some(idea) {
            tr!("course-missed")
        } else {
            say(&idea.rule())
        };
        let (title, practice) = (say(&idea.title()), puzzles(idea, cx));
        CourseRow { step, title, note, side: idea.side(), is_done, practice }
    }

    fn goal_row(&self, cx: &Cx<'_>) -> CourseRow {
        let level = self.next_opponent(cx);
        let mistakes = Action::Show(DialogKind::OwnMistakes(self.kind));
        CourseRow {
            step: NextStep::Play,
            title: tr!("course-goal", level = GOAL_LEVEL),
            note: tr!("course-goal-note", level = level_title(level)),
            side: None,
            is_done: has_reached_goal(cx.catalog, self.kind, self.own_name(cx)),
            practice: Some(Practice::new(tr!("mistakes"), mistakes)),
        }
    }

    fn take(&self, step: NextStep, ui: &Ui, cx: &mut Cx<'_>) {
        match step {
            NextStep::Lesson(topic) => cx.act(Action::Begin(ActivityKind::Lesson(topic))),
            NextStep::Puzzle(puzzle) => cx.act(Action::solve(puzzle.name, &puzzle.record)),
            NextStep::Play => {
                let level = self.next_opponent(cx);
                cx.configure(|settings| {
                    let seats = &mut settings.new_game.entry(self.kind).or_default().seats;
                    let side = seats.duel().map_or(Side::First, |(side, _)| side);
                    *seats = Seats::against(level, side);
                });
                cx.act(Action::Show(DialogKind::NewGame(Some(self.kind))));
            }
        }
        ui.close();
    }
}

fn puzzles(idea: Idea, cx: &Cx<'_>) -> Option<Practice> {
    let puzzles = puzzles_on(idea);
    let solved = puzzles.iter().filter(|one| cx.progress.has_solved(idea.game(), one.name)).count();
    let count = tr!("puzzles-solved", solved = solved, total = puzzles.len());
    (!puzzles.is_empty()).then(|| Practice {
        title: tr!("course-puzzles", solved = solved, total = puzzles.len()),
        name: format!("{}, {count}", tr!("puzzles-on", lesson = idea.title())),
        action: Action::Show(DialogKind::Puzzles(idea)),
    })
}

impl Dialog for Learn {
    fn title(&self) -> String {
        tr!("course")
    }

    fn width(&self) -> f32 {
        820.0
    }

    fn only_tells(&self) -> bool {
        true
    }

    fn header(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        widgets::choices(ui, &mut self.kind, GameKind::ALL.map(|kind| (kind, say(&kind.title()))));
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let lessons = Topic::course(self.kind).map(|topic| self.lesson_row(topic, cx));
        let rows: Vec<_> = lessons.chain([self.goal_row(cx)]).collect();
        let (next, column) = (NextStep::of(self.kind, cx.progress), Practice::column(ui, &rows));
        ui.spacing_mut().item_spacing.y = space::SMALL;
        for (row, number) in rows.iter().zip(1..) {
            let is_next = row.step.topic() == next.topic();
            let response = row.show(ui, self.kind, number, is_next, column, cx);
            if response.clicked() {
                self.take(row.step, ui, cx);
            }
            if is_next && !ui.is_sizing_pass() && self.revealed.replace(self.kind) != self.revealed
            {
                response.scroll_to_me(None);
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let next = NextStep::of(self.kind, cx.progress);
        let title = match next {
            NextStep::Lesson(_) => tr!("course-start"),
            NextStep::Puzzle(_) => tr!("course-solve"),
            NextStep::Play => tr!("course-play", level = self.next_opponent(cx).number()),
        };
        if default_button(ui, title) {
            self.take(next, ui, cx);
        }
        if ui.button(tr!("sample-game")).clicked()
            && let Some(mut sample) = samples().find(|sample| sample.kind() == self.kind)
        {
            with_record!(&mut sample, record => record.go_to(record.root()));
            cx.act(Action::start(sample, Mode::Study, Origin::Fresh));
            ui.close();
        }
    }
}
