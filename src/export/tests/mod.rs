mod collection;
pub(crate) mod phone;
mod picture;
mod puzzle;
mod replay;
mod turn;

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use self::phone::{Phone, SCREEN};
use super::markup::harmless;
use super::*;
use crate::coach::puzzles::{Exercise, bundled};
use crate::record::tests::{AWKWARD, game, random_tree, with_words_everywhere};
use crate::record::{Drawing, Edit, Goal, Info, Pen, Spot};
use crate::rules::{BySide, Deviyan, Game, GameKind, Pallankuli, Side};
use crate::scene::{DiagramStyle, SeedStyle};

fn page<G: Handheld + Coach>(record: &Record<G>, node: NodeId, view: View) -> String {
    web_page(record, node, view, &Watch::default()).unwrap()
}

fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str::<Value>(rest.split_once("</script>").unwrap().0).unwrap()
}

/// Markup, a script, and what would end either, as a name or a comment.
fn hostile() -> String {
    format!("<img src=x onerror=alert(1)></script></textarea>{{data}}'\"{AWKWARD}")
}

/// Fails unless the page fits a phone, is easy to tap, and has made no element of anyone's text.
fn check_layout(phone: &mut Phone) {
    assert_eq!(phone.evaluate("document.documentElement.scrollWidth"), SCREEN[0]);
    assert_eq!(phone.evaluate("document.querySelectorAll('img, script').length"), 2);
    for [_, _, width, height] in
        phone.boxes("#choices button, #buttons button, #copy, #controls button")
    {
        assert!(width >= 44.0 && height >= 44.0, "a button of {width} by {height}");
    }
    let undefined = "[...document.querySelectorAll('use')].map((it) => it.href.baseVal)
        .filter((link) => !document.querySelector(link))";
    assert_eq!(phone.evaluate(undefined), json!([]));
}

/// Makes a move on the board, each tap a little wide of its spot.
fn tap_move<G: Handheld>(phone: &mut Phone, game: &G, flipped: bool, mv: &str) {
    let spots = game.spots(&DiagramStyle { flipped, ..DiagramStyle::default() });
    for tap in G::taps(mv.parse().unwrap()) {
        let (_, ring) = spots.iter().find(|(spot, _)| *spot == tap).unwrap();
        phone.tap_board(ring.centre.x + 20.0, ring.centre.y - 20.0);
    }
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
    let export = |name| {
        write(
            &record,
            record.cursor(),
            &folder.path().join(name),
            View::default(),
            &Watch::default(),
        )
    };
    for (name, start) in
        [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg"), ("a.html", b"<!doctype html>")]
    {
        export(name).unwrap();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
    assert!(export("a.pasu").unwrap_err().to_string().ends_with(".png, .svg, .html or .txt"));
    assert!(write_board(record.game(), &folder.path().join("b.html"), &Watch::default()).is_err());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn the_page_holds_the_picture_and_comment_of_every_node() {
    fn check<G: Handheld + Coach>(record: &Record<G>) {
        let page = data(&page(record, record.root(), View::default()));
        let (data, pictures) = (&page["data"], &page["pictures"]);
        let (frames, parts) = (unpack(&data["nodes"]), unpack(&pictures["parts"]));
        let (nodes, style) = (Vec::from_iter(record.nodes()), View::default().on_a_phone(record));
        assert_eq!(frames.len(), nodes.len());
        for (place, (node, frame)) in nodes.iter().zip(frames).enumerate() {
            let result = unpack(&page["steps"][place]["result"]).remove(0);
            let fragments = result[2..].iter().flat_map(|part| &parts[*part]);
            let picture: String = fragments
                .map(|fragment| pictures["fragments"][fragment].as_str().unwrap())
                .collect();
            assert_eq!(picture, view::layer(record, *node, &style).svg_parts().concat());
            assert_eq!(nodes[place - frame[0]], record.parent(*node).unwrap_or(*node));
            assert_eq!(pictures["texts"][frame[6]], harmless(record.comment(*node)));
        }
    }
    check(&random_tree(Pallankuli::default(), 1));
    check(&random_tree(Deviyan::default(), 1));
}

#[test]
fn drawings_are_in_the_picture_and_the_page() {
    fn check<G: Handheld + Coach>(mut record: Record<G>, spots: [&str; 2]) {
        let folder = tempdir().unwrap();
        let exports = |record: &Record<G>| {
            ["a.svg", "a.html", "a.png"].map(|name| {
                let path = folder.path().join(name);
                write(record, record.cursor(), &path, View::default(), &Watch::default()).unwrap();
                String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()
            })
        };
        let plain = exports(&record);
        let [from, to] = spots.map(|name| Spot::named(G::KIND, name).unwrap());
        let drawings =
            vec![Drawing { pen: Pen::Red, from, to }, Drawing { pen: Pen::Blue, from, to: from }];
        record.apply(Edit::Draw(record.cursor(), drawings)).unwrap();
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
    let text = || format!("<img src=x>\u{1b}\u{202e}{AWKWARD}{{data}}");
    let record = with_words_everywhere(&text());

    let page = page(&record, record.cursor(), View::default());
    assert!(!page.contains("<img") && !page.contains("<!--"));
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(
        data(&page)["pictures"]["texts"].as_array().unwrap().contains(&harmless(&text()).into())
    );
    assert!(
        !page.contains(|c| c != '\n' && crate::text::is_command(c)) && !page.contains(r"\u0000")
    );
    assert!(
        data(&page)["pictures"]["fragments"]
            .as_array()
            .unwrap()
            .iter()
            .all(|fragment| !fragment.to_string().contains("<img"))
    );
}

#[test]
fn a_page_opens_at_the_chosen_move_but_replays_a_whole_game_from_its_start() {
    let record = game::<Pallankuli>("S7 N4 S1");
    let opening =
        |node| data(&page(&record, node, View::default()))["data"]["opening"].as_u64().unwrap();
    assert_eq!(record.main_line().map(opening).collect::<Vec<_>>(), [0, 1, 2, 0]);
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
    let page = worksheet::page(&sheet, Language::English, &Watch::default()).unwrap();
    let (questions, answers) = page.split_once(r#"<aside id="answers">"#).unwrap();
    assert_eq!(questions.matches("<svg").count(), 2);
    assert!(!questions.contains("<b>h4") && answers.contains("<b>h4</b>"));
    assert!(
        answers.contains("<b>S1</b> (South)") && answers.contains("45 in reserve"),
        "{answers}"
    );
    assert!(!page.contains("<img") && page.matches("&lt;img").count() == 5);
    let page = page.replace("href=\"#", "");
    let colours = page.split(r##"="#"##).skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(colours.into_iter().all(|colour| ["000000", "000", "ffffff", "fff"].contains(&colour)));
}

#[test]
fn a_worksheet_gives_the_steps_that_are_left_and_each_reason_once() {
    let herd = "a3,a5,a7,c1,c4,c6,c7,c9,d2,d8,e1,e6,e9,f2,f8,g1,g9,i3,i5,i7";
    let starts = [&format!("d4,e5/{herd} 0 L 12"), "c3,e5/e6,f4 22 L 0"];
    let records = starts.map(|start| Record::from_start(Deviyan::BRISK, start).unwrap());
    let exercises = records.iter().filter_map(Exercise::at_cursor).collect();
    let sheet = Worksheet { title: String::new(), exercises };
    let page = worksheet::page(&sheet, Language::English, &Watch::default()).unwrap();
    assert!(page.contains("Steps left: 38") && page.contains("To place: 22"), "{page}");
    assert_eq!(page.matches("It takes the cow on e6").count(), 1, "{page}");
}

#[test]
fn pages_and_worksheets_give_the_rules_in_words_and_say_what_a_den_is() {
    let rules = Pallankuli::default().with_rule("rounds", "1").unwrap();
    let record = Record::new(rules.with_rule("capture", "beyond").unwrap());
    let has_den = |record: &&AnyRecord| {
        record.of::<Deviyan>().unwrap().info().puzzle.unwrap().goal == Some(Goal::DenyDen)
    };
    let den = bundled(GameKind::Deviyan).iter().map(|it| &it.record).find(has_den).unwrap();
    let sheet = Worksheet { title: String::new(), exercises: vec![Exercise(den.clone())] };
    let sheet = worksheet::page(&sheet, Language::English, &Watch::default()).unwrap();
    assert_eq!(sheet.matches("A den is a safe corner: a triangle").count(), 2);
    assert!(sheet.contains("How to play (1)") && sheet.contains("The cows win when"));
    for language in Language::ALL {
        let page = page(&record, record.root(), View { language, ..View::default() });
        let (seen, _) = page.split_once("<script").unwrap();
        assert!(!["rounds=", "capture=", "help-", "{$"].iter().any(|code| seen.contains(code)));
        assert!(seen.contains(&markup::escape(&msg!("help-capture-beyond").in_language(language))));
    }
}
