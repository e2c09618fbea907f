//! Valuing the moves of a review, and carrying what is learnt from one to the next.

use super::candidate::{candidate, merit};
use super::player::Player;
use super::root::{self, Choice, DEEPEST};
use super::score::{DEN, Score, WIN, is_decided, plies, seen_from};
use super::search::Search;
use super::transpositions::Transpositions;
use crate::engine::Rivals;
use crate::engine::{Candidate, Level, Limits, Value};
use crate::rules::deviyan::{Deviyan, Move, Position};

/// For the rivals of each move. The move itself gets half as many again, at the most.
const NODES: u64 = 60_000;

pub(super) fn appraise(
    game: Deviyan,
    position: &Position,
    mv: Move,
    limits: &Limits,
) -> Option<Rivals<Deviyan>> {
    let next = game.try_play(position, mv).ok()?;
    let table = Transpositions::for_nodes(NODES);
    let master = Player { nodes: NODES, ..Player::at(Level::STRONGEST) };
    let mut search = master.search(game, position, &table, limits);
    let mut value = |choices: &mut [Choice], deepest: i32, nodes: u64| {
        search.meter.renew(nodes);
        let depth = search.find_best(position, choices, deepest);
        (depth, choices.first().map(|best| with_line(&search, position, best, depth)))
    };
    let mut rivals = root::choices(&game, position);
    rivals.retain(|rival| rival.next != next);
    let (depth, rival) = value(&mut rivals, DEEPEST, NODES);
    let (_, played) = value(&mut [Choice { mv, next, score: 0, bias: 0 }], depth.max(4), NODES / 2);
    let mut appraisal =
        Rivals { position: *position, played: played?, rival, played_is_best: true };
    rank(&mut appraisal);
    Some(appraisal)
}

fn with_line(
    search: &Search<'_>,
    position: &Position,
    choice: &Choice,
    depth: i32,
) -> Candidate<Move> {
    let length = if is_decided(choice.score) { plies(choice.score) } else { depth.max(1) };
    candidate(&search.game, position, choice, &search.line(choice.next, length as usize - 1))
}

/// A move is worth what the best reply to it leaves. The search of the reply saw one ply further,
/// and has itself learnt from the moves after it, so its word stands unless the earlier one is a
/// proof.
pub(super) fn reconcile(
    game: &Deviyan,
    earlier: &mut Rivals<Deviyan>,
    later: &mut Rivals<Deviyan>,
) {
    if is_proof(&earlier.played) && !is_proof(later.best()) {
        carry_forward(game, &earlier.played, later);
        return;
    }
    let reply = later.best();
    let score = one_ply_earlier(score_of(reply));
    let choice = Choice { mv: earlier.played.mv, next: later.position, score, bias: 0 };
    let sequel = &reply.line[..reply.line.len().min(LONGEST_LINE)];
    let revised = candidate(game, &earlier.position, &choice, sequel);
    // Of two proofs, the quicker holds.
    if !is_proof(&earlier.played) || merit(&revised).abs() > merit(&earlier.played).abs() {
        earlier.played = revised;
        rank(earlier);
    }
}

/// A line that is carried back keeps this many moves, so that a change does not travel for ever.
const LONGEST_LINE: usize = 11;

/// Tells `later` what the search of the move before it has proved.
fn carry_forward(game: &Deviyan, proof: &Candidate<Move>, later: &mut Rivals<Deviyan>) {
    let score = one_ply_later(score_of(proof));
    let position = later.position;
    let proved = |line: &[Move]| {
        let (&mv, sequel) = line.split_first()?;
        let next = game.try_play(&position, mv).ok()?;
        Some(candidate(game, &position, &Choice { mv, next, score, bias: 0 }, sequel))
    };
    if score < 0 {
        // Every reply loses.
        for reply in later.rival.iter_mut().chain([&mut later.played]) {
            if let Some(lost) = proved(&reply.line).filter(|_| !is_proof(reply)) {
                *reply = lost;
            }
        }
    } else if let Some(winning) = proved(&proof.line[1..]) {
        if winning.mv == later.played.mv {
            later.played = winning;
        } else {
            later.rival = Some(winning);
        }
    }
    rank(later);
}

fn rank(appraisal: &mut Rivals<Deviyan>) {
    let played = merit(&appraisal.played);
    appraisal.played_is_best = appraisal.rival.as_ref().is_none_or(|rival| played >= merit(rival));
}

fn is_proof(candidate: &Candidate<Move>) -> bool {
    is_decided(score_of(candidate))
}

/// The score that gives a candidate its value. How far off a den is makes no difference to that.
fn score_of(candidate: &Candidate<Move>) -> Score {
    match candidate.value {
        Value::HoldsDen(_) => DEN - 1,
        Value::FacesDen(_) => 1 - DEN,
        // The winner always makes the last move.
        Value::WinIn(moves) => WIN - (2 * Score::from(moves) - 1),
        Value::LossIn(moves) => 2 * Score::from(moves) - WIN,
        _ => merit(candidate),
    }
}

fn one_ply_earlier(score: Score) -> Score {
    -seen_from(score, 1)
}

fn one_ply_later(score: Score) -> Score {
    -seen_from(score, -1)
}
