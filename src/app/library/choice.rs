//! Choosing among the games of a text that is being opened.

use std::path::PathBuf;

use egui::{Rect, Ui, vec2};

use super::row::{self, RowSubject};
use crate::app::action::{Cx, LibraryAction, Request};
use crate::app::dialogs::{Dialog, cancel_button};
use crate::app::i18n::tr;
use crate::app::widgets;
use crate::library::{Batch, FileGames};
use crate::session::file_name;

const WIDTH: f32 = 860.0;

pub(crate) struct GameChoice {
    pub(crate) path: PathBuf,
    pub(crate) games: FileGames,
}

impl Dialog for GameChoice {
    fn title(&self) -> String {
        tr!("several-title", count = self.games.0.len(), name = file_name(&self.path))
    }

    fn width(&self) -> f32 {
        WIDTH
    }

    fn header(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        widgets::note(ui, tr!("several-note"));
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let size = vec2(ui.available_width(), row::HEIGHT);
        let (_, all) = ui.allocate_space(vec2(size.x, size.y * self.games.0.len() as f32));
        // The rows just out of sight are there for the keyboard to move on to.
        let near = ui.clip_rect().expand(row::HEIGHT);
        for (index, game) in self.games.0.iter().enumerate() {
            let rect = Rect::from_min_size(all.min + vec2(0.0, size.y * index as f32), size);
            match game {
                _ if !near.intersects(rect) => {}
                Ok(entry) => drop(row::game(ui, rect, entry, RowSubject::Choice, None, cx)),
                Err(damaged) => row::damaged(ui, rect, damaged, RowSubject::Choice, cx),
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if widgets::primary_button(ui, tr!("several-add-all")).clicked() {
            cx.act(LibraryAction::ShowGames);
            cx.act(Request::Begin(Batch::Import(self.path.clone())));
            ui.close();
        }
        cancel_button(ui);
    }
}
