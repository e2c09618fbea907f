//! The scores of the rounds that are over.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::{Playable, players};
use crate::app::facts::round_summary;
use crate::app::i18n::tr;
use crate::app::theme::{bold, control, margin, regular, space, text_size};
use crate::app::widgets;
use crate::play::Table;
use crate::record::NodeId;
use crate::rules::Side;

/// The list of moves has them all.
const MOST_ROUNDS: usize = 5;
const ROW_HEIGHT: f32 = control::TEXT_ROW - space::TINY;

/// As many of the rounds up to `shown` as there is room for, with a column for each of `sides`.
pub(super) fn show<G: Playable>(ui: &mut Ui, table: &Table<G>, shown: NodeId, sides: [Side; 2]) {
    let (starts, depth) = (table.line().round_starts(), table.record().depth(shown));
    // The round that ends a game starts no other.
    let earlier = &starts[..starts.partition_point(|start| *start < depth)];
    let ends = [&depth].into_iter().chain(earlier.iter().rev());
    let room = ((ui.available_height() - space::WIDE) / ROW_HEIGHT - 1.0) as usize;
    let rounds =
        ends.filter_map(|end| round_summary(table.record(), *table.line().nodes().get(*end)?));
    let rounds: Vec<_> = rounds.take(room.min(MOST_ROUNDS)).collect();
    if rounds.is_empty() {
        return;
    }
    widgets::card(ui).inner_margin(margin(space::PANEL, space::MEDIUM)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::SMALL, 0.0);
        let names = sides.map(|side| players::name_or_side(table, side));
        row(ui, String::new(), names.map(|name| RichText::new(name).small().weak()));
        for round in rounds.iter().rev() {
            let seeds = |side| {
                let has_won = round.seeds.leader() == Some(side);
                let font = if has_won { bold } else { regular };
                RichText::new(round.seeds[side].to_string()).font(font(text_size::NOTE))
            };
            row(ui, tr!("round", round = round.round), sides.map(seeds));
        }
    });
}

fn row(ui: &mut Ui, title: String, [first, second]: [RichText; 2]) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let cells = [RichText::new(title).small().weak(), first, second];
    let layouts = [Layout::left_to_right, Layout::right_to_left, Layout::right_to_left];
    for ((text, layout), place) in cells.into_iter().zip(layouts).zip(0_u8..) {
        let width = rect.width() / 3.0;
        let cell =
            rect.with_max_x(rect.left() + width).translate(vec2(width * f32::from(place), 0.0));
        let builder = egui::UiBuilder::new().max_rect(cell).layout(layout(Align::Center));
        ui.new_child(builder).add(Label::new(text).truncate());
    }
}
