//! Two windows with nothing in common but the clipboard.

use egui::Key;

use super::driver::Driver;
use super::snapshots::check;
use crate::app::action::{Action, DialogKind, LibraryAction, Origin};
use crate::far::FarStatus;
use crate::far::tests::{turn, under_way};
use crate::play::{Command, Direction, FarCommand, Mode};
use crate::record::with_record;
use crate::rules::Game;
use crate::text::Language;

fn status(driver: &Driver) -> Option<FarStatus> {
    with_record!(driver.record(), record => record.far_status())
}

fn send(driver: &mut Driver, moves: &[&str]) -> String {
    driver.play(moves);
    driver.click("Copy message");
    driver.clipboard.clone()
}

/// Amma's window, with a new game against Thambi.
fn inviting(hints: bool) -> Driver {
    let mut amma = Driver::new();
    amma.menu(&["Play Pallankuli", "Someone far away"]);
    amma.type_into("Your name", "Amma");
    amma.type_into("Their name", "Thambi");
    if hints {
        amma.click("Allow hints, if they agree too");
    }
    amma.click("Start");
    amma
}

/// Both windows after S7 and N4.
fn two_windows() -> [Driver; 2] {
    let (mut amma, mut thambi) = (inviting(false), Driver::new());
    thambi.paste(&send(&mut amma, &["S7"]));
    thambi.expect("Amma invites you to play.");
    thambi.click("Join the game");
    thambi.wait_until(|driver| driver.move_number() == 1);
    amma.paste(&send(&mut thambi, &["N4"]));
    amma.wait_until(|driver| driver.move_number() == 2);
    [amma, thambi]
}

#[test]
fn a_message_finds_its_game_from_anywhere_and_the_start_screen_says_whose_turn_it_is() {
    let [mut amma, mut thambi] = two_windows();
    amma.play(&["S1"]);
    amma.act(Action::Home);
    amma.expect("Send this turn");
    amma.act(Action::Continue);
    let message = send(&mut amma, &[]);

    thambi = thambi.restart();
    thambi.expect("Waiting for Amma");
    thambi.paste(&message);
    thambi.wait_until(|driver| driver.move_number() == 3);
    thambi.act(Action::Home);
    thambi.expect("Your turn");

    let elsewhere: [fn(&mut Driver); 3] = [
        |driver| {
            driver.act(LibraryAction::ShowGames);
            driver.tab_to("Search");
        },
        |driver| driver.paste("1. e5 2. d4"),
        |driver| driver.press(Key::F1),
    ];
    for go in elsewhere {
        go(&mut thambi);
        thambi.paste(&message);
        thambi.expect("You have had that message already. Nothing has changed.");
        assert_eq!(thambi.position(), amma.position());
    }
    assert_eq!(thambi.kept().len(), 2);
    amma.paste(&message);
    amma.expect("That is your own message.");
    thambi.paste(&message[..message.len() - 5]);
    thambi.expect("cut short or mistyped");
}

#[test]
fn the_reader_is_asked_about_hints_and_says_no_by_doing_nothing() {
    let invitation = send(&mut inviting(true), &["S7"]);
    for agrees in [false, true] {
        let mut thambi = Driver::new();
        thambi.paste(&invitation);
        if agrees {
            thambi.click("Allow them for both of us");
        }
        thambi.click("Join the game");
        assert_eq!(thambi.app().allows(&Command::Hint.into()), agrees);
        thambi.act(Command::SetMode(Mode::Study));
        assert_eq!(thambi.shows("Hints and “Best moves” are off"), !agrees);
    }
}

#[test]
fn a_take_back_and_a_resignation_travel_as_messages() {
    let [mut amma, mut thambi] = two_windows();
    thambi.menu(&["More", "Ask to take my turn back"]);
    amma.paste(&send(&mut thambi, &[]));
    amma.expect("Thambi asks to go back to before move 2.");
    amma.click("Agree");
    amma.expect("The game went back to before move 2.");
    thambi.paste(&send(&mut amma, &[]));
    assert_eq!([amma.move_number(), thambi.move_number()], [1, 1]);

    amma.act(Action::AskToResign);
    amma.expect("cannot be undone");
    amma.click("Give up");
    thambi.paste(&send(&mut amma, &[]));
    thambi.wait_for("Amma gave up.");
    assert_eq!([status(&amma), status(&thambi)], [Some(FarStatus::Over); 2]);
}

#[test]
fn a_reply_from_a_phone_is_pasted_or_typed() {
    let mut amma = inviting(false);
    send(&mut amma, &["S7"]);
    amma.type_into("Their move", "4");
    amma.press(Key::Enter);
    amma.wait_until(|driver| driver.move_number() == 2);

    send(&mut amma, &["S1"]);
    let prefix = with_record!(amma.record(), record => record.far_game().unwrap().reply_prefix());
    amma = amma.restart();
    amma.paste(&format!("{prefix} N3"));
    amma.wait_until(|driver| driver.move_number() == 4);
    assert_eq!(status(&amma), Some(FarStatus::ToMove));
}

#[test]
fn a_bare_reply_on_the_start_screen_is_offered_to_the_game_that_awaits_it() {
    let mut amma = inviting(false);
    send(&mut amma, &["S7"]);
    amma.act(Action::Home);
    amma.paste("4");
    amma.expect("Thambi · Pallankuli");
    amma.click("Play it in this game");
    amma.wait_until(|driver| driver.move_number() == 2);
    assert_eq!(status(&amma), Some(FarStatus::ToMove));
}

#[test]
fn a_resignation_is_entered_for_the_other_player_only_after_a_question() {
    let mut amma = inviting(false);
    send(&mut amma, &["S7"]);
    for (answer, expected) in [("Cancel", FarStatus::Waiting), ("End the game", FarStatus::Over)] {
        amma.menu(&["More", "Thambi gave up…", answer]);
        assert_eq!(status(&amma), Some(expected));
    }
}

#[test]
fn a_refusal_is_told_when_another_offer_comes_with_it() {
    let [mut amma, mut thambi] = two_windows();
    thambi.menu(&["More", "Ask to take my turn back"]);
    amma.paste(&send(&mut thambi, &[]));
    amma.menu(&["Say no", "More", "Offer a draw"]);
    amma.expect("You have said no.");
    thambi.paste(&send(&mut amma, &[]));
    thambi.expect("Amma said no to your offer. Amma offers a draw.");
}

#[test]
fn a_fork_shows_both_games_and_play_goes_on_in_the_one_chosen() {
    let [mut amma, thambi] = under_way("S7 N4");
    let mut window = Driver::new();
    window.act(Action::start(thambi, Mode::Play, Origin::Fresh));
    window.paste(&turn(&mut amma.clone(), "S1"));
    window.paste(&turn(&mut amma, "S4"));
    window.expect("The message from Amma changes move 3.");
    window.menu(&["Compare them", "Go on with theirs"]);
    assert_eq!(window.position(), amma.position(amma.far_tip()).to_string());
    assert_eq!(status(&window), Some(FarStatus::ToMove));
}

#[test]
fn someone_who_answered_in_the_chat_is_asked_about_that_move() {
    let [mut amma, thambi] = under_way("S7");
    amma.try_bare_reply("N4").unwrap();
    let message = turn(&mut amma, "S1");
    for (answer, moves) in [("Yes, I did", 3), ("No, I did not", 1)] {
        let mut window = Driver::new();
        window.act(Action::start(thambi.clone(), Mode::Play, Origin::Fresh));
        window.paste(&message);
        window.expect("Did you play N4? The message from Amma says that you did.");
        window.click(answer);
        assert_eq!((window.move_number(), status(&window)), (moves, Some(FarStatus::ToMove)));
    }
}

#[test]
fn a_game_that_arrives_under_other_rules_is_kept_beside_ones_own() {
    let [amma, thambi] = under_way("S7 N4");
    let mut window = Driver::new();
    window.act(Action::start(thambi, Mode::Play, Origin::Fresh));
    let edited = amma.to_json().replacen(r#""moves""#, r#""rules": {"rounds": 1}, "moves""#, 1);
    let path = window.write("from amma.pasu", edited);
    for _ in 0..2 {
        window.open(&path);
    }
    window.menu(&["Compare them", "Go on with mine"]);
    let mut rules: Vec<_> = window
        .kept()
        .iter()
        .map(|game| with_record!(game, record => record.game().house_rules().len()))
        .collect();
    rules.sort();
    assert_eq!(rules, [0, 1]);
}

#[test]
fn a_file_of_an_unknown_game_asks_which_player_has_opened_it() {
    let [amma, _] = under_way("S7");
    for (answer, expected) in
        [("Join the game", FarStatus::ToMove), ("I am Amma", FarStatus::Waiting)]
    {
        let mut window = Driver::with_file(&amma.to_json());
        window.click(answer);
        assert_eq!(status(&window), Some(expected));
    }
}

#[test]
fn a_paste_closes_no_dialog_that_holds_something_and_a_parcel_number_is_no_message() {
    let [mut amma, mut thambi] = two_windows();
    thambi.act(Action::Show(DialogKind::Details));
    thambi.paste(&send(&mut amma, &["S1"]));
    assert!(thambi.app().dialogs.is_open() && thambi.move_number() == 2);

    let mut other = Driver::new();
    other.paste("Your parcel is JJD0099999 RR12345678\n\n1. S7 2. N4");
    assert_eq!(other.move_number(), 2);
}

#[test]
fn a_game_by_message_is_kept_at_its_latest_move_whatever_the_board_shows() {
    let [mut amma, _] = two_windows();
    amma.act(Command::Skip(Direction::Back));
    amma.act(FarCommand::SetLanguage(Language::Tamil));
    let kept = with_record!(&amma.kept()[0], record => record.to_json());
    assert!(amma.move_number() == 0 && !kept.contains("resume"), "{kept}");
}

#[test]
fn the_message_is_in_the_language_chosen_for_its_reader() {
    let mut amma = inviting(false);
    amma.play(&["S7"]);
    amma.menu(&["Their language", "Français"]);
    assert!(send(&mut amma, &[]).contains("Amma a joué 1. S7"));
}

#[test]
fn snapshots_of_a_turn_to_send_and_of_an_invitation() {
    let (mut amma, mut thambi) = (inviting(true), Driver::new());
    amma.play(&["S7"]);
    check(&mut amma, "far-send");
    thambi.paste(&send(&mut amma, &[]));
    check(&mut thambi, "far-invitation");
}
