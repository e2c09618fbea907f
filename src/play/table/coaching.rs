//! The coach at a game that is being played. It speaks only of a mistake that could have been seen.

use super::{Happening, Table};
use crate::coach::moments::{Oversight, Preparation};
use crate::coach::{Coach, Explanation};
use crate::job::{Ended, Job};
use crate::play::Mode;
use crate::record::{Edit, NodeId};

/// The coach's look at the move that a person has just made. The computer waits for it.
pub(super) enum Caution<G: Coach> {
    Looking(Job<Option<Oversight<G>>>),
    Given(Box<Explanation<G>>),
}

#[derive(Default)]
pub(super) struct Coaching<G: Coach> {
    pub(super) is_wanted: bool,
    /// The last move that was spoken of. Whoever plays it again means it.
    cautioned: Option<NodeId>,
    /// Whether or not the coach is wanted now, the game may be gone over afterwards.
    preparation: Option<Preparation<G>>,
}

impl<G: Coach> Table<G> {
    pub(crate) fn set_coached(&mut self, is_wanted: bool) {
        self.coaching.is_wanted = is_wanted;
        self.here.caution.take_if(|_| !is_wanted);
    }

    /// Whether this is a game that the coach can help with. A player far away has not agreed to it.
    pub(crate) fn can_be_coached(&self) -> bool {
        self.mode() == Mode::Play && !self.is_far() && self.seats().has_person()
    }

    pub(crate) fn is_coached(&self) -> bool {
        self.coaching.is_wanted && self.can_be_coached()
    }

    /// Why the last move was a mistake, until the player takes it back or plays on.
    pub(crate) fn caution(&self) -> Option<&Explanation<G>> {
        if let Some(Caution::Given(why)) = &self.here.caution { Some(why) } else { None }
    }

    /// Has the coach look at the move that a person has just chosen.
    pub(super) fn watch_move(&mut self) {
        let node = self.cursor();
        let (Some(parent), Some(mv)) = (self.record.parent(node), self.record.move_into(node))
        else {
            return;
        };
        let before = self.record.state(parent);
        self.coaching.preparation.get_or_insert_with(Preparation::start).add(before.clone(), mv);
        if !self.is_coached() {
            return;
        }
        if self.is_on_main_line() && !self.record.info().is_coached() {
            // A record that is full has no room to say so.
            self.record.apply(Edit::Info(self.record.info().clone().coached())).ok();
        }
        let goes_on = self.outcome().is_none() && !self.is_between_rounds;
        if goes_on && self.coaching.cautioned != Some(node) {
            let look = Job::run(&self.waker, move |worker| {
                let oversight = Oversight::seen(&before, mv, &worker.limits());
                oversight.filter(|it| it.explanation.easy_lines(&before) > 0)
            });
            self.here.caution = Some(Caution::Looking(look));
        }
    }

    pub(super) fn poll_caution(&mut self) {
        let Some(Caution::Looking(job)) = &self.here.caution else { return };
        match job.poll() {
            Ok(None) => {}
            Ok(Some(None)) | Err(Ended) => self.here.caution = None,
            Ok(Some(Some(oversight))) => {
                self.here.caution = Some(Caution::Given(Box::new(oversight.explanation)));
                self.coaching.cautioned = Some(self.cursor());
                self.happenings.push(Happening::Advised);
            }
        }
    }
}
