//! A list of puzzles, to solve one or to pick some for the worksheet.

mod section;

use std::collections::BTreeSet;

use egui::{Align, ComboBox, Label, Layout, Role, Sense, Ui, Vec2, WidgetInfo};

use self::section::{ListedPuzzle, PuzzleGroup};
use super::position_tile::{PositionTile, grid, shape_for};
use super::{Dialog, GALLERY, default_button, pictures};
use crate::app::action::{Action, Cx, DialogKind};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, control, space};
use crate::app::titles::participant_title;
use crate::app::widgets;
use crate::coach::Idea;
use crate::coach::puzzles::{Exercise, WorksheetEdit, bundled, puzzles_on};
use crate::library::Participant;
use crate::play::GameMistakes;
use crate::rules::GameKind;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleList {
    On(Idea),
    OwnMistakes,
    /// All of a game's puzzles and mistakes. A click picks one for the worksheet.
    ToPick,
}

pub(crate) struct Puzzles {
    listing: PuzzleList,
    kind: GameKind,
    /// Whose mistakes are listed. `None` is everyone's.
    player: Option<Participant>,
}

impl Puzzles {
    pub(crate) fn on(idea: Idea) -> Self {
        Self { listing: PuzzleList::On(idea), kind: idea.game(), player: None }
    }

    pub(crate) fn own_mistakes(kind: GameKind) -> Self {
        Self { listing: PuzzleList::OwnMistakes, kind, player: None }
    }

    pub(crate) fn to_pick(kind: GameKind) -> Self {
        Self { listing: PuzzleList::ToPick, kind, player: None }
    }

    fn is_picking(&self) -> bool {
        self.listing == PuzzleList::ToPick
    }

    fn sections<'a>(&self, cx: &Cx<'a>) -> Vec<PuzzleGroup<'a>> {
        let is_wanted =
            |game: &&GameMistakes| self.player.as_ref().is_none_or(|one| one == game.player());
        let mistakes = cx.mistakes.of(self.kind).filter(is_wanted).map(PuzzleGroup::from);
        match self.listing {
            PuzzleList::On(idea) => PuzzleGroup::themes(puzzles_on(idea)).collect(),
            PuzzleList::OwnMistakes => mistakes.collect(),
            PuzzleList::ToPick => PuzzleGroup::themes(bundled(self.kind)).chain(mistakes).collect(),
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
    fn next<'s, 'a>(
        &self,
        sections: &'s [PuzzleGroup<'a>],
        cx: &Cx<'_>,
    ) -> Option<&'s ListedPuzzle<'a>> {
        let mut puzzles = sections.iter().flat_map(|section| &section.puzzles);
        puzzles.find(|one| !self.is_picking() && !cx.progress.has_solved(self.kind, one.name))
    }

    fn tile(
        &self,
        ui: &mut Ui,
        width: f32,
        puzzle: &ListedPuzzle<'_>,
        is_next: bool,
        cx: &mut Cx<'_>,
    ) {
        let &ListedPuzzle { name, ref title, record } = puzzle;
        let (solved, exercise) =
            (cx.progress.has_solved(self.kind, name), Exercise(record.clone()));
        let chosen = self.is_picking() && cx.worksheet.exercises.contains(&exercise);
        let ticked = if self.is_picking() { chosen } else { solved };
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
        response.widget_info(|| match self.listing {
            PuzzleList::ToPick => WidgetInfo::selected(Role::CheckBox, true, chosen, title),
            _ if solved => {
                WidgetInfo::labeled(Role::Button, true, tr!("puzzle-name-solved", name = title))
            }
            _ => WidgetInfo::labeled(Role::Button, true, title),
        });
        match self.listing {
            _ if !response.clicked() => {}
            PuzzleList::ToPick if chosen => cx.act(WorksheetEdit::Remove(vec![exercise])),
            PuzzleList::ToPick => cx.act(WorksheetEdit::Add(vec![exercise])),
            PuzzleList::On(_) | PuzzleList::OwnMistakes => {
                cx.act(Action::solve(name, record));
                ui.close();
            }
        }
    }
}

impl Dialog for Puzzles {
    fn title(&self) -> String {
        match self.listing {
            PuzzleList::On(idea) => tr!("puzzles-on", lesson = idea.title()),
            PuzzleList::OwnMistakes => tr!("mistakes"),
            PuzzleList::ToPick => tr!("worksheet-picking"),
        }
    }

    fn width(&self) -> f32 {
        GALLERY
    }

    fn header(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match self.listing {
            PuzzleList::On(_) => {}
            PuzzleList::OwnMistakes => self.choose_player(ui, cx),
            PuzzleList::ToPick => {
                let games = GameKind::ALL.map(|kind| (kind, say(&kind.title())));
                widgets::choices(ui, &mut self.kind, games);
                ui.weak(tr!("worksheet-count", count = cx.worksheet.exercises.len()));
            }
        }
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let has_mistakes = !matches!(self.listing, PuzzleList::On(_));
        let is_behind = has_mistakes && cx.mistakes.is_behind(cx.catalog);
        if is_behind {
            cx.act(Action::FindMistakes);
        }
        let sections = self.sections(cx);
        if sections.is_empty() {
            let is_searching = is_behind || cx.mistakes.is_searching();
            ui.label(if is_searching { tr!("mistakes-searching") } else { tr!("mistakes-none") });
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
        let sections = self.sections(cx);
        let next = self.next(&sections, cx);
        let text = match next {
            Some(_) => tr!("puzzles-try"),
            None if self.is_picking() => tr!("worksheet-done"),
            None => tr!("close"),
        };
        if default_button(ui, text)
            && let Some(next) = next
        {
            cx.act(Action::solve(next.name, next.record));
        }
        if !self.is_picking() && ui.button(tr!("course")).clicked() {
            cx.act(Action::Show(DialogKind::Learn(Some(self.kind))));
            ui.close();
        }
    }
}
