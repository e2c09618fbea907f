//! Play again, the running score, the levels' characters, and games that end when they are decided.

use egui::vec2;

use super::driver::{Driver, game_file, vector_game};
use crate::engine::Level;
use crate::play::{Command, Seats};
use crate::record::{Info, with_record};
use crate::rules::{BySide, GameKind, Pallankuli, Side};
use crate::text::{Language, msg};

fn info(driver: &Driver) -> Info {
    driver.record().info().clone()
}

fn give_up(driver: &mut Driver) {
    driver.menu(&["Game", "Give up…", "Give up"]);
}

#[test]
fn play_again_is_one_press_and_keeps_the_people_and_the_rules_but_not_the_sides() {
    let heading = r#""rules": { "rounds": 2, "seeds": 5 }, "title": "Final",
        "players": { "south": "Anu", "north": "Meena" }, "ending": "draw-agreed","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &["S1"]));
    driver.click("Play again");
    let game = *driver.record().of::<Pallankuli>().unwrap().game();
    assert_eq!((game.rounds, game.seeds, driver.move_number()), (Some(2), 5, 0));
    assert_eq!(info(&driver).players.0, ["Meena", "Anu"]);
    assert!(info(&driver).title.is_empty() && info(&driver).tags.is_empty());
    assert!(driver.app().session.game().unwrap().screen.is_flipped());
    driver.expect("You have changed sides");
}

#[test]
fn the_score_follows_two_people_from_side_to_side_whether_or_not_they_give_names() {
    for (names, first, last) in [
        (["Anu", "Meena"], "Anu leads 1–0", "Meena leads 2–1"),
        (["", ""], "South leads 1–0", "North leads 2–1"),
    ] {
        let mut driver = Driver::new();
        driver.start_friends("Pallankuli", &[]);
        let players = BySide(names.map(str::to_owned));
        driver.act(Command::SetInfo(Info { players, ..info(&driver) }));
        for (moves, score) in
            [(&["S1"][..], first), (&["S2"], "Tied at 1–1"), (&["S1", "N2"], last)]
        {
            driver.play(moves);
            give_up(&mut driver);
            driver.wait_for(score);
            driver.click("Play again");
        }
    }
}

#[test]
fn a_win_offers_the_next_character_and_new_game_remembers_it() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "3 Parrot (Steady)", "Start"]);
    give_up(&mut driver);
    driver.expect("The Parrot wins this time");
    driver.wait_for("The Parrot leads 1–0");

    let heading = r#""players": { "north": "Pasu level 3" }, "ending": "north-resigned","#;
    let path = driver.write("won.pasu", game_file("pallankuli", heading, &["S1"]));
    driver.open(&path);
    driver.click("Play the Monkey");
    let monkey = Level::new(4).unwrap();
    assert_eq!(info(&driver).seats, Seats::against(monkey, Side::Second));
    assert_eq!(info(&driver).player(Side::First), "Pasu level 4");
    let remembered = driver.app().profile.settings.new_game[&GameKind::Pallankuli].seats;
    assert_eq!(remembered, Seats::against(monkey, Side::First));
}

#[test]
fn a_game_by_message_is_played_again_by_message() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "Someone far away", "Start"]);
    let far = |driver: &Driver| with_record!(driver.record(), record => (record.far().unwrap().id, record.far_side()));
    let (id, there) = far(&driver);
    driver.act(crate::app::action::Action::PlayAgain(None));
    assert_ne!(far(&driver).0, id);
    assert_eq!(far(&driver).1, there.map(|side| !side));
}

#[test]
fn the_last_cards_buttons_keep_to_one_row_in_the_smallest_window() {
    let heading = r#""players": { "cows": "Pasu level 6" }, "ending": "leopards-resigned","#;
    let mut driver = Driver::with_file(&game_file("deviyan", heading, &["e5", "e6"]));
    driver.resize(vec2(800.0, 560.0));
    for language in Language::ALL {
        driver.configure(|settings| settings.language = Some(language));
        let [first, last] = [msg!("play-again"), msg!("undo")]
            .map(|name| super::table::place_of(&driver, &name.in_language(language)));
        assert!(first.y_range().contains(last.center().y), "{language:?}");
    }
}

/// Two people have played Pallankuli until one is offered its end.
pub(super) fn told_of_defeat() -> Driver {
    let moves = vector_game("one-round");
    let heading = r#""rules": { "rounds": 1 }, "players": { "south": "Anu", "north": "Meena" },"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &moves[..2]));
    let mut rest = moves[2..].iter();
    while !driver.shows("Meena is sure to win") {
        driver.play(&[rest.next().unwrap()]);
    }
    assert!(driver.announcement().contains("Meena is sure to win"));
    driver.wait_for("was the last good chance");
    driver
}

#[test]
fn the_loser_of_pallankuli_is_told_and_can_go_back_to_the_last_chance() {
    let mut driver = told_of_defeat();
    driver.click_start("Go back to move");
    driver.expect("Try S");
}

#[test]
fn the_computer_says_why_it_gave_up_and_will_play_to_the_end_if_asked() {
    let heading = r#""rules": { "rounds": 1 }, "players": { "south": "Pasu level 1" },
        "start": "2,2,2,0,0,0,0/0,0,2,2,0,0,0 31-43 S S","#;
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &[]));
    driver.wait_for("Whatever anyone plays, you will end with more seeds.");
    driver.click("Play it to the end");
    driver.wait_for("Your move");
}

#[test]
fn the_last_card_is_back_after_a_visit_to_study() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    give_up(&mut driver);
    driver.click("Study");
    assert!(!driver.shows("Play again"));
    driver.menu(&["Play", "Play again"]);
    assert_eq!(driver.move_number(), 0);
}
