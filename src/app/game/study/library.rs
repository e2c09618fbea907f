//! The moves that were played from this position in the library, and how they scored.

use std::sync::Arc;

use egui::{Align2, ScrollArea, Ui, vec2};

use crate::app::action::{Cx, LibraryAction};
use crate::app::facts::Playable;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, regular, space, text_size};
use crate::app::widgets::{self, paint_line};
use crate::library::{MoveTally, PositionKey, moves_from};
use crate::play::{Command, Table};

const MOVE_WIDTH: f32 = 64.0;
const COUNT_WIDTH: f32 = 124.0;
const LONGEST_BAR: f32 = 420.0;

pub(super) fn tools(ui: &mut Ui, cx: &mut Cx<'_>) {
    cx.on_click(&ui.button(tr!("library-list-these")), LibraryAction::FindPosition);
}

pub(super) fn show<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let moves = remembered_moves(ui, table, cx);
    if moves.is_empty() {
        widgets::note(ui, tr!("library-no-moves"));
        return;
    }
    widgets::note(
        ui,
        tr!("library-moves-for", side = G::KIND.side_title(table.mover_at(table.cursor()))),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    let area =
        ScrollArea::vertical().id_salt("library moves").auto_shrink(false).min_scrolled_height(0.0);
    area.show_rows(ui, control::COMPACT_HEIGHT, moves.len(), |ui, rows| {
        moves[rows].iter().for_each(|played| row(ui, played, cx));
    });
}

/// The whole library is searched only when it or the position changes.
fn remembered_moves<G: Playable>(ui: &Ui, table: &Table<G>, cx: &Cx<'_>) -> Arc<[MoveTally]> {
    let (game, position) = (table.record().game(), table.record().position(table.cursor()));
    let key = egui::Id::unique((
        cx.catalog.edition(),
        PositionKey::of::<G>(position),
        game.house_rules(),
    ));
    let id = egui::Id::unique("library moves");
    let known = ui.data(|data| data.get_temp::<(egui::Id, Arc<[MoveTally]>)>(id));
    known.filter(|(known, _)| *known == key).map(|(_, moves)| moves).unwrap_or_else(|| {
        let moves: Arc<[_]> = moves_from(cx.catalog, game, position).into();
        ui.data_mut(|data| data.insert_temp(id, (key, moves.clone())));
        moves
    })
}

/// A press plays the move.
fn row(ui: &mut Ui, MoveTally { mv, games, tally }: &MoveTally, cx: &mut Cx<'_>) {
    let palette = Palette::of(ui.ctx());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), control::COMPACT_HEIGHT));
    let count = tr!("library-count", count = *games);
    let name = format!("{mv}: {count}, {}", widgets::tally_text(*tally));
    cx.on_click(&widgets::pressable(ui, rect, ui.scope_id().with(mv), &name), Command::play(mv));
    let inside = rect.shrink2(vec2(space::MEDIUM, space::SMALL));
    let (notation, rest) = inside.split_left_right_at_x(inside.left() + MOVE_WIDTH);
    let (number, bar) = rest.split_left_right_at_x(rest.left() + COUNT_WIDTH);
    paint_line(ui, notation, Align2::LEFT_CENTER, mv, bold(text_size::NOTE), palette.text);
    paint_line(ui, number, Align2::LEFT_CENTER, &count, regular(text_size::NOTE), palette.weak);
    widgets::paint_tally(ui, bar.with_max_x(bar.right().min(bar.left() + LONGEST_BAR)), *tally);
}
