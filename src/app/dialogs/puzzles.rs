//! The bundled puzzles and sample games.

use egui::{Rect, Role, Ui, Vec2, WidgetInfo, vec2};

use super::{Dialog, WIDE};
use crate::app::action::{Action, Cx, DialogKind, Origin};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, space};
use crate::app::widgets::{self, Icon};
use crate::play::{Mode, Progress};
use crate::puzzles::{self, Bundled};
use crate::record::{AnyRecord, Goal, with_record};
use crate::rules::GameKind;

pub(crate) struct Puzzles {
    kind: GameKind,
    /// The puzzles of every game, each numbered from 1.
    puzzles: Vec<ListedPuzzle>,
    samples: Vec<AnyRecord>,
}

struct ListedPuzzle {
    number: usize,
    group: Group,
    name: &'static str,
    record: AnyRecord,
}

/// What the puzzles of one row have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Grade(u8),
    Goal(Goal),
}

impl Group {
    fn title(self) -> String {
        match self {
            Self::Grade(grade) => tr!("puzzle-grade", grade = grade),
            Self::Goal(Goal::Defend) => tr!("puzzles-defend"),
            Self::Goal(Goal::ReachDen) => tr!("puzzles-reach-den"),
            Self::Goal(Goal::DenyDen) => tr!("puzzles-deny-den"),
        }
    }
}

impl ListedPuzzle {
    fn all(kind: GameKind) -> impl Iterator<Item = Self> {
        puzzles::puzzles(kind).iter().zip(1..).filter_map(|(bundled, number)| {
            let record = read(bundled)?;
            let puzzle = with_record!(&record, record => record.info().puzzle?);
            let group = puzzle.goal.map_or(Group::Grade(puzzle.grade), Group::Goal);
            Some(Self { number, group, name: bundled.name, record })
        })
    }

    fn start(&self) -> Action {
        Action::start(self.record.clone(), Mode::Puzzle, Origin::Puzzle(self.name.to_owned()))
    }
}

fn read(bundled: &Bundled) -> Option<AnyRecord> {
    AnyRecord::from_bytes(bundled.text.as_bytes()).ok()
}

/// Opens the first unsolved puzzle after the one named, or the list if there is none.
pub(crate) fn next_puzzle(kind: GameKind, after: &str, progress: &Progress) -> Action {
    let mut later = ListedPuzzle::all(kind).skip_while(|puzzle| puzzle.name != after).skip(1);
    let next = later.find(|puzzle| !progress.has_solved(kind, puzzle.name));
    next.map_or(Action::Show(DialogKind::Puzzles(Some(kind))), |puzzle| puzzle.start())
}

impl Puzzles {
    pub(crate) fn new(kind: GameKind) -> Self {
        let puzzles = GameKind::ALL.into_iter().flat_map(ListedPuzzle::all).collect();
        Self { kind, puzzles, samples: puzzles::samples().iter().filter_map(read).collect() }
    }
}

impl Dialog for Puzzles {
    fn title(&self) -> String {
        tr!("puzzles")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::choices(ui, &mut self.kind, GameKind::ALL.map(|kind| (kind, say(&kind.title()))));
        let puzzles: Vec<_> =
            self.puzzles.iter().filter(|puzzle| puzzle.record.kind() == self.kind).collect();
        let progress = cx.progress;
        let is_solved = |puzzle: &ListedPuzzle| progress.has_solved(self.kind, puzzle.name);
        let solved = puzzles.iter().filter(|puzzle| is_solved(puzzle)).count();
        widgets::note(ui, tr!("puzzles-solved", solved = solved, total = puzzles.len()));
        for row in puzzles.chunk_by(|one, other| one.group == other.group) {
            widgets::strong(ui, row[0].group.title());
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = space::MEDIUM;
                ui.spacing_mut().button_padding.x = 0.0;
                for puzzle in row {
                    if tile(ui, puzzle.number, is_solved(puzzle)) {
                        cx.act(puzzle.start());
                        ui.close();
                    }
                }
            });
        }
        ui.add_space(space::SMALL);
        for sample in self.samples.iter().filter(|sample| sample.kind() == self.kind) {
            if ui.button(tr!("sample-game")).clicked() {
                let mut sample = sample.clone();
                with_record!(&mut sample, record => record.go_to(record.root()));
                cx.act(Action::start(sample, Mode::Study, Origin::Fresh));
                ui.close();
            }
        }
    }
}

fn tile(ui: &mut Ui, number: usize, solved: bool) -> bool {
    let response = ui.add(
        egui::Button::new((egui::Atom::grow(), number.to_string(), egui::Atom::grow()))
            .min_size(vec2(46.0, 42.0))
            .selected(solved),
    );
    let name = || {
        if solved {
            tr!("puzzle-number-solved", number = number)
        } else {
            tr!("puzzle-number", number = number)
        }
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if solved {
        let corner =
            Rect::from_center_size(response.rect.right_top() + vec2(-9.0, 8.0), Vec2::splat(13.0));
        Icon::Check.paint(ui.painter(), corner, Palette::of(ui.ctx()).good);
    }
    response.clicked()
}
