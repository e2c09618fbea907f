//! A sowing in words, and the rules.

use super::sowing::first_hole;
use crate::rules::pallankuli::{CowGoesTo, Event, Halt, RoundEnd, Takings, who};
use crate::rules::wording::{explain_rule, with_rules};
use crate::rules::{BySide, Pallankuli, Side};
use crate::text::{Message, msg};

/// The caption during the event `index`. A plain drop keeps the one before, to give time to read
/// it.
pub(crate) fn now(events: &[Event], index: usize) -> Option<Message> {
    (0..=index).rev().find_map(|index| sentence(events, index))
}

fn sentence(events: &[Event], index: usize) -> Option<Message> {
    let sower = who(first_hole(events)?.owner());
    let follows_capture = matches!(events[..index].last(), Some(Event::Capture { .. }));
    Some(match events[index] {
        Event::Drop { .. } => return None,
        Event::Lift { hole, .. } if index == 0 => {
            msg!("sowing-lift", side = sower, hole = hole)
        }
        Event::Lift { hole, .. } if follows_capture => {
            msg!("sowing-onward", side = sower, hole = hole)
        }
        Event::Lift { hole, .. } => msg!("sowing-relay", side = sower, hole = hole),
        Event::Cow { hole, to, seeds } => {
            msg!("sowing-cow", side = who(to), seeds = seeds, hole = hole)
        }
        Event::Halt(Halt::EmptyHole { next }) => match events.get(index + 1) {
            Some(Event::Capture { .. }) if follows_capture => {
                msg!("sowing-run", hole = next)
            }
            Some(Event::Capture { .. } | Event::Claim { .. }) => {
                msg!("sowing-stop", hole = next)
            }
            _ => msg!("sowing-stop-nothing", hole = next),
        },
        Event::Halt(Halt::Kasi { next }) => msg!("sowing-kasi", hole = next),
        Event::Claim { hole, by, is_new: true } => {
            msg!("sowing-claim", side = who(by), hole = hole)
        }
        Event::Claim { hole, by, is_new: false } => {
            msg!("sowing-claim-again", side = who(by), hole = hole)
        }
        Event::Payout { hole, claims, shares } => payout(claims, shares).with("hole", hole),
        Event::Halt(Halt::EndlessRelay) => msg!("sowing-endless"),
        Event::Halt(Halt::TooManyLifts) => msg!("sowing-too-long"),
        Event::Capture { hole, seeds, by } => {
            msg!("sowing-capture", side = who(by), seeds = seeds, hole = hole)
        }
        Event::Pass { side } => msg!("sowing-pass", side = who(side)),
        Event::RoundEnd { why, round, .. } => match why {
            RoundEnd::BoardEmpty if matches!(events.get(index + 1), Some(Event::Payout { .. })) => {
                msg!("sowing-only-kasis", round = round)
            }
            RoundEnd::BoardEmpty => msg!("sowing-board-empty", round = round),
            RoundEnd::RowEmpty(side) => msg!("sowing-row-empty", side = who(side), round = round),
            RoundEnd::Repetition => msg!("sowing-repetition", round = round),
        },
        Event::Deal { hole, seeds: 0 } => {
            msg!("sowing-blind", side = who(hole.owner()), hole = hole)
        }
        Event::Deal { hole, .. } => msg!("sowing-refill", side = who(hole.owner())),
    })
}

fn payout(claims: BySide<bool>, shares: BySide<u8>) -> Message {
    match Side::BOTH.into_iter().find(|side| claims[*side]) {
        None => msg!("sowing-unclaimed"),
        Some(side) if shares[side] == 0 => msg!("sowing-payout-nothing"),
        Some(side) if claims[!side] => msg!("sowing-payout-shared", seeds = shares[side]),
        Some(side) => msg!("sowing-payout", side = who(side), seeds = shares[side]),
    }
}

/// What a whole move did.
pub(crate) fn in_short(events: &[Event]) -> Vec<Message> {
    let Some(hole) = first_hole(events) else { return Vec::new() };
    let Takings { cows, captured, .. } = Takings::of(events);
    let side = who(hole.owner());
    let mut sentences = vec![match captured[hole.owner()] {
        0 => msg!("sowed", side = side, hole = hole),
        seeds => msg!("sowed-and-captured", side = side, hole = hole, seeds = seeds),
    }];
    for side in [hole.owner(), !hole.owner()].into_iter().filter(|side| cows[*side] > 0) {
        sentences.push(msg!("sowed-cows", side = who(side), cows = cows[side]));
    }
    let news = |(index, event): (usize, &Event)| match *event {
        Event::Claim { hole, by, is_new: true } => {
            Some(msg!("sowed-claim", side = who(by), hole = hole))
        }
        Event::Payout { shares, .. } if shares != BySide::default() => sentence(events, index),
        Event::Halt(Halt::EndlessRelay | Halt::TooManyLifts)
        | Event::Pass { .. }
        | Event::RoundEnd { .. } => sentence(events, index),
        _ => None,
    };
    sentences.extend(events.iter().enumerate().filter_map(news));
    sentences
}

/// The same, and each reserve that has changed from `before`.
pub(crate) fn in_full(before: BySide<u8>, events: &[Event]) -> Vec<Message> {
    let takings = Takings::of(events);
    let at_round_end = |event: &Event| {
        if let Event::RoundEnd { reserves, .. } = event { Some(*reserves) } else { None }
    };
    let after = events.iter().find_map(at_round_end);
    let after = after.unwrap_or(BySide::from_fn(|side| before[side] + takings.seeds(side)));
    let mut sentences = in_short(events);
    let changed = Side::BOTH.into_iter().filter(|side| after[*side] != before[*side]);
    sentences
        .extend(changed.map(|side| msg!("sowed-reserve", side = who(side), seeds = after[side])));
    sentences
}

/// What came of a round, if the move ended one: the seeds that each has, and the next deal.
pub(super) fn after_round(events: &[Event]) -> Vec<Message> {
    let (mut sentences, mut blind) = (Vec::new(), Vec::new());
    for event in events {
        match *event {
            Event::RoundEnd { reserves, .. } => sentences.extend(
                Side::BOTH
                    .map(|side| msg!("sowed-reserve", side = who(side), seeds = reserves[side])),
            ),
            Event::Deal { hole, seeds: 0 } => blind.push(hole.to_string()),
            _ => {}
        }
    }
    let is_dealt = events.iter().any(|event| matches!(event, Event::Deal { .. }));
    sentences.extend(is_dealt.then(|| msg!("page-refilled")));
    sentences.extend((!blind.is_empty()).then(|| msg!("page-blind", holes = blind.join(", "))));
    sentences
}

pub(super) fn rules_in_brief(game: &Pallankuli) -> Vec<Vec<Message>> {
    let mut paragraphs = vec![
        vec![with_rules(msg!("help-board-text"), game)],
        vec![explain_rule(game, "direction"), msg!("page-sow-on")],
        vec![explain_rule(game, "capture")],
    ];
    if game.cow != CowGoesTo::Nobody {
        paragraphs.push(vec![explain_rule(game, "cow")]);
    }
    if game.kasi {
        paragraphs.push(vec![
            msg!("help-kasi-text"),
            msg!("help-kasi-claim"),
            msg!("help-kasi-payout"),
        ]);
    }
    let mut end = vec![explain_rule(game, "round-end")];
    if game.rounds != Some(1) {
        end.extend([with_rules(msg!("help-refill"), game), explain_rule(game, "leftover")]);
        end.extend([msg!("help-blind-text"), msg!("help-winning-fill", seeds = game.seeds)]);
    }
    end.extend(game.kasi.then(|| msg!("help-winning-kasi")));
    paragraphs.push(end);
    paragraphs.extend(game.rounds.map(|rounds| vec![msg!("help-winning-rounds", rounds = rounds)]));
    paragraphs
}
