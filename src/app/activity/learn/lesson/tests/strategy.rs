//! The practice positions of strategy. A step accepts just the moves that do what its task says, and
//! the engine has nothing against any of them.

use super::{LessonStep, Taught, other_moves, play, prevails};
use crate::app::facts::Playable;
use crate::coach::Idea;
use crate::coach::review::appraise;
use crate::engine::Limits;
use crate::engine::deviyan::terrain::{Threats, room, spread};
use crate::play::Topic;
use crate::record::Severity;
use crate::rules::deviyan::{self, COWS, Points};
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, SOUTH, Takings};
use crate::rules::{Deviyan, Game, Pallankuli, State};

/// The lesson on dens is checked against the tables instead.
fn steps<G: Taught>() -> Vec<(Idea, LessonStep<G>)> {
    let ideas = Idea::of(G::KIND).iter().filter(|idea| **idea != Idea::Dens);
    let of_idea = |&idea| {
        let steps = G::first_game().steps(Topic::Idea(idea));
        assert!(steps.len() >= 3, "{idea:?}");
        steps.into_iter().map(move |step| (idea, step))
    };
    ideas.flat_map(of_idea).collect()
}

/// `fit` says how well a move does a task. The answers must be those that do it best, and not
/// all the moves.
fn check_answers<G: Taught>(fit: impl Fn(Idea, &LessonStep<G>, G::Move) -> i32) {
    for (idea, step) in steps::<G>() {
        let best = fit(idea, &step, step.answers[0]);
        assert!(step.answers.iter().all(|mv| fit(idea, &step, *mv) == best));
        assert!(other_moves(&step).next().is_some());
        for mv in other_moves(&step) {
            assert!(fit(idea, &step, mv) < best, "{mv} in {idea:?}, {}", step.name);
        }
    }
}

/// The most seeds that the mover's next sowing wins.
fn most_taken(state: &State<Pallankuli>) -> u8 {
    let taken =
        |hole| Takings::of(&crate::coach::puzzles::events(state, hole)).seeds(state.mover());
    state.moves().into_iter().map(taken).max().unwrap_or(0)
}

fn sowing_fit(idea: Idea, step: &LessonStep<Pallankuli>, hole: Hole) -> i32 {
    let (after, events) = play(step, hole);
    let takings = Takings::of(&events);
    let holes = |mover| Position { mover, ..*after.position() }.moves().count() as i32;
    let feeds_north =
        |event: &Event| matches!(event, Event::Drop { hole } if hole.owner() == NORTH);
    let leaves_the_heap = |reply: Hole| {
        let mut state = after.clone();
        state.play(reply).unwrap();
        most_taken(&state) >= 6
    };
    match (idea, step.name.as_str()) {
        (Idea::FeedCows, "own") => (takings.cows[SOUTH] > 0).into(),
        (Idea::FeedCows, "theirs") => (takings.cows[NORTH] == 0).into(),
        (Idea::FeedCows, "both") => (takings.cows[SOUTH] > 0 && takings.cows[NORTH] == 0).into(),
        (Idea::Capture, _) | (Idea::PlanAhead, "collect" | "harvest") => {
            takings.captured[SOUTH].into()
        }
        (Idea::Guard, _) => (takings.seeds(NORTH) + most_taken(&after) == 0).into(),
        (Idea::KeepMoves, "spread") => holes(SOUTH),
        (Idea::KeepMoves, "home") => (!events.iter().any(feeds_north)).into(),
        (Idea::KeepMoves, "empty") => (holes(NORTH) == 0).into(),
        (Idea::PlanAhead, _) => after.moves().into_iter().all(leaves_the_heap).into(),
        unknown => panic!("{unknown:?}"),
    }
}

fn hunt_fit(idea: Idea, step: &LessonStep<Deviyan>, mv: deviyan::Move) -> i32 {
    let (before, after) = (step.start.position(), *play(step, mv).0.position());
    let deviyan::Position { leopards, cows, .. } = after;
    let count = |points: Points| i32::from(points.len());
    let room_after = |reply| count(room(&Deviyan::first_game().try_play(&after, reply).unwrap()));
    match (idea, step.name.as_str()) {
        _ if before.mover == COWS && after.can_jump() => i32::MIN,
        (Idea::SafePoints, "beside") => spread(leopards).contains(mv.to()).into(),
        (Idea::SafePoints, _) => 0,
        (Idea::Hunt, "take" | "collect") => mv.is_jump().into(),
        (Idea::Hunt, _) => (Threats::in_position(&after).cows.len() >= 2).into(),
        (Idea::Wall, _) => cows.into_iter().map(|cow| count(cow.neighbours() & cows)).sum(),
        (Idea::KeepRoom, "open") => count(spread(leopards) & after.free()),
        (Idea::KeepRoom, "pair") => count(mv.to().neighbours() & leopards),
        (Idea::KeepRoom, "door") => {
            Deviyan::first_game().moves(&after).into_iter().map(room_after).min().unwrap()
        }
        (Idea::KeepRoom, "flee") => (!prevails(COWS, &after, 1)).into(),
        (Idea::Trap, "cut" | "pen") => -count(room(&after)),
        (Idea::Trap, "squeeze") => prevails(COWS, &after, 2).into(),
        (Idea::Trap, "close") => prevails(COWS, &after, 0).into(),
        unknown => panic!("{unknown:?}"),
    }
}

#[test]
fn a_step_accepts_just_the_moves_that_do_its_task() {
    check_answers(sowing_fit);
    check_answers(hunt_fit);
}

#[test]
fn each_answer_in_pallankuli_is_proved_best() {
    for (idea, step) in steps::<Pallankuli>() {
        for answer in &step.answers {
            let appraisal = appraise(&step.start, *answer, &Limits::default()).unwrap();
            assert!(appraisal.is_best() && appraisal.played.exact, "{idea:?}, {}", step.name);
        }
    }
}

#[test]
fn a_review_finds_no_fault_with_any_answer_in_deviyan_keliya() {
    for (idea, step) in steps::<Deviyan>() {
        for answer in &step.answers {
            let loss = appraise(&step.start, *answer, &Limits::default()).unwrap().loss;
            assert_eq!(loss.severity, Severity::None, "{idea:?}, {}: {}", step.name, loss.text);
        }
    }
}

#[test]
fn a_step_with_a_reply_leads_to_the_position_of_the_next() {
    fn check<G: Taught>() {
        for pair in steps::<G>().windows(2) {
            let [(_, step), (_, next)] = pair else { unreachable!() };
            let Some(reply) = step.reply else { continue };
            let (mut state, _) = play(step, step.answers[0]);
            state.play(reply).unwrap();
            assert_eq!(state.position(), next.start.position());
        }
    }
    check::<Pallankuli>();
    check::<Deviyan>();
}

#[test]
fn a_move_that_leaves_something_to_take_is_punished_on_the_board() {
    for (_, step) in steps::<Pallankuli>().iter().filter(|(idea, _)| *idea == Idea::Guard) {
        for hole in other_moves(step) {
            let (mut state, _) = play(step, hole);
            state.play(step.reply_to(hole).unwrap()).unwrap();
            assert!(state.position().reserve(NORTH) > step.start.position().reserve(NORTH));
        }
    }
    for (_, step) in steps::<Deviyan>().iter().filter(|(idea, _)| *idea == Idea::SafePoints) {
        for mv in other_moves(step) {
            let is_punished = step.reply_to(mv).is_some_and(|reply| reply.is_jump());
            assert_eq!(is_punished, play(step, mv).0.position().can_jump(), "{mv}");
        }
    }
}
