//! What the window says about Pallankuli.

use super::{Playable, Preset, RoundSummary};
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, RoundEnd, SOUTH, Takings};
use crate::rules::{Game, Pallankuli, Side};
use crate::text::{Message, msg};

impl Playable for Pallankuli {
    const OWN_NAME: &'static str = "பல்லாங்குழி";
    const PICTURE: &'static str = "11,0,9,0,2,10,1/3,0,11,2,12,0,11 7-5 S S";
    const SLOW_MOVES: bool = true;
    const SIDES_HAVE_ROWS: bool = true;

    fn first_game() -> Self {
        Self { rounds: Some(3), ..Self::default() }
    }

    fn presets() -> Vec<Preset<Self>> {
        vec![
            Preset { name: "pallankuli", game: Self::CLASSIC },
            Preset { name: "tamil-nadu", game: Self::TAMIL_NADU },
            Preset { name: "five-seeds", game: Self::FIVE_SEEDS },
            Preset { name: "kasi", game: Self::KASI },
            Preset { name: "small-kasi", game: Self::SMALL_KASI },
            Preset { name: "olinda", game: Self::OLINDA },
        ]
    }

    fn tally(&self, position: &Position, side: Side) -> (u32, Message) {
        (position.reserve(side).into(), msg!("tally-reserve"))
    }

    fn side_note(position: &Position, side: Side) -> Option<Message> {
        let (holes, count) = span(Hole::row(side).filter(|hole| position.seeds(*hole).is_none()))?;
        Some(msg!("blind-holes", holes = holes, count = count))
    }

    fn situation(&self, position: &Position) -> Vec<Message> {
        let (round, opener) = (position.round(), Self::KIND.who(position.opener()));
        vec![match self.rounds {
            Some(rounds) => {
                msg!("round-of-opened", round = round, rounds = rounds, opener = opener)
            }
            None => msg!("round-opened", round = round, opener = opener),
        }]
    }

    fn first_spot(mover: Side) -> Option<Hole> {
        Hole::new(mover, 4)
    }

    fn prompt(_: &Position) -> Message {
        msg!("prompt-sow")
    }

    fn gain(events: &[Event], mover: Side) -> u8 {
        Takings::of(events).seeds(mover)
    }

    fn round_summary(
        before: &Position,
        events: &[Event],
        after: &Position,
    ) -> Option<RoundSummary> {
        let (why, round, reserves) = events.iter().find_map(|event| match *event {
            Event::RoundEnd { why, round, reserves, .. } => Some((why, round, reserves)),
            _ => None,
        })?;
        let title = match reserves.leader() {
            Some(side) => {
                let (winner, most, least) = (Self::KIND.who(side), reserves[side], reserves[!side]);
                msg!("round-won", round = round, winner = winner, most = most, least = least)
            }
            None => msg!("round-level", round = round, seeds = reserves[SOUTH]),
        };
        let mut details = Vec::from_iter(match why {
            RoundEnd::BoardEmpty => None,
            RoundEnd::RowEmpty(side) => {
                Some(msg!("round-ended-row-empty", side = Self::KIND.who(side)))
            }
            RoundEnd::Repetition => Some(msg!("round-ended-repetition")),
        });
        if after.round() > before.round() {
            let turned_blind = |from: &Position, to: &Position| {
                span(
                    Hole::all()
                        .filter(|hole| from.seeds(*hole).is_some() && to.seeds(*hole).is_none()),
                )
            };
            let closed = turned_blind(before, after)
                .map(|(holes, count)| msg!("holes-close", holes = holes, count = count));
            let opened = turned_blind(after, before)
                .map(|(holes, count)| msg!("holes-reopen", holes = holes, count = count));
            let unchanged = (closed.is_none() && opened.is_none()).then(|| msg!("holes-unchanged"));
            details.extend([closed, opened, unchanged].into_iter().flatten());
            details.push(msg!("round-next", opener = Self::KIND.who(after.opener())));
        }
        Some(RoundSummary {
            title,
            score: format!("{}–{}", reserves[SOUTH], reserves[NORTH]),
            details,
        })
    }
}

/// Names holes that lie side by side in their rows, as `N5–N7`, and counts them.
fn span(holes: impl Iterator<Item = Hole>) -> Option<(String, usize)> {
    let holes: Vec<_> = holes.collect();
    let runs = holes.chunk_by(|one, next| one.owner() == next.owner()).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    });
    (!holes.is_empty()).then(|| (runs.collect::<Vec<_>>().join(", "), holes.len()))
}
