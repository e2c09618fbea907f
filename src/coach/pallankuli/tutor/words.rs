//! Hints and explanations, from what a sowing reports.

use crate::record::Goal;
use crate::rules::pallankuli::{Event, Halt, Hole, Takings};
use crate::rules::{GameKind, Side};
use crate::text::{Message, msg};

/// A relay with more lifts than this is only counted.
const MOST_NAMED: usize = 5;

fn relays(events: &[Event]) -> Vec<Hole> {
    let lifted =
        |event: &Event| if let Event::Lift { hole, .. } = *event { Some(hole) } else { None };
    events.iter().filter_map(lifted).skip(1).collect()
}

pub(super) fn idea(goal: Goal, sower: Side, events: &[Event]) -> Message {
    let takings = Takings::of(events);
    match goal {
        Goal::Defend => msg!("idea-give-nothing"),
        Goal::Starve if events.contains(&Event::Pass { side: !sower }) => msg!("idea-starve"),
        Goal::Starve => msg!("idea-starve-later"),
        Goal::Cow if takings.cows[sower] == 0 => msg!("idea-cow-later"),
        Goal::Cow => msg!("idea-cow"),
        _ if events.iter().any(|event| matches!(event, Event::Claim { is_new: true, .. })) => {
            msg!("idea-claim")
        }
        _ if takings.seeds(sower) == 0 => msg!("idea-quiet"),
        _ if takings.captured[sower] == 0 => msg!("idea-cow"),
        _ if relays(events).is_empty() => msg!("idea-capture"),
        _ => msg!("idea-relay"),
    }
}

/// The hole to lift is the move itself, so this points to where its seeds do their work.
pub(super) fn pointer(sower: Side, events: &[Event]) -> (Message, Vec<Hole>) {
    let prize = events.iter().find_map(|event| match *event {
        Event::Cow { hole, to, .. } if to == sower => Some((msg!("pointer-cow"), hole)),
        Event::Claim { hole, is_new: true, .. } => Some((msg!("pointer-claim"), hole)),
        Event::Capture { hole, .. } => Some((msg!("pointer-capture"), hole)),
        _ => None,
    });
    let last_seed = events.iter().rev().find_map(|event| match *event {
        Event::Drop { hole } => Some((msg!("pointer-last-seed"), hole)),
        _ => None,
    });
    match prize.or(last_seed) {
        Some((message, hole)) => (message.with("hole", hole), vec![hole]),
        None => (msg!("illegal-game-over"), Vec::new()),
    }
}

/// A sowing from its first lift to the end of the turn.
pub(super) fn sowing(events: &[Event]) -> Vec<Message> {
    let who = |side| GameKind::Pallankuli.who(side);
    let relays: Vec<_> = relays(events).iter().map(Hole::to_string).collect();
    let mut sentences = Vec::from_iter(match relays.len() {
        0 => None,
        1..=MOST_NAMED => Some(msg!("explain-relay", holes = relays.join(", "))),
        lifts => Some(msg!("explain-long-relay", lifts = lifts)),
    });
    let this_round = events.iter().take_while(|event| !matches!(event, Event::RoundEnd { .. }));
    sentences.extend(this_round.enumerate().filter_map(|(index, event)| {
        let pays =
            matches!(events.get(index + 1), Some(Event::Capture { .. } | Event::Claim { .. }));
        Some(match *event {
            Event::Cow { hole, to, seeds } => {
                msg!("sowing-cow", side = who(to), seeds = seeds, hole = hole)
            }
            Event::Halt(Halt::EmptyHole { next }) if pays => msg!("sowing-stop", hole = next),
            Event::Halt(Halt::EmptyHole { next }) => msg!("explain-stop", hole = next),
            Event::Capture { hole, seeds, by } => {
                msg!("sowing-capture", side = who(by), seeds = seeds, hole = hole)
            }
            Event::Halt(Halt::Kasi { next }) => msg!("sowing-kasi", hole = next),
            Event::Claim { hole, by, is_new: true } => {
                msg!("sowing-claim", side = who(by), hole = hole)
            }
            Event::Pass { side } => msg!("sowing-pass", side = who(side)),
            _ => return None,
        })
    }));
    sentences
}
