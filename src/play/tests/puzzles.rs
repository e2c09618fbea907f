//! Solving a puzzle, and making one.

use super::*;
use crate::coach::puzzles::AnswerStatus;
use crate::coach::puzzles::bundled;
use crate::play::{Feedback, PuzzleHint};
use crate::record::tests::open_as;

/// The leopard on e5 wins at once by either of two jumps.
const TWO_WINS: &str =
    r#""start": "c5,e5/a3,a7,c1,c9,e1,e4,e6,e9,g1,g7,g9,h4,h5,h6,i3,i5,i7 0 L 0""#;

fn puzzle<G: Coach>(keys: &str) -> Table<G> {
    let text = format!(r#"{{ "format": "pasu", "version": 1, "game": "{}", {keys} }}"#, G::KIND);
    open(open_as(&text), Mode::Puzzle)
}

pub(super) fn bundled_table<G: Coach>(name: &str) -> Table<G> {
    let puzzle = bundled(G::KIND).iter().find(|puzzle| puzzle.name == name).unwrap();
    open(puzzle.record.of().cloned().unwrap(), Mode::Puzzle)
}

/// Plays a move, and returns the moves that were on the board before the solver's next turn.
fn try_move<G: Coach>(table: &mut Table<G>, mv: impl ToString) -> Vec<String> {
    let (start, mut shown) = (table.index(), Vec::new());
    table.apply(Command::play(mv.to_string()));
    loop {
        if table.index() > start + shown.len() {
            shown.push(table.record().move_into(table.cursor()).unwrap().to_string());
        }
        if !table.is_due() {
            return shown;
        }
        tick(table);
    }
}

fn is_solved<G: Coach>(table: &Table<G>) -> bool {
    table.attempt().unwrap().solution().is_some_and(|solution| solution.found)
}

fn objection<G: Coach>(table: &Table<G>) -> (String, Vec<String>) {
    match &table.attempt().unwrap().feedback {
        Some(Feedback::Wrong { why, comments }) => (why.to_string(), comments.clone()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_bundled_puzzle_hides_its_answer_replies_by_itself_and_ends_solved() {
    fn solve<G: Coach>() {
        for puzzle in bundled(G::KIND) {
            let mut table = bundled_table::<G>(puzzle.name);
            let answer = table.attempt().unwrap().task.answer.clone();
            assert!(table.index() == 0 && !table.allows(&Command::Step(Direction::Forward)));
            while let Some(mv) = answer.get(table.index()) {
                assert!(!is_solved(&table) && !try_move(&mut table, mv).is_empty());
            }
            assert!(is_solved(&table) && table.take_happenings().contains(&Happening::Solved));
        }
    }
    solve::<Pallankuli>();
    solve::<Deviyan>();
}

#[test]
fn an_equally_good_move_is_accepted_and_the_puzzle_is_left_as_it_was() {
    let mut table =
        puzzle::<Deviyan>(&format!(r#"{TWO_WINS}, "puzzle": true, "moves": ["e5xe7"]"#));
    let original = table.record().clone();
    try_move(&mut table, "e5xe3");
    assert!(is_solved(&table));
    assert_eq!(table.attempt().unwrap().feedback, Some(Feedback::AlsoRight));
    assert_eq!(table.document().revision(), original.revision());
    table.apply(Command::SetMode(Mode::Study));
    assert_eq!(*table.record(), original);
}

#[test]
fn an_equally_good_move_with_more_to_find_leads_into_its_own_solution() {
    let mut alternatives = 0;
    for first in ["S1", "S2", "S3", "S4", "S5", "S6", "S7"] {
        let mut table = puzzle::<Pallankuli>(
            r#""puzzle": { "goal": "take" }, "start": "1,0,1,0,1,0,1/1,0,2,0,1,0,1 37-38 S S",
            "moves": ["S7", "N1", "S1"]"#,
        );
        try_move(&mut table, first);
        if table.attempt().unwrap().feedback != Some(Feedback::AlsoRight) {
            continue;
        }
        alternatives += usize::from(!is_solved(&table));
        while !is_solved(&table) {
            (0..3).for_each(|_| table.apply(Command::Hint));
            let (mv, _) = table.hint().unwrap();
            try_move(&mut table, mv);
        }
        let reserve =
            |record: &Record<Pallankuli>, node| record.position(node).reserve(Side::First);
        let original = table.document();
        assert!(reserve(table.record(), table.cursor()) >= reserve(original, original.last()));
    }
    assert!(alternatives > 0);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_taken_back() {
    let mut table = bundled_table::<Deviyan>("puzzles/deviyan/defend/01");
    let original = table.record().clone();
    let shown = try_move(&mut table, "a3");
    assert!(shown.len() == 2 && shown[1].contains('x'), "{shown:?}");
    assert!(objection(&table).0.starts_with("After a3, a cow is lost on "));
    assert!(table.awaits_answer() && table.index() == 0 && *table.record() == original);
    assert!(!table.take_happenings().contains(&Happening::Solved));
}

#[test]
fn the_authors_variation_and_comments_refute_a_move_that_the_author_foresaw() {
    let mut table = puzzle::<Pallankuli>(r#""puzzle": true, "moves": ["S1"]"#);
    table.apply(Command::SetMode(Mode::Study));
    play(&mut table, "S4");
    table.apply(Command::Comment("Tempting.".into()));
    play(&mut table, "N7");
    table.apply(Command::Comment("But then this.".into()));
    table.apply(Command::SetMode(Mode::Puzzle));
    assert_eq!(try_move(&mut table, "S4"), ["S4", "N7"]);
    assert_eq!(objection(&table).1, ["Tempting.", "But then this."]);
}

#[test]
fn undo_takes_a_try_back_at_once_and_no_ruling_on_it_arrives() {
    let mut table = bundled_table::<Deviyan>("puzzles/deviyan/defend/01");
    table.apply(Command::play("a3"));
    table.apply(Command::Undo);
    settle(&mut table);
    assert!(table.awaits_answer() && table.attempt().unwrap().feedback.is_none());
}

#[test]
fn hints_come_by_degrees_and_only_the_third_names_the_move() {
    let mut table = bundled_table::<Deviyan>("puzzles/deviyan/defend/01");
    table.apply(Command::Hint);
    assert!(
        matches!(table.attempt().unwrap().hints[..], [PuzzleHint::Idea(_)])
            && table.hint().is_none()
    );
    table.apply(Command::Hint);
    let places = table.attempt().unwrap().hinted_places();
    assert!(
        places.len() > 1
            && places.iter().any(|point| point.to_string() == "h4")
            && table.hint().is_none()
    );
    table.apply(Command::Hint);
    assert_eq!(table.hint().unwrap().0.to_string(), "h4");
    assert!(!table.allows(&Command::Hint));
}

#[test]
fn giving_up_shows_the_solution_to_step_through_and_solves_nothing() {
    let mut table = bundled_table::<Deviyan>("puzzles/deviyan/01");
    table.apply(Command::ShowSolution);
    settle(&mut table);
    assert_eq!((table.index(), table.attempt().unwrap().solution().unwrap().moves.len()), (1, 3));
    table.apply(Command::Skip(Direction::Forward));
    assert!(table.outcome().is_some() && !table.take_happenings().contains(&Happening::Solved));
}

#[test]
fn a_released_pallankuli_puzzle_is_still_to_be_won() {
    let text = include_str!("../../../tests/samples/version-1-pallankuli-puzzle.pasu");
    let record = open_as(text);
    let mut table = Table::<Pallankuli>::new(record, Mode::Puzzle, Waker::new(|| {}));
    let task = table.attempt().unwrap().task.clone();
    assert_eq!(task.goal.name(), "win");
    try_move(&mut table, task.start.moves().into_iter().find(|mv| *mv != task.answer[0]).unwrap());
    assert_eq!((table.attempt().unwrap().wrong_tries, table.index()), (1, 0));
}

#[test]
fn an_author_is_shown_the_answer_and_warned_until_the_engine_agrees() {
    let checked = |table: &mut Table<Pallankuli>| {
        tick(table);
        run_until(table, |table| table.answer_check().unwrap().status != AnswerStatus::Checking);
        let check = table.answer_check().unwrap();
        (check.answer.clone(), check.status.clone())
    };
    let mut table = puzzle::<Pallankuli>(r#""puzzle": true, "moves": []"#);
    table.apply(Command::SetMode(Mode::Study));
    table.apply(Command::ToggleAnalysis);
    assert_eq!(checked(&mut table).1, AnswerStatus::NoAnswer);
    play(&mut table, "S4");
    table.apply(Command::Step(Direction::Back));
    play(&mut table, "S1");
    let (answer, status) = checked(&mut table);
    assert!(answer == "1. S4" && matches!(status, AnswerStatus::Objects(_)));
    table.apply(Command::MakeMainLine);
    assert_eq!(checked(&mut table), ("1. S1".to_owned(), AnswerStatus::Agrees));
}
