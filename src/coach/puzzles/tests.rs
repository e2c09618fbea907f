use std::collections::HashSet;

use super::*;
use crate::coach::review::tests::judged;
use crate::coach::review::{Review, appraise, review_main_line};
use crate::coach::{Coach, Idea};
use crate::engine::{Engine, Limits};
use crate::record::tests::game;
use crate::record::{AnyRecord, Goal, Mark, Record, Severity, with_record};
use crate::rules::deviyan::{LEOPARDS, Position};
use crate::rules::pallankuli::{Event, Hole, NORTH, SOUTH};
use crate::rules::{Deviyan, Game, GameKind, Pallankuli, State};
use crate::text::{Language, Message};

fn records<G: Coach>() -> impl Iterator<Item = (&'static Bundled, &'static Record<G>)> {
    bundled(G::KIND).iter().map(|puzzle| (puzzle, puzzle.record.of().unwrap()))
}

#[track_caller]
fn assert_worded(message: &Message) {
    for language in Language::ALL {
        let text = message.in_language(language);
        assert!(text.contains(' ') && !text.contains('{'), "{language:?}: {text}");
    }
}

#[test]
fn each_game_has_a_course_of_distinct_puzzles_from_easy_to_hard() {
    for kind in GameKind::ALL {
        let course = bundled(kind);
        assert!(course.iter().map(|puzzle| puzzle.number).eq(1..=72));
        let sets = Idea::of(kind).iter().map(|idea| puzzles_on(*idea));
        assert!(sets.clone().flatten().map(|puzzle| puzzle.number).eq(1..=72));
        assert!(sets.clone().all(|set| set.is_sorted_by_key(|puzzle| puzzle.grade)));
        assert!(course.iter().all(|puzzle| GRADES.contains(&puzzle.grade)));
        let start = |puzzle: &Bundled| with_record!(&puzzle.record, record => record.position(record.root()).to_string());
        assert_eq!(course.iter().map(start).collect::<HashSet<_>>().len(), course.len());
    }
}

#[test]
fn no_new_puzzle_has_the_name_of_a_released_one() {
    let has = |kind, name: String| bundled(kind).iter().any(|puzzle| puzzle.name == name);
    for number in 1..=36 {
        assert!(!has(GameKind::Pallankuli, format!("puzzles/pallankuli/{number:02}")));
        assert!(has(GameKind::Deviyan, format!("puzzles/deviyan/{number:02}")));
    }
}

#[test]
fn the_next_puzzle_skips_those_solved_and_comes_round_within_its_idea() {
    let course = bundled(GameKind::Pallankuli);
    let next = |after: usize, unsolved: &[usize]| {
        let is_solved = |name: &str| unsolved.iter().all(|index| course[*index].name != name);
        next_unsolved(&course[after], is_solved).map(|puzzle| puzzle.number)
    };
    assert_eq!(next(3, &[0, 3, 9]), Some(10));
    assert_eq!(next(9, &[0, 3, 9]), Some(1));
    assert_eq!(next(9, &[9, 12]), None);
}

#[test]
fn every_puzzle_has_its_goal_hints_and_explanation_in_every_language() {
    fn check<G: Coach>() {
        for (puzzle, record) in records::<G>() {
            let task = task(record);
            let stated = record.info().puzzle.unwrap().goal.unwrap_or(Goal::Win);
            assert_eq!(task.goal, stated, "{}", puzzle.name);
            assert_worded(&G::brief(&task));
            assert_worded(&puzzle.theme.note());
            for (index, step) in explain(&task, &task.answer).into_iter().enumerate() {
                assert!(Language::ALL.iter().all(|one| step.in_language(*one).contains(' ')));
                if step.mover == task.solver() {
                    let state = task.after(&task.answer[..index]);
                    let (pointer, places) = G::pointer(&state, step.mv);
                    assert!(!places.is_empty(), "{}", puzzle.name);
                    assert_worded(&pointer);
                    assert_worded(&G::idea(task.goal, &state, step.mv));
                }
            }
        }
    }
    check::<Pallankuli>();
    check::<Deviyan>();
}

/// Whether South can still meet the goal in that many turns, by a plain search that shares nothing
/// with the tutor's. `gained` is what has counted so far.
fn can_meet(
    task: &Task<Pallankuli>,
    state: &State<Pallankuli>,
    turns: usize,
    gained: bool,
) -> bool {
    let taken = |state: &State<Pallankuli>, side| {
        state.position().reserve(side) - task.start.position().reserve(side)
    };
    if turns == 0 {
        return match task.goal {
            Goal::Take => taken(state, SOUTH) >= taken(&task.after(&task.answer), SOUTH),
            Goal::Defend => taken(state, NORTH) == 0,
            _ => gained,
        };
    }
    let mut outcomes =
        state.moves().into_iter().map(|hole| meets(task, state, hole, turns, gained));
    if state.mover() == SOUTH { outcomes.any(|met| met) } else { outcomes.all(|met| met) }
}

fn meets(
    task: &Task<Pallankuli>,
    state: &State<Pallankuli>,
    hole: Hole,
    turns: usize,
    mut gained: bool,
) -> bool {
    let (mut next, mut turns) = (state.clone(), turns - 1);
    let observe = |event| match (event, task.goal) {
        (Event::Cow { to: SOUTH, .. }, Goal::Cow) => gained |= hole.owner() == SOUTH,
        (Event::Pass { side }, goal) => {
            gained |= goal == Goal::Starve && side == NORTH;
            turns = turns.saturating_sub(1);
        }
        _ => {}
    };
    next.play_observed(hole, observe).unwrap();
    can_meet(task, &next, turns, gained)
}

#[test]
fn a_pallankuli_puzzle_has_one_answer_among_many_and_every_other_move_is_refuted() {
    let limits = Limits::default();
    for (puzzle, record) in records::<Pallankuli>() {
        let (task, name) = (task(record), puzzle.name);
        let turns = 2 * task.moves - usize::from(task.goal != Goal::Defend);
        let mut odds = 1;
        for index in (0..task.answer.len()).step_by(2) {
            let (played, answer) = (&task.answer[..index], task.answer[index]);
            let state = task.after(played);
            odds *= state.moves().len();
            for hole in state.moves() {
                assert_eq!(
                    meets(&task, &state, hole, turns - index, false),
                    hole == answer,
                    "{name}"
                );
                match task.judge(played, hole, answer, &limits).unwrap() {
                    Ruling::Right { .. } => assert_eq!(hole, answer, "{name}"),
                    Ruling::Wrong { refutation, why } => {
                        assert_ne!(hole, answer, "{name}");
                        assert_worded(&why);
                        let mut state = state.clone();
                        [hole].iter().chain(&refutation).for_each(|mv| state.play(*mv).unwrap());
                    }
                }
            }
        }
        let grade = usize::from(puzzle.grade) - 1;
        assert!(task.start.moves().len() >= 6 && odds >= [6, 25, 100][grade], "{name}");
        let heaps = Hole::all().filter_map(|hole| task.start.position().seeds(hole));
        assert!(heaps.max() <= Some([5, 6, 7][grade]), "{name}");
    }
}

#[test]
fn a_wrong_move_in_each_theme_of_deviyan_keliya_is_refuted_on_the_board() {
    let mut seen = Vec::new();
    for (puzzle, record) in records::<Deviyan>() {
        if seen.contains(&puzzle.theme) {
            continue;
        }
        seen.push(puzzle.theme);
        let (task, limits) = (task(record), Limits::default());
        let answer = task.answer[0];
        let wrong = task.start.moves().into_iter().find(|mv| *mv != answer).unwrap();
        let Some(Ruling::Wrong { refutation, why }) = task.judge(&[], wrong, answer, &limits)
        else {
            panic!("{} accepts {wrong}", puzzle.name)
        };
        assert_worded(&why);
        let mut state = task.after(&[wrong]);
        refutation.iter().for_each(|mv| state.play(*mv).unwrap());
        assert!(!refutation.is_empty(), "{}", puzzle.name);
        assert_eq!(task.objection(&limits), None, "{}", puzzle.name);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn in_a_refutation_the_cows_try_to_save_what_is_threatened() {
    let is_it = |(puzzle, _): &(&Bundled, _)| puzzle.name == "puzzles/deviyan/defend/05";
    let task = task(records::<Deviyan>().find(is_it).unwrap().1);
    let wrong = "e2-f2".parse().unwrap();
    let Some(Ruling::Wrong { refutation, .. }) =
        task.judge(&[], wrong, task.answer[0], &Limits::default())
    else {
        panic!("e2-f2 is accepted")
    };
    let jumps = |plies: usize| {
        let state = task.after(&[&[wrong], &refutation[..plies]].concat());
        let leopards_to_move = Position { mover: LEOPARDS, ..*state.position() };
        state.game().moves(&leopards_to_move).iter().filter(|mv| mv.is_jump()).count()
    };
    assert!(jumps(2) < jumps(1), "{refutation:?}");
}

#[test]
fn a_position_from_a_later_round_keeps_only_the_rounds_that_are_left() {
    let mut record = Record::new(Pallankuli { rounds: Some(3), ..Pallankuli::default() });
    while record.position(record.cursor()).round() == 1 {
        record.play(record.state(record.cursor()).moves()[0]).unwrap();
    }
    let Exercise(exercise) = Exercise::at_cursor(&record).unwrap();
    let posed = exercise.of::<Pallankuli>().unwrap();
    assert_eq!(posed.game().rounds, Some(2));
    assert_eq!(
        posed.position(posed.root()).to_string(),
        record.position(record.cursor()).to_string()
    );
}

#[test]
fn a_sides_worst_mistakes_become_puzzles_that_refuse_the_move_played() {
    let limits = Limits::default();
    let mut record = Record::new(Pallankuli { rounds: Some(1), ..Pallankuli::default() });
    while let Some(worst) = Pallankuli::analyze(&record.state(record.cursor()), &limits).pop() {
        record.play(worst.mv).unwrap();
    }
    assert_eq!(Mistake::made_in(&record, SOUTH), []);
    review_main_line(&mut record, &limits).unwrap();
    let summary = Review::of(&record, record.main_line()).summaries[SOUTH];
    assert!(summary.mistakes + summary.blunders > 4);

    let mistakes = Mistake::made_in(&record, SOUTH);
    assert!(mistakes.len() == 4 && mistakes.is_sorted_by_key(|mistake| mistake.move_number));
    for mistake in mistakes {
        let puzzle = mistake.record.of::<Pallankuli>().unwrap();
        let (task, (played, _)) = (task(puzzle), Mistake::played(puzzle).unwrap());
        assert_eq!(record.moves_to(record.last())[mistake.move_number - 1], played);
        assert!(task.solver() == SOUTH && task.objection(&limits).is_none());
        let ruling = task.judge(&[], played, task.answer[0], &limits);
        assert!(matches!(ruling, Some(Ruling::Wrong { .. })), "{}", mistake.name);
    }
}

/// The moves that become puzzles for the leopards, when their moves had these verdicts.
fn leopards_mistakes(moves: &str, verdicts: &[(Severity, u8, u8)]) -> Vec<usize> {
    let record = judged(moves, verdicts);
    Mistake::made_in(&record, LEOPARDS).iter().map(|mistake| mistake.move_number).collect()
}

#[test]
fn own_mistakes_have_the_move_that_lost_and_not_the_start() {
    let moves = "e5 a3 c5 a5 c5-c6 a7 c6-c7 i3 c7-d7 i5 d7-e7 i7 e7-e8";
    let mut verdicts = [(Severity::Blunder, 90, 50); 7];
    verdicts[6] = (Severity::Slip, 12, 7);
    assert_eq!(leopards_mistakes(moves, &verdicts), [3, 5, 7, 13]);
}

#[test]
fn own_mistakes_in_mirror_images_are_alike() {
    let mistake = |moves| {
        let verdicts = [(Severity::None, 50, 50), (Severity::Blunder, 50, 20)];
        Mistake::made_in(&judged(moves, &verdicts), LEOPARDS).remove(0)
    };
    let [one, image, other] = ["c5 a3 e5", "g5 i3 e5", "c5 a5 e5"].map(mistake);
    assert!(one.likeness == image.likeness && one.name != image.name);
    assert_ne!(one.likeness, other.likeness);
}

#[test]
fn a_worksheet_holds_each_position_once_in_the_order_chosen() {
    let [a, b, c] =
        ["S1", "S2", "S3"].map(|mv| Exercise::at_cursor(&game::<Pallankuli>(mv)).unwrap());
    let mut worksheet = Worksheet::default();
    worksheet.apply(WorksheetEdit::Add(vec![a.clone(), b.clone(), a.clone(), c.clone()]));
    worksheet.apply(WorksheetEdit::MoveEarlier(a.clone()));
    worksheet.apply(WorksheetEdit::MoveEarlier(c.clone()));
    assert_eq!(worksheet.exercises, [a.clone(), c.clone(), b.clone()]);
    worksheet.apply(WorksheetEdit::Remove(vec![a.clone()]));
    worksheet.apply(WorksheetEdit::MoveEarlier(a));
    assert_eq!(worksheet.exercises, [c, b]);
}

#[test]
fn a_stored_worksheet_opens_whole() {
    let text = include_str!("../../../tests/samples/version-1-worksheet.json");
    let worksheet: Worksheet = serde_json::from_str(text).unwrap();
    let kinds = worksheet.exercises.iter().map(|Exercise(record)| AnyRecord::kind(record));
    assert!(kinds.eq(GameKind::ALL) && worksheet.title == "Class 4");
    assert_eq!(serde_json::to_string_pretty(&worksheet).unwrap(), text.replace('\r', "").trim());
}

#[test]
fn the_marks_in_the_pallankuli_sample_agree_with_the_solver() {
    let record = samples().find_map(|sample| sample.of::<Pallankuli>().cloned()).unwrap();
    for node in record.nodes() {
        let Some((parent, mv)) = record.parent(node).zip(record.move_into(node)) else { continue };
        let verdict = appraise(&record.state(parent), mv, &Limits::default()).unwrap();
        let agrees = match verdict.loss.severity {
            Severity::None => matches!(record.mark(node), None | Some(Mark::Good)),
            Severity::Slip => record.mark(node).is_none(),
            Severity::Mistake => record.mark(node) == Some(Mark::Mistake),
            Severity::Blunder => record.mark(node) == Some(Mark::Blunder),
        };
        assert!(agrees, "move {}: {}", record.move_number(node), verdict.loss.text);
    }
}
