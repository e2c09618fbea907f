//! A lesson as a list of steps. `lessons.ftl` has their words.

use crate::app::facts::Playable;
use crate::app::i18n::with_rules;
use crate::play::Topic;
use crate::rules::{Game, State};
use crate::text::{Arg, Message, msg};

/// A game that has a lesson.
pub(crate) trait Taught: Playable {
    /// Whether its basics can be taught under any house rules, and not only under those that New
    /// Game offers first.
    const UNDER_ANY_RULES: bool;

    fn steps(&self, topic: Topic) -> Vec<LessonStep<Self>>;

    /// What a player clicks to make a move, in order.
    fn spots(mv: Self::Move) -> Vec<Self::Spot>;

    /// The move that wins most for the mover at once, if any wins something.
    fn punishment(state: &State<Self>) -> Option<Self::Move>;
}

/// One position, and what is said of it.
pub(crate) struct LessonStep<G: Game> {
    pub(super) topic: Topic,
    /// Its messages are `lesson-TOPIC-NAME` and others that start so.
    pub(super) name: String,
    /// What those messages may quote, besides the house rules.
    pub(super) facts: Vec<(&'static str, Arg)>,
    pub(super) start: State<G>,
    /// The moves that pass it; the first is marked. With none, the step is only to be read.
    pub(super) answers: Vec<G::Move>,
    /// Whether the player has one try before the answer is marked.
    pub(super) riddle: bool,
    /// What the other side plays after an answer.
    pub(super) reply: Option<G::Move>,
    /// What it plays after any other move, if it can.
    pub(super) refutation: Option<G::Move>,
    /// Whether it answers any other move by taking what that left.
    pub(super) punished: bool,
}

/// What is said after the last step.
pub(super) fn conclusion<G: Game>(topic: Topic, game: &G) -> Message {
    match topic {
        Topic::Basics(_) => with_rules(message(topic, "end"), game),
        Topic::Idea(idea) => msg!("lesson-remember", rule = idea.rule()),
    }
}

fn message(topic: Topic, name: &str) -> Message {
    match topic {
        Topic::Basics(kind) => Message::new(format!("lesson-{kind}-{name}")),
        Topic::Idea(idea) => Message::new(format!("lesson-{}-{name}", idea.name())),
    }
}

impl<G: Taught> LessonStep<G> {
    /// A step that is only to be read.
    pub(super) fn new(topic: Topic, name: &str, start: State<G>) -> Self {
        Self {
            topic,
            name: name.to_owned(),
            facts: Vec::new(),
            start,
            answers: Vec::new(),
            riddle: false,
            reply: None,
            refutation: None,
            punished: false,
        }
    }

    pub(super) fn title(&self) -> Message {
        self.message("")
    }

    pub(super) fn text(&self) -> Message {
        self.message("-text")
    }

    pub(super) fn task(&self) -> Option<Message> {
        self.answers.first().map(|_| self.message("-task"))
    }

    /// What came of an answer.
    pub(super) fn result(&self) -> Message {
        self.message("-done")
    }

    /// Why any other move is taken back.
    pub(super) fn correction(&self) -> Message {
        match self.topic {
            _ if !self.riddle => msg!("lesson-miss"),
            Topic::Basics(_) => self.message("-miss"),
            Topic::Idea(_) => message(self.topic, "miss"),
        }
    }

    /// What the other side plays after `mv`, if anything.
    pub(super) fn reply_to(&self, mv: G::Move) -> Option<G::Move> {
        if self.answers.contains(&mv) {
            return self.reply;
        }
        let mut state = self.start.clone();
        state.play(mv).ok()?;
        let is_punished = self.punished && state.mover() != self.start.mover();
        if is_punished { G::punishment(&state) } else { self.refutation }
    }

    fn message(&self, suffix: &str) -> Message {
        let bare = message(self.topic, &format!("{}{suffix}", self.name));
        let quote =
            |message: Message, (name, fact): &(&'static str, Arg)| message.with(name, fact.clone());
        self.facts.iter().fold(with_rules(bare, self.start.game()), quote)
    }
}
