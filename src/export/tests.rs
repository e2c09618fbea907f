use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use super::page::page;
use super::*;
use crate::puzzles::{Exercise, bundled};
use crate::record::tests::{AWKWARD, game, random_tree};
use crate::record::{Drawing, Edit, Info, Pen, Spot};
use crate::rules::{BySide, Deviyan, GameKind, Pallankuli};

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str::<Value>(rest.split_once("</script>").unwrap().0).unwrap()["game"].take()
}

/// Each list of numbers in a packed text, read as the page's script reads it.
fn unpack(packed: &Value) -> Vec<Vec<usize>> {
    let digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digit = |c: char| digits.find(c).unwrap();
    let number = |text: &str| text.chars().rev().fold(0, |number, c| number * 32 + digit(c) % 32);
    let list = |text: &str| text.split_inclusive(|c| digit(c) < 32).map(number).collect();
    packed.as_str().unwrap().split(' ').map(list).collect()
}

#[test]
fn the_extension_chooses_what_is_written() {
    let folder = tempdir().unwrap();
    let record = game::<Deviyan>("e5 d4");
    let export = |name| write(&record, record.cursor(), &folder.path().join(name), View::default());
    for (name, start) in
        [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg"), ("a.html", b"<!doctype html>")]
    {
        export(name).unwrap();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    assert!(export("a.pasu").unwrap_err().to_string().ends_with(".png, .svg, .html or .txt"));
    assert!(write_board(record.game(), &folder.path().join("b.html")).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn the_page_holds_the_picture_and_comment_of_every_node() {
    fn check<G: Depict + Engine>(record: &Record<G>) {
        let data = data(&page(record, record.root(), View::default()));
        let (frames, parts) = (unpack(&data["nodes"]), unpack(&data["parts"]));
        let nodes: Vec<_> = record.nodes().collect();
        assert_eq!(frames.len(), nodes.len());
        for (place, (node, frame)) in nodes.iter().zip(frames).enumerate() {
            let fragments = frame[5..].iter().flat_map(|part| &parts[*part]);
            let picture: String =
                fragments.map(|fragment| data["fragments"][fragment].as_str().unwrap()).collect();
            assert_eq!(picture, diagram(record, *node, View::default()).layer.svg_parts().concat());
            assert_eq!(nodes[place - frame[0]], record.parent(*node).unwrap_or(*node));
            assert_eq!(
                data["comments"][place.to_string()].as_str().unwrap_or_default(),
                record.comment(*node)
            );
        }
    }
    check(&random_tree(Pallankuli::default(), 1));
    check(&random_tree(Deviyan::default(), 1));
}

#[test]
fn drawings_are_in_the_picture_and_the_page() {
    fn check<G: Depict + Engine>(mut record: Record<G>, spots: [&str; 2]) {
        let folder = tempdir().unwrap();
        let exports = |record: &Record<G>| {
            ["a.svg", "a.html", "a.png"].map(|name| {
                let path = folder.path().join(name);
                write(record, record.cursor(), &path, View::default()).unwrap();
                String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
            })
        };
        let plain = exports(&record);
        let [from, to] = spots.map(|name| Spot::named(G::KIND, name).unwrap());
        let drawings =
            vec![Drawing { pen: Pen::Red, from, to }, Drawing { pen: Pen::Blue, from, to: from }];
        record.apply(Edit::draw(record.cursor(), drawings)).unwrap();
        let drawn = exports(&record);
        for (plain, drawn) in plain.iter().zip(&drawn).take(2) {
            assert!(
                ["#e0201c", "#1668e8"]
                    .iter()
                    .all(|ink| drawn.contains(ink) && !plain.contains(ink))
            );
        }
        assert!(plain[2] != drawn[2]);
    }
    check(game::<Pallankuli>("S1"), ["N2", "S3"]);
    check(game::<Deviyan>("e5"), ["e5", "g7"]);
}

#[test]
fn names_and_comments_stay_text() {
    let text = || format!("<img src=x>{AWKWARD}{{data}}");
    let mut record = game::<Pallankuli>("S1");
    let info = Info {
        players: BySide([text(), text()]),
        date: Some(text()),
        title: text(),
        ..Info::default()
    };
    record.apply(Edit::Info(info)).unwrap();
    record.apply(Edit::Comment(record.cursor(), text())).unwrap();

    let page = page(&record, record.cursor(), View::default());
    assert!(!page.contains("<img") && !page.contains("<!--"));
    assert_eq!(page.matches("</script>").count(), 2);
    assert_eq!(data(&page)["comments"]["1"], text());
    assert!(
        data(&page)["fragments"]
            .as_array()
            .unwrap()
            .iter()
            .all(|fragment| !fragment.to_string().contains("<img"))
    );
}

#[test]
fn a_page_opens_at_the_chosen_move_but_replays_a_whole_game_from_its_start() {
    let record = game::<Pallankuli>("S7 N4 S1");
    let opening = |node| data(&page(&record, node, View::default()))["opening"].as_u64().unwrap();
    assert_eq!(record.main_line().map(opening).collect::<Vec<_>>(), [0, 1, 2, 0]);
}

#[test]
fn a_puzzles_page_says_what_to_find_and_shows_nothing_of_the_answer_until_asked() {
    let puzzle = bundled(GameKind::Deviyan)[0].record.of::<Deviyan>().unwrap();
    let mut drawn_on = puzzle.clone();
    let spot = Spot::named(GameKind::Deviyan, "h4").unwrap();
    let circle = Drawing { pen: Pen::Red, from: spot, to: spot };
    drawn_on.apply(Edit::draw(puzzle.root(), vec![circle])).unwrap();
    assert!(
        page(&drawn_on, puzzle.root(), View::default())
            == page(puzzle, puzzle.root(), View::default())
    );
    let page = page(puzzle, puzzle.last(), View::default());
    let start = diagram(puzzle, puzzle.root(), View::default()).layer.svg_parts().concat();
    assert!(page.contains(&start) && data(&page)["opening"] == 0);
    assert!(page.contains("Find the move that loses no cow."));
    let (seen, folded) = page.split_once(r#"<details id="solution">"#).unwrap();
    assert!(!seen.contains(">h4<") && folded.contains("<b>h4</b> (Cows) It saves the cow on"));
    assert!(seen.contains(r#"<nav id="controls" hidden>"#) && !folded.contains(" open>"));
}

#[test]
fn a_worksheet_is_in_black_and_white_with_every_answer_after_every_question() {
    let mut commented = bundled(GameKind::Deviyan)[0].record.of::<Deviyan>().unwrap().clone();
    for node in [commented.root(), commented.last()] {
        commented.apply(Edit::Comment(node, "<img src=x>".into())).unwrap();
    }
    let opening = Exercise::at_cursor(&Record::new(Pallankuli::default())).unwrap();
    let exercises = vec![opening, Exercise(commented.into())];
    let sheet = Worksheet { title: "<img src=x>{answers}".into(), exercises };
    let page = worksheet::page(&sheet, Language::English);
    let (questions, answers) = page.split_once(r#"<aside id="answers">"#).unwrap();
    assert_eq!(questions.matches("<svg").count(), 2);
    assert!(!questions.contains("<b>h4") && answers.contains("<b>h4</b>"));
    assert!(
        answers.contains("<b>S1</b> (South)") && answers.contains("reserve of 45"),
        "{answers}"
    );
    assert!(!page.contains("<img") && page.matches("&lt;img").count() == 5);
    let page = page.replace("href=\"#", "");
    let colours = page.split(r##"="#"##).skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(colours.into_iter().all(|colour| ["000000", "000", "ffffff", "fff"].contains(&colour)));
}
