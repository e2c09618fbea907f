//! A few sowings in words, from what the rules report of them.

use crate::coach::explain::{Contrast, LONGEST_LINE, Narrator};
use crate::coach::{Coach, Idea};
use crate::engine::Candidate;
use crate::engine::pallankuli::round::{Successor, lead_with_claims, seen_twice};
use crate::record::Severity;
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, SOUTH, Takings, who};
use crate::rules::{BySide, Pallankuli, Side, State};
use crate::text::{Message, msg};

/// Fewer seeds in a hole are no heap.
const HEAP: u8 = 4;
/// Nor is a hole one when more than so many are as full.
const FEW_HEAPS: usize = 4;
/// The handfuls in a line that a beginner can follow.
const FEW_LIFTS: usize = 6;

impl Narrator for Pallankuli {
    type Place = Hole;

    /// A cow of the usual size, or two where one would be lost among all that a long line takes.
    fn plain_gain(length: usize) -> i16 {
        if length < LONGEST_LINE { 4 } else { 8 }
    }

    fn successors(&self, position: &Position) -> Vec<(Hole, Position)> {
        let next = |hole| (hole, Successor::new(self, position, hole, |_| {}).next);
        position.moves().map(next).collect()
    }

    fn count(&self, position: &Position, side: Side) -> i16 {
        lead_with_claims(position, side)
    }

    fn may_repeat(state: &State<Self>) -> bool {
        !seen_twice(state).is_empty()
    }

    fn is_plainly_worse(
        &self,
        position: &Position,
        best: &Candidate<Hole>,
        played: &Candidate<Hole>,
    ) -> bool {
        let loss = self.loss(position, best, played);
        loss.severity >= Severity::Mistake && loss.amount > 0
    }

    fn is_easy_to_follow(state: &State<Self>, line: &[Hole]) -> bool {
        let events = ToldMove::all(state, line).into_iter().flat_map(|sowing| sowing.events);
        events.filter(|event| matches!(event, Event::Lift { .. })).count() <= FEW_LIFTS
    }

    fn narrate(state: &State<Self>, line: &[Hole]) -> Vec<Vec<Message>> {
        let sowings = ToldMove::all(state, line);
        let mut told: Vec<_> = sowings.iter().map(ToldMove::sentences).collect();
        if let [first, second, ..] = &sowings[..]
            && first.hole.owner() != second.hole.owner()
        {
            told[0].extend(first.openings(state.game(), second));
        }
        told
    }

    fn contrast(state: &State<Self>, played: &[Hole], better: &[Hole]) -> Option<Contrast<Self>> {
        let (own, other) = (state.mover(), !state.mover());
        let (worse, better) = (Haul::of(state, played)?, Haul::of(state, better)?);
        let given = i16::from(worse.score[other]) - i16::from(better.score[other]);
        let missed = i16::from(better.score[own]) - i16::from(worse.score[own]);
        let (headline, idea, prize) = if given >= missed {
            let prize = worse.prize_over(&better, other);
            let headline = match prize {
                Some(Event::Capture { seeds, .. }) => msg!("fault-gives-capture", seeds = seeds),
                Some(Event::Cow { .. }) => {
                    msg!("fault-gives-cow", cows = worse.takings().cows[other])
                }
                Some(_) => msg!("fault-gives-claim"),
                None => msg!("fault-gives-seeds", seeds = i32::from(given)),
            };
            let sows_it = prize.is_some_and(|it| worse.sowings[0].events.contains(&it));
            (headline, if sows_it { Idea::FeedCows } else { Idea::Guard }, prize)
        } else {
            let prize = better.prize_over(&worse, own);
            let (headline, at_once) = match prize {
                Some(Event::Capture { seeds, .. }) => {
                    (msg!("fault-misses-capture", seeds = seeds), Idea::Capture)
                }
                Some(Event::Cow { .. }) => {
                    (msg!("fault-misses-cow", cows = better.takings().cows[own]), Idea::FeedCows)
                }
                Some(_) => (msg!("fault-misses-claim"), Idea::Capture),
                None => (msg!("fault-misses-seeds", seeds = i32::from(missed)), Idea::KeepMoves),
            };
            let is_later = prize.is_some_and(|it| !better.sowings[0].events.contains(&it));
            (headline, if is_later { Idea::PlanAhead } else { at_once }, prize)
        };
        let place = prize.and_then(hole_of);
        let mut headline = headline.with("played", played[0]).with("side", who(other));
        if let Some(hole) = place {
            headline = headline.with("hole", hole);
        }
        // Several cows are counted, and no one of them is named.
        let is_herd = |haul: &Haul, side| haul.takings().cows[side] > 1;
        let place = place.filter(|_| match prize {
            Some(Event::Cow { to, .. }) => !is_herd(if to == own { &better } else { &worse }, to),
            _ => true,
        });
        let upshots = [worse, better].map(|haul| haul.upshot(own));
        Some(Contrast { headline, idea, place, upshots })
    }
}

fn hole_of(prize: Event) -> Option<Hole> {
    match prize {
        Event::Capture { hole, .. } | Event::Cow { hole, .. } | Event::Claim { hole, .. } => {
            Some(hole)
        }
        _ => None,
    }
}

/// One move of a line. The next round is not dealt.
struct ToldMove {
    hole: Hole,
    events: Vec<Event>,
    after: Position,
    /// The seeds that the end of the round brought each side.
    shares: Option<BySide<u8>>,
}

impl ToldMove {
    fn all(state: &State<Pallankuli>, line: &[Hole]) -> Vec<Self> {
        let mut position = *state.position();
        let sow = |&hole: &Hole| {
            let mut events = Vec::new();
            let after = Successor::new(state.game(), &position, hole, |it| events.push(it)).next;
            let (before, takings) = (std::mem::replace(&mut position, after), Takings::of(&events));
            let share = |side| after.reserve(side) - before.reserve(side) - takings.seeds(side);
            let shares = after.board.is_empty().then(|| BySide::from_fn(share));
            Self { hole, events, after, shares }
        };
        line.iter().map(sow).collect()
    }

    fn sentences(&self) -> Vec<Message> {
        let (sower, takings) = (self.hole.owner(), Takings::of(&self.events));
        let cows = |side: Side| {
            let is_theirs = |it: &&Event| matches!(it, Event::Cow { to, .. } if *to == side);
            let hole = hole_of(*self.events.iter().find(is_theirs)?)?;
            let (cows, seeds) = (takings.cows[side], takings.seeds(side) - takings.captured[side]);
            Some(msg!("story-cows", cows = cows, hole = hole, seeds = seeds, side = who(side)))
        };
        let prizes = self.events.iter().filter_map(|event| match *event {
            Event::Capture { hole, seeds, by } => {
                Some(msg!("sowing-capture", side = who(by), seeds = seeds, hole = hole))
            }
            Event::Claim { hole, by, is_new: true } => {
                Some(msg!("sowing-claim", side = who(by), hole = hole))
            }
            _ => None,
        });
        let mut sentences: Vec<_> =
            [sower, !sower].into_iter().filter_map(cows).chain(prizes).collect();
        let sows = if sentences.is_empty() { msg!("story-sows-idly") } else { msg!("story-sows") };
        sentences.insert(0, sows.with("side", who(sower)).with("hole", self.hole));
        if self.events.contains(&Event::Pass { side: !sower }) {
            sentences.push(msg!("sowing-pass", side = who(!sower)));
        }
        for side in Side::BOTH {
            let share = self.shares.map(|shares| shares[side]).filter(|seeds| *seeds > 0);
            sentences.extend(share.map(|it| msg!("story-share", side = who(side), seeds = it)));
        }
        sentences
    }

    /// What this leaves on the board that the other player's `reply` takes.
    fn openings(&self, game: &Pallankuli, reply: &Self) -> Vec<Message> {
        let lying = |hole| self.after.seeds(hole).unwrap_or(0);
        let calf = reply.events.iter().find_map(|event| match *event {
            Event::Cow { hole, to, .. } if to == reply.hole.owner() => {
                (lying(hole) + 1 == game.cow_size).then_some((msg!("story-leaves-calf"), hole))
            }
            _ => None,
        });
        let heap = reply.events.iter().find_map(|event| match *event {
            Event::Capture { hole, seeds, .. } => {
                let as_full = Hole::all().filter(|other| lying(*other) >= lying(hole));
                let stands_out =
                    (HEAP..=seeds).contains(&lying(hole)) && as_full.count() <= FEW_HEAPS;
                stands_out.then_some((msg!("story-leaves-heap"), hole))
            }
            _ => None,
        });
        let worded =
            |(words, hole): (Message, Hole)| words.with("seeds", lying(hole)).with("hole", hole);
        calf.into_iter().chain(heap).map(worded).collect()
    }
}

/// What a whole line brings.
struct Haul {
    sowings: Vec<ToldMove>,
    /// The reserves at its end, with what the Kasis would pay then.
    score: BySide<u8>,
    has_claims: bool,
}

impl Haul {
    fn of(state: &State<Pallankuli>, line: &[Hole]) -> Option<Self> {
        let sowings = ToldMove::all(state, line);
        let end = sowings.last()?.after;
        let claimed = |side| end.kasis.0.iter().map(|kasi| kasi.payout()[side]).sum::<u8>();
        let score = BySide::from_fn(|side| end.reserve(side) + claimed(side));
        Some(Self { sowings, score, has_claims: claimed(SOUTH) + claimed(NORTH) > 0 })
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.sowings.iter().flat_map(|sowing| sowing.events.iter().copied())
    }

    fn takings(&self) -> Takings {
        Takings::of(&Vec::from_iter(self.events()))
    }

    /// The capture, cow or claim of `side`'s that does most to put this line ahead of `other`.
    fn prize_over(&self, other: &Self, side: Side) -> Option<Event> {
        let [own, others] = [self, other].map(Self::takings);
        let more = |count: &dyn Fn(Takings) -> u8| i16::from(count(own)) - i16::from(count(others));
        let by_captures = more(&|takings| takings.captured[side]);
        let by_cows = more(&|takings| takings.seeds(side)) - by_captures;
        let by_the_rest =
            i16::from(self.score[side]) - i16::from(other.score[side]) - by_captures - by_cows;
        let worth = |event: Event| match event {
            Event::Capture { seeds, by, .. } if by == side => Some((by_captures, seeds)),
            Event::Cow { to, .. } if to == side => Some((by_cows, 0)),
            Event::Claim { by, is_new: true, .. } if by == side => Some((by_the_rest, 0)),
            _ => None,
        };
        let greatest = by_captures.max(by_cows).max(by_the_rest);
        let fresh = self.events().filter(|event| other.events().all(|theirs| theirs != *event));
        let prizes = fresh.filter_map(|event| Some((event, worth(event)?)));
        let prizes = prizes.filter(|(_, (lead, _))| *lead == greatest);
        prizes.min_by_key(|(_, (_, seeds))| std::cmp::Reverse(*seeds)).map(|(event, _)| event)
    }

    fn upshot(&self, own: Side) -> Message {
        let told = if self.has_claims { msg!("story-score-claims") } else { msg!("story-score") };
        let told = told.with("side", who(own)).with("seeds", self.score[own]);
        told.with("other", who(!own)).with("others", self.score[!own])
    }
}
