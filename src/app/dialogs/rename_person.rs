//! Giving a person another name in all their games, which merges them with whoever has it.

use std::path::PathBuf;

use egui::Ui;

use super::new_game::{LONGEST_NAME, offer_names};
use super::{Dialog, cancel_button};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::titles::participant_title;
use crate::app::widgets;
use crate::library::{Batch, Catalog, Participant};
use crate::session::Request;

pub(crate) struct RenamePerson {
    person: Participant,
    name: String,
    is_entered: bool,
}

impl RenamePerson {
    pub(crate) fn new(person: Participant) -> Self {
        Self { name: person.name().unwrap_or_default().to_owned(), person, is_entered: false }
    }

    /// The other person who has the new name already.
    fn namesake<'a>(&self, catalog: &'a Catalog) -> Option<&'a Participant> {
        let named = Participant::person(&self.name);
        let is_other = named.name().is_some() && named != self.person;
        catalog.people().iter().find(|person| is_other && **person == named)
    }

    fn files(&self, catalog: &Catalog) -> Vec<PathBuf> {
        let theirs = catalog.files().filter(|entry| entry.side_of(&self.person).is_some());
        theirs.map(|entry| entry.path.clone()).collect()
    }

    fn rename(&self, cx: &mut Cx<'_>) {
        let (person, name) = (self.person.clone(), self.name.trim().to_owned());
        // Or New game would bring the old name back.
        cx.configure(|settings| {
            let remembered = settings.new_game.values_mut().flat_map(|game| &mut game.names.0);
            for old in
                remembered.filter(|old| !old.is_empty() && Participant::person(old) == person)
            {
                name.clone_into(old);
            }
        });
        let games = self.files(cx.catalog);
        cx.act(Request::Begin(Batch::RenamePerson { games, person, name }));
    }
}

impl Dialog for RenamePerson {
    fn title(&self) -> String {
        tr!("people-rename-title", name = participant_title(&self.person))
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let field = widgets::text_field(&mut self.name).char_limit(LONGEST_NAME);
        let response = ui.add(field.hint_text(tr!("name"))).accessible_name(tr!("name"));
        widgets::take_first_focus(ui, &response);
        self.is_entered = widgets::is_entered(&response);
        offer_names(ui, &mut self.name, self.person.name().unwrap_or_default(), cx.catalog);
        let Some(other) = self.namesake(cx.catalog) else {
            widgets::note(ui, tr!("people-rename-note"));
            return;
        };
        let (name, has_met) = (participant_title(other), cx.catalog.have_met(&self.person, other));
        ui.label(tr!("people-merge-note", name = name));
        if has_met {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("people-merge-rivals"));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let is_merge = self.namesake(cx.catalog).is_some();
        let title = if is_merge { tr!("people-merge") } else { tr!("apply") };
        let has_name = Participant::person(&self.name).name().is_some();
        let button = ui.add_enabled_ui(has_name, |ui| widgets::primary_button(ui, title)).inner;
        // A merge cannot be undone, so Enter alone does not make one.
        if button.clicked() || (self.is_entered && has_name && !is_merge) {
            self.rename(cx);
            ui.close();
        }
        cancel_button(ui);
    }
}
