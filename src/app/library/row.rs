//! The rows of the list of games, and the headings over them.

use std::path::Path;

use egui::{Align2, Id, Popup, Rect, Response, Ui, UiBuilder, Vec2, vec2};

use super::{line, picture, words};
use crate::app::action::{Action, Cx, FolderUse, LibraryAction};
use crate::app::i18n::{self, say, sentence, tr};
use crate::app::theme::{Palette, bold, control, radius, regular, space, text_size};
use crate::app::widgets::{self, Icon, IconButton, paint_line};
use crate::formats::Address;
use crate::library::{Column, Damaged, Entry, PositionImages, Sorting};
use crate::session::{Request, file_name};

pub(super) const HEIGHT: f32 = 50.0;

/// Each column, and its share of the width between the token and the menu.
const COLUMNS: [(Column, f32); 5] = [
    (Column::Players, 0.30),
    (Column::Game, 0.22),
    (Column::Result, 0.21),
    (Column::Length, 0.11),
    (Column::Date, 0.16),
];

/// The same, in a row that is narrower than `ROOM_FOR_ALL`.
const FEW_COLUMNS: [(Column, f32); 2] = [(Column::Players, 0.6), (Column::Result, 0.4)];
const ROOM_FOR_ALL: f32 = 480.0;

fn middle(row: Rect) -> Rect {
    row.shrink2(vec2(HEIGHT, 0.0))
}

fn cells(row: Rect) -> Vec<(Column, Rect)> {
    let columns = if row.width() < ROOM_FOR_ALL { &FEW_COLUMNS[..] } else { &COLUMNS };
    let (middle, mut left) = (middle(row), middle(row).left());
    let cells = columns.iter().map(|&(column, share)| {
        let cell = middle.with_min_x(left).with_max_x(left + share * middle.width() - space::LARGE);
        left += share * middle.width();
        (column, cell)
    });
    cells.collect()
}

pub(super) fn headings(ui: &Ui, rect: Rect, sorting: &mut Sorting) {
    let palette = Palette::of(ui.ctx());
    for (column, cell) in cells(rect) {
        let title = match column {
            Column::Players => tr!("library-players"),
            Column::Game => tr!("library-game-and-rules"),
            Column::Result => tr!("library-result"),
            Column::Length => tr!("library-length"),
            Column::Date => tr!("details-date"),
        };
        let name = tr!("library-sort-by", column = &title);
        let is_chosen = sorting.column == column;
        let button = cell.expand2(vec2(space::SMALL, -space::TINY));
        if widgets::pressable(ui, button, ui.scope_id().with(&title), &name).clicked() {
            *sorting = Sorting { column, reversed: is_chosen && !sorting.reversed };
            ui.ctx().request_repaint();
        }
        let (text, colour) = match (is_chosen, sorting.reversed == (column == Column::Date)) {
            (false, _) => (title, palette.weak),
            (true, true) => (format!("{title} ↑"), palette.accent),
            (true, false) => (format!("{title} ↓"), palette.accent),
        };
        paint_line(ui, cell, Align2::LEFT_CENTER, &text, bold(text_size::SMALL), colour);
    }
}

/// What a row stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) enum RowSubject {
    /// With all its versions.
    Game,
    /// One file, listed under its game.
    Version,
    /// One of the games in a file that is being opened.
    Choice,
}

/// Opens the game at `position` if one was searched for. Says whether the row is pointed at.
pub(super) fn game(
    ui: &mut Ui,
    rect: Rect,
    entry: &Entry,
    subject: RowSubject,
    position: Option<&PositionImages>,
    cx: &mut Cx<'_>,
) -> bool {
    let (palette, summary) = (Palette::of(ui.ctx()), &entry.summary);
    let ((name, subtitle), description) = match subject {
        RowSubject::Game | RowSubject::Choice => {
            ((words::name(entry), words::subtitle(entry)), words::description(entry))
        }
        RowSubject::Version => {
            let inside = rect.with_min_x(middle(rect).left() - space::LARGE).shrink(space::TINY);
            ui.painter().rect_filled(inside, radius::CONTROL, palette.panel);
            let (title, file) = words::version(entry);
            let description = format!("{file}, {title}, {}", words::result(entry));
            ((title, file), description)
        }
    };
    let open = || match position.and_then(|position| entry.version_reaching(position)) {
        Some((version, reached)) => Request::OpenKept(version.address(), Some(reached)),
        None => Request::OpenKept(entry.address(), None),
    };
    let response = frame(ui, rect, ui.scope_id().with((entry.address(), subject)), &description);
    if response.clicked() {
        cx.act(open());
        close_choice(ui, subject);
    }
    let plain = || regular(text_size::NOTE);
    let mut name_font = plain();
    if subject != RowSubject::Version {
        picture::paint_token(ui, token(rect), entry);
        name_font = bold(text_size::BODY);
    }
    let has_versions = subject == RowSubject::Game && entry.versions().count() > 1;
    let mut cells = cells(rect);
    if subject == RowSubject::Version && cells[1].0 == Column::Game {
        // The rules are those of the row above, and a file's name needs their room.
        let (_, rules) = cells.remove(1);
        cells[0].1 |= rules;
    }
    for (column, cell) in cells {
        let (text, font, colour, below) = match column {
            Column::Players => (name.clone(), name_font.clone(), palette.text, subtitle.clone()),
            Column::Game => {
                (say(&summary.kind.title()), plain(), palette.text, words::rules_of(summary))
            }
            Column::Result => {
                let colour = if entry.is_in_progress() { palette.accent } else { palette.text };
                let help = words::help(entry).filter(|_| !has_versions);
                (words::result(entry), plain(), colour, help.unwrap_or_default())
            }
            Column::Length => (summary.length.to_string(), plain(), palette.weak, String::new()),
            Column::Date => (i18n::date(&entry.date), plain(), palette.weak, words::doubt(entry)),
        };
        let [first, second] =
            lines(cell, !below.is_empty() || (has_versions && column == Column::Result));
        line::paint(ui, first, entry, &text, font, colour);
        line::paint(ui, second, entry, &below, regular(text_size::SMALL), palette.weak);
    }
    if let Some(doubt) = entry.date.doubt() {
        response.clone().on_hover_text_at_pointer(say(&doubt.explain()));
    }
    if subject != RowSubject::Choice {
        menu(ui, &response, &name, || items(entry, subject, &name, open()), cx);
    }
    response.gained_focus() || (response.hovered() && ui.input(|input| input.pointer.is_moving()))
}

fn items(entry: &Entry, subject: RowSubject, name: &str, open: Request) -> Vec<(String, Action)> {
    let (versions, files): (Vec<_>, Vec<_>) = match subject {
        RowSubject::Game => (entry.versions().collect(), entry.files().collect()),
        _ => (vec![entry], entry.with_copies().collect()),
    };
    let export = FolderUse::Export(versions.into_iter().map(Entry::address).collect());
    let export = (tr!("library-export"), LibraryAction::ChooseFolder(export).into());
    let open = (tr!("open"), open.into());
    // A text of several games is never rewritten, so one of them cannot be renamed or taken out.
    let own = files.into_iter().filter(|file| file.number.is_none());
    let own = Vec::from_iter(own.map(|file| file.path.clone()));
    let Some(first) = own.first() else { return vec![open, export, delete_text(&entry.path)] };
    let rename = LibraryAction::AskToRename(first.clone(), entry.summary.title.clone());
    let delete = (tr!("library-delete"), Request::Delete(own, name.to_owned()).into());
    vec![open, (tr!("library-rename"), rename.into()), export, delete]
}

fn delete_text(path: &Path) -> (String, Action) {
    let name = file_name(path);
    (tr!("several-delete", name = &name), Request::Delete(vec![path.to_owned()], name).into())
}

/// The link under a game's result that shows or hides its versions. Says whether it was pressed.
pub(super) fn versions_link(ui: &Ui, row: Rect, entry: &Entry, is_open: bool) -> bool {
    let count = entry.versions().count();
    let result = cells(row).into_iter().find(|(column, _)| *column == Column::Result);
    let Some((_, cell)) = result.filter(|_| count > 1) else { return false };
    let place = cell.with_min_y(cell.center().y).with_max_y(cell.bottom() - space::TINY);
    let title = tr!("library-versions", count = count);
    let id = ui.scope_id().with((entry.address(), "versions"));
    let response = widgets::pressable(ui, place.expand2(vec2(space::SMALL, 0.0)), id, &title);
    let text = format!("{title} {}", if is_open { '↑' } else { '↓' });
    let colour = Palette::of(ui.ctx()).accent;
    paint_line(ui, place, Align2::LEFT_CENTER, &text, bold(text_size::SMALL), colour);
    response.clicked()
}

pub(super) fn damaged(
    ui: &mut Ui,
    rect: Rect,
    Damaged { path, number, cause, may_pass }: &Damaged,
    subject: RowSubject,
    cx: &mut Cx<'_>,
) {
    let palette = Palette::of(ui.ctx());
    let (name, address) = (file_name(path), Address { path: path.clone(), number: *number });
    let title = if *may_pass {
        tr!("library-unreadable", name = &name)
    } else {
        tr!("library-damaged", name = &name)
    };
    let cause = sentence(cause);
    let response = frame(ui, rect, ui.scope_id().with(&address), &format!("{title}. {cause}"));
    if response.clicked() {
        cx.act(Request::OpenKept(address, None));
        close_choice(ui, subject);
    }
    Icon::Warning.paint(ui.painter(), token(rect).shrink(space::SMALL), palette.bad);
    let ([first, second], small) = (lines(middle(rect), true), regular(text_size::SMALL));
    paint_line(ui, first, Align2::LEFT_CENTER, &title, bold(text_size::BODY), palette.bad);
    paint_line(ui, second, Align2::LEFT_CENTER, &cause, small, palette.weak);
    let items = || match number {
        Some(_) => vec![delete_text(path)],
        None => {
            vec![(tr!("library-delete"), Request::Delete(vec![path.clone()], name.clone()).into())]
        }
    };
    if subject != RowSubject::Choice {
        menu(ui, &response, &name, items, cx);
    }
}

fn close_choice(ui: &Ui, subject: RowSubject) {
    if subject == RowSubject::Choice {
        ui.close();
    }
}

fn frame(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let line = (1.0, Palette::of(ui.ctx()).line);
    ui.painter().hline(rect.x_range().shrink(space::MEDIUM), rect.top(), line);
    widgets::pressable(ui, rect.shrink(space::TINY), id, name)
}

fn token(row: Rect) -> Rect {
    Rect::from_center_size(
        row.left_center() + vec2(HEIGHT / 2.0, 0.0),
        Vec2::splat(control::HEIGHT),
    )
}

/// With no second line, the first line is in the middle.
fn lines(cell: Rect, has_second: bool) -> [Rect; 2] {
    let shift = vec2(0.0, if has_second { space::PANEL } else { 0.0 });
    [cell.translate(-shift), cell.translate(shift)]
}

/// The same menu from a button at the end of the row, and from a right click anywhere on it.
fn menu(
    ui: &mut Ui,
    row: &Response,
    name: &str,
    items: impl Fn() -> Vec<(String, Action)>,
    cx: &mut Cx<'_>,
) {
    let place =
        row.rect.with_min_x(row.rect.right() - HEIGHT).shrink2(vec2(space::SMALL, space::LARGE));
    let mut end = ui.new_child(UiBuilder::new().max_rect(place).scope_id(row.id.with("menu")));
    let button = end.add(IconButton::new(Icon::Dots, tr!("library-more", name = name)).quiet());
    for popup in [Popup::menu(&button), Popup::context_menu(row)] {
        popup.show(|ui| {
            for (title, action) in items() {
                cx.on_click(&ui.button(title), action);
            }
        });
    }
}
