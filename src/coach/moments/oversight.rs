//! A mistake that can be explained, and other tries in its place.

use std::sync::Arc;

use crate::coach::Coach;
use crate::coach::answer::{Answer, answer};
use crate::coach::explain::{Explanation, Story, flatters, foresee, looks_wrong};
use crate::coach::puzzles::is_as_good;
use crate::coach::review::Appraisal;
use crate::engine::{Effort, Limits};
use crate::rules::State;
use crate::text::{Message, msg};

/// The engine's lines are shown to these lengths, the first that has something to name.
const DEEP_LINES: [usize; 3] = [4, 6, 8];

#[derive(Clone, Debug)]
pub(crate) struct Oversight<G: Coach> {
    pub(crate) explanation: Explanation<G>,
    /// Says so, if it did most to lose the game.
    pub(crate) turning_point: Option<Message>,
    answer: Arc<Answer<G::Move>>,
}

/// How a move does in the place of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Success {
    AsGoodAsAny,
    /// Better than the mistake, and no more.
    Partial,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Retry<M> {
    pub(crate) success: Success,
    pub(crate) remark: Message,
    pub(crate) story: Story<M>,
}

impl<G: Coach> Oversight<G> {
    /// `None` unless the engine finds the move plainly worse than the best, and a person could have
    /// seen why.
    pub(crate) fn seen(state: &State<G>, played: G::Move, limits: &Limits) -> Option<Self> {
        let answer = looks_wrong(state, played).then(|| answer(state, Effort::USUAL, limits))??;
        let best = answer.best();
        if !state.game().is_plainly_worse(state.position(), best, answer.candidate(played)?) {
            return None;
        }
        let explanation = Explanation::seen(state, played, best.mv)?;
        Some(Self { explanation, turning_point: None, answer })
    }

    /// The move that lost a game, which is shown however hard it was to see.
    pub(super) fn fatal(
        state: &State<G>,
        appraisal: &Appraisal<G::Move>,
        limits: &Limits,
    ) -> Option<Self> {
        let answer = answer(state, appraisal.effort.max(Effort::USUAL), limits)?;
        let (best, played) = (&appraisal.best, &appraisal.played);
        let (before, after) = (best.value.chance()?.percent(), played.value.chance()?.percent());
        let turned = |key| Some(Message::new(key).with("before", before).with("after", after));
        if let Some(explanation) = Explanation::seen(state, played.mv, best.mv) {
            return Some(Self { explanation, turning_point: turned("moment-turned"), answer });
        }
        let cut = |length: usize| [played, best].map(|it| &it.line[..length.min(it.line.len())]);
        let named = DEEP_LINES
            .into_iter()
            .map(cut)
            .filter(|[_, better]| !flatters(state, better))
            .find_map(|[played, better]| Explanation::of_lines(state, played, better));
        let explanation = named.unwrap_or_else(|| {
            let [played, better] = cut(DEEP_LINES[0]);
            Explanation::unnamed(state, played, better)
        });
        Some(Self { explanation, turning_point: turned("moment-turned-unseen"), answer })
    }

    /// The word on a legal move in the position where the mistake was made.
    pub(crate) fn retry(&self, state: &State<G>, tried: G::Move) -> Retry<G::Move> {
        let (game, position) = (state.game(), state.position());
        let Explanation { played, better, .. } = &self.explanation;
        if tried == played.first_move() {
            let remark = msg!("retry-same");
            return Retry { success: Success::None, remark, story: played.clone() };
        } else if tried == better.first_move() {
            let remark = msg!("retry-best");
            return Retry { success: Success::AsGoodAsAny, remark, story: better.clone() };
        }
        let value = self.answer.candidate(tried);
        let is_right = value.is_some_and(|it| is_as_good(state, self.answer.best(), it))
            && !value.is_some_and(|it| game.is_plainly_worse(position, self.answer.best(), it));
        let is_improvement = value
            .zip(self.answer.candidate(played.first_move()))
            .is_some_and(|(tried, played)| game.is_plainly_worse(position, tried, played));
        if !is_right
            && !is_improvement
            && let Some(seen) = Explanation::seen(state, tried, better.first_move())
        {
            return Retry { success: Success::None, remark: seen.headline, story: seen.played };
        }
        let (success, remark) = match (is_right, is_improvement) {
            (true, _) => (Success::AsGoodAsAny, msg!("retry-as-good")),
            (false, true) => (Success::Partial, msg!("retry-better")),
            (false, false) => (Success::None, msg!("retry-no-better")),
        };
        let length = self.explanation.length().min(DEEP_LINES[0]);
        let line = foresee(game, position, tried, length).filter(|_| !G::may_repeat(state));
        let line = line.map_or_else(|| vec![tried], |it| it.line);
        Retry { success, remark, story: Story::of(state, &line) }
    }
}
