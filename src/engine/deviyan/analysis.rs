//! The value of every legal move.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::meter::Meter;
use super::player::Player;
use super::proof::Prover;
use super::root::{self, Choice, DEEPEST};
use super::score::{self, Score, is_decided, plies};
use super::search::{Breadth, Search};
use super::table::Table;
use crate::engine::{Candidate, Level, Limits};
use crate::rules::deviyan::{Deviyan, Move, Position};
use crate::rules::{Outcome, Side};

/// The nodes of an analysis that has no deadline: about a second.
pub(super) const NODES: u64 = 2_000_000;
/// The size of search that the prover's table is made for.
const PROOF_NODES: u64 = 200_000;

/// Every move is first tried in full to this depth, with these nodes between them.
const SCREEN_PLIES: i32 = 4;
const SCREEN_NODES: u64 = 60_000;

/// What is known of one move.
#[derive(Clone)]
struct Finding {
    choice: Choice,
    /// The play expected after it.
    sequel: Vec<Move>,
    /// Whether it is decided, and no quicker end is possible.
    settled: bool,
}

/// Every legal move, best first, after that many nodes or as many as `limits` allow.
pub(super) fn analyze(
    game: Deviyan,
    position: &Position,
    nodes: u64,
    limits: &Limits,
) -> Vec<Candidate<Move>> {
    let table = Table::for_nodes(nodes.min(NODES));
    let new_search = |limits: &Limits| {
        let judge = Player::at(Level::STRONGEST).judge.suited_to(position).clone();
        Search::new(game, judge, Breadth::Selective, &table, Meter::new(nodes, limits))
    };
    let mut search = new_search(limits);
    let mut choices = root::choices(&game, position);
    search.glance(position, &mut choices);
    let help = |helper: usize, limits: &Limits| {
        let mut search = new_search(limits);
        // Each helper starts at a different move, and works towards the lead from behind.
        let order = choices.iter().rev().cycle().skip(5 * (helper - 1)).take(choices.len());
        let mut work =
            (1..=DEEPEST).flat_map(|depth| order.clone().map(move |choice| (choice, depth)));
        work.all(|(choice, depth)| search.measure(position, choice, depth).is_some());
    };
    let findings =
        root::with_helpers(limits, help, || deepen(&mut search, position, &choices, limits));

    let known: HashMap<_, _> =
        findings.iter().map(|finding| (finding.choice.next, finding)).collect();
    let mut ranked = Vec::new();
    game.for_each_move(position, |mv, next| {
        ranked.push(match known.get(&next) {
            Some(finding) => (finding.choice.score, mv, finding.sequel.as_slice()),
            // One of too many chains to search.
            None => (search.at_a_glance(position, &next), mv, &[][..]),
        });
    });
    ranked.sort_by_key(|(score, ..)| Reverse(*score));
    ranked
        .into_iter()
        .map(|(score, mv, sequel)| candidate(position.mover, score, mv, sequel))
        .collect()
}

fn candidate(mover: Side, score: Score, mv: Move, sequel: &[Move]) -> Candidate<Move> {
    let winner = if score > 0 { mover } else { !mover };
    Candidate {
        mv,
        value: score::value(score),
        exact: is_decided(score),
        forced: is_decided(score).then_some(Outcome::Win(winner)),
        line: [&[mv], sequel].concat(),
    }
}

/// Searches all the choices one ply deeper at a time, and returns them best first.
fn deepen(
    search: &mut Search<'_>,
    position: &Position,
    choices: &[Choice],
    limits: &Limits,
) -> Vec<Finding> {
    let proofs = Table::for_nodes(PROOF_NODES);
    let mut prover = Prover::new(search.game, &proofs, limits);
    let mut findings: Vec<_> = choices
        .iter()
        .map(|&choice| Finding { choice, sequel: Vec::new(), settled: false })
        .collect();
    // The search slights unlikely moves, and would be slow to see some of the shortest ends.
    prover.allow(SCREEN_NODES);
    for finding in &mut findings {
        if let Some(score) = prover.end_within(position, &finding.choice.next, SCREEN_PLIES) {
            finding.update(score, |next, length| prover.line(next, length), 0);
            finding.settled = true;
        }
    }
    for depth in 1..=DEEPEST {
        let mut deeper = findings.clone();
        let proof_nodes = 2_000 + search.meter.nodes() / (2 * deeper.len().max(1) as u64);
        for finding in deeper.iter_mut().filter(|finding| !finding.settled) {
            let Some(score) = search.measure(position, &finding.choice, depth) else { break };
            finding.update(score, |next, length| search.line(next, length), depth);
            if is_decided(finding.choice.score) {
                let before = prover.nodes();
                prover.allow(proof_nodes);
                finding.settle(position, &mut prover);
                search.meter.charge(prover.nodes() - before);
            }
        }
        // Opinions from two depths do not compare, so an unfinished round gives only its proofs.
        let finished = !search.meter.is_spent();
        for (finding, deeper) in findings.iter_mut().zip(deeper) {
            if finished || depth == 1 || is_decided(deeper.choice.score) {
                *finding = deeper;
            }
        }
        findings.sort_by_key(|finding| Reverse(finding.choice.score));
        if !finished || findings.iter().all(|finding| finding.settled) {
            break;
        }
    }
    findings
}

impl Finding {
    /// Takes a new score and its line, unless a quicker end is already proved.
    fn update(
        &mut self,
        score: Score,
        line: impl FnOnce(Position, usize) -> Vec<Move>,
        depth: i32,
    ) {
        if !is_decided(self.choice.score) || score.abs() > self.choice.score.abs() {
            let length = if is_decided(score) { plies(score) } else { depth };
            (self.choice.score, self.sequel) = (score, line(self.choice.next, length as usize - 1));
        }
    }

    fn settle(&mut self, position: &Position, prover: &mut Prover<'_>) {
        if let Some(score) = prover.quickest(position, &self.choice.next, self.choice.score) {
            self.update(score, |next, length| prover.line(next, length), 0);
            self.settled = true;
        }
    }
}
