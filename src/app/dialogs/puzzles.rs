//! The list of puzzles, to solve one or to pick some for the worksheet, and the sample games.

use std::collections::BTreeSet;

use egui::{Align, ComboBox, Label, Layout, Role, Sense, Sides, Ui, Vec2, WidgetInfo};

use super::position_tile::{PositionTile, grid};
use super::{Dialog, GALLERY, default_button};
use crate::app::action::{Action, Cx, DialogKind, Origin};
use crate::app::game::{participant_title, player_title};
use crate::app::i18n::{day, say, tr};
use crate::app::theme::{Palette, control, space};
use crate::app::widgets::{self, Icon};
use crate::library::Participant;
use crate::play::{GameMistakes, Mode, Progress};
use crate::puzzles::{
    Bundled, Exercise, GRADES, Mistake, WorksheetEdit, bundled, next_unsolved, samples,
};
use crate::record::{AnyRecord, with_record};
use crate::rules::GameKind;

/// What a click on a puzzle does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum OnClick {
    Solve,
    Pick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleTab {
    Grade(u8),
    OwnMistakes,
}

/// A theme's puzzles, or one game's mistakes.
struct Section<'a> {
    title: String,
    note: String,
    puzzles: Vec<Listed<'a>>,
}

struct Listed<'a> {
    /// The one that progress is stored under.
    name: &'a str,
    title: String,
    record: &'a AnyRecord,
}

impl Section<'_> {
    fn themes(kind: GameKind, grade: u8) -> Vec<Self> {
        let themes = bundled(kind).chunk_by(|a, b| (a.grade, a.theme) == (b.grade, b.theme));
        let listed = |puzzle: &'static Bundled| Listed {
            name: puzzle.name,
            title: tr!("puzzle-number", number = puzzle.number),
            record: &puzzle.record,
        };
        let section = |theme: &'static [Bundled]| Self {
            title: say(&theme[0].theme.title()),
            note: say(&theme[0].theme.note()),
            puzzles: theme.iter().map(listed).collect(),
        };
        themes.filter(|theme| theme[0].grade == grade).map(section).collect()
    }
}

impl<'a> From<&'a GameMistakes> for Section<'a> {
    fn from(GameMistakes { game, side, mistakes }: &'a GameMistakes) -> Self {
        let name = |side| player_title(game, side);
        let listed = |mistake: &'a Mistake| Listed {
            name: &mistake.name,
            title: tr!("mistakes-move", number = mistake.move_number),
            record: &mistake.record,
        };
        Self {
            title: name(*side),
            note: tr!("mistakes-game", opponent = name(!*side), date = day(game.day)),
            puzzles: mistakes.iter().map(listed).collect(),
        }
    }
}

pub(crate) struct Puzzles {
    purpose: OnClick,
    kind: GameKind,
    tab: PuzzleTab,
    /// Whose mistakes are listed. `None` is everyone's.
    player: Option<Participant>,
    /// What the body showed last, so that another tab starts at its top.
    shown: Option<(GameKind, PuzzleTab)>,
}

impl Puzzles {
    fn new(purpose: OnClick, kind: GameKind, tab: PuzzleTab) -> Self {
        Self { purpose, kind, tab, player: None, shown: None }
    }

    /// Opens at the first grade that is not finished.
    pub(crate) fn to_solve(kind: GameKind, progress: &Progress) -> Self {
        let next = next_unsolved(kind, "", |name| progress.has_solved(kind, name));
        Self::new(
            OnClick::Solve,
            kind,
            PuzzleTab::Grade(next.map_or(GRADES[0], |puzzle| puzzle.grade)),
        )
    }

    pub(crate) fn own_mistakes(kind: GameKind) -> Self {
        Self::new(OnClick::Solve, kind, PuzzleTab::OwnMistakes)
    }

    pub(crate) fn to_pick(kind: GameKind) -> Self {
        Self::new(OnClick::Pick, kind, PuzzleTab::Grade(GRADES[0]))
    }

    fn sections<'a>(&self, cx: &Cx<'a>) -> Vec<Section<'a>> {
        let is_wanted =
            |game: &&GameMistakes| self.player.as_ref().is_none_or(|one| one == game.player());
        match self.tab {
            PuzzleTab::Grade(grade) => Section::themes(self.kind, grade),
            PuzzleTab::OwnMistakes => {
                cx.mistakes.of(self.kind).filter(is_wanted).map(Section::from).collect()
            }
        }
    }

    /// Shows only if there is more than one.
    fn choose_player(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let players: BTreeSet<_> = cx.mistakes.of(self.kind).map(GameMistakes::player).collect();
        self.player.take_if(|player| !players.contains(player));
        if players.len() < 2 {
            return;
        }
        let title = |player: Option<&Participant>| {
            player.map_or_else(|| tr!("mistakes-everyone"), participant_title)
        };
        let list = ComboBox::from_id_salt("whose mistakes").truncate();
        let list = list.selected_text(title(self.player.as_ref())).show_ui(ui, |ui| {
            for player in [None].into_iter().chain(players.into_iter().map(Some)) {
                ui.selectable_value(&mut self.player, player.cloned(), title(player));
            }
        });
        list.response.accessible_name(tr!("mistakes-whose"));
    }

    fn tile(&self, ui: &mut Ui, width: f32, puzzle: &Listed<'_>, cx: &mut Cx<'_>) {
        let &Listed { name, ref title, record } = puzzle;
        let (solved, exercise) =
            (cx.progress.has_solved(self.kind, name), Exercise(record.clone()));
        let chosen = self.purpose == OnClick::Pick && cx.worksheet.exercises.contains(&exercise);
        let ticked = if self.purpose == OnClick::Pick { chosen } else { solved };
        let tile = PositionTile { record, look: cx.look(), width, sense: Sense::click(), chosen };
        let response = tile.show(ui, |ui| {
            if ticked {
                let (_, rect) = ui.allocate_space(Vec2::splat(control::ICON));
                Icon::Check.paint(ui.painter(), rect, Palette::of(ui.ctx()).good);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(space::SMALL);
                ui.add(Label::new(title).truncate());
            });
        });
        response.widget_info(|| match self.purpose {
            OnClick::Pick => WidgetInfo::selected(Role::CheckBox, true, chosen, title),
            OnClick::Solve if solved => {
                WidgetInfo::labeled(Role::Button, true, tr!("puzzle-name-solved", name = title))
            }
            OnClick::Solve => WidgetInfo::labeled(Role::Button, true, title),
        });
        match self.purpose {
            _ if !response.clicked() => {}
            OnClick::Pick if chosen => cx.act(WorksheetEdit::Remove(vec![exercise])),
            OnClick::Pick => cx.act(WorksheetEdit::Add(vec![exercise])),
            OnClick::Solve => {
                cx.act(Action::solve(name, record));
                ui.close();
            }
        }
    }
}

impl Dialog for Puzzles {
    fn title(&self) -> String {
        if self.purpose == OnClick::Pick { tr!("worksheet-picking") } else { tr!("puzzles") }
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let listed: Vec<_> = self.sections(cx).into_iter().flat_map(|one| one.puzzles).collect();
        let solved =
            listed.iter().filter(|one| cx.progress.has_solved(self.kind, one.name)).count();
        let count = match self.purpose {
            OnClick::Pick => tr!("worksheet-count", count = cx.worksheet.exercises.len()),
            OnClick::Solve if listed.is_empty() => String::new(),
            OnClick::Solve => tr!("puzzles-solved", solved = solved, total = listed.len()),
        };
        let games = GameKind::ALL.map(|kind| (kind, say(&kind.title())));
        Sides::new().shrink_left().show(
            ui,
            |ui| widgets::choices(ui, &mut self.kind, games),
            |ui| ui.weak(count),
        );
        let grades =
            GRADES.map(|grade| (PuzzleTab::Grade(grade), tr!("puzzle-grade", grade = grade)));
        ui.horizontal(|ui| {
            let tabs = grades.into_iter().chain([(PuzzleTab::OwnMistakes, tr!("mistakes"))]);
            widgets::choices(ui, &mut self.tab, tabs);
            if self.tab == PuzzleTab::OwnMistakes {
                self.choose_player(ui, cx);
            }
        });
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.shown.replace((self.kind, self.tab)) != self.shown {
            ui.scroll_to_cursor_animation(Some(Align::Min), egui::style::ScrollAnimation::none());
        }
        let is_behind = self.tab == PuzzleTab::OwnMistakes && cx.mistakes.is_behind(cx.catalog);
        if is_behind {
            cx.act(Action::FindMistakes);
        }
        let sections = self.sections(cx);
        if sections.is_empty() {
            let is_searching = is_behind || cx.mistakes.is_searching();
            ui.label(if is_searching { tr!("mistakes-searching") } else { tr!("mistakes-none") });
        }
        for section in sections {
            ui.horizontal_wrapped(|ui| {
                widgets::strong(ui, section.title);
                widgets::note(ui, section.note);
            });
            grid(ui, &section.puzzles, |ui, width, puzzle| self.tile(ui, width, puzzle, cx));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_picking = self.purpose == OnClick::Pick;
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
