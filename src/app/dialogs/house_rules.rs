//! Choosing house rules, and putting them into words.

use std::collections::BTreeMap;

use egui::{ComboBox, DragValue, Ui};

use super::{Dialog, WIDE, cancel_button, default_button};
use crate::app::action::Cx;
use crate::app::game::Playable;
use crate::app::i18n::{say, tr};
use crate::app::widgets::{self, field};
use crate::record::RulesName;
use crate::rules::{Game, HouseRule};
use crate::text::Message;

/// The rule that New Game shows by itself as the length, and that presets leave alone.
const LENGTH: &str = "rounds";
const UNLIMITED: &str = "unlimited";

/// The game with these rules. One that this build does not know is left at its default.
fn game_with<'a, G: Game>(game: G, rules: impl IntoIterator<Item = (&'a str, &'a str)>) -> G {
    rules.into_iter().fold(game, |game, (key, value)| game.with_rule(key, value).unwrap_or(game))
}

pub(super) fn stored_game<G: Game>(rules: &BTreeMap<String, String>) -> G {
    game_with(G::default(), rules.iter().map(|(key, value)| (key.as_str(), value.as_str())))
}

/// A line for each house rule that is not at its default.
pub(crate) fn describe_rules<G: Game>(game: &G) -> Vec<String> {
    let line = |(key, value): (&str, String)| {
        tr!("rule-and-value", rule = rule_title(key), value = value_title(key, &value))
    };
    game.house_rules().into_iter().map(line).collect()
}

/// The rules in a few words: their name, or a preset's, or else what differs; and any limit on
/// rounds.
pub(crate) fn rules_title<G: Playable>(game: &G, name: Option<&RulesName>) -> String {
    let endless = game_with(*game, [(LENGTH, UNLIMITED)]);
    let is_it = |preset: &G| game_with(*preset, [(LENGTH, UNLIMITED)]) == endless;
    let mut parts = match (name, G::presets().into_iter().find(|preset| is_it(&preset.game))) {
        (Some(name), _) => vec![name.to_string()],
        (None, Some(preset)) => vec![say(&Message::new(format!("preset-{}", preset.name)))],
        (None, None) => describe_rules(&endless),
    };
    let length = G::HOUSE_RULES.iter().find(|rule| rule.key == LENGTH);
    let rounds = length.and_then(|rule| rule.get(game).parse::<u32>().ok());
    parts.extend(rounds.map(|rounds| tr!("length-rounds", rounds = rounds)));
    parts.join(" · ")
}

fn rule_title(key: &str) -> String {
    say(&Message::new(format!("rule-{key}")))
}

fn value_title(key: &str, value: &str) -> String {
    if value.parse::<u16>().is_ok() {
        value.to_owned()
    } else {
        say(&Message::new(format!("rule-{key}-{value}")))
    }
}

/// The house rules by themselves, for a game that is being set up.
pub(crate) struct HouseRules<G> {
    game: G,
    applied: bool,
}

impl<G: Playable> HouseRules<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, applied: false }
    }

    /// The rules, once they have been applied.
    pub(crate) fn chosen(&self) -> Option<G> {
        self.applied.then_some(self.game)
    }
}

impl<G: Playable> Dialog for HouseRules<G> {
    fn title(&self) -> String {
        tr!("rules")
    }

    fn width(&self) -> f32 {
        WIDE
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        show(ui, &mut self.game);
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        if default_button(ui, tr!("apply")) {
            self.applied = true;
            ui.close();
        }
        cancel_button(ui);
    }
}

/// The length, the presets, and folded away below them every rule.
pub(super) fn show<G: Playable>(ui: &mut Ui, game: &mut G) {
    let length = G::HOUSE_RULES.iter().find(|rule| rule.key == LENGTH);
    if let Some(rule) = length {
        field(ui, tr!("length"), |ui| {
            let mut value = rule.get(game);
            let rounds = [1_u8, 3, 5]
                .map(|rounds| (rounds.to_string(), tr!("length-rounds", rounds = rounds)));
            widgets::choices(
                ui,
                &mut value,
                rounds.into_iter().chain([(UNLIMITED.to_owned(), tr!("length-unlimited"))]),
            );
            *game = game_with(*game, [(LENGTH, value.as_str())]);
            if value == UNLIMITED {
                widgets::note(ui, tr!("length-unlimited-note"));
            }
        });
    }
    field(ui, tr!("rules"), |ui| {
        let length = length.map(|rule| rule.get(game));
        let presets = G::presets().into_iter().map(|preset| {
            (game_with(preset.game, length.as_deref().map(|value| (LENGTH, value))), preset.name)
        });
        let presets: Vec<_> = presets.collect();
        let title = |name| say(&Message::new(format!("preset-{name}")));
        widgets::choices(ui, game, presets.iter().map(|&(game, name)| (game, title(name))));
        let chosen = presets.iter().find(|(preset, _)| preset == game);
        let note = Message::new(format!("preset-{}-note", chosen.map_or("own", |(_, name)| name)));
        let quoted = |note: Message, rule: &HouseRule<G>| note.with(rule.key, rule.get(game));
        widgets::note(ui, say(&G::HOUSE_RULES.iter().fold(note, quoted)));
    });
    egui::CollapsingHeader::new(tr!("house-rules")).id_salt("house rules").show_unindented(
        ui,
        |ui| {
            for rule in G::HOUSE_RULES {
                field(ui, rule_title(rule.key), |ui| edit_rule(ui, game, rule));
            }
        },
    );
}

fn edit_rule<G: Game>(ui: &mut Ui, game: &mut G, rule: &HouseRule<G>) {
    let mut value = rule.get(game);
    if let Some(range) = rule.numbers.clone() {
        ui.horizontal(|ui| {
            let mut unlimited = value == UNLIMITED;
            let mut number =
                value.parse().or(rule.get(&G::default()).parse()).unwrap_or(*range.start());
            ui.add_enabled(!unlimited, DragValue::new(&mut number).range(range));
            if rule.words.contains(&UNLIMITED) {
                ui.checkbox(&mut unlimited, value_title(rule.key, UNLIMITED));
            }
            value = if unlimited { UNLIMITED.to_owned() } else { number.to_string() };
        });
    } else {
        let list = ComboBox::from_id_salt(rule.key).width(ui.available_width()).truncate();
        list.selected_text(value_title(rule.key, &value)).show_ui(ui, |ui| {
            for word in rule.words {
                ui.selectable_value(&mut value, (*word).to_owned(), value_title(rule.key, word));
            }
        });
    }
    *game = game_with(*game, [(rule.key, value.as_str())]);
}
