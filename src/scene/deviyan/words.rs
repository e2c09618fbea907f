//! A move in words, and the rules.

use crate::rules::Deviyan;
use crate::rules::deviyan::{COWS, Event, LEOPARDS};
use crate::rules::wording::explain_rule;
use crate::text::{Message, msg};

pub(crate) fn event(event: Event) -> Message {
    match event {
        Event::Place { side: LEOPARDS, at } => msg!("moved-leopard-placed", point = at),
        Event::Place { side: COWS, at } => msg!("moved-cow-placed", point = at),
        Event::Step { side: LEOPARDS, from, to } => msg!("moved-leopard", from = from, to = to),
        Event::Step { side: COWS, from, to } => msg!("moved-cow", from = from, to = to),
        Event::Jump { from, over, to } => msg!("moved-jump", from = from, to = to, over = over),
    }
}

pub(crate) fn whole_move(events: &[Event]) -> Option<Message> {
    match *events {
        [Event::Jump { from, .. }, .., Event::Jump { to, .. }] => {
            Some(msg!("moved-chain", from = from, to = to, cows = events.len()))
        }
        _ => events.first().copied().map(event),
    }
}

pub(super) fn rules_in_brief(game: &Deviyan) -> Vec<Vec<Message>> {
    let mut leopards = vec![msg!("help-leopards"), explain_rule(game, "must-capture")];
    leopards.extend(game.chains.then(|| msg!("page-chains")));
    vec![
        vec![msg!("help-pieces")],
        leopards,
        vec![msg!("help-cows")],
        ways_to_win(game),
        vec![msg!("page-den")],
    ]
}

pub(crate) fn ways_to_win(game: &Deviyan) -> Vec<Message> {
    let mut ways =
        vec![msg!("help-winning-cows"), msg!("help-winning-leopards", kills = game.kills)];
    ways.extend(game.patience.map(|steps| explain_rule(game, "count-from").with("steps", steps)));
    ways
}
