//! Going over a game afterwards, one moment at a time.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::coach::moments::{Moment, Retry, Subject, Success, moments, pupils};
use crate::coach::review::JudgedMove;
use crate::coach::{Coach, Idea, Story};
use crate::job::{Ended, Job, Waker};
use crate::record::Record;

/// The search for a game's moments.
pub(crate) struct RecapSearch<G: Coach> {
    job: Job<RecapReport<G>>,
    /// The share of the moves that have been judged.
    pub(crate) progress: f32,
}

enum RecapReport<G: Coach> {
    Judged(f32),
    Found(Vec<Moment<G>>),
}

impl<G: Coach> RecapSearch<G> {
    /// Of the line through the record's cursor.
    pub(crate) fn start(record: &Record<G>, waker: &Waker) -> Self {
        let end = record.line_from(record.cursor()).last().unwrap_or(record.cursor());
        let (start, moves) = (record.state(record.root()), record.moves_to(end));
        let sides = pupils(record);
        let movers = record.ancestry(end).filter_map(|node| record.mover_into(node));
        let total = movers.filter(|mover| sides.contains(mover)).count();
        let job = Job::run(waker, move |worker| {
            let done = AtomicUsize::new(0);
            let turns = JudgedMove::all(start, &moves, &sides, &worker.limits(), || {
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                worker.report(RecapReport::Judged(done as f32 / total as f32));
            });
            RecapReport::Found(moments(&turns, &sides, &worker.limits()))
        });
        Self { job, progress: 0.0 }
    }

    /// # Errors
    /// If the search has died.
    pub(crate) fn poll(&mut self) -> Result<Option<Recap<G>>, Ended> {
        while let Some(report) = self.job.poll()? {
            match report {
                RecapReport::Judged(share) => self.progress = share,
                RecapReport::Found(moments) => {
                    return Ok(Some(Recap { moments, index: 0, stage: RecapStage::Played }));
                }
            }
        }
        Ok(None)
    }
}

pub(crate) struct Recap<G: Coach> {
    moments: Vec<Moment<G>>,
    /// Past the last moment, the recap is over.
    index: usize,
    stage: RecapStage<G::Move>,
}

/// How far one moment has got. A good move has only the first stage.
#[derive(Clone, Debug)]
pub(crate) enum RecapStage<M> {
    /// What the move in the game led to.
    Played,
    /// The player looks for a better one.
    Asking,
    Tried(Retry<M>),
    Better,
}

impl<G: Coach> Recap<G> {
    pub(crate) fn moments(&self) -> &[Moment<G>] {
        &self.moments
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn moment(&self) -> Option<&Moment<G>> {
        self.moments.get(self.index)
    }

    pub(crate) fn stage(&self) -> &RecapStage<G::Move> {
        &self.stage
    }

    /// What is to be played out from the moment's position.
    pub(crate) fn story(&self) -> Option<&Story<G::Move>> {
        match (&self.moment()?.subject, &self.stage) {
            (Subject::WellDone(story), _) | (_, RecapStage::Tried(Retry { story, .. })) => {
                Some(story)
            }
            (Subject::Oversight(it), RecapStage::Played) => Some(&it.explanation.played),
            (Subject::Oversight(it), RecapStage::Better) => Some(&it.explanation.better),
            (Subject::Oversight(_), RecapStage::Asking) => None,
        }
    }

    /// Whether the better move is what [`Recap::go_on`] would show.
    pub(crate) fn is_unsolved(&self) -> bool {
        match &self.stage {
            RecapStage::Asking => true,
            RecapStage::Tried(retry) => retry.success != Success::AsGoodAsAny,
            RecapStage::Played | RecapStage::Better => false,
        }
    }

    pub(crate) fn go_on(&mut self) {
        let is_mistake = self.moment().and_then(Moment::oversight).is_some();
        match self.stage {
            RecapStage::Played if is_mistake => self.stage = RecapStage::Asking,
            _ if self.is_unsolved() => self.stage = RecapStage::Better,
            _ => self.go_to(self.index + 1),
        }
    }

    /// To the start of this moment or, from there, of the one before.
    pub(crate) fn go_back(&mut self) {
        let is_at_start = matches!(self.stage, RecapStage::Played);
        self.go_to(self.index.saturating_sub(is_at_start.into()));
    }

    pub(crate) fn ask_again(&mut self) {
        self.stage = RecapStage::Asking;
    }

    /// Answers [`RecapStage::Asking`] with a legal move.
    pub(crate) fn try_move(&mut self, mv: G::Move) {
        if let Some(moment) = self.moment()
            && let Some(oversight) = moment.oversight()
        {
            self.stage = RecapStage::Tried(oversight.retry(&moment.before, mv));
        }
    }

    /// The idea behind each mistake that has one.
    pub(crate) fn missed_ideas(&self) -> impl DoubleEndedIterator<Item = Idea> {
        self.moments.iter().filter_map(|moment| moment.oversight()?.explanation.idea)
    }

    /// The idea that was missed most often, or first. If no mistake has one, it is the last that
    /// the course has for the side that erred.
    pub(crate) fn idea_to_learn(&self) -> Option<Idea> {
        let times = |idea: &Idea| self.missed_ideas().filter(|other| other == idea).count();
        self.missed_ideas().rev().max_by_key(times).or_else(|| {
            let side = self.moments.iter().find(|it| it.oversight().is_some())?.before.mover();
            Idea::of(G::KIND).iter().copied().rfind(|idea| idea.side() == Some(side))
        })
    }

    fn go_to(&mut self, index: usize) {
        (self.index, self.stage) = (index.min(self.moments.len()), RecapStage::Played);
    }
}
