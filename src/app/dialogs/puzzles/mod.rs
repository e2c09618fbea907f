//! The list of puzzles, to solve one or to pick some for the worksheet, and the sample games.

mod section;

use std::collections::BTreeSet;

use egui::{
    Align, ComboBox, Label, Layout, ProgressBar, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo,
    vec2,
};

use self::section::{Listed, Section};
use super::position_tile::{PositionTile, grid, paint_start, shape_for};
use super::{Dialog, GALLERY, default_button, pictures};
use crate::app::action::{Action, Cx, DialogKind, Origin};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, space, text_size};
use crate::app::titles::participant_title;
use crate::app::widgets::{self, Icon, PictureChoice};
use crate::coach::puzzles::{Exercise, GRADES, WorksheetEdit, next_unsolved, samples};
use crate::library::Participant;
use crate::play::{GameMistakes, Mode, Progress};
use crate::record::with_record;
use crate::rules::GameKind;

const TAB_PICTURE: f32 = 28.0;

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

    /// The first that is not solved, unless puzzles are being picked.
    fn next<'s, 'a>(&self, sections: &'s [Section<'a>], cx: &Cx<'_>) -> Option<&'s Listed<'a>> {
        let mut puzzles = sections.iter().flat_map(|section| &section.puzzles);
        puzzles.find(|one| {
            self.purpose == OnClick::Solve && !cx.progress.has_solved(self.kind, one.name)
        })
    }

    /// The puzzle to try next, and how many are solved.
    fn overview(&self, ui: &mut Ui, sections: &[Section<'_>], cx: &Cx<'_>) {
        let puzzles = || sections.iter().flat_map(|section| &section.puzzles);
        let solved = puzzles().filter(|one| cx.progress.has_solved(self.kind, one.name)).count();
        let (total, palette) = (puzzles().count(), Palette::of(ui.ctx()));
        let next = self.next(sections, cx);
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            if let Some(next) = next {
                let height = 88.0 * widgets::roominess(ui);
                let (_, rect) = ui.allocate_space(vec2(height / shape_for(self.kind), height));
                paint_start(ui, rect, next.record, cx.look());
                ui.add_space(space::SMALL);
            }
            ui.vertical(|ui| {
                let title = next.map_or_else(
                    || tr!("puzzles-all-solved"),
                    |next| tr!("puzzles-next", name = &next.title),
                );
                ui.label(RichText::new(title).font(bold(text_size::SUBHEADING)));
                if let Some(next) = next {
                    ui.add(Label::new(next.brief()).wrap());
                }
                ui.horizontal(|ui| {
                    let count = tr!("puzzles-solved", solved = solved, total = total);
                    let fill = if solved == 0 { palette.line } else { palette.good };
                    let bar = ProgressBar::new(solved as f32 / total as f32).fill(fill);
                    ui.visuals_mut().extreme_bg_color = palette.line;
                    ui.add(bar.desired_width(160.0).desired_height(space::MEDIUM))
                        .accessible_name(&count);
                    widgets::note(ui, count);
                });
            });
        });
    }

    fn tile(&self, ui: &mut Ui, width: f32, puzzle: &Listed<'_>, is_next: bool, cx: &mut Cx<'_>) {
        let &Listed { name, ref title, record } = puzzle;
        let (solved, exercise) =
            (cx.progress.has_solved(self.kind, name), Exercise(record.clone()));
        let chosen = self.purpose == OnClick::Pick && cx.worksheet.exercises.contains(&exercise);
        let ticked = if self.purpose == OnClick::Pick { chosen } else { solved };
        let (look, shape) = (cx.look(), shape_for(self.kind));
        let tile = PositionTile {
            record,
            look,
            width,
            shape,
            sense: Sense::click(),
            chosen: chosen || is_next,
        };
        let response = tile.show(ui, |ui| {
            if ticked {
                let (_, rect) = ui.allocate_space(Vec2::splat(control::ICON + space::TINY));
                widgets::paint_tick(ui, rect, Palette::of(ui.ctx()).good);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let (_, token) = ui.allocate_space(Vec2::splat(control::ICON + space::SMALL));
                pictures::side(ui, token, self.kind, puzzle.mover());
                ui.add(Label::new(title).truncate());
            });
        });
        let response = response.on_hover_ui(|ui| drop(ui.label(puzzle.brief())));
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
        ui.horizontal_top(|ui| {
            let third = vec2(ui.available_width() * 0.36, 0.0);
            ui.allocate_ui_with_layout(third, Layout::top_down(Align::Min), |ui| {
                PictureChoice::new(GameKind::ALL.len(), TAB_PICTURE).set(
                    ui,
                    &mut self.kind,
                    GameKind::ALL.map(|kind| (kind, say(&kind.title()))),
                    |ui, rect, kind| pictures::game(ui, rect, *kind, cx.look()),
                );
            });
            ui.add_space(space::LARGE);
            let grades =
                GRADES.map(|grade| (PuzzleTab::Grade(grade), tr!("puzzle-grade", grade = grade)));
            let tabs = grades.into_iter().chain([(PuzzleTab::OwnMistakes, tr!("mistakes"))]);
            ui.vertical(|ui| {
                PictureChoice::new(GRADES.len() + 1, TAB_PICTURE).set(
                    ui,
                    &mut self.tab,
                    tabs,
                    paint_tab,
                )
            });
        });
        if self.purpose == OnClick::Pick {
            ui.weak(tr!("worksheet-count", count = cx.worksheet.exercises.len()));
        }
        if self.tab == PuzzleTab::OwnMistakes {
            self.choose_player(ui, cx);
        }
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
        if self.purpose == OnClick::Solve && !sections.is_empty() {
            widgets::card(ui).show(ui, |ui| self.overview(ui, &sections, cx));
        }
        let next = self.next(&sections, cx).map(|next| next.name);
        for section in &sections {
            ui.horizontal_wrapped(|ui| {
                widgets::strong(ui, &section.title);
                widgets::note(ui, &section.note);
            });
            grid(ui, &section.puzzles, |ui, width, puzzle| {
                self.tile(ui, width, puzzle, next == Some(puzzle.name), cx)
            });
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_picking = self.purpose == OnClick::Pick;
        let sections = self.sections(cx);
        let next = self.next(&sections, cx);
        let text = match next {
            Some(_) => tr!("puzzles-try"),
            None if is_picking => tr!("worksheet-done"),
            None => tr!("close"),
        };
        if default_button(ui, text) {
            if let Some(next) = next {
                cx.act(Action::solve(next.name, next.record));
            }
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

fn paint_tab(ui: &Ui, rect: Rect, tab: &PuzzleTab) {
    match *tab {
        PuzzleTab::Grade(grade) => pictures::staircase(ui, rect, grade, GRADES.len() as u8),
        PuzzleTab::OwnMistakes => {
            let square = Rect::from_center_size(rect.center(), Vec2::splat(rect.height()));
            Icon::Retry.paint(ui.painter(), square, Palette::of(ui.ctx()).accent);
        }
    }
}
