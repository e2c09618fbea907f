//! A puzzle's page.

use super::*;
use crate::record::Mark;

/// The first of Deviyan Keliya's puzzles, whose answer is h4.
fn defence() -> Record<Deviyan> {
    bundled(GameKind::Deviyan)[0].record.of::<Deviyan>().unwrap().clone()
}

/// A puzzle in which the other side replies, and the solver moves again.
fn longer() -> Record<Pallankuli> {
    let mut puzzles = bundled(GameKind::Pallankuli).iter().filter_map(|it| it.record.of());
    let sides = [Side::First, Side::Second, Side::First];
    let movers = |puzzle: &Record<_>| {
        Vec::from_iter(puzzle.main_line().filter_map(|node| puzzle.mover_into(node)))
    };
    puzzles.find(|puzzle| movers(puzzle) == sides).unwrap().clone()
}

fn layer<G: Handheld>(record: &Record<G>, node: NodeId) -> String {
    let style = View::default().on_a_phone(record);
    record.game().layer(record.position(node), &record.events(node), &style).svg_parts().concat()
}

#[test]
fn a_puzzles_page_says_what_to_find_and_shows_nothing_of_the_answer_until_asked() {
    let mut puzzle = longer();
    let plain = page(&puzzle, puzzle.root(), View::default());
    let spot = Spot::named(GameKind::Pallankuli, "S4").unwrap();
    let circle = Drawing { pen: Pen::Red, from: spot, to: spot };
    puzzle.apply(Edit::Draw(puzzle.root(), vec![circle])).unwrap();
    assert!(page(&puzzle, puzzle.last(), View::default()) == plain);
    let (seen, folded) = plain.split_once(r#"<details id="solution">"#).unwrap();
    let first = format!("<b>{}</b> (South)", puzzle.moves_to(puzzle.last())[0]);
    assert!(seen.contains(&layer(&puzzle, puzzle.root())) && seen.contains("South to play."));
    assert!(!seen.contains(&first) && folded.contains(&first) && !plain.contains(" open>"));
}

#[test]
#[ignore = "needs a browser"]
fn a_wrong_move_is_refuted_and_tried_again_and_a_right_one_goes_on_to_the_end() {
    let mut phone = Phone::start();
    let puzzle = longer();
    let (line, answer) = (Vec::from_iter(puzzle.main_line()), puzzle.moves_to(puzzle.last()));
    let wrong = puzzle.state(line[0]).moves().into_iter().find(|mv| *mv != answer[0]).unwrap();
    phone.open(&page(&puzzle, puzzle.root(), View::default()));
    check_layout(&mut phone);
    assert!(phone.texts("#solution p").is_empty());

    tap_move(&mut phone, puzzle.game(), false, &wrong.to_string());
    phone.watch();
    let verdict = phone.text("#prompt");
    assert!(verdict.starts_with("Not that one.") && verdict.contains(&wrong.to_string()));
    phone.double_tap("Try again");
    assert!(phone.shows(&layer(&puzzle, line[0])) && phone.texts("#solution p").is_empty());
    assert_eq!(phone.text("#prompt"), "Tap a hole in your row.");

    let hints = [(); 3].map(|()| {
        phone.double_tap("Hint");
        (phone.text("#prompt"), phone.boxes(".hinted").len())
    });
    assert!(hints[0].1 == 0 && hints[1].1 > 0 && hints[0].0 != hints[1].0, "{hints:?}");
    assert_eq!(hints[2], (format!("Try {}.", answer[0]), 1));

    tap_move(&mut phone, puzzle.game(), false, &answer[0].to_string());
    phone.press("Skip");
    assert!(phone.text("#prompt").starts_with("That is right. Go on."));
    assert!(phone.shows(&layer(&puzzle, line[2])));
    phone.press(&answer[2].to_string());
    phone.watch();
    assert_eq!(phone.text("#prompt"), "Solved!");

    phone.press("Start again");
    assert!(phone.shows(&layer(&puzzle, line[0])));
    phone.press("Show the solution");
    assert_eq!(phone.texts("#solution p").len(), 3);
    phone.watch();
    assert!(phone.shows(&layer(&puzzle, line[3])));
}

#[test]
#[ignore = "needs a browser"]
fn the_authors_marks_and_comments_count_with_or_without_a_script() {
    let mut phone = Phone::start();
    let mut puzzle = defence();
    let others = puzzle.state(puzzle.root()).moves();
    let others: Vec<_> = others.into_iter().filter(|mv| mv.to_string() != "h4").collect();
    for (mv, mark) in others.iter().zip([Mark::Good, Mark::Mistake]) {
        puzzle.go_to(puzzle.root());
        let node = puzzle.play(*mv).unwrap();
        puzzle.apply(Edit::Mark(node, Some(mark))).unwrap();
        puzzle.apply(Edit::Comment(node, hostile())).unwrap();
    }
    puzzle.apply(Edit::Comment(puzzle.root(), hostile())).unwrap();
    let [good, bad] = [0, 1].map(|index| others[index].to_string());
    let page = page(&puzzle, puzzle.root(), View::default());

    phone.open(&page);
    tap_move(&mut phone, puzzle.game(), false, &bad);
    phone.watch();
    assert!(phone.text("#prompt").contains("<img src=x onerror=alert(1)></script>"));
    check_layout(&mut phone);
    phone.press("Try again");
    tap_move(&mut phone, puzzle.game(), false, &good);
    phone.watch();
    assert_eq!(phone.text("#prompt"), "Your move is as good as the puzzle’s own answer.\nSolved!");

    phone.preview(&page);
    assert!(phone.text("#goal").ends_with("Find the move that loses no cow."));
    assert!(phone.texts("details p").is_empty());
    phone.press(&bad);
    assert!(phone.text("details p").contains("Not that one."));
    check_layout(&mut phone);
    phone.press("h4");
    assert_eq!(phone.text("details p"), "A cow was placed on h4. Solved!");
    phone.press("Show the solution");
    assert!(phone.text("#solution p").starts_with("h4 (Cows) It saves the cow on"));
}

#[test]
fn a_puzzle_with_very_many_solutions_gives_a_page_of_bounded_size() {
    let mut puzzle = Record::new(Pallankuli::default());
    for _ in 0..3 {
        for node in Vec::from_iter(puzzle.nodes()) {
            for mv in puzzle.state(node).moves() {
                puzzle.go_to(node);
                let child = puzzle.play(mv).unwrap();
                puzzle.apply(Edit::Mark(child, Some(Mark::Good))).unwrap();
            }
        }
    }
    puzzle.apply(Edit::Info(defence().info().clone())).unwrap();
    let page = page(&puzzle, puzzle.root(), View::default());
    assert!(page.len() < 500_000, "{}", page.len());
}

#[test]
fn a_long_puzzle_asks_every_move_and_says_so_where_the_engine_has_not_judged() {
    let start = "0,0,1,0,2,0,1/1,0,0,2,0,1,0 38-38 S S";
    let mut puzzle = Record::from_start(Pallankuli::default(), start).unwrap();
    for _ in 0..9 {
        puzzle.play(puzzle.state(puzzle.cursor()).moves()[0]).unwrap();
    }
    let info = Info { puzzle: Some(Default::default()), ..Info::default() };
    puzzle.apply(Edit::Info(info)).unwrap();
    let page = data(&page(&puzzle, puzzle.root(), View::default()));
    let links = page["data"]["links"].as_array().unwrap();
    let is_unjudged = |choice: &Value| {
        let remark = links[choice.as_u64().unwrap() as usize]["remark"].as_u64().unwrap();
        page["pictures"]["texts"][remark as usize].as_str().unwrap().contains("may be good too")
    };
    let questions = links.iter().filter_map(|link| link["then"]["ask"]["choices"].as_array());
    let unjudged = Vec::from_iter(questions.map(|choices| choices.iter().any(is_unjudged)));
    let solvers = puzzle.main_line().filter(|node| puzzle.mover_into(*node) == Some(Side::First));
    assert_eq!(unjudged.len(), solvers.count());
    assert!(unjudged[..2] == [false; 2] && unjudged.contains(&true), "{unjudged:?}");
}
