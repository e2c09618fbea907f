//! Games between players of any kind, from varied openings.

use std::fmt;
use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Contender;
use crate::engine::contest::random_opening;
use crate::engine::deviyan::den::Den;
use crate::engine::stats::{Lengths, wilson};
use crate::rules::State;
use crate::rules::deviyan::{COWS, Deviyan, HuntEnd, LEOPARDS, Position};

/// The random placements that open a game.
const OPENING_MOVES: u32 = 4;

/// The opening with that number: both leopards and two cows placed at random, with no jump on
/// offer.
pub fn opening(game: Deviyan, number: u64) -> State<Deviyan> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(number);
    loop {
        let (state, _) = random_opening(&State::new(game), OPENING_MOVES, &mut rng);
        if !state.position().can_jump() {
            return state;
        }
    }
}

/// The rules that New Game offers first.
pub fn brisk() -> Deviyan {
    Deviyan::BRISK
}

/// One game of a series. A den ends it, unless the leopards are too weak to hold one.
pub(super) struct Bout {
    /// From the end of the opening to the end of the game.
    pub(super) positions: Vec<Position>,
    /// `None` for a den.
    ending: Option<HuntEnd>,
}

impl Bout {
    pub(super) fn play(
        mut state: State<Deviyan>,
        seed: u64,
        leopards: &mut dyn Contender,
        cows: &mut dyn Contender,
    ) -> Self {
        let game = *state.game();
        let mut positions = vec![*state.position()];
        let ends_at_a_den = leopards.holds_dens();
        while state.outcome().is_none()
            && !(ends_at_a_den && Den::held(&game, state.position()).is_some())
        {
            let mv = match state.mover() {
                LEOPARDS => leopards.reply(&state, seed),
                COWS => cows.reply(&state, seed),
            };
            state.play(mv.expect("a contender moves")).expect("a contender plays legal moves");
            positions.push(*state.position());
        }
        Self { positions, ending: game.judge(state.position()) }
    }

    pub(super) fn cows_won(&self) -> bool {
        self.ending == Some(HuntEnd::Enclosed)
    }

    /// Both sides' moves, the opening's included.
    fn moves(&self) -> u32 {
        let opening = self.positions[0].leopards.len() + self.positions[0].cows.len();
        u32::from(opening) + self.positions.len() as u32 - 1
    }

    fn end(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The cows' steps since the last placement, whatever was taken meanwhile.
    fn steps(&self) -> u32 {
        let is_step = |position: &&Position| position.in_hand == 0 && position.mover == COWS;
        self.positions.iter().rev().skip(1).filter(is_step).count() as u32
    }
}

/// How a series of games between the same leopards and the same cows came out.
pub struct Series(Vec<Bout>);

impl Series {
    /// Plays the games with those numbers, each from its `start`. A series can take an hour, so each
    /// result goes to standard error as it comes.
    pub fn play(
        start: impl Fn(u64) -> State<Deviyan>,
        numbers: Range<u64>,
        leopards: &mut dyn Contender,
        cows: &mut dyn Contender,
    ) -> Self {
        let play = |number| {
            let bout = Bout::play(start(number), number, leopards, cows);
            let ending = bout.ending.map_or("Den".to_owned(), |ending| format!("{ending:?}"));
            eprintln!("game {number}: {ending} after {} moves, at {}", bout.moves(), bout.end());
            bout
        };
        Self(numbers.map(play).collect())
    }

    /// The games that the cows won.
    pub fn enclosures(&self) -> u32 {
        self.count(Some(HuntEnd::Enclosed))
    }

    fn count(&self, ending: Option<HuntEnd>) -> u32 {
        self.0.iter().filter(|bout| bout.ending == ending).count() as u32
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cows win {}", share(self.enclosures(), self.0.len() as u32))?;
        let [dens, kills, patience] =
            [None, Some(HuntEnd::CowsTaken), Some(HuntEnd::OutOfPatience)]
                .map(|end| self.count(end));
        write!(f, "; leopards by a den {dens}, by kills {kills}, by the count {patience}")?;
        if let Some(moves) = Lengths::of(self.0.iter().map(Bout::moves)) {
            write!(f, "\n  moves in a game: {moves}")?;
        }
        let enclosures = self.0.iter().filter(|bout| bout.cows_won());
        if let Some(steps) = Lengths::of(enclosures.map(Bout::steps)) {
            write!(f, "\n  steps to enclose: {steps}")?;
        }
        Ok(())
    }
}

/// `7/10 = 70.0% (95% CI 39.7–89.2%)`.
pub fn share(wins: u32, games: u32) -> String {
    wilson(wins.into(), games)
        .map_or("0/0".to_owned(), |interval| format!("{wins}/{games} = {interval}"))
}
