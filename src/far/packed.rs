//! The moves of a game, packed for a letter.

use super::bits::{BitReader, Bits};
use crate::record::Record;
use crate::record::far::spaced;
use crate::record::limits::MOST_MOVES;
use crate::rules::{Game, Side, State};

/// Moves, each as its place among the legal ones in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PackedLine {
    /// The first moves of the game, which are left out.
    pub(super) omitted: usize,
    digest_of_omitted: u32,
    count: usize,
    choices: Bits,
}

impl PackedLine {
    pub(super) fn pack<G: Game>(
        record: &Record<G>,
        moves: &[G::Move],
        omitted: usize,
    ) -> Option<Self> {
        let (earlier, later) = moves.split_at_checked(omitted)?;
        let (mut state, mut bits) = (state_after(record, earlier)?, Bits::default());
        for mv in later {
            let name = mv.to_string();
            choose_move(&state, |choices, width| {
                let index =
                    choices.iter().rposition(|start| name.starts_with(&start.to_string()))?;
                bits.put(index as u64, width);
                Some(index)
            })?;
            state.play(*mv).ok()?;
        }
        let digest_of_omitted = digest(earlier);
        Some(Self { omitted, digest_of_omitted, count: later.len(), choices: bits })
    }

    /// The whole line, if `known` starts with the moves that were left out.
    pub(super) fn unpack<G: Game>(
        &self,
        record: &Record<G>,
        known: &[G::Move],
    ) -> Option<Vec<G::Move>> {
        let earlier =
            known.get(..self.omitted).filter(|moves| digest(moves) == self.digest_of_omitted)?;
        let (mut moves, mut state) = (earlier.to_vec(), state_after(record, earlier)?);
        let mut bits = self.choices.reader();
        for _ in 0..self.count {
            let mv = choose_move(&state, |_, width| Some(bits.take(width)? as usize))?;
            state.play(mv).ok()?;
            moves.push(mv);
        }
        Some(moves)
    }

    pub(super) fn write(&self, bits: &mut Bits) {
        bits.put_number(self.omitted);
        if self.omitted > 0 {
            bits.put(self.digest_of_omitted.into(), u32::BITS);
        }
        bits.put_number(self.count);
        bits.put_number(self.choices.0.len());
        bits.0.extend(&self.choices.0);
    }

    pub(super) fn read(bits: &mut BitReader<'_>) -> Option<Self> {
        let omitted = bits.number()?;
        let digest_of_omitted =
            if omitted > 0 { bits.take(u32::BITS)? as u32 } else { digest(&[""; 0]) };
        let count = bits.number().filter(|count| *count <= MOST_MOVES)?;
        let width = bits.number::<usize>()?;
        let choices = Bits(bits.0.split_off(..width)?.to_vec());
        Some(Self { omitted, digest_of_omitted, count, choices })
    }

    pub(super) fn len(&self) -> usize {
        self.omitted + self.count
    }
}

fn digest(moves: &[impl ToString]) -> u32 {
    crc32fast::hash(spaced::text(moves).as_bytes())
}

/// The ways to go on with a move, in alphabetical order, and the bits that it takes to choose among
/// them. One that has been begun may also stop where it is. A chain of jumps is chosen leg by leg,
/// since a position can have millions of whole ones.
fn choices<G: Game>(state: &State<G>, begun: Option<G::Move>) -> (Vec<G::Move>, u32) {
    let mut moves = state.game().one_leg_further(state.position(), begun);
    moves.extend(begun);
    moves.sort_by_cached_key(ToString::to_string);
    let width = moves.len().next_power_of_two().ilog2();
    (moves, width)
}

/// Builds a move, with `choose` picking each leg from the choices and their width.
fn choose_move<G: Game>(
    state: &State<G>,
    mut choose: impl FnMut(&[G::Move], u32) -> Option<usize>,
) -> Option<G::Move> {
    let mut begun = None;
    loop {
        let (moves, width) = choices(state, begun);
        let chosen = *moves.get(choose(&moves, width)?)?;
        if begun.replace(chosen) == Some(chosen) {
            return begun;
        }
    }
}

fn state_after<G: Game>(record: &Record<G>, moves: &[G::Move]) -> Option<State<G>> {
    let mut state = record.state(record.root());
    moves.iter().try_for_each(|mv| state.play(*mv).ok())?;
    Some(state)
}

/// Who made each move of a line, if it is legal.
pub(super) fn movers<G: Game>(record: &Record<G>, moves: &[G::Move]) -> Option<Vec<Side>> {
    let mut state = record.state(record.root());
    let play = |mv: &G::Move| {
        let mover = state.mover();
        state.play(*mv).ok().map(|()| mover)
    };
    moves.iter().map(play).collect()
}
