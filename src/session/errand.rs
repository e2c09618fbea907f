//! Work that may wait for a disk. It runs on another thread, and its sequel then runs on the window's.

use std::time::{Duration, Instant};

use super::{OnTable, Session};
use crate::job::{Ended, Job};
use crate::library::Library;
use crate::text::msg;

pub(super) type Sequel<T> = Box<dyn FnOnce(&mut Session<T>) + Send>;

/// Work that the player is waiting for. There is one at a time.
pub(super) struct Errand<T: ?Sized> {
    pub(super) job: Job<Sequel<T>>,
    begun: Instant,
}

/// Binds the result of some work to what is to be done with it.
pub(super) fn sequel<T: ?Sized, R: Send + 'static>(
    result: R,
    then: impl FnOnce(&mut Session<T>, R) + Send + 'static,
) -> Sequel<T> {
    Box::new(|session| then(session, result))
}

impl<T: OnTable + ?Sized> Session<T> {
    /// For files outside the library, each of which may be slow in its own way.
    pub(super) fn on_disk<R: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> R + Send + 'static,
        then: impl FnOnce(&mut Self, R) + Send + 'static,
    ) {
        let job = self.spawn(work, then);
        self.await_job(job);
    }

    pub(super) fn spawn<R: Send + 'static>(
        &self,
        work: impl FnOnce() -> R + Send + 'static,
        then: impl FnOnce(&mut Self, R) + Send + 'static,
    ) -> Job<Sequel<T>> {
        Job::run(&self.waker, |_| sequel(work(), then))
    }

    pub(super) fn in_library<R: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Library) -> R + Send + 'static,
        then: impl FnOnce(&mut Self, R) + Send + 'static,
    ) {
        let job = self.librarian.ask(|library| sequel(work(library), then));
        self.await_job(job);
    }

    /// Goes on once the catalog has every game and every turn that is on the disk now.
    pub(super) fn with_fresh_catalog(&mut self, then: impl FnOnce(&mut Self) + Send + 'static) {
        self.keep_changes();
        self.librarian.look_again();
        let job = self.librarian.ask_when_read(|_| Box::new(then) as Sequel<T>);
        self.await_job(job);
    }

    pub(super) fn await_job(&mut self, job: Job<Sequel<T>>) {
        self.errand = Some(Errand { job, begun: Instant::now() });
    }

    /// How long the player has been waiting for a disk, if they are.
    pub(crate) fn waited(&self) -> Option<Duration> {
        Some(self.errand.as_ref()?.begun.elapsed())
    }

    pub(super) fn finished_errand(&mut self) -> Option<Sequel<T>> {
        let outcome = self.errand.as_ref()?.job.news()?;
        self.errand = None;
        Some(outcome.unwrap_or_else(|Ended| {
            Box::new(|session| session.notice(msg!("library-refused"), msg!("job-died")))
        }))
    }

    /// A check that has died is simply not made. The next look makes it again.
    pub(super) fn finished_checks(&mut self) -> Vec<Sequel<T>> {
        let mut sequels = Vec::new();
        self.checks.retain(|check| check.news().map(|end| sequels.extend(end)).is_none());
        sequels
    }
}
