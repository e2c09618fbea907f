//! The picture of a game.

use super::*;
use crate::export::picture::{of_position, to_send};
use crate::record::Ending;
use crate::record::tests::open_as;

fn svg(text: &str) -> String {
    let record = open_as::<Pallankuli>(text);
    of_position(&record, record.cursor(), View::default()).to_svg()
}

fn sent<G: Handheld>(record: &Record<G>) -> String {
    to_send(record, View::default()).to_svg().replace('\u{a0}', " ")
}

#[test]
fn the_picture_of_a_game_that_was_resigned_has_the_last_arrows_the_winner_and_the_date() {
    let picture = svg(r#"[North "Ravi"] [Date "2026-01-31"] S7 N4 [%red S2-N6] south-resigned"#);
    for part in ["#e0201c", ">Ravi won.<", "31 Jan 2026", "South has given up."] {
        assert!(picture.contains(part), "{part}");
    }
    let behind = svg("[South \"\u{2068}Meena\u{2069}\"] S6 N4 north-resigned");
    assert!(behind.contains(">Meena won.<") && !behind.contains('–'), "no score belies it");
}

#[test]
fn no_ring_lies_over_a_count_and_a_finished_board_has_no_zeros() {
    let ringed = svg("S7 N4 S1 N3 [%red S4]");
    assert!(ringed.rfind("#e0201c").unwrap() < ringed.find(">14<").unwrap());
    let finished = svg("0,0,0,0,0,0,0/0,0,0,0,0,0,0 50-34 S S");
    assert!(!finished.contains(">0<") && finished.contains("50 to 34"));
}

#[test]
fn a_cleared_board_gives_way_to_the_winners_best_haul_but_only_in_the_picture_to_send() {
    let mut record =
        open_as::<Pallankuli>(r#"[South "Meena"] [North "Ravi"] [Rules "rounds=1"] S1"#);
    while let Some(mv) = record.state(record.cursor()).moves().first() {
        record.play(*mv).unwrap();
    }
    let seeds = |node| record.position(node).reserve(Side::Second);
    let gain = |node: &NodeId| seeds(*node) - seeds(record.parent(*node).unwrap());
    let earlier = record.ancestry(record.cursor()).skip(1);
    let best =
        earlier.filter(|node| record.mover_into(*node) == Some(Side::Second)).max_by_key(gain);
    let moment = format!("Move {}: Ravi sowed", record.move_number(best.unwrap()));
    let picture = sent(&record);
    for part in [">Ravi won.<", "Ravi 47 – 37 Meena", &moment] {
        assert!(picture.contains(part), "{part}");
    }
    let last = of_position(&record, record.cursor(), View::default()).to_svg();
    assert!(last.contains(" won.<") && !last.contains("Move "));

    record.go_to(record.parent(record.cursor()).unwrap());
    let mut resigned = record.clone();
    resigned.end(Ending::Resigned(Side::First)).unwrap();
    assert!([&moment, "Meena has given up."].iter().all(|part| sent(&resigned).contains(part)));
    assert_eq!(
        to_send(&record, View::default()),
        view::diagram(&record, record.cursor(), &View::default().style(&record))
    );
}

#[test]
fn the_picture_of_a_hunt_names_both_players_and_counts_the_cows() {
    let start = "c5,e5/a3,a7,c1,c9,e1,e4,e6,e9,g1,g7,g9,h4,h5,h6,i3,i5,i7 0 L 0";
    let text = format!(r#"[Leopards "Meena"] [Cows "Ravi"] [Position "{start}"] e5xe7"#);
    let picture = sent(&open_as::<Deviyan>(&text));
    for part in [">Meena won.<", "Leopards: Meena", "Cows: Ravi", "Cows taken: 8 of 8"] {
        assert!(picture.contains(part), "{part}");
    }
}

#[test]
fn the_computer_goes_by_its_character_so_that_its_level_is_not_read_as_seeds() {
    let end = "0,0,0,0,0,0,0/0,0,0,0,0,0,0 4-80 S S";
    let text = format!(r#"[South "Anu"] [North "Pasu level 1"] [Position "{end}"]"#);
    let picture = sent(&open_as::<Pallankuli>(&text));
    assert!(picture.contains(">The Hare won.<") && picture.contains("Hare 80 – 4 Anu"));

    let picture = sent(&open_as::<Pallankuli>(&text.replace("Anu", "Pasu level 1")));
    assert!(picture.contains(">North won.<") && picture.contains("North 80 – 4 South"));
}

#[test]
fn a_side_is_not_given_as_the_name_of_its_player() {
    let picture = sent(&open_as::<Deviyan>(r#"[Cows "Anu"] [Position "c5,e5/d4 0 C 0"]"#));
    assert!(picture.contains(">Cows: Anu<") && !picture.contains("Leopards: Leopards"));
}
