//! The cards of the presets and of the player's own rules, and those of the length.

use egui::{Context, Ui};

use super::chosen::{ChosenRules, LENGTH, UNLIMITED};
use super::every_rule::EveryRule;
use super::finder::Finder;
use super::keep::KeepRules;
use super::{RulesDialog, paint_rules};
use crate::app::action::Cx;
use crate::app::dialogs::{self, pictures};
use crate::app::i18n::tr;
use crate::app::widgets::{self, Card, Icon, IconButton, PictureChoice};
use crate::rules::GameKind;

const MOST_COLUMNS: usize = 4;

pub(in crate::app::dialogs) struct RulesPicker {
    rules: ChosenRules,
    /// The latest rules that had no card. They get one, so that a look at another does not lose them.
    unlisted: Option<ChosenRules>,
    inner: Option<Box<dyn RulesDialog>>,
}

impl RulesPicker {
    pub(in crate::app::dialogs) fn new(rules: ChosenRules) -> Self {
        Self { rules, unlisted: None, inner: None }
    }

    pub(in crate::app::dialogs) fn rules(&self) -> &ChosenRules {
        &self.rules
    }

    /// Shows the dialog that was opened from here, and says whether there is one.
    pub(in crate::app::dialogs) fn show_inner(&mut self, ctx: &Context, cx: &mut Cx<'_>) -> bool {
        let is_open = self.inner.is_some();
        let closed = self.inner.take_if(|inner| !dialogs::show(inner.as_mut(), ctx, cx));
        if let Some(rules) = closed.and_then(RulesDialog::into_chosen) {
            (self.rules, self.unlisted) = (rules, None);
        }
        is_open
    }

    pub(in crate::app::dialogs) fn show_rules(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let kind = self.rules.kind();
        let presets = ChosenRules::presets(kind).into_iter().map(|(_, rules)| rules);
        let mut listed: Vec<_> = presets.collect();
        listed.extend(ChosenRules::kept(kind, cx.settings));
        if !listed.iter().any(|rules| rules.is_same(&self.rules)) {
            self.unlisted = Some(self.rules.clone());
        }
        listed.extend(self.unlisted.clone());
        // Two rows for as long as they will do, so that the buttons stay in view below.
        let columns = listed.len().div_ceil(2).min(MOST_COLUMNS);
        let height = if columns == MOST_COLUMNS { 31.0 } else { 42.0 };
        let cards = listed.iter().map(|rules| {
            let title = rules.title().unwrap_or_else(|| tr!("rules-own"));
            let shown = if rules.name().is_some() { shortened(&title) } else { title.clone() };
            Card { value: rules, name: (shown != title).then_some(title), title: shown }
        });
        let pressed = PictureChoice::new(columns, height).show(
            ui,
            cards,
            |rules| rules.is_same(&self.rules),
            |ui, rect, rules| paint_rules(ui, rect, rules, cx.look()),
        );
        if let Some(rules) = pressed {
            self.rules.adopt(rules);
        }
        ui.horizontal_wrapped(|ui| self.ways_onward(ui, cx));
        widgets::note(ui, self.rules.note());
    }

    fn ways_onward(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let rules = &self.rules;
        let mut button = |icon, name| ui.add(IconButton::new(icon, name).named(true)).clicked();
        if rules.kind() == GameKind::Pallankuli && button(Icon::Hint, tr!("finder")) {
            self.inner = Some(Box::new(Finder::new(rules.clone(), cx.look())));
        }
        if button(Icon::Settings, tr!("house-rules")) {
            self.inner = Some(Box::new(EveryRule::new(rules.clone())));
        }
        let keep = if rules.is_kept(cx.settings) {
            Some(tr!("rules-rename"))
        } else {
            rules.is_worth_keeping(cx.settings).then(|| tr!("rules-keep"))
        };
        if keep.is_some_and(|name| button(Icon::Pen, name)) {
            self.inner = Some(Box::new(KeepRules::new(rules.clone(), cx.settings)));
        }
    }

    pub(in crate::app::dialogs) fn has_length(&self) -> bool {
        !self.rules.get(LENGTH).is_empty()
    }

    pub(in crate::app::dialogs) fn show_length(&mut self, ui: &mut Ui) {
        let chosen = self.rules.get(LENGTH).parse::<u8>().ok();
        let title = |rounds: Option<u8>| {
            rounds.map_or_else(
                || tr!("length-unlimited"),
                |rounds| tr!("length-rounds", rounds = rounds),
            )
        };
        let lengths = [Some(1), Some(3), Some(5), None];
        let pressed = PictureChoice::new(lengths.len(), 20.0).show(
            ui,
            lengths.map(|rounds| (rounds, title(rounds))),
            |rounds| *rounds == chosen,
            |ui, rect, rounds| pictures::rounds(ui, rect, *rounds),
        );
        if let Some(rounds) = pressed {
            let value = rounds.map_or(UNLIMITED.to_owned(), |rounds| rounds.to_string());
            self.rules = self.rules.with(LENGTH, &value);
        }
        if chosen.is_none() {
            widgets::note(ui, tr!("length-unlimited-note"));
        } else if !lengths.contains(&chosen) {
            widgets::note(ui, title(chosen));
        }
    }
}

/// As much of a name as fits two lines of a card, in whole words if it can be.
fn shortened(name: &str) -> String {
    const LONGEST: usize = 18;
    let Some((end, _)) = name.char_indices().nth(LONGEST) else { return name.to_owned() };
    format!("{}…", &name[..name[..end].rfind(' ').unwrap_or(end)])
}
