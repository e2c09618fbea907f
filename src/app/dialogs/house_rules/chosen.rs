//! House rules as the dialogs hold them, whichever the game.

use crate::app::facts::Playable;
use crate::app::profile::settings::{RuleValues, Settings};
use crate::record::{Record, RulesName};
use crate::rules::{Game, GameKind, with_game};

/// The rule that New Game shows by itself. It is no part of a preset, or of rules with a name.
pub(super) const LENGTH: &str = "rounds";
pub(super) const UNLIMITED: &str = "unlimited";

/// House rules, and a name for as long as it is true of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChosenRules {
    kind: GameKind,
    /// Every rule, even at its default, so that a stored choice can be told from none.
    values: RuleValues,
    name: Option<RulesName>,
}

impl ChosenRules {
    pub(crate) fn new<G: Game>(game: &G, name: Option<RulesName>) -> Self {
        let values = G::HOUSE_RULES.iter().map(|rule| (rule.key.to_owned(), rule.get(game)));
        Self { kind: G::KIND, values: values.collect(), name }
    }

    pub(crate) fn of<G: Game>(record: &Record<G>) -> Self {
        Self::new(record.game(), record.rules_name().cloned())
    }

    /// What New Game would offer now.
    pub(crate) fn usual(kind: GameKind, settings: &Settings) -> Self {
        // Pasu 0.1.0 preselected the standard Deviyan Keliya, and stored it as no rules.
        let chosen = settings.new_game.get(&kind);
        let Some(chosen) = chosen.filter(|one| kind != GameKind::Deviyan || !one.rules.is_empty())
        else {
            return with_game!(kind, G => Self::new(&G::first_game(), None));
        };
        let rules = Self::stored(kind, &chosen.rules);
        let is_it = |kept: &Self| kept.name == chosen.rules_name && kept.plays_like(&rules);
        Self { name: Self::kept(kind, settings).find(is_it).and_then(|kept| kept.name), ..rules }
    }

    /// A rule that this build does not know is left at its default.
    fn stored(kind: GameKind, values: &RuleValues) -> Self {
        with_game!(kind, G => Self::new(&game_with::<G>(values), None))
    }

    /// The rules that the player has named, but for any that only a later Pasu can play.
    pub(super) fn kept(kind: GameKind, settings: &Settings) -> impl Iterator<Item = Self> {
        settings.named_rules.get(&kind).into_iter().flatten().filter_map(move |(name, values)| {
            let rules = Self::stored(kind, values).named(Some(name.clone()));
            values.iter().all(|(key, value)| rules.get(key) == value).then_some(rules)
        })
    }

    pub(crate) fn is_kept(&self, settings: &Settings) -> bool {
        Self::kept(self.kind, settings).any(|kept| kept.is_same(self))
    }

    /// Whether keeping them would add anything to the presets and the rules that are kept.
    pub(crate) fn is_worth_keeping(&self, settings: &Settings) -> bool {
        !self.is_kept(settings) && (self.name.is_some() || self.preset().is_none())
    }

    /// Each with the name of its messages.
    pub(super) fn presets(kind: GameKind) -> Vec<(&'static str, Self)> {
        with_game!(kind, G => {
            G::presets().iter().map(|preset| (preset.name, Self::new(&preset.game, None))).collect()
        })
    }

    pub(super) fn preset(&self) -> Option<&'static str> {
        Self::presets(self.kind)
            .into_iter()
            .find(|(_, rules)| rules.plays_like(self))
            .map(|(name, _)| name)
    }

    pub(crate) fn kind(&self) -> GameKind {
        self.kind
    }

    pub(crate) fn game<G: Game>(&self) -> G {
        game_with(&self.values)
    }

    /// A game at its start.
    pub(crate) fn new_record<G: Game>(&self) -> Record<G> {
        Record::new(self.game()).with_rules_name(self.name.clone())
    }

    pub(crate) fn name(&self) -> Option<&RulesName> {
        self.name.as_ref()
    }

    pub(super) fn named(self, name: Option<RulesName>) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn values(&self) -> &RuleValues {
        &self.values
    }

    pub(super) fn apart_from_length(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter().filter(|(key, _)| *key != LENGTH)
    }

    pub(super) fn plays_like(&self, other: &Self) -> bool {
        self.apart_from_length().eq(other.apart_from_length())
    }

    /// Whether they are the same but for the length.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.name == other.name && self.plays_like(other)
    }

    /// Whether a rule makes any difference beside the others.
    pub(super) fn has_use_for(&self, key: &str) -> bool {
        key != "cow-size" || self.get("cow") != "none"
    }

    /// Empty if the game has no such rule.
    pub(super) fn get(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// The same rules but for one. They keep their name only if they play as before.
    pub(super) fn with(&self, key: &str, value: &str) -> Self {
        let changed = with_game!(self.kind, G => {
            let game = self.game::<G>();
            Self::new(&game.with_rule(key, value).unwrap_or(game), None)
        });
        let name = self.name.clone().filter(|_| changed.plays_like(self));
        changed.named(name)
    }

    /// Takes up other rules, and keeps the length.
    pub(super) fn adopt(&mut self, other: &Self) {
        *self = other.with(LENGTH, self.get(LENGTH));
    }
}

fn game_with<G: Game>(values: &RuleValues) -> G {
    values
        .iter()
        .fold(G::default(), |game, (key, value)| game.with_rule(key, value).unwrap_or(game))
}
