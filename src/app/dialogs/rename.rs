//! Giving a game of the library a title.

use std::path::PathBuf;

use egui::Ui;

use super::details::LONGEST_TITLE;
use super::{Dialog, cancel_button};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::widgets;
use crate::session::Request;

pub(crate) struct Rename {
    path: PathBuf,
    title: String,
    is_entered: bool,
}

impl Rename {
    pub(crate) fn new(path: PathBuf, title: &str) -> Self {
        Self { path, title: widgets::clipped(title).to_owned(), is_entered: false }
    }
}

impl Dialog for Rename {
    fn title(&self) -> String {
        tr!("library-rename-title")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let field = widgets::text_field(&mut self.title).char_limit(LONGEST_TITLE);
        let response =
            ui.add(field.hint_text(tr!("details-title"))).accessible_name(tr!("details-title"));
        widgets::take_first_focus(ui, &response);
        self.is_entered = widgets::is_entered(&response);
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if widgets::primary_button(ui, tr!("apply")).clicked() || self.is_entered {
            let game = cx.catalog.games().find(|game| game.path == self.path);
            let others = game.into_iter().flat_map(|game| game.files().skip(1));
            let others = others.filter(|file| file.number.is_none());
            for path in others.map(|version| &version.path).chain([&self.path]) {
                cx.act(Request::Rename(path.clone(), self.title.trim().to_owned()));
            }
            ui.close();
        }
        cancel_button(ui);
    }
}
