//! The engine's opinion of a puzzle's answer, for its author.

use crate::engine::Engine;
use crate::engine::tutor::Goal;
use crate::job::{Ended, Job, Waker};
use crate::puzzles;
use crate::record::{NodeId, Record};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opinion {
    NoAnswer,
    Checking,
    Agrees,
    Objects(Message),
}

pub(crate) struct AnswerCheck {
    /// The main line, as a list of moves.
    pub(crate) answer: String,
    pub(crate) opinion: Opinion,
    /// The end of the answer and the goal, which are all that the opinion depends on.
    subject: (NodeId, Option<Goal>),
    /// The record's, when the subject was last looked up.
    revision: u64,
    job: Option<Job<Option<Message>>>,
}

fn subject<G: Engine>(record: &Record<G>) -> (NodeId, Option<Goal>) {
    (record.last(), record.info().puzzle.and_then(|puzzle| puzzle.goal))
}

impl AnswerCheck {
    pub(super) fn start<G: Engine>(record: &Record<G>, waker: &Waker) -> Self {
        let (subject, copy) = (subject(record), record.clone());
        let job = (record.move_number(subject.0) > 0).then(|| {
            Job::spawn(waker, move |worker| {
                worker.report(puzzles::task(&copy).objection(&worker.limits()));
            })
        });
        Self {
            answer: record.moves_text(subject.0),
            opinion: if job.is_some() { Opinion::Checking } else { Opinion::NoAnswer },
            subject,
            revision: record.revision(),
            job,
        }
    }

    /// Collects the opinion, or asks again if the answer has changed.
    pub(super) fn follow<G: Engine>(&mut self, record: &Record<G>, waker: &Waker) {
        if std::mem::replace(&mut self.revision, record.revision()) != record.revision() {
            if subject(record) == self.subject {
                self.answer = record.moves_text(self.subject.0);
            } else {
                *self = Self::start(record, waker);
            }
        }
        self.opinion = match self.job.as_ref().map(Job::poll) {
            None | Some(Ok(None)) => return,
            Some(Ok(Some(objection))) => objection.map_or(Opinion::Agrees, Opinion::Objects),
            Some(Err(Ended)) => Opinion::Objects(msg!("analysis-failed")),
        };
        self.job = None;
    }
}
