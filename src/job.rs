//! Work on another thread.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use crate::engine::{Limits, Stop};

/// [`on_all_cores`] for light work, of which a little would not repay a thread.
pub(crate) fn in_parallel<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    const FEWEST: usize = 256;
    if items.len() < FEWEST { items.iter().map(work).collect() } else { on_all_cores(items, work) }
}

/// Shares the items out among the cores. The answers keep their order.
pub(crate) fn on_all_cores<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let do_share = |share: &[T]| Vec::from_iter(share.iter().map(&work));
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut shares = items.chunks(items.len().div_ceil(cores).max(1));
    thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| do_share(share))));
        let mut answers = do_share(own);
        for thread in threads {
            answers.extend(thread.join().unwrap_or_else(|bug| resume_unwind(bug)));
        }
        answers
    })
}

/// Tells the window that a worker has news, so that it need not poll.
#[derive(Clone)]
pub(crate) struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub(crate) fn wake(&self) {
        (self.0)();
    }
}

/// A worker thread and its reports. Dropping the job stops the worker and discards all that it has
/// sent, which is how an answer to an old question never arrives.
pub(crate) struct Job<T> {
    stop: Stop,
    reports: Receiver<T>,
}

/// The worker is gone and has nothing more to report. If an answer was due, it has died.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ended;

/// The worker's end of a [`Job`].
pub(crate) struct Worker<T> {
    stop: Stop,
    reports: Sender<T>,
    /// After `reports`, so that it is dropped after them.
    waker: LastWake,
}

/// Wakes the window when a worker ends, however it does.
struct LastWake(Waker);

impl Drop for LastWake {
    fn drop(&mut self) {
        self.0.wake();
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (job, worker) = Self::for_worker(waker);
        // A worker that panics, or that the system refuses to start, ends with no report.
        thread::Builder::new().spawn(move || work(&worker)).ok();
        job
    }

    /// For work with one answer.
    pub(crate) fn run(waker: &Waker, work: impl FnOnce(&Worker<T>) -> T + Send + 'static) -> Self {
        Self::spawn(waker, |worker| {
            worker.report(work(worker));
        })
    }

    /// For work that may find nothing, or be stopped first. The job then ends with no report.
    pub(crate) fn seek(
        waker: &Waker,
        work: impl FnOnce(&Limits) -> Option<T> + Send + 'static,
    ) -> Self {
        Self::spawn(waker, |worker| {
            if let Some(found) = work(&worker.limits()) {
                worker.report(found);
            }
        })
    }

    /// For work that a thread of longer life is to do.
    pub(crate) fn for_worker(waker: &Waker) -> (Self, Worker<T>) {
        let ((sender, reports), stop) = (mpsc::channel(), Stop::default());
        let worker = Worker { stop: stop.clone(), reports: sender, waker: LastWake(waker.clone()) };
        (Self { stop, reports }, worker)
    }

    /// The next report, if one has come.
    pub(crate) fn poll(&self) -> Result<Option<T>, Ended> {
        match self.reports.try_recv() {
            Ok(report) => Ok(Some(report)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Ended),
        }
    }

    /// The same, but `None` while there is nothing to hear.
    pub(crate) fn news(&self) -> Option<Result<T, Ended>> {
        self.poll().transpose()
    }

    /// Waits for the next report, but no longer than `patience`.
    pub(crate) fn wait(&self, patience: Duration) -> Option<T> {
        self.reports.recv_timeout(patience).ok()
    }

    /// Asks the worker to answer with what it has.
    pub(crate) fn hurry(&self) {
        self.stop.raise();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T> Worker<T> {
    /// Limits that end a search when the job is hurried or dropped.
    pub(crate) fn limits(&self) -> Limits {
        Limits::default().until(self.stop.clone())
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.stop.is_raised()
    }

    /// False if nobody is listening any more.
    pub(crate) fn report(&self, report: T) -> bool {
        let heard = self.reports.send(report).is_ok();
        self.waker.0.wake();
        heard
    }
}
