//! A move in words.

use crate::rules::deviyan::{COWS, Event, LEOPARDS};
use crate::text::{Message, msg};

pub(crate) fn event(event: Event) -> Message {
    match event {
        Event::Place { side: LEOPARDS, at } => msg!("moved-leopard-placed", point = at.to_string()),
        Event::Place { side: COWS, at } => msg!("moved-cow-placed", point = at.to_string()),
        Event::Step { side: LEOPARDS, from, to } => {
            msg!("moved-leopard", from = from.to_string(), to = to.to_string())
        }
        Event::Step { side: COWS, from, to } => {
            msg!("moved-cow", from = from.to_string(), to = to.to_string())
        }
        Event::Jump { from, over, to } => {
            msg!(
                "moved-jump",
                from = from.to_string(),
                to = to.to_string(),
                over = over.to_string()
            )
        }
    }
}

pub(crate) fn whole_move(events: &[Event]) -> Option<Message> {
    match events {
        [Event::Jump { from, .. }, .., Event::Jump { to, .. }] => Some(msg!(
            "moved-chain",
            from = from.to_string(),
            to = to.to_string(),
            cows = events.len()
        )),
        _ => events.first().copied().map(event),
    }
}
