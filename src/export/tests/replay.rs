//! The page that replays a game, in a browser.

use super::*;

fn layer<G: Depict>(record: &Record<G>, node: NodeId) -> String {
    diagram(record, node, View::default()).layer.svg_parts().concat()
}

#[test]
#[ignore = "needs a browser"]
fn a_game_is_stepped_through_by_touch_and_by_key_and_into_its_variations() {
    let mut phone = Phone::start();
    let mut record = game::<Pallankuli>("S7 N4 S1");
    let line: Vec<_> = record.main_line().collect();
    record.go_to(line[1]);
    let other =
        record.state(line[1]).moves().into_iter().find(|mv| mv.to_string() != "N4").unwrap();
    let variation = record.play(other).unwrap();

    phone.open(&page(&record, record.last(), View::default()));
    check_layout(&mut phone);
    assert!(phone.shows(&layer(&record, line[0])));
    phone.press("Next move");
    assert_eq!(phone.text("#count"), "Move 1 of 3 · S7");
    assert!(phone.shows(&layer(&record, line[1])));
    phone.press(&format!("2. {other}"));
    assert!(phone.shows(&layer(&record, variation)));
    phone.press("Back to the main line");
    phone.key("End", 35);
    assert!(phone.shows(&layer(&record, line[3])));
    phone.key("ArrowLeft", 37);
    assert!(phone.shows(&layer(&record, line[2])));
}

#[test]
#[ignore = "needs a browser"]
fn a_preview_has_the_last_position_and_the_moves_and_a_hostile_name_stays_text() {
    let mut phone = Phone::start();
    let mut record = game::<Deviyan>("e5 d4");
    let info =
        Info { players: BySide([hostile(), hostile()]), title: hostile(), ..Info::default() };
    record.apply(Edit::Info(info)).unwrap();
    record.apply(Edit::Comment(record.root(), hostile())).unwrap();
    let page = page(&record, record.last(), View::default());

    phone.preview(&page);
    check_layout(&mut phone);
    assert!(phone.shows(&layer(&record, record.last())));
    assert!(phone.text("#plain").ends_with("1. e5 2. d4") && phone.texts("button").is_empty());
    assert!(phone.text("h1").starts_with("<img src=x onerror=alert(1)></script>"));

    phone.open(&page);
    check_layout(&mut phone);
    assert_eq!(phone.evaluate("byId('comment').textContent"), record.comment(record.root()));
}
