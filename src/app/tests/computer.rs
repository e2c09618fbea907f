//! Playing against the computer.

use egui::{Key, Modifiers};

use super::driver::{Driver, game_file};
use crate::app::board::Speed;
use crate::engine::Level;
use crate::library::Participant;
use crate::play::{Command, Seat};
use crate::record::with_record;
use crate::rules::Side;

const AGAINST_THE_STRONGEST: &str = r#""players": { "cows": "Pasu level 6" },"#;

#[test]
fn new_game_offers_the_computer_first_and_a_screen_reader_hears_its_move() {
    let mut driver = Driver::new();
    driver.menu(&["Play Deviyan Keliya", "Start"]);
    driver.play(&["e5"]);
    driver.wait_until(|driver| driver.move_number() == 2);
    let reply = with_record!(driver.record(), record => record.move_into(record.cursor()).unwrap().to_string());
    assert!(driver.announcement().contains(&reply), "{}", driver.announcement());
    driver.expect("Your move: place a leopard.");
}

#[test]
fn new_and_open_while_the_computer_thinks_leave_no_reply_behind() {
    let open: fn(&mut Driver) =
        |driver| driver.open(&driver.write("other.pasu", game_file("deviyan", "", &[])));
    let new: fn(&mut Driver) = |driver| driver.menu(&["A friend", "Start"]);
    for (key, leave) in [(None, open), (Some(Key::N), new)] {
        let mut driver = Driver::with_file(&game_file("deviyan", AGAINST_THE_STRONGEST, &[]));
        // The reply waits for the move to be seen, which takes longer than these few frames.
        driver.configure(|settings| settings.board.speed = Speed::Slow);
        driver.click_spot("e5");
        assert!(driver.move_number() == 1 && driver.shows("Move now"));
        if let Some(key) = key {
            driver.press_with(Modifiers::COMMAND, key);
            driver.settle();
        }
        leave(&mut driver);
        driver.click("Don’t save");
        for _ in 0..20 {
            std::thread::sleep(std::time::Duration::from_millis(10));
            driver.step();
        }
        assert_eq!(driver.position(), "-/- 24 L 0");
    }
}

#[test]
fn move_now_makes_the_computer_answer() {
    let mut driver = Driver::with_file(&game_file("deviyan", AGAINST_THE_STRONGEST, &["e5", "c3"]));
    driver.press(Key::ArrowLeft);
    driver.expect("The game is paused.");
    assert_eq!(driver.move_number(), 1);
    driver.press(Key::M);
    assert!(!driver.shows("The game is paused."));
    driver.press(Key::M);
    driver.wait_until(|driver| driver.move_number() == 2);
    driver.expect("Your move");
}

#[test]
fn a_hint_names_the_best_move_and_why() {
    let mut driver =
        Driver::with_file(&game_file("pallankuli", r#""rules": { "rounds": 1 },"#, &[]));
    driver.click("Hint");
    driver.wait_for("Try S");
    driver.expect("takes 7 now");
}

#[test]
fn a_result_is_recorded_once_however_often_the_end_is_replayed() {
    let mut driver = Driver::new();
    driver.menu(&["Play Pallankuli", "Start"]);
    for _ in 0..2 {
        driver.menu(&["Game", "Give up…", "Give up"]);
        driver.expect("The Hare wins");
        driver.press_with(Modifiers::COMMAND, Key::Z);
    }
    let mut driver = driver.restart();
    driver.click("People");
    driver.expect("You 0, Hare (level 1) 1");
}

#[test]
fn a_game_whose_level_was_changed_counts_neither_after_a_restart_nor_from_its_file() {
    let heading = r#""players": { "north": "Pasu level 1" },"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", heading, &["S1", "N2"]));
    let mut info = driver.record().info().clone();
    info.set_seat(Side::Second, Seat::Computer(Level::STRONGEST), "");
    driver.act(Command::SetInfo(info));
    driver.press_with(Modifiers::COMMAND, Key::S);

    let mut reopened = Driver::new();
    reopened.open(&driver.path("opened.pasu"));
    let mut restarted = driver.restart();
    restarted.click("Continue Pallankuli");
    for mut driver in [reopened, restarted] {
        driver.menu(&["Game", "Give up…", "Give up"]);
        driver.expect("The Elephant wins");
        assert_eq!(driver.app().session.librarian().catalog().results(&Participant::You), None);
    }
}

#[test]
fn a_game_goes_on_and_is_kept_while_the_window_has_no_frames() {
    let players = r#""players": { "south": "Pasu level 1", "north": "Pasu level 1" },"#;
    let mut driver = Driver::with_file(&game_file("pallankuli", players, &[]));
    driver.configure(|settings| settings.board.speed = crate::app::board::Speed::Slow);
    let enough = driver.move_number() + 3;
    for second in 100.. {
        assert!(second < 60_000, "the game waits");
        driver.app_mut().go_on_unseen(std::time::Duration::from_secs(second));
        std::thread::sleep(std::time::Duration::from_millis(2));
        if driver.move_number() == enough {
            break;
        }
    }
    driver.app_mut().wait_for_library();
    let kept = &driver.kept()[0];
    crate::record::with_record!(kept, kept => assert_eq!(kept.move_number(kept.last()), enough));
}
