//! The lessons whose steps are listed in `assets/lessons`.

use std::error::Error;

use serde::Deserialize;

use super::script::{LessonStep, Taught};
use crate::coach::Idea;
use crate::play::Topic;
use crate::rules::State;

macro_rules! lesson {
    ($name:literal) => {
        include_str!(concat!("../../../../../assets/lessons/", $name, ".json"))
    };
}

/// The steps of any lesson but the one on Pallankuli's rules.
pub(super) fn steps<G: Taught>(topic: Topic, game: G) -> Vec<LessonStep<G>> {
    let text = match topic {
        Topic::Basics(_) => lesson!("deviyan"),
        Topic::Idea(Idea::FeedCows) => lesson!("feed-cows"),
        Topic::Idea(Idea::Capture) => lesson!("capture"),
        Topic::Idea(Idea::Guard) => lesson!("guard"),
        Topic::Idea(Idea::KeepMoves) => lesson!("keep-moves"),
        Topic::Idea(Idea::PlanAhead) => lesson!("plan-ahead"),
        Topic::Idea(Idea::SafePoints) => lesson!("safe-points"),
        Topic::Idea(Idea::Hunt) => lesson!("hunt"),
        Topic::Idea(Idea::Wall) => lesson!("wall"),
        Topic::Idea(Idea::KeepRoom) => lesson!("keep-room"),
        Topic::Idea(Idea::Trap) => lesson!("trap"),
        Topic::Idea(Idea::Dens) => lesson!("dens"),
    };
    let read = || {
        let written = serde_json::from_str::<Vec<Written>>(text)?;
        written.into_iter().map(|step| step.read(topic, game)).collect()
    };
    let steps: Result<_, Box<dyn Error>> = read();
    steps.expect("a test reads each lesson")
}

/// A step as its file has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    name: String,
    position: String,
    answers: Vec<String>,
    riddle: bool,
    reply: Option<String>,
    refutation: Option<String>,
    punished: bool,
}

impl Written {
    fn read<G: Taught>(self, topic: Topic, game: G) -> Result<LessonStep<G>, Box<dyn Error>> {
        let start = State::from_position(game, game.parse_position(&self.position)?);
        Ok(LessonStep {
            answers: self.answers.iter().map(|mv| mv.parse()).collect::<Result<_, _>>()?,
            riddle: self.riddle,
            reply: self.reply.map(|mv| mv.parse()).transpose()?,
            refutation: self.refutation.map(|mv| mv.parse()).transpose()?,
            punished: self.punished,
            ..LessonStep::new(topic, &self.name, start)
        })
    }
}
