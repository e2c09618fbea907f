//! The page that replays a game, in a browser.

use super::*;

fn layer<G: Depict>(record: &Record<G>, node: NodeId) -> String {
    view::layer(record, node, &View::default().on_a_phone(record)).svg_parts().concat()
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
    let stills = phone.watch();
    assert!(stills.len() > 10 && stills[0].0 == "South sows from S7.", "{}", stills[0].0);
    assert!(phone.text("#caption").starts_with("South sowed S7"));
    assert!(phone.shows(&layer(&record, line[1])) && phone.texts("#aside").is_empty());
    phone.press(&format!("2. {other}"));
    assert!(phone.shows(&layer(&record, variation)));
    phone.press("Back to the game");
    assert!(phone.shows(&layer(&record, line[1])));
    phone.press(&format!("2. {other}"));
    phone.press("Go to the start");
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
    record.go_to(record.root());
    record.play("c3".parse().unwrap()).unwrap();
    let page = page(&record, record.last(), View::default());

    phone.preview(&page);
    check_layout(&mut phone);
    assert!(phone.shows(&layer(&record, record.last())));
    let moves = phone.text("#plain").replace('\u{a0}', " ");
    assert!(
        moves.contains("1. e5 2. d4") && moves.ends_with("move 1 of the game\n1. c3"),
        "{moves}"
    );
    assert!(phone.texts("button").is_empty());
    assert!(phone.text("h1").starts_with("<img src=x onerror=alert(1)></script>"));

    phone.open(&page);
    check_layout(&mut phone);
    assert_eq!(phone.text("#moves p"), harmless(record.comment(record.root())));
}

#[test]
#[ignore = "needs a browser"]
fn the_board_and_the_buttons_stay_in_view_and_the_end_of_a_round_is_explained() {
    fn check<G: Handheld + Coach>(phone: &mut Phone, game: G, told: &str) {
        let mut record = Record::new(game);
        for _ in 0..60 {
            record.play(*record.state(record.cursor()).moves().first().unwrap()).unwrap();
            if record.outcome(record.cursor()).is_some() {
                break;
            }
        }
        phone.open(&page(&record, record.last(), View::default()));
        let mut captions = String::new();
        for _ in 0..record.move_number(record.last()) {
            phone.key("ArrowRight", 39);
            phone.evaluate("playing?.done()");
            captions += &phone.text("#caption");
            for [_, top, _, height] in phone.boxes("#board, #controls, #moves [aria-current]") {
                assert!(top >= 0.0 && top + height <= SCREEN[1], "{top} in {captions}");
            }
        }
        assert!(captions.contains(told), "{captions}");
    }
    let mut phone = Phone::start();
    check(&mut phone, Pallankuli::default(), "a new round begins");
    check(&mut phone, Deviyan::default(), "A cow was placed");
}
