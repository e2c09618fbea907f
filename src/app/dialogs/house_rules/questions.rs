//! The questions that find a family's rules for Pallankuli, and what the answers come to.

use super::chosen::ChosenRules;
use crate::rules::{GameKind, Pallankuli};
use crate::text::{Message, msg};

const MOST_PICTURES: usize = 3;

pub(super) struct RuleQuestion {
    /// Its messages are `ask-NAME` and, for each answer, `ask-NAME-VALUE`.
    name: &'static str,
    pub(super) rule: &'static str,
    pub(super) answers: &'static [Answer],
}

/// The values of a rule that an answer covers, with the likeliest first. A later question tells
/// them apart.
pub(super) type Answer = &'static [&'static str];

pub(super) const QUESTIONS: &[RuleQuestion] = &[
    RuleQuestion::new("direction", "direction", &[&["anticlockwise"], &["clockwise"]]),
    RuleQuestion::new(
        "seeds",
        "seeds",
        &[&["5", "4", "3"], &["6"], &["12", "7", "8", "9", "10", "11"]],
    ),
    RuleQuestion::new("how-many", "seeds", &[&["3"], &["4"], &["5"]]),
    RuleQuestion::new("how-many", "seeds", &[&["7"], &["10"], &["12"], &["8"], &["9"], &["11"]]),
    RuleQuestion::new(
        "capture",
        "capture",
        &[&["beyond", "onward", "run"], &["opposite"], &["both"]],
    ),
    RuleQuestion::new("then", "capture", &[&["beyond"], &["onward"], &["run"]]),
    RuleQuestion::new("cow", "cow", &[&["owner"], &["sower"], &["none"]]),
    RuleQuestion::new("cow-size", "cow-size", &[&["4"], &["5"], &["6"], &["3"]]),
    RuleQuestion::new("round-end", "round-end", &[&["row-empty"], &["board-empty"]]),
    RuleQuestion::new("leftover", "leftover", &[&["reserve"], &["hole"]]),
    RuleQuestion::new("kasi", "kasi", &[&["no"], &["yes"]]),
];

impl RuleQuestion {
    const fn new(name: &'static str, rule: &'static str, answers: &'static [Answer]) -> Self {
        Self { name, rule, answers }
    }

    /// The answers that get a picture, and the rarer numbers that do not.
    pub(super) fn pictured_and_others(&self) -> (&'static [Answer], &'static [Answer]) {
        self.answers.split_at(self.answers.len().min(MOST_PICTURES))
    }

    pub(super) fn text(&self) -> Message {
        Message::new(format!("ask-{}", self.name))
    }

    pub(super) fn answer_text(&self, answer: Answer) -> Message {
        match answer[0].parse::<u8>() {
            Ok(seeds) if answer.len() == 1 => msg!("value-seeds", seeds = seeds),
            _ => Message::new(format!("ask-{}-{}", self.name, answer[0])),
        }
    }

    fn arises(&self, rules: &ChosenRules) -> bool {
        rules.has_use_for(self.rule)
            && self.answers.iter().any(|answer| answer.contains(&rules.get(self.rule)))
    }
}

/// The questions that have been put so far, by their place in [`QUESTIONS`]. `None` is "Not sure".
#[derive(Default)]
pub(super) struct Interview(Vec<(usize, Option<Answer>)>);

impl Interview {
    /// The next question and its place, unless there are no more.
    pub(super) fn question(&self) -> Option<(usize, &'static RuleQuestion)> {
        let (rules, next) = (self.rules(), self.0.last().map_or(0, |(place, _)| place + 1));
        QUESTIONS.iter().enumerate().skip(next).find(|(_, question)| question.arises(&rules))
    }

    pub(super) fn answer(&mut self, answer: Option<Answer>) {
        self.0.extend(self.question().map(|(place, _)| (place, answer)));
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// Takes back the last answer, and returns it.
    pub(super) fn back(&mut self) -> Option<Answer> {
        self.0.pop()?.1
    }

    /// The answers, with whatever they leave open taken from the preset that is most like them.
    pub(super) fn rules(&self) -> ChosenRules {
        let amend = |(rules, changes): (ChosenRules, Vec<&'static str>),
                     (rule, answer): (&'static str, Answer)| {
            if answer.contains(&rules.get(rule)) {
                (rules, changes)
            } else {
                (rules.with(rule, answer[0]), [changes, vec![rule]].concat())
            }
        };
        let amended = ChosenRules::presets(GameKind::Pallankuli).into_iter().map(|(_, preset)| {
            let (rules, mut changes) = self.answers().fold((preset, Vec::new()), amend);
            changes.dedup();
            (rules, changes.len())
        });
        let nearest = amended.min_by_key(|(_, changes)| *changes);
        let standard = ChosenRules::new(&Pallankuli::CLASSIC, None);
        let rules = nearest.map_or_else(|| standard.clone(), |(rules, _)| rules);
        let idle =
            QUESTIONS.iter().map(|question| question.rule).find(|rule| !rules.has_use_for(rule));
        idle.map_or_else(|| rules.clone(), |rule| rules.with(rule, standard.get(rule)))
    }

    /// Whether the player was not sure of a rule, when it was last asked about.
    pub(super) fn is_guess(&self, rule: &str) -> bool {
        let last = self.0.iter().rfind(|(place, _)| QUESTIONS[*place].rule == rule);
        last.is_some_and(|(_, answer)| answer.is_none())
    }

    fn answers(&self) -> impl Iterator<Item = (&'static str, Answer)> {
        self.0.iter().filter_map(|&(place, answer)| Some((QUESTIONS[place].rule, answer?)))
    }
}
