//! My games: the search, the list, and a closer look at one game.

use std::sync::Arc;

use egui::{Frame, Margin, Panel, ScrollArea, Sense, Ui, vec2};

use super::row::RowSubject;
use super::{filters, picture, row};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::theme::{control, space};
use crate::app::widgets;
use crate::formats::Address;
use crate::library::{Catalog, Entry, Librarian, Query, Sorting};

/// In a narrower window the list needs all the room.
const ROOM_FOR_PREVIEW: f32 = 1080.0;

#[derive(Default)]
pub(super) struct GameList {
    pub(super) query: Query,
    sorting: Sorting,
    found: Vec<Arc<Entry>>,
    /// The edition of the catalog that they were found in, and how.
    searched: Option<(u64, Query, Sorting)>,
    /// The game that the pointer or the focus was last on.
    pointed: Option<Address>,
    /// The game whose versions are listed under it.
    unfolded: Option<Address>,
}

impl GameList {
    pub(super) fn listed(&self) -> &[Arc<Entry>] {
        &self.found
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        librarian: &Librarian,
        has_table: bool,
        cx: &mut Cx<'_>,
    ) {
        filters::show(ui, &mut self.query, has_table, cx);
        ui.add_space(space::SMALL);
        let is_new_search = self.search(ui, cx.catalog);
        let pointed = self
            .found
            .iter()
            .flat_map(|game| game.versions())
            .find(|entry| self.pointed.as_ref().is_some_and(|pointed| entry.is_at(pointed)));
        if let Some(entry) = pointed
            .or(self.found.first().map(|game| &**game))
            .filter(|_| ui.available_width() >= ROOM_FOR_PREVIEW)
        {
            let gap =
                Frame::new().inner_margin(Margin { left: space::PANEL as i8, ..Margin::ZERO });
            let panel =
                Panel::right("preview").resizable(false).show_separator_line(false).frame(gap);
            panel.exact_size((ui.available_width() * 0.29).round()).show(ui, |ui| {
                widgets::card(ui)
                    .inner_margin(space::WIDE)
                    .show(ui, |ui| picture::preview(ui, entry, cx.look()));
            });
        }
        widgets::card(ui).inner_margin(space::SMALL).show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            self.table(
                ui,
                is_new_search,
                librarian.scanning().is_some() || librarian.obstacle().is_some(),
                cx,
            );
        });
    }

    /// Searches again if need be, and says whether that was for something else.
    fn search(&mut self, ui: &Ui, catalog: &Catalog) -> bool {
        let now = (catalog.edition(), self.query.clone(), self.sorting);
        let before = self.searched.replace(now.clone());
        if before.as_ref() != Some(&now) {
            self.found = self.query.run(catalog, self.sorting);
            // The count at the bottom has been drawn already.
            ui.ctx().request_repaint();
        }
        before.is_none_or(|(_, query, sorting)| (query, sorting) != (now.1, now.2))
    }

    fn table(&mut self, ui: &mut Ui, from_top: bool, may_have_more: bool, cx: &mut Cx<'_>) {
        let is_everything = self.query == Query::default();
        let damaged = if is_everything { cx.catalog.damaged() } else { &[] };
        if self.found.is_empty() && damaged.is_empty() {
            if !is_everything {
                widgets::empty_state(ui, tr!("library-none-found"), tr!("library-none-found-note"));
            } else if !may_have_more {
                widgets::empty_state(ui, tr!("library-empty"), tr!("library-empty-note"));
            }
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        let (headings, _) = ui.allocate_exact_size(vec2(width, control::HEIGHT), Sense::hover());
        row::headings(ui, headings, &mut self.sorting);
        let mut area = ScrollArea::vertical().id_salt("games").auto_shrink(false);
        if from_top {
            area = area.vertical_scroll_offset(0.0);
        }
        let (found, position) = (&self.found, self.query.position.as_ref());
        let unfolded = self.unfolded.as_ref().and_then(|address| {
            found.iter().position(|game| game.versions().count() > 1 && game.is_at(address))
        });
        let (above, below) = found.split_at(unfolded.map_or(0, |place| place + 1));
        let versions: Vec<_> = above.last().into_iter().flat_map(|game| game.versions()).collect();
        let row_at = |index: usize| match index.checked_sub(above.len()) {
            None => (&*above[index], RowSubject::Game),
            Some(index) if index < versions.len() => (versions[index], RowSubject::Version),
            Some(index) => (&*below[index - versions.len()], RowSubject::Game),
        };
        let count = damaged.len() + found.len() + versions.len();
        area.show_rows(ui, row::HEIGHT, count, |ui, rows| {
            for index in rows {
                let (_, rect) = ui.allocate_space(vec2(width, row::HEIGHT));
                let Some(index) = index.checked_sub(damaged.len()) else {
                    row::damaged(ui, rect, &damaged[index], RowSubject::Game, cx);
                    continue;
                };
                let (entry, subject) = row_at(index);
                if row::game(ui, rect, entry, subject, position, cx)
                    && self.pointed != Some(entry.address())
                {
                    self.pointed = Some(entry.address());
                    ui.ctx().request_repaint();
                }
                let is_open = unfolded == Some(index);
                if subject == RowSubject::Game && row::versions_link(ui, rect, entry, is_open) {
                    self.unfolded = (!is_open).then(|| entry.address());
                    ui.ctx().request_repaint();
                }
            }
            widgets::scroll_with_keyboard(ui);
        });
    }
}
