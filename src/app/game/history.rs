//! The history in Play: one line, a move to a row. Only the rows in view are built, so a long game
//! costs no more than a short one.

use egui::{
    Align2, Button, FontId, Rect, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::study::badge;
use super::words::{numbered_step, step_text};
use super::{Playable, rounds};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, radius, space, text_size};
use crate::app::widgets::{self, Icon};
use crate::play::{Command, Mode, Table};
use crate::record::{NodeId, Record};

const ROW_HEIGHT: f32 = control::COMPACT_HEIGHT;

/// About the width of a digit or a letter in small type.
const SMALL_LETTER: f32 = 7.5;

#[derive(Default)]
pub(super) struct History {
    /// The node that was last scrolled into view, and the height of the view then.
    followed: Option<(NodeId, f32)>,
    /// egui limits a new offset to what the last frame could scroll, so each is asked for twice.
    just_moved: bool,
    offset: f32,
}

/// The list has a row for each node of the line, and in a game with rounds a heading after each
/// node that starts one.
struct Rows<'a> {
    nodes: &'a [NodeId],
    round_starts: &'a [usize],
}

enum HistoryRow {
    /// An index into the line.
    Node(usize),
    /// The heading of the round that starts from this index.
    Round(usize),
}

impl Rows<'_> {
    fn len(&self) -> usize {
        self.row_of(self.nodes.len())
    }

    fn row_of(&self, index: usize) -> usize {
        index + self.round_starts.partition_point(|start| *start < index)
    }

    fn get(&self, row: usize) -> HistoryRow {
        // The heading of round `n`, from 0, is in row `round_starts[n] + n + 1`.
        let (mut headings, mut most) = (0, self.round_starts.len());
        while headings < most {
            let round = headings.midpoint(most);
            match (self.round_starts[round] + round + 1).cmp(&row) {
                std::cmp::Ordering::Less => headings = round + 1,
                std::cmp::Ordering::Equal => return HistoryRow::Round(self.round_starts[round]),
                std::cmp::Ordering::Greater => most = round,
            }
        }
        HistoryRow::Node(row - headings)
    }
}

impl History {
    /// While the last move is `under_way` on the board, its row does not give the result away.
    pub(super) fn show<G: Playable>(
        &mut self,
        ui: &mut Ui,
        table: &Table<G>,
        under_way: bool,
        cx: &mut Cx<'_>,
    ) {
        let rows = Rows { nodes: table.line().nodes(), round_starts: table.line().round_starts() };
        let height = ui.available_height();
        let mut area =
            ScrollArea::vertical().id_salt("history").auto_shrink(false).min_scrolled_height(0.0);
        let target = Some((table.cursor(), height));
        let moved = self.followed != target;
        let follows = moved || self.just_moved;
        (self.followed, self.just_moved) = (target, moved);
        if moved {
            ui.ctx().request_repaint();
        }
        if follows {
            // Keep the row in view, with a neighbour on each side.
            let top = rows.row_of(table.index()) as f32 * ROW_HEIGHT;
            let offset = self.offset.min(top - ROW_HEIGHT).max(top + 2.0 * ROW_HEIGHT - height);
            let furthest = rows.len() as f32 * ROW_HEIGHT - height;
            area = area.vertical_scroll_offset(offset.min(furthest).max(0.0));
        }
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let output = area.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, range| {
            for row in range {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                match rows.get(row) {
                    HistoryRow::Node(index) => {
                        node_row(ui, rect, table, rows.nodes[index], under_way, cx)
                    }
                    HistoryRow::Round(start) => round_row(ui, rect, table, start),
                }
            }
        });
        self.offset = output.state.clamped_offset().y;
    }
}

fn round_row<G: Playable>(ui: &mut Ui, rect: Rect, table: &Table<G>, start: usize) {
    let (palette, line) = (Palette::of(ui.ctx()), table.line());
    let round = G::round(table.record().position(line.nodes()[start])).unwrap_or_default();
    let inside = rect.shrink2(vec2(space::LARGE, 0.0));
    ui.painter().hline(inside.x_range(), rect.top() + 1.5, (1.0, palette.line));
    let at = |x| pos2(x, rect.center().y + space::HAIR);
    let (title, font) = (tr!("round", round = round), bold(text_size::SMALL));
    let title =
        ui.painter().text(at(inside.left()), Align2::LEFT_CENTER, title, font, palette.weak);

    let starts = line.round_starts();
    let next_round = starts.get(starts.partition_point(|other| *other <= start));
    let end = next_round.copied().unwrap_or(line.nodes().len() - 1);
    if end > start
        && let Some(round) = rounds::ended_at(table, end)
    {
        let rest = inside.with_min_x(title.right() + space::LARGE);
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let score = RichText::new(rounds::score(table, &round)).small().weak();
        ui.new_child(UiBuilder::new().max_rect(rest).layout(layout))
            .add(egui::Label::new(score).truncate());
    }
}

fn node_row<G: Playable>(
    ui: &mut Ui,
    rect: Rect,
    table: &Table<G>,
    node: NodeId,
    under_way: bool,
    cx: &mut Cx<'_>,
) {
    let (palette, record) = (Palette::of(ui.ctx()), table.record());
    let current = node == table.cursor();

    // Tab stops once in the list; the arrow keys do the rest.
    let sense = if current { Sense::click() } else { Sense::CLICK };
    let response = ui.interact(rect, ui.scope_id().with(node), sense);
    let name = || numbered_step(record, node);
    response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, current, name()));
    if response.clicked() {
        cx.act(Command::GoTo(node));
    }

    let painter = ui.painter_at(rect);
    if current {
        let edge = (1.0, palette.accent);
        painter.rect(rect, radius::SMALL, palette.selected, edge, egui::StrokeKind::Inside);
    } else if response.hovered() {
        painter.rect_filled(rect, radius::SMALL, palette.hover);
    }
    widgets::focus_ring(ui, &response);
    let end = paint_node(ui, rect, table, node, current && under_way);
    alternatives(ui, rect.with_min_x(end).shrink(space::TINY), record, node, cx);
}

/// Paints a row from the left: its number, mover, move, gain, verdict and comment sign. Returns
/// where they end.
fn paint_node<G: Playable>(
    ui: &Ui,
    rect: Rect,
    table: &Table<G>,
    node: NodeId,
    hides_gain: bool,
) -> f32 {
    const TOKEN: f32 = 22.0;
    let (palette, painter, record) = (Palette::of(ui.ctx()), ui.painter_at(rect), table.record());
    let at = |x| pos2(x, rect.center().y);
    let square = |x, side: f32| Rect::from_center_size(at(x + side / 2.0), Vec2::splat(side));
    let write = |x, text: String, font, colour| {
        painter.text(at(x), Align2::LEFT_CENTER, text, font, colour).right() + space::MEDIUM
    };
    let small = FontId::proportional(text_size::SMALL);
    let mover = record.mover_into(node);

    let mut x = rect.left() + space::LARGE;
    if let Some(mover) = mover {
        let digits = table.line().nodes().len().to_string().len().max(2);
        x += SMALL_LETTER * digits as f32;
        let number = record.move_number(node);
        painter.text(at(x), Align2::RIGHT_CENTER, number, small.clone(), palette.weak);
        x += space::LARGE;
        if !G::SIDES_HAVE_ROWS {
            G::paint_token(&painter, square(x, TOKEN), mover);
            x += TOKEN + space::SMALL;
        }
    }
    let font = if node == table.cursor() { bold } else { FontId::proportional };
    x = write(x, step_text(record, node), font(text_size::BODY), palette.text);

    let gain = mover.map_or(0, |mover| G::gain(&record.events(node), mover));
    if gain > 0 && !hides_gain {
        x = write(x, format!("+{gain}"), small, palette.weak);
    }
    if record.mark(node).is_none()
        && table.mode() == Mode::Play
        && let Some(verdict) = record.verdict(node)
        && let Some((sign, colour)) = badge::badge(verdict.severity, palette)
    {
        badge::paint(ui, square(x, badge::DIAMETER).center(), sign, colour);
        x += badge::DIAMETER + space::SMALL;
    }
    if !record.comment(node).is_empty() {
        Icon::Comment.paint(&painter, square(x, control::SMALL_ICON), palette.weak);
        x += control::SMALL_ICON + space::SMALL;
    }
    x
}

/// Buttons for the other moves that were tried from the same position.
fn alternatives<G: Playable>(
    ui: &mut Ui,
    rect: Rect,
    record: &Record<G>,
    node: NodeId,
    cx: &mut Cx<'_>,
) {
    let Some(parent) = record.parent(node) else { return };
    let others: Vec<_> = record.children(parent).filter(|other| *other != node).collect();
    if others.is_empty() {
        return;
    }
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(node).max_rect(rect).layout(layout));
    ui.spacing_mut().item_spacing.x = space::SMALL;
    ui.spacing_mut().button_padding = vec2(space::MEDIUM, space::HAIR);
    ui.spacing_mut().interact_size.y = rect.height();
    let mut offer = |ui: &mut Ui, other: NodeId, size: f32| {
        let text = step_text(record, other);
        let name = tr!("variation", number = record.move_number(other), step = &text);
        let response = ui
            .add(Button::new(RichText::new(text).size(size)).wrap_mode(egui::TextWrapMode::Extend));
        if response.accessible_name(&name).on_hover_text(name).clicked() {
            cx.act(Command::GoTo(other));
        }
    };
    let letters = |other: &NodeId| step_text(record, *other).chars().count() as f32;
    let width: f32 = others.iter().map(|other| space::WIDE + SMALL_LETTER * letters(other)).sum();
    if width <= rect.width() {
        others.iter().rev().for_each(|other| offer(&mut ui, *other, text_size::SMALL));
    } else {
        let list = ui.menu_button(RichText::new("…").size(text_size::SMALL), |ui| {
            ScrollArea::vertical()
                .max_height(260.0)
                .show(ui, |ui| others.iter().for_each(|other| offer(ui, *other, text_size::BODY)));
        });
        let name = tr!("variations", count = others.len());
        list.response.accessible_name(&name).on_hover_text(name);
    }
}
