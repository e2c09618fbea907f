//! The `minimax` crate on Pasu's own rules code.

use std::marker::PhantomData;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Winner};
use pasu::lab::pallankuli::{after, rows, successors};
use pasu::rules::pallankuli::{Hole, Position};
use pasu::rules::{Game, Pallankuli, Side};

/// A position and whose turn the peer takes it to be, as it expects turns to alternate.
#[derive(Clone, Copy)]
pub struct Turn {
    game: Pallankuli,
    position: Position,
    side: Side,
}

impl Turn {
    pub fn new(game: Pallankuli, position: Position, side: Side) -> Self {
        Self { game, position, side }
    }

    fn lead(&self, position: &Position) -> i16 {
        i16::from(position.reserve(self.side)) - i16::from(position.reserve(!self.side))
    }
}

/// A round. With `FOR_THE_WIN` it is over as soon as one side has most of the seeds, which lets the
/// peer prove a result early. Otherwise each seed counts.
pub struct Round<const FOR_THE_WIN: bool>;

impl<const FOR_THE_WIN: bool> minimax::Game for Round<FOR_THE_WIN> {
    type S = Turn;
    /// `None` passes.
    type M = Option<Hole>;

    fn generate_moves(turn: &Turn, moves: &mut Vec<Option<Hole>>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(turn) {
            return Some(winner);
        }
        if turn.game.mover(&turn.position) == turn.side {
            // The peer does not order moves itself, so the greediest go first.
            let mut ranked = [(i16::MAX, None); 7];
            for (slot, (hole, next)) in
                ranked.iter_mut().zip(successors(&turn.game, &turn.position))
            {
                *slot = (-turn.lead(&next), Some(hole));
            }
            ranked.sort_unstable();
            moves.extend(ranked.iter().map_while(|(_, hole)| hole.map(Some)));
        }
        if moves.is_empty() {
            moves.push(None);
        }
        None
    }

    fn apply(turn: &mut Turn, hole: Option<Hole>) -> Option<Turn> {
        let position = hole.map_or(turn.position, |hole| after(&turn.game, &turn.position, hole));
        Some(Turn { position, side: !turn.side, ..*turn })
    }

    fn get_winner(turn: &Turn) -> Option<Winner> {
        match (turn.position.reserve(turn.side), turn.position.reserve(!turn.side)) {
            _ if !FOR_THE_WIN => None,
            (43.., _) => Some(Winner::PlayerToMove),
            (_, 43..) => Some(Winner::PlayerJustMoved),
            (42, 42) => Some(Winner::Draw),
            _ => None,
        }
    }

    fn zobrist_hash(turn: &Turn) -> u64 {
        let [south, north] = rows(&turn.position);
        let sides = (turn.side as u64) << 63 | (turn.game.mover(&turn.position) as u64) << 62;
        let words = [south | sides, north | u64::from(turn.position.reserve(Side::First)) << 56];
        words.into_iter().fold(0, |hash, word| {
            let product = u128::from(hash ^ word) * 0xD6E8_FEB8_6659_FD93;
            product as u64 ^ (product >> 64) as u64
        })
    }

    fn table_index(hole: Option<Hole>) -> u16 {
        hole.map_or(0, |hole| hole.owner() as u16 * 7 + u16::from(hole.number()))
    }

    fn max_table_index() -> u16 {
        14
    }
}

/// Scores the lead in seeds.
pub struct Lead<R>(PhantomData<R>);

impl<R: minimax::Game<S = Turn>> Evaluator for Lead<R> {
    type G = R;

    fn evaluate(&self, turn: &Turn) -> Evaluation {
        turn.lead(&turn.position)
    }
}

pub fn search<const FOR_THE_WIN: bool>(
    options: IterativeOptions,
) -> IterativeSearch<Lead<Round<FOR_THE_WIN>>> {
    IterativeSearch::new(Lead(PhantomData), options)
}

/// The settings that are tried for exact values. The quickest is the one compared.
pub fn settings() -> [(&'static str, IterativeOptions); 5] {
    let base = IterativeOptions::new().with_table_byte_size(16 << 20);
    let by_two = base.with_double_step_increment();
    [
        ("PVS", base),
        ("PVS, two plies a step", by_two),
        ("PVS, two plies a step, aspiration", by_two.with_aspiration_window(2)),
        ("MTD(f), two plies a step", by_two.with_mtdf()),
        ("MTD(f), two plies a step, countermoves", by_two.with_mtdf().with_countermoves()),
    ]
}
