//! What happens at the table by itself as time passes.

use std::time::Duration;

use super::Table;
use super::state::Onward;
use crate::coach::{Analysis, Coach};
use crate::engine::Level;
use crate::job::{Ended, Job};
use crate::record::Ending;
use crate::text::msg;

/// How long a position stays before a move that nobody clicks. Watching needs longer than playing,
/// where the position is one's own doing.
const BEFORE_REPLY: Duration = Duration::from_millis(350);
const WHILE_WATCHING: Duration = Duration::from_millis(800);
/// A refutation stays for long enough to see what has been lost.
const BEFORE_TAKING_BACK: Duration = Duration::from_millis(2000);

/// What the people at the table are doing, which is all that the game knows of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Watching a move being shown.
    Following,
    /// Busy with a dialog or another screen.
    Away,
    Ready,
    /// Ready, and wanting a reply with no pause.
    Impatient,
}

impl<G: Coach> Table<G> {
    /// Collects the workers' news, and makes any move that is due at `now`. Returns how soon to
    /// call again if a pause is running; a worker with news calls the waker instead.
    pub(crate) fn tick(&mut self, now: Duration, audience: Audience) -> Option<Duration> {
        self.poll_workers();
        if audience == Audience::Following {
            self.pause.reset();
            return None;
        }
        // Only now, so that no word on a move comes before the move has been seen.
        self.poll_ruling();
        self.poll_caution();
        let remaining = self.pause.remaining(self.pause_length(audience), now);
        if audience == Audience::Away || !self.is_due() || self.here.caution.is_some() {
            return None;
        }
        if remaining.is_none() {
            let (onward, from) = (self.here.onward, self.cursor());
            let is_for_person = self.moves_for_person();
            self.proceed();
            let is_for_person = is_for_person && self.cursor() != from;
            let goes_on =
                self.here.onward.is_live() && !self.is_between_rounds && self.outcome().is_none();
            if goes_on && let Onward::Finishing { has_moved_for_person } = onward {
                let has_moved_for_person = has_moved_for_person || is_for_person;
                self.here.onward = Onward::Finishing { has_moved_for_person };
            }
            self.look_for_auto_moves();
        }
        remaining
    }

    /// Whether something is to happen that is nobody's to click, now or once the computer has
    /// thought.
    pub(crate) fn is_due(&self) -> bool {
        if self.is_between_rounds && self.seats().has_person() || self.caution().is_some() {
            return false;
        }
        self.is_thinking()
            || self.moves_for_person()
            || matches!(self.here.onward, Onward::Autoplay | Onward::Arriving)
            || self.is_puzzles_turn()
    }

    /// Whether a person is waiting for a move that will come by itself.
    pub(crate) fn awaits_reply(&self) -> bool {
        let is_thinking = self.is_thinking() && self.seats().has_person();
        self.is_due() && (is_thinking || self.is_puzzles_turn())
    }

    fn pause_length(&self, audience: Audience) -> Duration {
        if self.is_refuted() {
            BEFORE_TAKING_BACK
        } else if self.is_autoplaying() || !self.seats().has_person() {
            WHILE_WATCHING
        } else if audience == Audience::Impatient || self.is_finishing() {
            Duration::ZERO
        } else if self.moves_for_person() {
            WHILE_WATCHING
        } else {
            BEFORE_REPLY
        }
    }

    fn poll_workers(&mut self) {
        self.look_for_auto_moves();
        if self.here.thought.is_none()
            && let Some(level) = self.thinker()
        {
            let state = self.record.state(self.cursor());
            let seed = self.seeds.draw::<G>();
            self.here.thought =
                Some(Job::seek(&self.waker, move |limits| G::choose(&state, level, seed, limits)));
        }
        if self.here.analysis.is_none() && self.is_analysing() && self.outcome().is_none() {
            self.here.analysis = Some(Analysis::live(&self.record, &self.waker));
        }
        for analysis in self.here.analysis.iter_mut().chain(&mut self.here.hint) {
            analysis.poll(&mut self.record);
        }
        self.poll_reviewer();
        self.poll_look_back();
        self.check_answer();

        if self.here.hint.take_if(|hint| hint.has_failed()).is_some() {
            self.refuse(msg!("analysis-failed"));
        }
    }

    /// The level that is to choose the next move, if any is.
    fn thinker(&self) -> Option<Level> {
        if self.chooses_for_person() {
            return Some(Level::STRONGEST);
        }
        let level = self.seats()[self.mover_at(self.cursor())].level();
        level.filter(|_| self.is_thinking() && !self.computer_resigns())
    }

    fn proceed(&mut self) {
        if self.is_puzzles_turn() {
            self.take_puzzles_turn();
        } else if self.is_playing_out() {
            self.play_out_next();
        } else if self.moves_for_person() {
            self.move_for_person();
        } else if self.computer_resigns() {
            let ended = self.record.end(Ending::Resigned(self.mover_at(self.cursor())));
            self.advance(ended);
        } else if let Some(choice) = self.here.thought.as_ref().and_then(Job::news) {
            match choice {
                Ok(mv) => {
                    let played = self.record.play(mv);
                    self.advance(played);
                }
                Err(Ended) => self.stand_in_for_computer(),
            }
        } else if self.is_autoplaying() {
            self.step_forward();
            if self.next().is_some() {
                self.here.onward = Onward::Autoplay;
            }
        }
    }

    /// Asking again would most likely fail again, so any legal move keeps the game going.
    fn stand_in_for_computer(&mut self) {
        match G::any_move(&self.record.state(self.cursor())) {
            Some(mv) => self.play_by_hand(mv),
            None => self.rest(),
        }
        self.refuse(msg!("computer-failed"));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::job::Waker;
    use crate::play::tests::{DUEL, play, run_until, table};
    use crate::play::{Command, Happening, Mode};
    use crate::rules::Pallankuli;

    fn die() {
        std::panic::resume_unwind(Box::new(()));
    }

    #[test]
    fn when_the_thinking_thread_dies_the_player_is_told_and_the_game_goes_on() {
        let mut table = table::<Pallankuli>(DUEL, Mode::Play);
        play(&mut table, "S1");
        let (wake, woken) = mpsc::channel();
        let waker = Waker::new(move || wake.send(()).unwrap());
        table.here.thought = Some(Job::spawn(&waker, |_| die()));
        woken.recv_timeout(Duration::from_secs(120)).expect("a dying worker wakes the window");

        run_until(&mut table, |table| table.index() == 2);
        let told = Happening::Refused(msg!("computer-failed"));
        assert_eq!(table.take_happenings().last(), Some(&told));
        assert!(!table.is_thinking() && !table.counts());
    }

    #[test]
    fn move_now_ends_a_search_that_would_otherwise_go_on_for_ever() {
        let mut table = table::<Pallankuli>(DUEL, Mode::Play);
        play(&mut table, "S1");
        table.here.thought = Some(Job::spawn(&table.waker, |worker| {
            while !worker.limits().reached() {
                std::thread::sleep(Duration::from_millis(1));
            }
            worker.report("N3".parse().unwrap());
        }));
        table.apply(Command::MoveNow);
        run_until(&mut table, |table| table.index() == 2);
        assert_eq!(table.record.moves_text(table.cursor()), "1. S1 2. N3");
    }

    #[test]
    fn when_a_hints_thread_dies_the_player_is_told() {
        let mut table = table::<Pallankuli>(DUEL, Mode::Play);
        table.here.hint = Some(Analysis::from(Job::spawn(&table.waker, |_| die())));
        run_until(&mut table, |table| !table.is_seeking_hint());
        assert_eq!(table.take_happenings(), [Happening::Refused(msg!("analysis-failed"))]);
    }
}
