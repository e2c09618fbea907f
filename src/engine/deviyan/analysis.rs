//! The value of every legal move.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::candidate::{candidate, merit};
use super::chains;
use super::den::LAST_PLACEMENTS;
use super::judge::rule_of_thumb;
use super::player::Player;
use super::proof::Prover;
use super::root::{self, Choice, DEEPEST};
use super::score::{BEST_GUESS, COW, Score, WIN, is_decided, plies};
use super::search::Search;
use super::transpositions::Transpositions;
use crate::engine::{Candidate, Limits, Shortlist};
use crate::rules::deviyan::{Deviyan, LEOPARDS, Move, Position};

/// The most nodes of an analysis that has no deadline: about a tenth of a second.
pub(super) const NODES: u64 = 400_000;
/// The largest search that a table is made for.
const TABLE_NODES: u64 = 2_000_000;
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

/// The moves that can be searched, best first, after at most that many nodes or as many as `limits` allow.
pub(crate) fn shortlist(
    game: Deviyan,
    position: &Position,
    nodes: u64,
    limits: &Limits,
) -> Shortlist<Move> {
    let findings = findings(game, position, root::choices(&game, position), nodes, limits);
    // Chains that lead to the same position share a finding.
    let known: HashMap<_, _> =
        findings.iter().map(|finding| (finding.choice.next, finding)).collect();
    let mut ranked = Vec::new();
    let complete = chains::for_each_move(&game, position, |mv, next| {
        let Finding { choice, sequel, .. } = known[&next];
        ranked.push((choice.score, candidate(&game, position, &Choice { mv, ..*choice }, sequel)));
    });
    ranked.sort_by_key(|(score, candidate)| Reverse((merit(candidate), *score)));
    Shortlist { ranked: ranked.into_iter().map(|(_, candidate)| candidate).collect(), complete }
}

/// The scores and the lines of only those `moves`, best first.
#[cfg(feature = "lab")]
pub(crate) fn scores(
    game: Deviyan,
    position: &Position,
    moves: &[Move],
    nodes: u64,
) -> Vec<(Score, Vec<Move>)> {
    let mut choices = root::choices(&game, position);
    choices.retain(|choice| moves.contains(&choice.mv));
    let scored =
        |Finding { choice, sequel, .. }| (choice.score, [vec![choice.mv], sequel].concat());
    findings(game, position, choices, nodes, &Limits::default()).into_iter().map(scored).collect()
}

fn findings(
    game: Deviyan,
    position: &Position,
    mut choices: Vec<Choice>,
    nodes: u64,
    limits: &Limits,
) -> Vec<Finding> {
    let table = Transpositions::for_nodes(nodes.min(TABLE_NODES));
    let master = Player { nodes, ..Player::master() };
    let mut search = master.search(game, position, &table, limits);
    search.glance(&mut choices);
    let help = |helper: usize, limits: &Limits| {
        let mut search = master.search(game, position, &table, limits);
        // Each helper starts at a different move, and works towards the lead from behind.
        let order = choices.iter().rev().cycle().skip(5 * (helper - 1)).take(choices.len());
        let mut work =
            (1..=DEEPEST).flat_map(|depth| order.clone().map(move |choice| (choice, depth)));
        work.all(|(choice, depth)| search.measure(position, choice, depth).is_some());
    };
    root::with_helpers(limits, help, || deepen(&mut search, position, &choices, limits))
}

/// Visits every legal move, best first, even where chains are too many for `shortlist` to have.
///
/// A chain that was left out wins at once, or is valued by the cows that it takes. Those that take
/// equally many are then equal, and one pass over the moves lists them, holding none.
pub(super) fn for_each_candidate(
    game: &Deviyan,
    position: &Position,
    shortlist: &Shortlist<Move>,
    mut visit: impl FnMut(&Candidate<Move>),
) {
    let mut searched = shortlist.ranked.iter().peekable();
    if !shortlist.complete {
        let listed: HashSet<_> = shortlist.ranked.iter().map(|candidate| candidate.mv).collect();
        let ceiling = shortlist.ranked.first().map_or(0, merit).min(BEST_GUESS);
        for cows in (2..=position.cows.len()).rev() {
            let wins = position.taken + cows >= game.kills;
            let opinion = COW * Score::from(cows) - rule_of_thumb(position);
            let score = if wins { WIN - 1 } else { opinion.min(ceiling).max(-BEST_GUESS) };
            game.for_each_move(position, |mv, next| {
                if next.taken - position.taken == cows && !listed.contains(&mv) {
                    let chain =
                        candidate(game, position, &Choice { mv, next, score, bias: 0 }, &[]);
                    let is_ahead = |other: &&Candidate<Move>| merit(other) >= merit(&chain);
                    while let Some(better) = searched.next_if(is_ahead) {
                        visit(better);
                    }
                    visit(&chain);
                }
            });
        }
    }
    searched.for_each(visit);
}

/// Searches all the choices one ply deeper at a time, and returns them best first.
fn deepen(
    search: &mut Search<'_>,
    position: &Position,
    choices: &[Choice],
    limits: &Limits,
) -> Vec<Finding> {
    let proofs = Transpositions::for_nodes(PROOF_NODES);
    let mut prover = Prover::new(search.game, &proofs, limits);
    let mut findings: Vec<_> = choices
        .iter()
        .map(|&choice| Finding { choice, sequel: Vec::new(), settled: false })
        .collect();
    screen_for_ends(&mut prover, position, &mut findings);
    screen_for_dens(search.game, position, &mut findings, limits);
    for depth in 1..=DEEPEST {
        let mut deeper = findings.clone();
        let proof_nodes = 2_000 + search.meter.nodes() / (2 * deeper.len().max(1) as u64);
        let best = deeper.first().map_or(0, |best| best.choice.score);
        for finding in deeper.iter_mut().filter(|finding| !finding.settled) {
            let depth = deserved_depth(depth, finding.choice.score, best);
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
        // A round takes about as much work as all those before it.
        let has_room = finished && !search.meter.is_half_spent();
        if !has_room || findings.iter().all(|finding| finding.settled) {
            break;
        }
    }
    findings
}

/// The search slights unlikely moves, and would be slow to see some of the shortest ends.
fn screen_for_ends(prover: &mut Prover<'_>, position: &Position, findings: &mut [Finding]) {
    prover.allow(SCREEN_NODES);
    for finding in findings {
        if let Some(score) = prover.end_within(position, &finding.choice.next, SCREEN_PLIES) {
            finding.update(score, |next, length| prover.line(next, length), 0);
            finding.settled = true;
        }
    }
}

/// The same for dens, as far ahead as a puzzle looks.
fn screen_for_dens(game: Deviyan, position: &Position, findings: &mut [Finding], limits: &Limits) {
    const PLIES: i32 = Prover::PUZZLE_PLIES;
    if i32::from(position.in_hand) > i32::from(LAST_PLACEMENTS) + PLIES / 2 {
        return;
    }
    let proofs = Transpositions::for_nodes(SCREEN_NODES);
    let mut prover = Prover::with_dens(game, &proofs, limits);
    prover.allow(SCREEN_NODES);
    for finding in findings.iter_mut().filter(|finding| !finding.settled) {
        if let Some(score) = prover.win_within(LEOPARDS, position, &finding.choice.next, PLIES) {
            finding.update(score, |next, length| prover.line(next, length), 0);
        }
    }
}

/// Most moves are far behind the best, and how far matters little. They are searched less deeply, by
/// two plies at a time so that the same side has the last word.
fn deserved_depth(depth: i32, score: Score, best: Score) -> i32 {
    const GAP_FOR_TWO_PLIES: Score = 40;
    let gap = if is_decided(best) { 0 } else { best - score };
    let least = depth.min(SCREEN_PLIES + depth % 2);
    (depth - 2 * (gap / GAP_FOR_TWO_PLIES).clamp(0, 2)).max(least)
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
