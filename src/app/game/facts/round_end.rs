//! The end of a round of Pallankuli, in words. They are read beside the refilled board, so they
//! account for every seed on it.

use super::RoundSummary;
use crate::rules::pallankuli::{Event, Hole, Position, RoundEnd, SOUTH};
use crate::rules::{BySide, Game, Pallankuli, Side};
use crate::text::{Message, msg};

pub(super) fn summary(
    game: &Pallankuli,
    before: &Position,
    events: &[Event],
    after: &Position,
) -> Option<RoundSummary> {
    let end = events.iter().position(|event| matches!(event, Event::RoundEnd { .. }))?;
    let [Event::RoundEnd { why, round, reserves: seeds, .. }, ref rest @ ..] = events[end..] else {
        return None;
    };
    let who = |side| Pallankuli::KIND.who(side);
    let title = match seeds.leader() {
        Some(side) => {
            let (most, least) = (seeds[side], seeds[!side]);
            msg!("round-won", round = round, winner = who(side), most = most, least = least)
        }
        None => msg!("round-level", round = round, seeds = seeds[SOUTH]),
    };
    let mut details = Vec::from_iter(match why {
        RoundEnd::BoardEmpty => None,
        RoundEnd::RowEmpty(side) => Some(msg!("round-ended-row-empty", side = who(side))),
        RoundEnd::Repetition => Some(msg!("round-ended-repetition")),
    });
    details.extend(rest.iter().flat_map(payout));
    let mut refills = BySide::<Vec<_>>::default();
    if after.round() > before.round() {
        details.push(msg!("round-next", opener = who(after.opener())));
        for side in Side::BOTH {
            refills[side] = refill(game, rest, side, seeds[side]);
            refills[side].extend(sticks(before, after, side));
        }
    }
    Some(RoundSummary { round, title, seeds, details, refills })
}

fn payout(event: &Event) -> Vec<Message> {
    let Event::Payout { hole, claims, shares } = *event else { return Vec::new() };
    if claims == BySide([false; 2]) {
        return vec![msg!("round-kasi-unclaimed", hole = hole.to_string())];
    }
    let paid = |side| {
        let who = Pallankuli::KIND.who(side);
        msg!("round-kasi-paid", hole = hole.to_string(), side = who, seeds = shares[side])
    };
    Side::BOTH.into_iter().filter(|side| claims[*side]).map(paid).collect()
}

/// Where the `held` seeds of a side go in the deal among `events`.
fn refill(game: &Pallankuli, events: &[Event], side: Side, held: u8) -> Vec<Message> {
    let deals = events.iter().filter_map(|event| match *event {
        Event::Deal { hole, seeds } if hole.owner() == side => Some((hole, seeds)),
        _ => None,
    });
    let full = deals.clone().filter(|(_, seeds)| *seeds == game.seeds).count() as u8;
    let left = held - full * game.seeds;
    let is_cow = |at| events.iter().any(|it| matches!(it, Event::Cow { hole, .. } if *hole == at));
    let rest = match deals.clone().find(|(_, seeds)| *seeds < game.seeds) {
        _ if left == 0 => None,
        None => Some(msg!("refill-spare", seeds = left)),
        Some((_, 0)) => Some(msg!("refill-too-few", seeds = left)),
        Some((hole, _)) if is_cow(hole) => {
            Some(msg!("refill-cow", seeds = left, hole = hole.to_string()))
        }
        Some((hole, _)) => Some(msg!("refill-part", seeds = left, hole = hole.to_string())),
    };
    let filled = msg!("refill-full", seeds = full * game.seeds, holes = full);
    [filled].into_iter().chain(rest).collect()
}

fn sticks(before: &Position, after: &Position, side: Side) -> impl Iterator<Item = Message> {
    let blind = |was, is| {
        let states = |hole| [before, after].map(|position| position.seeds(hole).is_none());
        span(Hole::row(side).filter(|hole| states(*hole) == [was, is]))
    };
    [
        blind(false, true).map(|(holes, count)| msg!("holes-close", holes = holes, count = count)),
        blind(true, false).map(|(holes, count)| msg!("holes-reopen", holes = holes, count = count)),
        blind(true, true).map(|(holes, count)| msg!("holes-stay", holes = holes, count = count)),
    ]
    .into_iter()
    .flatten()
}

/// Names holes of one row, those side by side as `N5–N7`, and counts them.
pub(super) fn span(holes: impl Iterator<Item = Hole>) -> Option<(String, usize)> {
    let holes: Vec<_> = holes.collect();
    let runs = holes.chunk_by(|one, next| one.number() + 1 == next.number()).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    (!holes.is_empty()).then(|| (runs.collect::<Vec<_>>().join(", "), holes.len()))
}
