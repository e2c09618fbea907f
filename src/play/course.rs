//! Where a person stands in a game's course, and what they should do next.

use super::progress::{Progress, Topic};
use crate::coach::Idea;
use crate::coach::puzzles::Bundled;
use crate::engine::Level;
use crate::library::{Catalog, Participant};
use crate::rules::GameKind;

/// A course ends with a win against this level.
pub(crate) const GOAL_LEVEL: u8 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) enum NextStep {
    Lesson(Topic),
    Puzzle(&'static Bundled),
    /// A game against the computer.
    Play,
}

impl NextStep {
    /// Practice in the idea that is missed most comes first, then the lessons, and then games.
    pub(crate) fn of(kind: GameKind, progress: &Progress) -> Self {
        if let Some(idea) = progress.most_missed(kind) {
            return Self::practice(idea, progress);
        }
        let is_done = |topic: &Topic| progress.lessons.contains(topic);
        // Whoever has finished any lesson knows the rules.
        let knows_the_rules = Topic::course(kind).any(|topic| is_done(&topic));
        let mut lessons = Topic::course(kind).skip(knows_the_rules.into());
        lessons.find(|topic| !is_done(topic)).map_or(Self::Play, Self::Lesson)
    }

    /// The idea's lesson, then its puzzles, and then the lesson again.
    fn practice(idea: Idea, progress: &Progress) -> Self {
        let lesson = Topic::Idea(idea);
        match progress.first_unsolved(idea) {
            Some(puzzle) if progress.lessons.contains(&lesson) => Self::Puzzle(puzzle),
            _ => Self::Lesson(lesson),
        }
    }

    /// The lesson that it belongs to.
    pub(crate) fn topic(self) -> Option<Topic> {
        match self {
            Self::Lesson(topic) => Some(topic),
            Self::Puzzle(puzzle) => Some(Topic::Idea(puzzle.theme.idea())),
            Self::Play => None,
        }
    }
}

/// Whether the person who goes by `name` has beaten the course's last level, or a higher one.
pub(crate) fn has_reached_goal(catalog: &Catalog, kind: GameKind, name: &str) -> bool {
    let Some(results) = catalog.results(&Participant::person(name)) else { return false };
    let mut levels = Level::all().filter(|level| level.number() >= GOAL_LEVEL);
    levels.any(|level| results.against(kind, &Participant::Computer(level)).won > 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzles::puzzles_on;

    const KIND: GameKind = GameKind::Pallankuli;

    fn next(progress: &Progress) -> String {
        match NextStep::of(KIND, progress) {
            NextStep::Lesson(topic) => topic.title().to_string(),
            NextStep::Puzzle(puzzle) => puzzle.name.to_owned(),
            NextStep::Play => "a game".to_owned(),
        }
    }

    fn miss(progress: &mut Progress, idea: Idea, times: usize) {
        (0..times).for_each(|_| progress.count_miss(idea));
    }

    #[test]
    fn the_lessons_come_in_order_and_then_games() {
        let mut progress = Progress::default();
        for topic in Topic::course(KIND) {
            assert_eq!(next(&progress), topic.title().to_string());
            progress.finish_lesson(topic);
        }
        assert_eq!(next(&progress), "a game");
    }

    #[test]
    fn whoever_began_with_strategy_is_not_sent_back_to_the_rules() {
        let mut progress = Progress::default();
        progress.finish_lesson(Topic::Idea(Idea::Guard));
        assert_eq!(next(&progress), "Feed your cows");
    }

    #[test]
    fn the_idea_missed_most_is_offered_until_it_has_been_practised() {
        let mut progress = Progress::default();
        miss(&mut progress, Idea::Wall, 20);
        miss(&mut progress, Idea::Guard, 1);
        assert_eq!(next(&progress), "Learn Pallankuli");
        miss(&mut progress, Idea::Guard, 8);
        miss(&mut progress, Idea::Capture, 2);
        assert_eq!(next(&progress), "Guard your seeds");
        progress.finish_lesson(Topic::Idea(Idea::Guard));
        assert_eq!(next(&progress), "puzzles/pallankuli/gift/01");
        progress.solve(KIND, "puzzles/pallankuli/gift/01");
        assert_eq!(next(&progress), "Find the capture");
    }

    #[test]
    fn an_idea_with_no_puzzle_left_is_taught_again() {
        let mut progress = Progress::default();
        progress.finish_lesson(Topic::Idea(Idea::Guard));
        puzzles_on(Idea::Guard).iter().for_each(|puzzle| progress.solve(KIND, puzzle.name));
        miss(&mut progress, Idea::Guard, 2);
        assert_eq!(next(&progress), "Guard your seeds");
    }

    #[test]
    fn stored_lessons_and_misses_open_whole() {
        let text = include_str!("../../tests/samples/version-1-progress-in-course.json");
        let progress: Progress = serde_json::from_str(text).unwrap();
        assert_eq!(next(&progress), "puzzles/pallankuli/cow/02");
        assert_eq!(progress.most_missed(GameKind::Deviyan), Some(Idea::SafePoints));
        assert_eq!(serde_json::json!(progress), text.parse::<serde_json::Value>().unwrap());
    }
}
