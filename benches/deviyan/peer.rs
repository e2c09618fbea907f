//! The `minimax` crate as a player, on Pasu's rules and its rule of thumb.

use std::time::Duration;

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use pasu::lab::deviyan::{Contender, PeerPosition, Ply};
use pasu::rules::deviyan::Move;
use pasu::rules::{Deviyan, State};

struct Rules;

impl minimax::Game for Rules {
    type S = PeerPosition;
    /// `None` is a pass, which the search uses for null moves and to decline a jump.
    type M = Option<Ply>;

    fn generate_moves(node: &PeerPosition, moves: &mut Vec<Self::M>) -> Option<Winner> {
        Self::get_winner(node).or_else(|| {
            node.for_each_move(|ply| moves.push(Some(ply)));
            None
        })
    }

    fn apply(node: &mut PeerPosition, ply: Self::M) -> Option<PeerPosition> {
        Some(node.after(ply))
    }

    fn get_winner(node: &PeerPosition) -> Option<Winner> {
        node.mover_has_won()
            .map(|won| if won { Winner::PlayerToMove } else { Winner::PlayerJustMoved })
    }

    fn zobrist_hash(node: &PeerPosition) -> u64 {
        node.hash()
    }

    /// Passing is a fair test only for the cows: the leopards are often hurt by having to move.
    fn null_move(node: &PeerPosition) -> Option<Self::M> {
        node.cows_to_move().then_some(None)
    }

    fn table_index(ply: Self::M) -> u16 {
        ply.map_or(Ply::COUNT, Ply::index)
    }

    fn max_table_index() -> u16 {
        Ply::COUNT
    }
}

#[derive(Clone)]
struct Thumb;

impl Evaluator for Thumb {
    type G = Rules;

    fn evaluate(&self, node: &PeerPosition) -> Evaluation {
        node.score()
    }

    fn generate_noisy_moves(&self, node: &PeerPosition, moves: &mut Vec<Option<Ply>>) {
        node.for_each_jump(|ply| moves.push(Some(ply)));
        if !moves.is_empty() {
            moves.push(None);
        }
    }
}

/// The settings worth trying, by name. The first is the one that the matches use.
pub fn settings() -> Vec<(&'static str, IterativeOptions)> {
    let plain = IterativeOptions::new().with_table_byte_size(8 << 20);
    let quiet = plain.with_quiescence_search_depth(2);
    let ordered = quiet.with_countermoves().with_countermove_history();
    vec![
        ("quiescence, countermoves, history, null move", ordered.with_null_move_depth(3)),
        ("the same with aspiration", ordered.with_null_move_depth(3).with_aspiration_window(20)),
        ("the same with MTD(f)", ordered.with_null_move_depth(3).with_mtdf()),
        ("quiescence, countermoves, history", ordered),
        ("quiescence, countermoves, null move", quiet.with_countermoves().with_null_move_depth(3)),
        ("quiescence", quiet),
        ("defaults", plain),
    ]
}

pub struct Peer(IterativeSearch<Thumb>);

impl Peer {
    pub fn new(options: IterativeOptions, time: Duration) -> Self {
        let mut search = IterativeSearch::new(Thumb, options);
        search.set_timeout(time);
        Self(search)
    }
}

impl Contender for Peer {
    fn reply(&mut self, state: &State<Deviyan>, _: u64) -> Option<Move> {
        let moves = state.moves();
        let first = *moves.first()?;
        // On a busy machine its time can run out before it has any move. It then gets another try.
        let chosen = (0..10).find_map(|_| self.0.choose_move(&PeerPosition::of(state)).flatten());
        Some(moves.into_iter().find(|&mv| Some(Ply::from(mv)) == chosen).unwrap_or(first))
    }
}
