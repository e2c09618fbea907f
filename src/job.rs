//! Work on another thread.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;

use crate::engine::{Limits, Stop};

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
    waker: Waker,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(waker: &Waker, work: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (sender, reports) = mpsc::channel();
        let (stop, waker) = (Stop::default(), waker.clone());
        let worker = Worker { stop: stop.clone(), reports: sender, waker: waker.clone() };
        // A worker that panics, or that the system refuses to start, ends with no report.
        let run = move || {
            panic::catch_unwind(AssertUnwindSafe(|| work(&worker))).ok();
            drop(worker);
            waker.wake();
        };
        thread::Builder::new().spawn(run).ok();
        Self { stop, reports }
    }

    /// The next report, if one has come.
    pub(crate) fn poll(&self) -> Result<Option<T>, Ended> {
        match self.reports.try_recv() {
            Ok(report) => Ok(Some(report)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Ended),
        }
    }

    /// Waits for the next report. `None` if the worker ends without one.
    pub(crate) fn wait(self) -> Option<T> {
        self.reports.recv().ok()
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
        self.waker.wake();
        heard
    }
}
