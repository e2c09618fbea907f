//! The list of puzzles, to solve one or to pick some for the worksheet, and the sample games.

use egui::{Align, Label, Layout, Role, Sense, Sides, Ui, Vec2, WidgetInfo};

use super::position_tile::{PositionTile, grid};
use super::{Dialog, GALLERY, default_button};
use crate::app::action::{Action, Cx, DialogKind, Origin};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, control, space};
use crate::app::widgets::{self, Icon};
use crate::play::{Mode, Progress};
use crate::puzzles::{Bundled, Exercise, GRADES, WorksheetEdit, bundled, next_unsolved, samples};
use crate::record::{AnyRecord, with_record};
use crate::rules::GameKind;

/// What a click on a puzzle does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Solve,
    Pick,
}

pub(crate) struct Puzzles {
    purpose: Purpose,
    kind: GameKind,
    grade: u8,
    /// What the body showed last, so that another page starts at its top.
    shown: Option<(GameKind, u8)>,
}

impl Puzzles {
    /// Opens at the first grade that is not finished.
    pub(crate) fn to_solve(kind: GameKind, progress: &Progress) -> Self {
        let next = next_unsolved(kind, "", |name| progress.has_solved(kind, name));
        let grade = next.map_or(GRADES[0], |puzzle| puzzle.grade);
        Self { purpose: Purpose::Solve, kind, grade, shown: None }
    }

    pub(crate) fn to_pick(kind: GameKind) -> Self {
        Self { purpose: Purpose::Pick, kind, grade: GRADES[0], shown: None }
    }

    fn page(&self) -> Vec<&'static Bundled> {
        bundled(self.kind).iter().filter(|puzzle| puzzle.grade == self.grade).collect()
    }

    /// `name` is the one that progress is stored under, and `title` the one that is shown.
    fn tile(
        &self,
        ui: &mut Ui,
        width: f32,
        (name, title, record): (&str, String, &AnyRecord),
        cx: &mut Cx<'_>,
    ) {
        let (solved, exercise) =
            (cx.progress.has_solved(self.kind, name), Exercise(record.clone()));
        let chosen = self.purpose == Purpose::Pick && cx.worksheet.exercises.contains(&exercise);
        let ticked = if self.purpose == Purpose::Pick { chosen } else { solved };
        let tile = PositionTile { record, look: cx.look(), width, sense: Sense::click(), chosen };
        let response = tile.show(ui, |ui| {
            if ticked {
                let (_, rect) = ui.allocate_space(Vec2::splat(control::ICON));
                Icon::Check.paint(ui.painter(), rect, Palette::of(ui.ctx()).good);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(space::SMALL);
                ui.add(Label::new(&title).truncate());
            });
        });
        response.widget_info(|| match self.purpose {
            Purpose::Pick => WidgetInfo::selected(Role::CheckBox, true, chosen, &title),
            Purpose::Solve if solved => {
                WidgetInfo::labeled(Role::Button, true, tr!("puzzle-name-solved", name = &title))
            }
            Purpose::Solve => WidgetInfo::labeled(Role::Button, true, &title),
        });
        match self.purpose {
            _ if !response.clicked() => {}
            Purpose::Pick if chosen => cx.act(WorksheetEdit::Remove(vec![exercise])),
            Purpose::Pick => cx.act(WorksheetEdit::Add(vec![exercise])),
            Purpose::Solve => {
                cx.act(Action::solve(name, record));
                ui.close();
            }
        }
    }
}

impl Dialog for Puzzles {
    fn title(&self) -> String {
        if self.purpose == Purpose::Pick { tr!("worksheet-picking") } else { tr!("puzzles") }
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (page, progress) = (self.page(), cx.progress);
        let solved = page.iter().filter(|one| progress.has_solved(self.kind, one.name)).count();
        let count = match self.purpose {
            Purpose::Pick => tr!("worksheet-count", count = cx.worksheet.exercises.len()),
            Purpose::Solve => tr!("puzzles-solved", solved = solved, total = page.len()),
        };
        let games = GameKind::ALL.map(|kind| (kind, say(&kind.title())));
        Sides::new().shrink_left().show(
            ui,
            |ui| widgets::choices(ui, &mut self.kind, games),
            |ui| ui.weak(count),
        );
        let grades = GRADES.map(|grade| (grade, tr!("puzzle-grade", grade = grade)));
        widgets::choices(ui, &mut self.grade, grades);
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.shown.replace((self.kind, self.grade)) != self.shown {
            ui.scroll_to_cursor_animation(Some(Align::Min), egui::style::ScrollAnimation::none());
        }
        let page = self.page();
        for section in page.chunk_by(|one, other| one.theme == other.theme) {
            ui.horizontal_wrapped(|ui| {
                widgets::strong(ui, say(&section[0].theme.title()));
                widgets::note(ui, say(&section[0].theme.note()));
            });
            grid(ui, section, |ui, width, puzzle| {
                let title = tr!("puzzle-number", number = puzzle.number);
                self.tile(ui, width, (puzzle.name, title, &puzzle.record), cx);
            });
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_picking = self.purpose == Purpose::Pick;
        if default_button(ui, if is_picking { tr!("worksheet-done") } else { tr!("close") }) {
            ui.close();
        }
        if is_picking {
            return;
        }
        if ui.button(tr!("menu-worksheet")).clicked() {
            cx.act(Action::Show(DialogKind::Worksheet));
            ui.close();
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
