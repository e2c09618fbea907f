//! The few moves of a game that are worth going over: mistakes that could have been seen, and one
//! thing that each player did well.

mod oversight;
mod preparation;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

pub(crate) use oversight::{Oversight, Retry, Success};
pub(crate) use preparation::Preparation;

use super::Coach;
use super::explain::{Explanation, LONGEST_LINE, SHORTEST_LINE, Story, foresee};
use super::review::{Appraisal, JudgedMove, fatal_move};
use crate::engine::{Chance, Limits};
use crate::record::{Record, Severity};
use crate::rules::{Game, Side, State};
use crate::text::msg;

/// Of one player's mistakes. Deviyan Keliya has one round.
const MOST_IN_A_ROUND: usize = 3;
const MOST_IN_A_GAME: usize = 6;
/// The same chance, missed again within this many moves, is one mistake.
const SOON_AFTER: usize = 4;
/// So many good moves are searched for one whose merit can be named.
const PRAISES_TRIED: usize = 5;

#[derive(Clone, Debug)]
pub(crate) struct Moment<G: Coach> {
    /// Of the move.
    pub(crate) number: usize,
    pub(crate) before: State<G>,
    pub(crate) subject: Subject<G>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject<G: Coach> {
    Oversight(Box<Oversight<G>>),
    WellDone(Story<G::Move>),
}

impl<G: Coach> Moment<G> {
    pub(crate) fn oversight(&self) -> Option<&Oversight<G>> {
        match &self.subject {
            Subject::Oversight(oversight) => Some(oversight),
            Subject::WellDone(_) => None,
        }
    }

    fn at(turn: &JudgedMove<G>, subject: Subject<G>) -> Self {
        Self { number: turn.number, before: turn.before.clone(), subject }
    }
}

/// The sides whose moves are gone over: the people here, or both if nobody here played.
pub(crate) fn pupils<G: Game>(record: &Record<G>) -> Vec<Side> {
    record.reader().map_or(Side::BOTH.to_vec(), |reader| vec![reader])
}

/// The mistakes of `sides` in the order of the game, and then a good move of each.
pub(crate) fn moments<G: Coach>(
    turns: &[JudgedMove<G>],
    sides: &[Side],
    limits: &Limits,
) -> Vec<Moment<G>> {
    let of_side = |side: &Side| -> Vec<_> {
        turns.iter().filter(|turn| turn.appraisal.mover == *side).collect()
    };
    let mut found: Vec<_> = sides.iter().flat_map(|it| mistakes(&of_side(it), limits)).collect();
    found.sort_by_key(|moment| moment.number);
    found.extend(sides.iter().filter_map(|side| well_done(&of_side(side))));
    found
}

/// Of one player's turns.
fn mistakes<G: Coach>(turns: &[&JudgedMove<G>], limits: &Limits) -> Vec<Moment<G>> {
    let moment = |turn, oversight| Moment::at(turn, Subject::Oversight(Box::new(oversight)));
    let fatal = ruinous_turn(turns).and_then(|turn| {
        Some(moment(turn, Oversight::fatal(&turn.before, &turn.appraisal, limits)?))
    });
    let mut chosen = Vec::from_iter(fatal);

    let mut suspects: Vec<_> = turns
        .iter()
        .filter_map(|turn| Some((*turn, weight(&turn.before, &turn.appraisal)?)))
        .collect();
    suspects.sort_by_key(|(_, weight)| Reverse(*weight));
    for (turn, _) in suspects {
        let round = |state: &State<G>| G::round(state.position());
        let in_round = chosen.iter().filter(|it| round(&it.before) == round(&turn.before)).count();
        let is_told = chosen.iter().any(|moment| {
            let better = moment.oversight().map(|it| it.explanation.better.first_move());
            let distance = moment.number.abs_diff(turn.number);
            distance == 0 || distance <= SOON_AFTER && better == Some(turn.appraisal.best.mv)
        });
        if chosen.len() < MOST_IN_A_GAME && in_round < MOST_IN_A_ROUND && !is_told {
            let oversight = Oversight::seen(&turn.before, turn.appraisal.played.mv, limits);
            chosen.extend(oversight.map(|oversight| moment(turn, oversight)));
        }
    }
    chosen
}

/// Of a loser's faults up to their last good chance, the costliest that they never recovered from.
fn ruinous_turn<'a, G: Coach>(turns: &[&'a JudgedMove<G>]) -> Option<&'a JudgedMove<G>> {
    let verdict =
        |turn: &&JudgedMove<G>| (turn.appraisal.mover, turn.appraisal.verdict(turn.before.game()));
    let last = fatal_move(&Vec::from_iter(turns.iter().map(verdict)))?;
    let chance = |turn: &JudgedMove<G>| turn.appraisal.best.value.chance().map(Chance::percent);
    let is_for_good = |at: &usize| turns[at + 1..].iter().all(|it| chance(it) < chance(turns[*at]));
    let faults = (0..last).filter(|at| turns[*at].appraisal.loss.severity > Severity::None);
    let faults = faults.filter(is_for_good).chain([last]).map(|at| turns[at]);
    faults.max_by_key(|turn| turn.appraisal.loss.amount)
}

/// How much a mistake has to teach, if it could be seen: easy lines first, then the gravest.
fn weight<G: Coach>(
    state: &State<G>,
    appraisal: &Appraisal<G::Move>,
) -> Option<impl Ord + Copy + use<G>> {
    let Appraisal { best, played, loss, .. } = appraisal;
    let is_worse = state.game().is_plainly_worse(state.position(), best, played);
    let seen = is_worse.then(|| Explanation::seen(state, played.mv, best.mv))??;
    let size = i64::from(loss.amount) + i64::from(seen.gain);
    Some((seen.easy_lines(state), seen.length() < LONGEST_LINE, loss.severity, size))
}

/// The faultless move that can be seen to do most beside a middling one, or else beside the worst,
/// and what that would have done worse.
fn well_done<G: Coach>(turns: &[&JudgedMove<G>]) -> Option<Moment<G>> {
    let merit = |turn: &JudgedMove<G>| {
        let (state, Appraisal { best, played, loss, .. }) = (&turn.before, &turn.appraisal);
        let (game, position) = (state.game(), state.position());
        let is_faultless =
            loss.severity == Severity::None && !game.is_plainly_worse(position, best, played);
        if !is_faultless || G::may_repeat(state) {
            return None;
        }
        let count = |mv| Some(foresee(game, position, mv, SHORTEST_LINE)?.count);
        let successors = game.successors(position).into_iter();
        let mut counts: Vec<_> = successors.filter_map(|(mv, _)| Some((count(mv)?, mv))).collect();
        counts.sort_by_key(|(count, _)| *count);
        let (own, middling) = (count(played.mv)?, counts[counts.len().checked_sub(2)? / 2]);
        let worst = counts[0];
        let (_, foil) = if middling.0 < own { middling } else { worst };
        Some(((own - middling.0, own - worst.0), foil))
    };
    let mut judged: Vec<_> = turns.iter().filter_map(|turn| Some((*turn, merit(turn)?))).collect();
    judged.sort_by_key(|(_, (gain, _))| Reverse(*gain));
    let contrasted = judged.iter().take(PRAISES_TRIED).find_map(|(turn, (_, foil))| {
        let seen = Explanation::seen(&turn.before, *foil, turn.appraisal.played.mv)?;
        Some((*turn, Some(msg!("moment-avoided", fault = seen.headline))))
    });
    let (turn, upshot) = contrasted.or_else(|| Some((judged.first()?.0, None)))?;
    let story = Story { upshot, ..Story::of(&turn.before, &[turn.appraisal.played.mv]) };
    Some(Moment::at(turn, Subject::WellDone(story)))
}
