//! Small Pallankuli positions that each show one idea, for the lesson and Help. No list could serve
//! every set of house rules, so boards are drawn at random until the rules themselves do what is
//! wanted and nothing else. The same rules always get the same examples.

#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::pallankuli::{
    Capture, CowGoesTo, Event, Halt, Hole, NORTH, Position, RoundEnd, SOUTH, Setup,
};
use crate::rules::{BySide, Game, Pallankuli, State};

/// The boards that are tried for one idea.
const TRIES: usize = 20_000;
/// The holes that North can fill in the example of a refill, and the seeds that are then left over.
pub(crate) const SHORT_ROW: (u8, u8) = (4, 2);

/// In the order of the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basic {
    Sow,
    Relay,
    Capture,
    /// A capture that only one hole makes.
    Choose,
    Onward,
    Run,
    Cow,
    /// A turn that ends before a Kasi.
    Kasi,
    Claim,
    Pass,
    RowEmpty,
    Payout,
    Refill,
    /// A sowing that skips blind holes.
    Blind,
}

/// A move of South's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Example {
    pub(crate) start: State<Pallankuli>,
    pub(crate) hole: Hole,
    pub(crate) events: Vec<Event>,
    pub(crate) end: Position,
}

impl Basic {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 14] = [
        Self::Sow, Self::Relay, Self::Capture, Self::Choose, Self::Onward, Self::Run, Self::Cow,
        Self::Kasi, Self::Claim, Self::Pass, Self::RowEmpty, Self::Payout, Self::Refill, Self::Blind,
    ];

    pub(crate) fn is_part_of(self, game: &Pallankuli) -> bool {
        match self {
            Self::Sow | Self::Relay | Self::Capture | Self::Choose => true,
            Self::Onward => game.capture == Capture::Onward,
            Self::Run => game.capture == Capture::Run,
            Self::Cow => game.cow != CowGoesTo::Nobody,
            Self::Kasi | Self::Claim | Self::Payout => game.kasi,
            Self::Pass => !game.empty_row_ends_round,
            Self::RowEmpty => game.empty_row_ends_round,
            Self::Refill | Self::Blind => game.rounds != Some(1),
        }
    }

    /// `None` if the idea is no part of this game.
    pub(crate) fn example(self, game: &Pallankuli) -> Option<Example> {
        if !self.is_part_of(game) {
            return None;
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self as u64);
        let found = (0..TRIES).find_map(|_| {
            let start =
                State::from_position(*game, self.board(game, &mut rng).validate(game).ok()?);
            let mut moves = start.moves().into_iter().filter(|hole| hole.owner() == SOUTH);
            moves.find_map(|hole| {
                Example::play(&start, hole).filter(|tried| self.is_shown_by(tried))
            })
        });
        found.or_else(|| if self == Self::Refill { last_seed_circling(game) } else { None })
    }

    /// A board on which the idea has a fair chance.
    fn board(self, game: &Pallankuli, rng: &mut Xoshiro256PlusPlus) -> Setup {
        let (calf, mut setup) = (game.cow_size - 1, Setup::from(&game.start()));
        let heaps: &[u8] = match self {
            Self::Pass | Self::RowEmpty => &[0, 0, 0, 0, 0, 0, 1, 2, 5],
            Self::Payout | Self::Refill => &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, calf],
            Self::Cow => &[0, 0, 0, 0, 2, calf, calf, calf, 4, 5],
            Self::Blind => &[0, 0, 0, 0, 1, 1, 2, 6, 8],
            _ => &[0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 9],
        };
        let is_cow = |seeds: &u8| *seeds == game.cow_size && game.cow != CowGoesTo::Nobody;
        for hole in Hole::all() {
            setup.holes[hole.index()] = match self {
                Self::Payout if hole == Hole::middle(SOUTH) => Some(9),
                Self::Payout | Self::Kasi | Self::Claim if hole.is_middle() => Some(5),
                _ if game.is_kasi(hole) => Some(1),
                Self::Blind if hole.owner() == NORTH && hole.number() > 5 => None,
                _ => heaps.choose(rng).copied().filter(|seeds| !is_cow(seeds)).or(Some(1)),
            };
        }
        if self == Self::Payout {
            setup.claims[SOUTH][SOUTH] = true;
            setup.claims[NORTH] = BySide([true; 2]);
        }
        // Too many seeds on the board leave the total wrong, and the board is refused.
        let spare = game.total_seeds().saturating_sub(setup.holes.iter().flatten().sum());
        let north = match self {
            Self::RowEmpty | Self::Payout => game.seeds_in_a_row(),
            Self::Refill => short_row(game).saturating_sub(rng.random_range(0..3)),
            _ => spare / 2,
        };
        setup.reserves[NORTH] = north;
        setup.reserves[SOUTH] = spare.saturating_sub(north);
        setup
    }

    fn is_shown_by(self, example: &Example) -> bool {
        use Event::{Capture as Take, Claim, Cow, Lift, Pass};
        let is_stop = |event: &Event| matches!(event, Event::Halt(Halt::EmptyHole { .. }));
        let game = example.start.game();
        let outline: Vec<_> =
            example.events.iter().filter(|event| !matches!(event, Event::Drop { .. })).collect();
        let [Lift { seeds: handful, .. }, rest @ ..] = &outline[..] else { return false };
        let ends_in = |side| example.last_drop().is_some_and(|hole| hole.owner() == side);
        match (self, *handful, rest) {
            (Self::Sow, 3..=5, [stop]) => is_stop(stop) && ends_in(NORTH),
            (Self::Relay, 2..=3, [Lift { seeds: 2..=5, .. }, stop]) => is_stop(stop),
            (Self::Capture | Self::Choose, 2..=3, [_, Take { hole, seeds: 9, .. }, more @ ..]) => {
                let is_whole = match game.capture {
                    Capture::Both => matches!(more, [Take { .. }]),
                    _ => more.is_empty(),
                };
                is_whole
                    && hole.owner() == NORTH
                    && (self == Self::Capture || example.is_riddle(*hole))
            }
            (
                Self::Onward,
                1..=3,
                [_, Take { seeds: 3.., .. }, Lift { seeds: 2..=5, .. }, stop],
            ) => is_stop(stop),
            (Self::Run, 1..=3, [_, Take { seeds: 2.., .. }, _, Take { seeds: 2.., .. }]) => true,
            (Self::Cow, _, [Cow { hole: own, .. }, Cow { hole: other, .. }, stop]) => {
                is_stop(stop) && [own.owner(), other.owner()] == [SOUTH, NORTH]
            }
            (Self::Kasi, 2..=5, [Event::Halt(Halt::Kasi { .. })]) => true,
            (Self::Claim, 2..=5, [_, Claim { .. }]) => true,
            (Self::Pass, _, [_, Take { seeds: 2.., .. }, Pass { side: NORTH }]) => true,
            (
                Self::RowEmpty,
                _,
                [_, Take { seeds: 2.., .. }, Event::RoundEnd { shares, .. }, ..],
            ) => shares[SOUTH] > 1,
            (Self::Payout | Self::Refill, ..) => {
                let is_end = |event: &&&Event| matches!(event, Event::RoundEnd { .. });
                let is_plain = rest
                    .iter()
                    .take_while(|event| !is_end(event))
                    .all(|event| matches!(event, Event::Halt(_) | Cow { .. } | Take { .. }));
                is_plain
                    && example.round_end().is_some_and(|(_, reserves)| {
                        self == Self::Payout || reserves[NORTH] == short_row(game)
                    })
            }
            // Under `both`, a sowing so long cannot help taking back a seed of its own.
            (Self::Blind, 6..=8, [Event::Halt(_)] | [_, Take { seeds: 1, .. }]) => {
                ends_in(SOUTH) && example.last_drop() < Some(example.hole)
            }
            _ => false,
        }
    }
}

fn short_row(game: &Pallankuli) -> u8 {
    SHORT_ROW.0 * game.seeds + SHORT_ROW.1
}

/// Under some rules no move can empty the board, and a round ends only when its last seed has been
/// round it twice.
fn last_seed_circling(game: &Pallankuli) -> Option<Example> {
    let mut setup = Setup { holes: [Some(0); Hole::COUNT], ..Setup::from(&game.start()) };
    setup.holes[Hole::new(SOUTH, 3)?.index()] = Some(1);
    setup.reserves[NORTH] = short_row(game) - 1;
    setup.reserves[SOUTH] = game.total_seeds() - short_row(game);
    let mut state = State::from_position(*game, setup.validate(game).ok()?);
    loop {
        let example = Example::play(&state, *state.moves().first()?)?;
        if example.round_end().is_some() {
            return Some(example);
        }
        state.play(example.hole).ok()?;
    }
}

impl Example {
    fn play(start: &State<Pallankuli>, hole: Hole) -> Option<Self> {
        let mut state = start.clone();
        let events = state.play_for_events(hole).ok()?;
        Some(Self { start: start.clone(), hole, events, end: *state.position() })
    }

    /// Where the last seed of the first handful falls.
    pub(crate) fn last_drop(&self) -> Option<Hole> {
        let handful = self.events[1..]
            .iter()
            .take_while(|event| matches!(event, Event::Drop { .. } | Event::Cow { .. }));
        handful
            .filter_map(|event| if let Event::Drop { hole } = event { Some(*hole) } else { None })
            .last()
    }

    /// Why the move ends the round, and with what score, if it does.
    pub(crate) fn round_end(&self) -> Option<(RoundEnd, BySide<u8>)> {
        self.events.iter().find_map(|event| match *event {
            Event::RoundEnd { why, reserves, .. } => Some((why, reserves)),
            _ => None,
        })
    }

    /// Whether `heap` stands out, and of several moves only this one takes it.
    fn is_riddle(&self, heap: Hole) -> bool {
        let (position, moves) = (self.start.position(), self.start.moves());
        let takes_it = |hole: &&Hole| {
            Self::play(&self.start, **hole).is_some_and(|other| {
                other
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Capture { hole, .. } if *hole == heap))
            })
        };
        Hole::all().all(|hole| hole == heap || position.seeds(hole) < position.seeds(heap))
            && moves.len() >= 3
            && moves.iter().filter(takes_it).count() == 1
    }
}
