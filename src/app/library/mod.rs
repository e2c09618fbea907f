//! The library's screens: My games and People.

mod career;
mod choice;
mod deleted;
mod filters;
mod games;
mod line;
mod people;
mod picture;
mod progress_cards;
mod row;
mod scoreboard;
mod status;
mod words;

use egui::{Align, CentralPanel, Frame, Layout, Panel, Popup, Rect, Ui, UiBuilder};

pub(super) use choice::GameChoice;
pub(super) use progress_cards::games_in_progress;
pub(super) use status::{batch_progress, warning_button};

use self::games::GameList;
use self::people::People;
use super::action::{Action, Cx, FolderUse, LibraryAction, Request};
use super::activity::shortcut_pressed;
use super::game::Screen;
use super::i18n::tr;
use super::theme::{Palette, is_cramped, margin, space};
use super::widgets::{self, Icon, IconButton};
use crate::library::{Entry, Librarian, Participant, Query};
use crate::play::Command;
use crate::session::Session;
use crate::text::printable;

/// Rows any longer are hard to follow.
const WIDEST: f32 = 1720.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LibraryTab {
    #[default]
    Games,
    People,
    Deleted,
}

/// It lasts as long as the window, so that a search is still there after a look at one game.
#[derive(Default)]
pub(super) struct LibraryPage {
    tab: LibraryTab,
    games: GameList,
    people: People,
    /// What came of the last batch.
    news: Option<String>,
}

impl LibraryPage {
    pub(super) fn show_games(&mut self, query: Option<Query>) {
        self.tab = LibraryTab::Games;
        if let Some(query) = query {
            self.games.query = query;
        }
    }

    pub(super) fn show_people(&mut self) {
        self.tab = LibraryTab::People;
    }

    /// For when People is next shown.
    pub(super) fn show_person(&mut self, name: &str) {
        self.people = People::at(Participant::person(name));
    }

    pub(super) fn query(&self) -> &Query {
        &self.games.query
    }

    pub(super) fn tell(&mut self, news: String) {
        self.news = Some(news);
    }

    pub(super) fn forget_news(&mut self) {
        self.news = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session<dyn Screen>, cx: &mut Cx<'_>) {
        let (librarian, has_table) = (session.librarian(), session.game().is_some());
        self.status(ui, librarian, session.last_deleted(), cx);
        let frame = Frame::new()
            .fill(Palette::of(ui.ctx()).background)
            .inner_margin(margin(space::WIDE, space::PANEL));
        CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            widgets::tall_page(ui, |ui| {
                let whole = ui.max_rect();
                let area = Rect::from_center_size(
                    whole.center(),
                    whole.size().min(egui::vec2(WIDEST, f32::INFINITY)),
                );
                ui.expand_to_include_rect(whole);
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
                self.heading(ui, librarian, has_table, cx);
                ui.add_space(space::SMALL);
                status::warning_card(ui, librarian);
                match self.tab {
                    LibraryTab::Deleted => deleted::show(ui, librarian.deleted(), cx),
                    LibraryTab::Games => self.games.show(ui, librarian, has_table, cx),
                    LibraryTab::People => self.people.show(ui, librarian.running().is_none(), cx),
                }
            })
        });
    }

    fn heading(&mut self, ui: &mut Ui, librarian: &Librarian, has_table: bool, cx: &mut Cx<'_>) {
        if is_cramped(ui.ctx()) {
            ui.horizontal_wrapped(|ui| self.tabs(ui, librarian));
            return widgets::button_row(ui, |ui| self.tools(ui, librarian, has_table, cx));
        }
        ui.horizontal(|ui| {
            self.tabs(ui, librarian);
            let layout = Layout::right_to_left(Align::Center);
            ui.with_layout(layout, |ui| self.tools(ui, librarian, has_table, cx));
        });
    }

    fn tabs(&mut self, ui: &mut Ui, librarian: &Librarian) {
        let has_deleted = self.tab == LibraryTab::Deleted || !librarian.deleted().is_empty();
        let tabs = [(LibraryTab::Games, tr!("my-games")), (LibraryTab::People, tr!("people"))];
        for (tab, title) in
            tabs.into_iter().chain(has_deleted.then(|| (LibraryTab::Deleted, tr!("deleted"))))
        {
            if widgets::choice(ui, self.tab == tab, title).clicked() {
                self.tab = tab;
            }
        }
    }

    /// From the right.
    fn tools(&self, ui: &mut Ui, librarian: &Librarian, has_table: bool, cx: &mut Cx<'_>) {
        if has_table && widgets::primary_button(ui, tr!("library-back")).clicked() {
            cx.act(Action::Continue);
        }
        let is_free = librarian.running().is_none();
        let button = ui.add_enabled(
            is_free,
            IconButton::new(Icon::Folder, tr!("library-files")).named(!is_cramped(ui.ctx())),
        );
        Popup::menu(&button).show(|ui| self.files_menu(ui, librarian, cx));
        let listed = self.games.listed();
        let share = IconButton::new(Icon::Share, tr!("share-listed"));
        if self.tab == LibraryTab::Games && ui.add_enabled(!listed.is_empty(), share).clicked() {
            cx.act(LibraryAction::Share(listed.iter().map(|game| game.to_share()).collect()));
        }
    }

    fn files_menu(&self, ui: &mut Ui, librarian: &Librarian, cx: &mut Cx<'_>) {
        const WIDTH: f32 = 340.0;
        ui.set_width(WIDTH);
        let button = ui.button(tr!("library-import"));
        cx.on_click(&button, LibraryAction::ChooseFolder(FolderUse::Import));
        let listed = self.games.listed();
        let export = egui::Button::new(tr!("library-export-listed"));
        if ui.add_enabled(self.tab == LibraryTab::Games && !listed.is_empty(), export).clicked() {
            let games =
                listed.iter().flat_map(|game| game.versions()).map(Entry::address).collect();
            cx.act(LibraryAction::ChooseFolder(FolderUse::Export(games)));
        }
        ui.separator();
        let folder = librarian.folder().to_string_lossy();
        // A menu would stretch each row of the words to its width.
        ui.vertical(|ui| widgets::note(ui, tr!("library-folder", folder = printable(&folder))));
        if ui.button(tr!("library-copy-path")).clicked() {
            cx.act(Action::CopyText(folder.into_owned()));
        }
        let button = ui.button(tr!("library-move"));
        cx.on_click(&button, LibraryAction::ChooseFolder(FolderUse::Library));
    }

    /// A line along the bottom: what is under way, and what can be undone.
    fn status(
        &mut self,
        ui: &mut Ui,
        librarian: &Librarian,
        last_deleted: Option<&str>,
        cx: &mut Cx<'_>,
    ) {
        let frame = widgets::panel(ui).inner_margin(margin(space::WIDE, space::MEDIUM));
        Panel::bottom("library status").resizable(false).frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                if batch_progress(ui, librarian) {
                    self.news = None;
                    if librarian.running().is_some() && ui.button(tr!("library-stop")).clicked() {
                        cx.act(Request::StopBatch);
                    }
                } else {
                    if self.tab != LibraryTab::Deleted {
                        ui.weak(self.count_text(cx));
                    }
                    self.news.iter().for_each(|news| drop(ui.label(news)));
                }
                if let Some(name) = last_deleted {
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        offer_undo(ui, name, cx)
                    });
                }
            });
        });
    }

    fn count_text(&self, cx: &Cx<'_>) -> String {
        let (found, total) = (self.games.listed().len(), cx.catalog.games().len());
        if self.tab == LibraryTab::Games && self.games.query != Query::default() {
            tr!("library-found", found = found, total = total)
        } else {
            tr!("library-count", count = total)
        }
    }
}

fn offer_undo(ui: &mut Ui, name: &str, cx: &mut Cx<'_>) {
    let button = ui.add(IconButton::new(Icon::Undo, tr!("undo")).named(true));
    if button.clicked() || shortcut_pressed(ui, cx, &Command::Undo.into()) {
        cx.act(Request::Undelete);
    }
    ui.add(egui::Label::new(tr!("library-deleted", name = name)).truncate());
}
