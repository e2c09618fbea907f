//! The moves of a game by message: packed for a letter, and laid out in the record's tree.

use std::collections::HashSet;
use std::sync::Arc;

use super::FarState;
use super::bits::{Bits, Reader};
use crate::record::limits::MOST_MOVES;
use crate::record::{Edit, NodeId, Record, Step};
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
    pub(super) fn write(&self, bits: &mut Bits) {
        bits.put_number(self.omitted);
        if self.omitted > 0 {
            bits.put(self.digest_of_omitted.into(), u32::BITS);
        }
        bits.put_number(self.count);
        bits.put_number(self.choices.0.len());
        bits.0.extend(&self.choices.0);
    }

    pub(super) fn read(bits: &mut Reader<'_>) -> Option<Self> {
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

impl<G: Game> Record<G> {
    fn state_after(&self, moves: &[G::Move]) -> Option<State<G>> {
        let mut state = self.state(self.root());
        moves.iter().try_for_each(|mv| state.play(*mv).ok())?;
        Some(state)
    }

    /// Who made each move of a line, if it is legal.
    pub(super) fn movers(&self, moves: &[G::Move]) -> Option<Vec<Side>> {
        let mut state = self.state(self.root());
        let play = |mv: &G::Move| {
            let mover = state.mover();
            state.play(*mv).ok().map(|()| mover)
        };
        moves.iter().map(play).collect()
    }

    pub(super) fn pack(&self, moves: &[G::Move], omitted: usize) -> Option<PackedLine> {
        let (earlier, later) = moves.split_at_checked(omitted)?;
        let (mut state, mut bits) = (self.state_after(earlier)?, Bits::default());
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
        Some(PackedLine { omitted, digest_of_omitted, count: later.len(), choices: bits })
    }

    /// The whole line, if `known` starts with the moves that were left out.
    pub(super) fn unpack(&self, line: &PackedLine, known: &[G::Move]) -> Option<Vec<G::Move>> {
        let earlier =
            known.get(..line.omitted).filter(|moves| digest(moves) == line.digest_of_omitted)?;
        let (mut moves, mut state) = (earlier.to_vec(), self.state_after(earlier)?);
        let mut bits = line.choices.reader();
        for _ in 0..line.count {
            let mv = choose_move(&state, |_, width| Some(bits.take(width)? as usize))?;
            state.play(mv).ok()?;
            moves.push(mv);
        }
        Some(moves)
    }

    /// Where the game by message stands, or the last node of any other game.
    pub(crate) fn far_tip(&self) -> NodeId {
        let Some((far, here)) = self.far_and_here() else { return self.last() };
        let moves = far.moves.iter().chain(&far.unsent).copied();
        let steps = moves.map(Step::Move).chain(far.ending(here).map(Step::End));
        let mut node = self.root();
        for step in steps {
            let Some(next) = self.tree.child_by(node, Some(step)) else { break };
            node = next;
        }
        node
    }

    /// The node from which the moves into `node` were all one side's.
    pub(crate) fn turn_start(&self, node: NodeId) -> NodeId {
        let mut moves = self.ancestry(node).filter(|node| self.ending(*node).is_none()).peekable();
        let mover = moves.peek().and_then(|last| self.mover_into(*last));
        moves.find(|node| self.mover_into(*node) != mover).unwrap_or(self.root())
    }

    /// Adds a line to the tree as far as it can be played, and leaves the cursor at its end.
    pub(super) fn lay_out(&mut self, moves: &[G::Move]) {
        self.cursor = self.root();
        moves.iter().try_for_each(|mv| self.play(*mv).map(drop)).ok();
    }

    /// Makes the game by message the main line, with the cursor where it stands.
    pub(crate) fn return_to_far_game(&mut self) {
        let Some((far, here)) = self.far.clone().zip(self.far_side().map(|side| !side)) else {
            return;
        };
        self.lay_out(&far.all_moves());
        if let Some(ending) = far.ending(here) {
            // A move that crossed with it may have ended the game on the board.
            self.end(ending).ok();
        }
        self.apply(Edit::MakeMainLine(self.cursor)).ok();
    }

    /// The one place where the state changes. Moves that are no longer in the game leave the tree.
    pub(super) fn change_far(&mut self, change: impl FnOnce(&mut FarState<G::Move>)) {
        let Some(mut far) = self.far().cloned() else { return };
        change(&mut far);
        if self.far() == Some(&far) {
            return;
        }
        let old_tip = self.far_tip();
        self.far = Some(Arc::new(far));
        self.touch();
        self.return_to_far_game();
        let line: HashSet<_> = self.ancestry(self.cursor).collect();
        if let Some(dropped) = self.ancestry(old_tip).take_while(|node| !line.contains(node)).last()
        {
            self.apply(Edit::Delete(dropped)).ok();
        }
    }
}

/// A list of moves as one string, which takes one row of a file.
pub(super) mod spaced {
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn text(moves: &[impl ToString]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn serialize<S: Serializer>(
        moves: &[impl ToString],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_str(&text(moves))
    }

    pub(crate) fn deserialize<'a, M: FromStr, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<M>, D::Error> {
        let parse = |mv: &str| mv.parse().map_err(|_| D::Error::custom("not a move"));
        String::deserialize(from)?.split_whitespace().map(parse).collect()
    }
}
