//! Texts with several games, and with none.

use super::*;
use crate::ErrorKind;
use crate::formats::{games_to_text, read_games};
use crate::rules::Deviyan;

fn games(text: &str) -> Vec<Result<AnyRecord, String>> {
    read_games(text.as_bytes()).map(|game| game.map_err(|error| error.to_string())).collect()
}

#[test]
fn several_games_come_back_from_one_text_however_it_is_laid_out() {
    let five = Record::new(Pallankuli::default().with_rule("seeds", "5").unwrap());
    let all: Vec<AnyRecord> = vec![
        five.into(),
        random_tree(Pallankuli::default(), 1).into(),
        game::<Deviyan>("e5 c3").into(),
        pallankuli("S7").into(),
        pallankuli("S7").into(),
    ];
    let text = games_to_text(&all);
    let quoted = text.lines().map(|row| format!("> {row}\r\n")).collect();
    let with_talk = text.replace("*\n\n", "*\nWhy not S4?\n\nThe next one:\n");
    let unclosed = text.replace(" *\n", "\n");
    for text in
        [text.replace("\n\n", "\n"), text.replace('\n', " "), quoted, with_talk, unclosed, text]
    {
        assert_eq!(games(&text), Vec::from_iter(all.iter().cloned().map(Ok)), "{text}");
    }
}

#[test]
fn games_without_tags_are_told_apart_by_their_results() {
    let expected = [Ok(pallankuli("S7 N4").into()), Ok(pallankuli("S1").into())];
    assert_eq!(games("1. S7 N4 1-0\n\n1. S1 *"), expected);
    assert!(refusal("Seeds: 5\n1. S7 1-0\n\n1. S1 *").contains("two games here, run together"));
    assert_eq!(games("S7 N4\n[Rules \"rounds=1\"]").len(), 1);
}

#[test]
fn a_reader_of_one_game_says_how_many_there_are() {
    let text = pallankuli("S7").to_text().repeat(3);
    assert!(refusal(&text).starts_with("there are 3 games here"));
    let pasted = AnyRecord::paste(&text, &pallankuli("").into()).unwrap_err();
    assert!(pasted.to_string().starts_with("there are 3 games here"));
    assert_eq!(read_games(text.as_bytes()).numbered(3), Ok(pallankuli("S7").into()));
    for number in [0, 4] {
        let error = read_games(text.as_bytes()).numbered(number).unwrap_err();
        assert!(error.to_string().ends_with("numbered from 1 to 3"));
    }
}

#[test]
fn one_bad_game_is_named_and_does_not_spoil_the_rest() {
    let good = "[Game \"pallankuli\"]\n\n1. S7 {fine} *\n\n";
    let bad = [
        "[Game \"pallankuli\"]\n\n1. S1 2. N1 *",
        "[Game \"pallankuli\"]\n\n1. S1 {never closed *",
        "[Game \"pallankuli\"]\n\n1. S1 (1. S2 *",
        "[Game \"pallankuli\"]\n[Title \"cut",
        "[Game \"pallankuli\"]\n\n1. S1 south-res",
        "[Game \"pallankuli\"]\n\n1. S1 5. N2 *",
        "[Game \"pallankuli\"]\n\n1. S1 {\"moves\": none} *",
        "[Game \"chess\"]\n\n1. e4 *",
        "[Game \"pallankuli\"]\n[Kasy \"yes\"]\n[Title \"x\"]\n\n1. S1 *",
    ];
    for bad in bad {
        let found = games(&format!("{good}{bad}\n\n{good}"));
        let [first, Err(reason), last] = &found[..] else { panic!("{bad}: {found:?}") };
        assert!(reason.starts_with("game 2: line "), "{reason}");
        assert_eq!([first, last], [&Ok(open(good)); 2]);
    }
}

#[test]
fn what_is_no_game_is_told_from_a_damaged_one() {
    let is_no_game = |bytes: &[u8]| AnyRecord::from_bytes(bytes).unwrap_err().is_no_game();
    let others: [&[u8]; 7] = [
        b"",
        b"Dear Amma,\nsee you at 5 {or so",
        b"Buy A4 paper and vitamin B6.\nRoom S1 is free.",
        b"caf\xE9 au lait",
        b"h\0e\0l\0l\0o\0",
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR",
        br#"{"name": "shop", "version": 2}"#,
    ];
    let damaged: [&[u8]; 6] = [
        b"1. S1 2. N1",
        b"[Game \"pallankuli\"]\n1. S",
        b"[South \"H\xE9l\xE8ne\"] 1. S7",
        b"S\x007\x00 \x00N\x004\x00",
        br#"{"format": "pasu", "ver"#,
        b"S7 N4 {cut",
    ];
    assert_eq!(others.map(is_no_game), [true; 7]);
    assert_eq!(damaged.map(is_no_game), [false; 6]);
}

#[test]
fn a_book_is_refused_at_the_limit_on_talk_and_a_game_is_found_in_less() {
    let prose = |sentences| "It was a dark night, in 1909.\n".repeat(sentences) + "1. S7 2. N4";
    assert_eq!(open(&prose(10_000)), pallankuli("S7 N4").into());
    let error = AnyRecord::from_bytes(prose(30_000).as_bytes()).unwrap_err();
    assert_eq!((error.kind(), error.is_no_game()), (ErrorKind::TooLarge, true));
}

#[test]
fn a_long_text_keeps_its_games_in_order_and_its_lines_numbered() {
    let moves =
        |number: usize| if number == 290 { "S1 N1".into() } else { format!("S{}", 1 + number % 7) };
    let game = |number| format!("[Game \"pallankuli\"]\r\n\r\n{} *\r\n\r\n", moves(number));
    for (number, found) in (1..).zip(games(&String::from_iter((1..=300).map(game)))) {
        match found {
            Ok(found) => assert_eq!(found, pallankuli(&moves(number)).into()),
            Err(reason) => assert!(reason.starts_with("game 290: line 1159: "), "{reason}"),
        }
    }
}
