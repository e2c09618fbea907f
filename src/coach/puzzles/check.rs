//! The engine's opinion of a puzzle's answer, for its author.

use super::judge::task;
use crate::coach::Coach;
use crate::job::{Ended, Job, Waker};
use crate::record::{Goal, NodeId, Record};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnswerStatus {
    NoAnswer,
    Checking,
    Agrees,
    Objects(Message),
}

pub(crate) struct AnswerCheck {
    /// The main line, as a list of moves.
    pub(crate) answer: String,
    pub(crate) status: AnswerStatus,
    /// The end of the answer and the goal, which are all that the status depends on.
    subject: (NodeId, Option<Goal>),
    /// The record's, when the subject was last looked up.
    revision: u64,
    job: Option<Job<Option<Message>>>,
}

fn subject<G: Coach>(record: &Record<G>) -> (NodeId, Option<Goal>) {
    (record.last(), record.info().puzzle.and_then(|puzzle| puzzle.goal))
}

impl AnswerCheck {
    pub(crate) fn start<G: Coach>(record: &Record<G>, waker: &Waker) -> Self {
        let (subject, copy) = (subject(record), record.clone());
        let job = (record.move_number(subject.0) > 0)
            .then(|| Job::run(waker, move |worker| task(&copy).objection(&worker.limits())));
        Self {
            answer: record.moves_text(subject.0),
            status: if job.is_some() { AnswerStatus::Checking } else { AnswerStatus::NoAnswer },
            subject,
            revision: record.revision(),
            job,
        }
    }

    /// Collects the status, or asks again if the answer has changed.
    pub(crate) fn follow<G: Coach>(&mut self, record: &Record<G>, waker: &Waker) {
        if std::mem::replace(&mut self.revision, record.revision()) != record.revision() {
            if subject(record) == self.subject {
                self.answer = record.moves_text(self.subject.0);
            } else {
                *self = Self::start(record, waker);
            }
        }
        self.status = match self.job.as_ref().map(Job::poll) {
            None | Some(Ok(None)) => return,
            Some(Ok(Some(objection))) => {
                objection.map_or(AnswerStatus::Agrees, AnswerStatus::Objects)
            }
            Some(Err(Ended)) => AnswerStatus::Objects(msg!("analysis-failed")),
        };
        self.job = None;
    }
}
