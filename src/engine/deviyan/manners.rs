//! Which move the computer plays in a game that is as good as over. `coach::decided` says when it
//! resigns.

use super::den::{Den, leopards_hold, leopards_hold_in_peace};
use super::doors;
use super::root::Choice;
use super::score::{BOLDEST, Score};
use super::terrain::spread;
use crate::rules::deviyan::{CountFrom, Deviyan, Position};

/// Keeps the moves with which lost cows do least to drag the game out. A cow that is taken may
/// start the count of steps again, so they offer none, force none on the leopards, and stand back
/// from a den.
pub(super) fn keep_graceful(game: &Deviyan, choices: &mut Vec<Choice>) {
    let delay = |Choice { next, .. }: &Choice| {
        let held = leopards_hold(game, next);
        let forces_a_capture = held && !leopards_hold_in_peace(game, next);
        let too_near = if held { (spread(spread(next.leopards)) & next.cows).len() } else { 0 };
        (next.can_jump(), forces_a_capture, too_near)
    };
    let least = choices.iter().map(delay).min();
    choices.retain(|choice| Some(delay(choice)) == least);
}

/// Keeps the moves with which safe leopards stay safe, and draws them to the quickest win: into the
/// triangle, where anyone can see the den, and on to the end of the count.
pub(super) fn keep_holding(game: &Deviyan, position: &Position, choices: &mut Vec<Choice>) {
    /// Outweighs any difference of opinion.
    const PULL: Score = 2 * BOLDEST;
    let captures_delay = game.patience.is_some() && game.count_from == CountFrom::Capture;
    choices.retain(|Choice { next, .. }| game.judge(next).is_some() || leopards_hold(game, next));
    for Choice { next, bias, .. } in choices {
        let takes = next.taken > position.taken;
        let hastens =
            if captures_delay { !takes && leopards_hold_in_peace(game, next) } else { takes };
        let in_den = Den::held(game, next).is_some();
        let steps_to_go =
            if in_den { 0 } else { 1 + doors::steps_into(next, doors::nearest(next)) };
        *bias += PULL * Score::from(hastens) - PULL / 4 * Score::from(steps_to_go);
    }
}
