//! House rules in words, for the window and for pages alike.

use super::Game;
use crate::text::{Arg, Message, msg};

/// Lets a message quote any house rule by its key, or choose its words by one.
pub(crate) fn with_rules<G: Game>(message: Message, game: &G) -> Message {
    G::HOUSE_RULES.iter().fold(message, |message, rule| message.with(rule.key, rule.get(game)))
}

/// The message `help-TOPIC-VALUE`, for the value that the house rule `key` has in this game.
pub(crate) fn by_rule<G: Game>(game: &G, topic: &str, key: &str) -> Message {
    let value = G::HOUSE_RULES.iter().find(|rule| rule.key == key).map(|rule| rule.get(game));
    Message::new(format!("help-{topic}-{}", value.unwrap_or_default()))
}

pub(crate) fn rule_title(key: &str) -> Message {
    Message::new(format!("rule-{key}"))
}

fn value_title(key: &str, value: &str) -> Arg {
    match value.parse::<u16>() {
        Ok(_) => value.into(),
        Err(_) => Message::new(format!("rule-{key}-{value}")).into(),
    }
}

/// A line for each house rule that is not at its default.
pub(crate) fn changed_rules<G: Game>(game: &G) -> Vec<Message> {
    let line = |(key, value): (&str, String)| {
        msg!("rule-and-value", rule = rule_title(key), value = value_title(key, &value))
    };
    game.house_rules().into_iter().map(line).collect()
}
