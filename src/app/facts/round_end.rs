//! The end of a round of Pallankuli, in words. They are read beside the refilled board, so they
//! account for every seed on it.

use super::RoundSummary;
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, RoundEnd, SOUTH, who};
use crate::rules::{BySide, Pallankuli, Side};
use crate::text::{Message, msg};

pub(super) fn summary(
    game: &Pallankuli,
    before: &Position,
    events: &[Event],
    after: &Position,
) -> Option<RoundSummary> {
    let end = events.iter().position(|event| matches!(event, Event::RoundEnd { .. }))?;
    let [Event::RoundEnd { why, round, reserves: seeds, shares }, ref rest @ ..] = events[end..]
    else {
        return None;
    };
    let title = match seeds.leader() {
        Some(side) => {
            let (most, least) = (seeds[side], seeds[!side]);
            msg!("round-won", round = round, winner = who(side), most = most, least = least)
        }
        None => msg!("round-level", round = round, seeds = seeds[SOUTH]),
    };
    let mut details = vec![match why {
        RoundEnd::BoardEmpty => msg!("round-ended-board-empty"),
        RoundEnd::RowEmpty(side) => {
            let (taker, seeds) = (who(!side), shares[!side]);
            msg!("round-ended-row-empty", side = who(side), taker = taker, seeds = seeds)
        }
        RoundEnd::Repetition => {
            msg!("round-ended-repetition", south = who(SOUTH), north = who(NORTH))
                .with("south-seeds", shares[SOUTH])
                .with("north-seeds", shares[NORTH])
        }
    }];
    details.extend(rest.iter().filter_map(payout));
    let final_score = seeds.leader().filter(|side| seeds[!*side] < game.seeds).map(|side| {
        msg!("final-score", winner = who(side), most = seeds[side], least = seeds[!side])
    });
    let mut refills = BySide::<Vec<_>>::default();
    if after.round() > before.round() {
        details.push(msg!("round-next", opener = who(after.opener())));
        for side in Side::BOTH {
            refills[side] = refill(game, rest, side, seeds[side]);
            refills[side].extend(sticks(before, after, side));
        }
    }
    Some(RoundSummary { round, title, final_score, seeds, details, refills })
}

fn payout(event: &Event) -> Option<Message> {
    let Event::Payout { hole, claims, shares } = *event else { return None };
    let sentence = match Side::BOTH.into_iter().find(|side| claims[*side]) {
        None => msg!("round-kasi-unclaimed"),
        Some(side) if shares[side] == 0 => msg!("round-kasi-too-few"),
        Some(side) if claims[!side] => {
            msg!("round-kasi-shared", south = who(SOUTH), north = who(NORTH), seeds = shares[side])
        }
        Some(side) => msg!("round-kasi-paid", side = who(side), seeds = shares[side]),
    };
    Some(sentence.with("hole", hole))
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
        Some((hole, _)) if is_cow(hole) => Some(msg!("refill-cow", seeds = left, hole = hole)),
        Some((hole, _)) => Some(msg!("refill-part", seeds = left, hole = hole)),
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
