//! What the lessons need to know of Deviyan Keliya.

use super::script::{LessonStep, Taught};
use super::written;
use crate::play::Topic;
use crate::rules::deviyan::{Move, Point};
use crate::rules::{Deviyan, Game, State};

impl Taught for Deviyan {
    const UNDER_ANY_RULES: bool = false;

    fn steps(&self, topic: Topic) -> Vec<LessonStep<Self>> {
        written::steps(topic, *self)
    }

    fn spots(mv: Move) -> Vec<Point> {
        mv.path().to_vec()
    }

    fn punishment(state: &State<Self>) -> Option<Move> {
        let game = state.game();
        let ends_the_game = |mv: &Move| {
            game.try_play(state.position(), *mv).is_ok_and(|next| game.outcome(&next).is_some())
        };
        state.moves().into_iter().find(|mv| mv.is_jump() || ends_the_game(mv))
    }
}
