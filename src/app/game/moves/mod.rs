//! The list of moves: the whole game with its comments and variations, as in a book. Only the
//! paragraphs in view are laid out, so a long game costs no more than a short one.

mod flow;
mod heights;
mod paragraph;

use egui::containers::menu::menu_style;
use egui::{
    Align, Layout, Popup, PopupAnchor, PopupKind, Pos2, Rect, ScrollArea, SetOpenCommand, Ui, vec2,
};

use self::flow::{Flow, ROW};
use self::heights::Heights;
use super::{Playable, study};
use crate::app::action::Cx;
use crate::app::i18n::{language, tr};
use crate::play::{Mode, Outline, Table, Unfolding};
use crate::record::NodeId;
use crate::text::Language;

#[derive(Default)]
pub(super) struct MoveList {
    text: Option<Typeset>,
    /// The paragraph at the top of the view, and how far it is scrolled off. Unlike an offset, this
    /// stays put when the paragraphs above turn out taller or shorter than was guessed.
    top: (usize, f32),
    /// The node that was last scrolled into view, and the height of the view then.
    followed: Option<(NodeId, f32)>,
    /// egui limits a new offset to what the last frame could scroll, so each is asked for twice.
    just_moved: bool,
    cursor_in_view: bool,
    /// Where the menu of a move was opened.
    menu_at: Pos2,
}

struct Typeset {
    source: Source,
    outline: Outline,
    heights: Heights,
}

/// All that the paragraphs depend on. A height that a note changes is put right when it is in view.
#[derive(Clone, Copy, PartialEq)]
struct Source {
    shape: u64,
    unfolding: Unfolding,
    width: f32,
    language: Language,
}

impl MoveList {
    /// While the last move is `under_way` on the board, the text does not give its result away.
    pub(super) fn show<G: Playable>(
        &mut self,
        ui: &mut Ui,
        table: &Table<G>,
        under_way: bool,
        cx: &mut Cx<'_>,
    ) {
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let mut text = self.take_text(table, width);
        let offset = self.offset(ui, &mut text, table);
        let Typeset { outline, heights, .. } = &mut text;

        let area = ScrollArea::vertical().id_salt("move tree").auto_shrink(false);
        let area = area.min_scrolled_height(0.0).vertical_scroll_offset(offset);
        let mut menu_at = None;
        self.cursor_in_view = false;
        let output = area.show_viewport(ui, |ui, view| {
            let origin = ui.max_rect().min;
            ui.set_height(heights.total());
            for index in heights.at(view.top())..=heights.at(view.bottom()) {
                let paragraph = &outline.paragraphs()[index];
                let flow = Flow::new(ui, table.record(), outline, paragraph, width);
                if heights.correct(index, flow.height()) {
                    // A comment that grows as it is typed stays in view.
                    self.followed.take_if(|_| outline.nodes(paragraph).contains(&table.cursor()));
                    ui.ctx().request_repaint();
                }
                let corner = origin + vec2(0.0, heights.top(index));
                let rect = Rect::from_min_size(corner, vec2(width, flow.height()));
                menu_at = menu_at.or(paragraph::show(ui, rect, flow, table, under_way, cx));
                self.cursor_in_view |= outline.nodes(paragraph).contains(&table.cursor());
            }
        });
        let offset = output.state.clamped_offset().y;
        let index = heights.at(offset);
        self.top = (index, offset - heights.top(index));
        self.text = Some(text);
        if table.mode() == Mode::Study {
            self.menu(ui, menu_at, table, cx);
        }
    }

    /// The text as it was on the last frame, or as it is now if anything has changed.
    fn take_text<G: Playable>(&mut self, table: &Table<G>, width: f32) -> Typeset {
        let source = Source {
            shape: table.record().shape_revision(),
            unfolding: table.unfolding(),
            width,
            language: language(),
        };
        if let Some(text) = self.text.take_if(|text| text.source == source) {
            return text;
        }
        let outline = table.outline();
        let old = self.text.take();
        let top = old.as_ref().and_then(|Typeset { outline: old, .. }| {
            outline.find(old.nodes(&old.paragraphs()[self.top.0])[0])
        });
        // Unfolding is a wish to read on, which may well push the cursor out of view.
        let same_folds = old.is_some_and(|old| old.source.unfolding == source.unfolding);
        if top.is_none() || (self.cursor_in_view && same_folds) {
            self.followed = None;
        }
        self.top = top.map_or((0, 0.0), |index| (index, self.top.1));
        let guess = |paragraph| flow::guess_height(&outline, paragraph, width);
        let heights = Heights::guessed(outline.paragraphs().iter().map(guess));
        Typeset { source, outline, heights }
    }

    /// Where to scroll to: where it was, but with the cursor in view if that has moved.
    fn offset<G: Playable>(&mut self, ui: &Ui, text: &mut Typeset, table: &Table<G>) -> f32 {
        let Typeset { source, outline, heights } = text;
        let view = ui.available_height();
        let flow = |index: usize| {
            Flow::new(ui, table.record(), outline, &outline.paragraphs()[index], source.width)
        };
        let target = Some((table.cursor(), view));
        let moved = self.followed != target;
        let follows = moved || self.just_moved;
        (self.followed, self.just_moved) = (target, moved);
        if moved {
            ui.ctx().request_repaint();
        }

        let cursor = follows.then(|| outline.find(table.cursor())).flatten();
        for index in cursor.into_iter().chain([self.top.0]) {
            heights.measure_round(index, view, |index| flow(index).height());
        }
        let mut offset = heights.top(self.top.0) + self.top.1;
        if let Some(index) = cursor {
            // The move, its comment and a row on each side; the move, if there is no room for all.
            let (top, span) = (heights.top(index), flow(index).span_of(table.cursor()));
            offset = offset.max(top + span.max + ROW - view).min(top + span.min - ROW);
        }
        offset.min(heights.total() - view).max(0.0)
    }

    /// The menu is of the move shown, so asking for another move's goes there.
    fn menu<G: Playable>(
        &mut self,
        ui: &Ui,
        open_at: Option<Pos2>,
        table: &Table<G>,
        cx: &mut Cx<'_>,
    ) {
        self.menu_at = open_at.unwrap_or(self.menu_at);
        let (id, anchor) = (ui.scope_id().with("menu"), PopupAnchor::Position(self.menu_at));
        Popup::new(id, ui.ctx().clone(), anchor, ui.layer_id())
            .kind(PopupKind::Menu)
            .layout(Layout::top_down_justified(Align::Min))
            .style(menu_style)
            .accessible_name(tr!("line-menu"))
            .open_memory(open_at.map(|_| SetOpenCommand::Bool(true)))
            .show(|ui| study::move_menu(ui, table, cx));
    }
}
