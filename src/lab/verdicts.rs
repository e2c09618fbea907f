//! How far a review's verdicts can be trusted.

use std::fmt;

use crate::coach::review::{Appraisal, appraise_line};
use crate::engine::deviyan::analysis;
use crate::engine::{Candidate, Effort, Engine, Level, Limits};
use crate::record::Severity;
use crate::rules::deviyan::Move;
use crate::rules::{Deviyan, Pallankuli, State};

/// An analysis uses at least half of these, which is five seconds of one core. Nodes, unlike a time,
/// give the same figures on a busy machine.
const LONG_ANALYSIS: u64 = 30_000_000;
/// The points of chance that make a loss which a review should find.
const GREAT_LOSS: u8 = 20;
/// Weak players can trade mistakes for ever, and no game should fill the sample.
const MOST_MOVES: usize = 60;

/// The moves of a game in which a level plays itself, each with the position before it.
fn self_play<G: Engine>(
    game: G,
    level: Level,
    seed: u64,
    most: usize,
) -> (Vec<State<G>>, Vec<G::Move>) {
    let mut state = State::new(game);
    let turn = || {
        let (before, mv) = (state.clone(), G::choose(&state, level, seed, &Limits::default())?);
        state.play(mv).ok().map(|()| (before, mv))
    };
    std::iter::from_fn(turn).take(most).unzip()
}

/// Reviews a round in which level 6 plays itself, and counts its faults.
pub fn faults_of_level_six(game: Pallankuli, seed: u64) -> String {
    let game = Pallankuli { rounds: Some(1), ..game };
    let (_, moves) = self_play(game, Level::STRONGEST, seed, usize::MAX);
    let appraisals = appraise_line(State::new(game), &moves);
    let [slips, mistakes, blunders] = [Severity::Slip, Severity::Mistake, Severity::Blunder]
        .map(|severity| appraisals.iter().filter(|it| it.loss.severity == severity).count());
    format!("{} moves, {slips} slips, {mistakes} mistakes, {blunders} blunders", moves.len())
}

/// Reviews of Deviyan Keliya, checked by a long analysis.
#[derive(Default)]
pub struct Audit {
    /// The moves that took a glance, the usual effort, and more.
    by_effort: [usize; 3],
    /// Mistakes and blunders. All are checked.
    reported: usize,
    borne_out: usize,
    great_losses_found: usize,
    /// The other moves that could be a great loss. Only some are checked.
    unreported: usize,
    sampled: usize,
    great_losses_missed: usize,
}

impl Audit {
    /// Adds a game in which level 3 plays itself. One in `stride` of the unreported moves is checked.
    pub fn add_game(&mut self, game: Deviyan, seed: u64, stride: usize) {
        let (states, moves) = self_play(game, Level::new(3).expect("a level"), seed, MOST_MOVES);
        let appraisals = appraise_line(State::new(game), &moves);
        for (state, appraisal) in states.iter().zip(&appraisals) {
            let steps = [Effort::USUAL, Effort::LONG].map(|effort| appraisal.effort >= effort);
            self.by_effort[steps.into_iter().filter(|reached| *reached).count()] += 1;
            if appraisal.loss.severity >= Severity::Mistake {
                let [top, better, played] = long_analysis(state, appraisal);
                self.reported += 1;
                self.borne_out += usize::from(better >= played + 5 && better + 10 >= top);
                self.great_losses_found += usize::from(top >= played + GREAT_LOSS);
            } else if percent(&appraisal.best) >= 5 && percent(&appraisal.played) <= 95 {
                self.unreported += 1;
                if self.unreported.is_multiple_of(stride) {
                    let [top, _, played] = long_analysis(state, appraisal);
                    self.sampled += 1;
                    self.great_losses_missed += usize::from(top >= played + GREAT_LOSS);
                }
            }
        }
    }
}

impl fmt::Display for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [glance, usual, long] = self.by_effort;
        writeln!(f, "moves: {glance} at a glance, {usual} with the usual effort, {long} longer")?;
        writeln!(f, "mistakes and blunders borne out: {} of {}", self.borne_out, self.reported)?;
        write!(
            f,
            "losses of {GREAT_LOSS} points: {} found; {} missed in {} of the {} other open moves",
            self.great_losses_found, self.great_losses_missed, self.sampled, self.unreported
        )
    }
}

/// The chances of the best move, the review's better move and the move played.
fn long_analysis(state: &State<Deviyan>, appraisal: &Appraisal<Move>) -> [u8; 3] {
    let limits = Limits::default();
    let ranked =
        analysis::shortlist(*state.game(), state.position(), LONG_ANALYSIS, &limits).ranked;
    let chance = |mv| ranked.iter().find(|candidate| candidate.mv == mv).map_or(0, percent);
    [ranked[0].mv, appraisal.best.mv, appraisal.played.mv].map(chance)
}

fn percent(candidate: &Candidate<Move>) -> u8 {
    candidate.value.chance().map_or(0, |chance| chance.percent())
}
