//! The games in progress, as the start screen shows them.

use egui::{Align, Layout, Rect, StrokeKind, Ui, UiBuilder, vec2};

use super::{line, picture, words};
use crate::app::action::{Cx, LibraryAction};
use crate::app::i18n::{self, say, tr};
use crate::app::theme::{Palette, bold, control, is_cramped, radius, regular, space, text_size};
use crate::app::widgets;
use crate::library::{Entry, Query, ResultFilter};
use crate::session::Request;

/// The width of a card's picture, in heights.
const PICTURE: f32 = 1.5;
/// The least room for the words beside it.
const WORDS: f32 = 250.0;

/// A heading, and a card for each of the first games that there is room for.
pub(crate) fn games_in_progress(ui: &mut Ui, area: Rect, games: &[&Entry], cx: &mut Cx<'_>) {
    let (top, cards) = area.split_top_bottom_at_y(area.top() + control::HEIGHT);
    let fewest = if is_cramped(ui.ctx()) { 1 } else { 2 };
    let room = ((cards.width() / (cards.height() * PICTURE + WORDS)) as usize).max(fewest);
    let heading = &mut ui
        .new_child(UiBuilder::new().max_rect(top).layout(Layout::left_to_right(Align::Center)));
    widgets::strong(heading, tr!("library-in-progress"));
    if games.len() > room && heading.link(tr!("library-see-all", count = games.len())).clicked() {
        cx.act(LibraryAction::search(Query {
            result: Some(ResultFilter::InProgress),
            ..Query::default()
        }));
    }
    for (entry, rect) in games.iter().zip(widgets::columns(cards, games.len().clamp(fewest, room)))
    {
        card(ui, rect, entry, cx);
    }
}

fn card(ui: &Ui, rect: Rect, entry: &Entry, cx: &mut Cx<'_>) {
    let palette = Palette::of(ui.ctx());
    ui.painter().rect_filled(rect, radius::CONTROL, palette.panel);
    let response =
        widgets::pressable(ui, rect, ui.scope_id().with(&entry.path), &words::description(entry));
    let edge = if response.hovered() { palette.accent } else { palette.outline };
    ui.painter().rect_stroke(rect, radius::CONTROL, (1.0, edge), StrokeKind::Inside);
    if response.clicked() {
        cx.act(Request::OpenKept(entry.address(), None));
    }

    let inside = rect.shrink(space::MEDIUM);
    let (board, text) = inside.split_left_right_at_x(inside.left() + inside.height() * PICTURE);
    picture::paint_board(ui, board, entry, cx.look());
    let about = format!("{} · {}", say(&entry.summary.kind.title()), i18n::date(&entry.date));
    let lines = [
        (words::name(entry), bold(text_size::BODY), palette.text),
        (words::result(entry), regular(text_size::NOTE), palette.accent),
        (about, regular(text_size::SMALL), palette.weak),
    ];
    let (text, step) = (text.with_min_x(text.left() + space::LARGE), text_size::HEADING);
    for (offset, (words, font, colour)) in [-step, 0.0, step].into_iter().zip(lines) {
        line::paint(ui, text.translate(vec2(0.0, offset)), entry, &words, font, colour);
    }
}
