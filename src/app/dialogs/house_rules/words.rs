//! House rules in words.

use super::chosen::{ChosenRules, LENGTH, UNLIMITED};
use crate::app::i18n::{say, tr, with_rules};
use crate::record::RulesName;
use crate::rules::{Game, with_game, wording};
use crate::text::Message;

/// A line for each house rule that is not at its default.
pub(crate) fn describe_rules<G: Game>(game: &G) -> Vec<String> {
    wording::changed_rules(game).iter().map(say).collect()
}

/// The rules in a few words: their name, or a preset's, or else what differs; and any limit on
/// rounds.
pub(crate) fn rules_title<G: Game>(game: &G, name: Option<&RulesName>) -> String {
    let rules = ChosenRules::new(game, name.cloned());
    rules.with_length(rules.title().map_or_else(|| rules.differences(), |title| vec![title]))
}

/// The same where there is no room to say what differs.
pub(crate) fn short_rules_title<G: Game>(game: &G, name: Option<&RulesName>) -> String {
    let rules = ChosenRules::new(game, name.cloned());
    rules.with_length(vec![rules.title().unwrap_or_else(|| tr!("house-rules"))])
}

impl ChosenRules {
    /// Their own name, or else a preset's.
    pub(crate) fn title(&self) -> Option<String> {
        self.name().map(ToString::to_string).or_else(|| self.preset().map(preset_title))
    }

    fn with_length(&self, mut parts: Vec<String>) -> String {
        let rounds = self.get(LENGTH).parse::<u32>().ok();
        parts.extend(rounds.map(|rounds| tr!("length-rounds", rounds = rounds)));
        parts.join(" · ")
    }

    fn differences(&self) -> Vec<String> {
        with_game!(self.kind(), G => describe_rules(&self.with(LENGTH, UNLIMITED).game::<G>()))
    }

    /// What a preset is like, or how other rules differ from the nearest one.
    pub(super) fn note(&self) -> String {
        let changes = |preset: &Self| -> Vec<_> {
            let changed = self.apart_from_length().filter(|(key, value)| preset.get(key) != *value);
            changed.map(|(key, value)| say(&wording::rule_and_value(key, value))).collect()
        };
        let presets =
            Self::presets(self.kind()).into_iter().map(|(name, rules)| (name, changes(&rules)));
        let Some((preset, changes)) = presets.min_by_key(|(_, changes)| changes.len()) else {
            return String::new();
        };
        if !changes.is_empty() {
            return tr!("rules-like", preset = preset_title(preset), changes = changes.join(" · "));
        }
        let note = Message::new(format!("preset-{preset}-note"));
        with_game!(self.kind(), G => say(&with_rules(note, &self.game::<G>())))
    }
}

pub(super) fn preset_title(preset: &str) -> String {
    say(&Message::new(format!("preset-{preset}")))
}

pub(super) fn rule_title(key: &str) -> String {
    say(&wording::rule_title(key))
}

pub(super) fn value_title(key: &str, value: &str) -> String {
    wording::value_title(key, value).map_or(value.to_owned(), |title| say(&title))
}
