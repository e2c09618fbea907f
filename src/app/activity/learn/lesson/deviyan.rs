//! The lessons in Deviyan Keliya, whose steps are listed in `assets/lessons`.

use std::error::Error;

use serde::Deserialize;

use super::script::{LessonStep, Taught};
use crate::play::Topic;
use crate::rules::deviyan::{Move, Point};
use crate::rules::{Deviyan, Game, State};

impl Taught for Deviyan {
    const UNDER_ANY_RULES: bool = false;

    fn steps(&self, topic: Topic) -> Vec<LessonStep<Self>> {
        let text = match topic {
            Topic::Basics(_) => include_str!("../../../../../assets/lessons/deviyan.json"),
            Topic::Idea(_) => include_str!("../../../../../assets/lessons/dens.json"),
        };
        let read = || {
            let written = serde_json::from_str::<Vec<Written>>(text)?;
            written.into_iter().map(|step| step.read(topic, *self)).collect()
        };
        let steps: Result<_, Box<dyn Error>> = read();
        steps.expect("a test reads each lesson")
    }

    fn spots(mv: Move) -> Vec<Point> {
        mv.path().to_vec()
    }
}

/// A step as its file has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    idea: String,
    position: String,
    answers: Vec<String>,
    riddle: bool,
    reply: Option<String>,
    refutation: Option<String>,
}

impl Written {
    fn read(self, topic: Topic, game: Deviyan) -> Result<LessonStep<Deviyan>, Box<dyn Error>> {
        let start = State::from_position(game, game.parse_position(&self.position)?);
        Ok(LessonStep {
            answers: self.answers.iter().map(|mv| mv.parse()).collect::<Result<_, _>>()?,
            riddle: self.riddle,
            reply: self.reply.map(|mv| mv.parse()).transpose()?,
            refutation: self.refutation.map(|mv| mv.parse()).transpose()?,
            ..LessonStep::new(topic, &self.idea, start)
        })
    }
}
