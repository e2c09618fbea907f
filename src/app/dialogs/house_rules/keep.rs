//! Keeping house rules under a name, renaming them and deleting them.

use egui::{Response, Ui};

use super::RulesDialog;
use super::chosen::ChosenRules;
use crate::app::action::Cx;
use crate::app::dialogs::{Dialog, cancel_button};
use crate::app::i18n::tr;
use crate::app::profile::settings::Settings;
use crate::app::theme::Palette;
use crate::app::widgets;
use crate::record::RulesName;

/// A name as it is being typed.
#[derive(Default)]
pub(super) struct NameField {
    text: String,
    /// The name that the rules are kept under so far.
    kept_as: Option<RulesName>,
}

impl NameField {
    pub(super) fn name(&self) -> Option<RulesName> {
        RulesName::new(&self.text)
    }

    /// Whether other rules are kept under this name.
    pub(super) fn would_replace(&self, rules: &ChosenRules, settings: &Settings) -> bool {
        let is_taken = |name| {
            settings.named_rules.get(&rules.kind()).is_some_and(|kept| kept.contains_key(&name))
        };
        self.name().is_some_and(is_taken) && !rules.clone().named(self.name()).is_kept(settings)
    }

    /// Says too whether Enter was pressed in it, which never replaces anything.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        rules: &ChosenRules,
        cx: &Cx<'_>,
    ) -> (Response, bool) {
        let field = widgets::text_field(&mut self.text).char_limit(RulesName::LONGEST);
        let response =
            ui.add(field.hint_text(tr!("rules-name-hint"))).accessible_name(tr!("rules-name"));
        let would_replace = self.would_replace(rules, cx.settings);
        if would_replace {
            ui.colored_label(Palette::of(ui.ctx()).warning, tr!("rules-name-taken"));
        }
        let is_entered = widgets::is_entered(&response) && !would_replace;
        (response, is_entered)
    }

    /// Keeps the rules under this name in place of any that they had. With no name they are
    /// no longer kept.
    pub(super) fn keep(&self, rules: &ChosenRules, cx: &mut Cx<'_>) -> ChosenRules {
        cx.configure(|settings| {
            let kept = settings.named_rules.entry(rules.kind()).or_default();
            kept.retain(|name, _| Some(name) != self.kept_as.as_ref());
            let values = rules.apart_from_length().map(|(key, value)| (key.clone(), value.clone()));
            kept.extend(self.name().map(|name| (name, values.collect())));
            if let Some(usual) = settings.new_game.get_mut(&rules.kind())
                && self.kept_as.is_some()
                && usual.rules_name == self.kept_as
            {
                usual.rules_name = self.name();
            }
        });
        rules.clone().named(self.name())
    }
}

pub(in crate::app::dialogs) struct KeepRules {
    rules: ChosenRules,
    field: NameField,
    is_entered: bool,
    chosen: Option<ChosenRules>,
}

impl KeepRules {
    pub(in crate::app::dialogs) fn new(rules: ChosenRules, settings: &Settings) -> Self {
        let text = rules.name().map(ToString::to_string).unwrap_or_default();
        let kept_as = rules.name().filter(|_| rules.is_kept(settings)).cloned();
        Self { rules, field: NameField { text, kept_as }, is_entered: false, chosen: None }
    }
}

impl Dialog for KeepRules {
    fn title(&self) -> String {
        tr!("rules-name")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::note(ui, self.rules.note());
        let response;
        (response, self.is_entered) = self.field.show(ui, &self.rules, cx);
        widgets::take_first_focus(ui, &response);
        widgets::note(ui, tr!("rules-name-note"));
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let replaces = self.field.would_replace(&self.rules, cx.settings);
        let text = if replaces { tr!("rules-replace") } else { tr!("rules-keep-it") };
        let has_name = self.field.name().is_some();
        let button = ui.add_enabled_ui(has_name, |ui| widgets::primary_button(ui, text)).inner;
        let keeps = has_name && (button.clicked() || self.is_entered);
        cancel_button(ui);
        let deletes = self.field.kept_as.is_some() && ui.button(tr!("rules-delete")).clicked();
        if deletes {
            self.field.text.clear();
        }
        if keeps || deletes {
            self.chosen = Some(self.field.keep(&self.rules, cx));
            ui.close();
        }
    }
}

impl RulesDialog for KeepRules {
    fn into_chosen(self: Box<Self>) -> Option<ChosenRules> {
        self.chosen
    }
}
