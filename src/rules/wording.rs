//! House rules in words, for the window and for pages alike.

use super::Game;
use crate::text::{Arg, Message, msg};

/// Lets a message quote any house rule by its key, or choose its words by one.
pub(crate) fn with_rules<G: Game>(message: Message, game: &G) -> Message {
    G::HOUSE_RULES.iter().fold(message, |message, rule| message.with(rule.key, rule.get(game)))
}

/// What the house rule `key` means in this game: the message `help-TOPIC-VALUE`.
pub(crate) fn explain_rule<G: Game>(game: &G, key: &str) -> Message {
    let topic = match key {
        "direction" => "sowing",
        "round-end" => "round",
        "count-from" => "patience",
        key => key,
    };
    let value = G::HOUSE_RULES.iter().find(|rule| rule.key == key).map(|rule| rule.get(game));
    with_rules(Message::new(format!("help-{topic}-{}", value.unwrap_or_default())), game)
}

pub(crate) fn rule_title(key: &str) -> Message {
    Message::new(format!("rule-{key}"))
}

/// A number needs no title.
pub(crate) fn value_title(key: &str, value: &str) -> Option<Message> {
    value.parse::<u16>().is_err().then(|| Message::new(format!("rule-{key}-{value}")))
}

pub(crate) fn rule_and_value(key: &str, value: &str) -> Message {
    let value = value_title(key, value).map_or(value.into(), Arg::from);
    msg!("rule-and-value", rule = rule_title(key), value = value)
}

/// A line for each house rule that is not at its default.
pub(crate) fn changed_rules<G: Game>(game: &G) -> Vec<Message> {
    game.house_rules().iter().map(|(key, value)| rule_and_value(key, value)).collect()
}
