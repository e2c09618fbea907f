//! What people and chess programs write in a text shaped like PGN.

use super::{open_pallankuli as read, *};
use crate::record::with_record;
use crate::rules::{Deviyan, Outcome, Side};

const TAG: &str = "[Game \"pallankuli\"]\n";
const MOVES: &str = "1. S7 2. N4 3. S1 4. N3";

/// The text as Pasu writes it, on one row and without its first tag, after a trip through a file.
fn rewritten(text: &str) -> String {
    let record = reopen(&read(text));
    assert_eq!(read(&record.to_text()), record);
    Vec::from_iter(record.to_text().split_whitespace().skip(2)).join(" ")
}

#[test]
fn a_result_tag_ends_a_game_that_stops_early_and_nobody_has_resigned() {
    let north = ["0-1", "0–1", "0 : 1", "north", "North won", "north-won", "Ravi wins"];
    for value in north {
        for close in ["0-1", "*", ""] {
            let record = read(&format!("[North \"Ravi\"] [Result \"{value}\"] {MOVES} {close}"));
            assert_eq!(
                record.ending(record.last()),
                Some(Ending::Awarded(Side::Second)),
                "{value}"
            );
            assert_eq!(record.outcome(record.last()), Some(Outcome::Win(Side::Second)));
            assert!(!record.to_json().contains("resign"));
        }
    }
    let written = format!("[Result \"0-1\"] {MOVES} north-won 0-1");
    for text in
        [format!("Result: 0-1\n{MOVES}"), format!("{MOVES}\nResult: North"), written.clone()]
    {
        assert_eq!(rewritten(&text), written);
    }
    for tag in ["[Result 0-1]", "[Result '0-1']"] {
        assert_eq!(rewritten(&format!("{tag} {MOVES}")), written);
    }
    assert_eq!(rewritten("[Result \"½-½\"] S7"), "1. S7 draw-agreed 1/2-1/2");
    assert_eq!(rewritten("[Result \"1-0\"] S7 N4 resigns"), "1. S7 2. N4 north-resigned 1-0");
    for text in ["S7 0-1", "[Result \"*\"] S7 0-1", "S7\nNorth won", "[Result \"?\"] S7"] {
        assert_eq!(rewritten(text), "1. S7 *");
    }
}

#[test]
fn a_result_tag_that_anything_contradicts_is_refused() {
    let over = "[Start \"0,0,0,0,0,0,0/0,0,0,0,0,0,0 80-4 S S\"]";
    let cases = [
        (format!("{over} [Result \"0-1\"]"), "the moves end in a win for South"),
        ("[Result \"1-0\"] S7 south-resigned".into(), "the moves end in a win for North"),
        ("[Result \"1-0\"] S7 1/2-1/2".into(), "the moves end in a draw"),
        ("[Result \"1/2-1/2\"] e5".into(), "Deviyan Keliya"),
        ("[Result \"cows\"] S7".into(), "“cows” is not a result"),
        ("[Result \"30-12\"] S7".into(), "“30-12” is not a result"),
    ];
    for (text, cause) in cases {
        assert!(refusal(&text).contains(cause), "{text}: {}", refusal(&text));
    }
    assert_eq!(open(&format!("{over} [Result \"80-4\"]")), open(over));
}

#[test]
fn pasus_text_cut_anywhere_is_refused_or_warned_of() {
    let texts = [
        format!("{TAG}\n1. S7 2. N4 3. S1?! {{Too soon.}} (3. S4 4. N5) 4. N3 south-resigned 0-1"),
        format!("{TAG}[Result \"1/2-1/2\"]\n\n1. S7 [%red S1]\ndraw-agreed 1/2-1/2"),
        game::<Deviyan>("e5 d4 c5 f6 e5xc3 a3 c3-d3").to_text().trim().to_owned(),
    ];
    for text in texts {
        assert_eq!(with_record!(open(&text), record => record.warning()), None);
        for end in 1..text.len() {
            let Ok(cut) = AnyRecord::from_bytes(&text.as_bytes()[..end]) else { continue };
            let is_warned_of = with_record!(&cut, record => record.warning().is_some());
            assert!(is_warned_of || cut == open(&text), "{}", &text[..end]);
        }
    }
}

#[test]
fn half_a_result_or_half_a_step_is_refused_for_being_cut() {
    let half_a_step = "[Game \"Deviyan Keliya\"]\n1. e5 2. d4 3. c5 4. d3 5. e5-".to_owned();
    for text in [format!("{TAG}\n1. S7 2. N4 0-"), format!("{TAG}\n1. S7 2. N4 1/2-1"), half_a_step]
    {
        assert!(refusal(text.clone()).contains("the text stops at"), "{text}");
    }
}

#[test]
fn a_cut_inside_a_token_is_refused_and_the_moves_before_it_are_offered() {
    for end in [
        "3. ",
        "3",
        "south-resi",
        "south",
        "\nsou",
        "draw-",
        "1/2-",
        "north-w",
        "South-Resi",
        "South resi",
    ] {
        let error =
            AnyRecord::from_bytes(format!("{TAG}1. S7 2. N4 {end}").as_bytes()).unwrap_err();
        let is_offered = error.clone().into_partial() == Some(pallankuli("S7 N4").into());
        assert!(is_offered || end == "3", "{end}: {error}");
    }
    assert!(refusal(format!("{TAG}\n1. S")).starts_with("line 3: the text stops at “S”"));
    assert!(refusal(format!("{TAG}1.S")).contains("stops at “1.S”"));
    assert!(refusal("1. S7 N4 south-resi").contains("stops at “south-resi”"));
    assert!(read("1. S7 N4 2.").warning().is_some() && read("1. S7 N4").warning().is_none());
    assert_eq!(read(&format!("{TAG}1. S7\nSee you at 5")), pallankuli("S7"));
}

#[test]
fn words_stay_where_their_writer_put_them() {
    let texts = [
        "1. S7 2. N4 3. S1 ({Safer is} 3. S4 4. N5) 4. N3 *",
        "1. S7 2. N4 3. S1 {Too soon.} (3. S4 4. N5) {North answers with} 4. N3 *",
        "1. S7 2. N4 3. S1 ({Try} 3. S4 {Try} 4. N5 (4. N1) {Try}) {The end.} *",
        "{Start.} 1. {First} S7 {a\\n\\nb} (1. S1) {c\\n\\nd} south-resigned {Why?} 0-1",
    ];
    for text in texts {
        assert_eq!(rewritten(text), text);
    }
    assert_eq!(rewritten("S7 (S1) {or} (S2) N4"), "1. S7 (1. S1) ({or} 1. S2) 2. N4 *");

    let mut record = read(texts[1]);
    let third = record.main_line().nth(3).unwrap();
    let variation = record.later_siblings(third).next().unwrap();
    record.apply(Edit::Delete(variation)).unwrap();
    assert!(record.to_text().contains(r"{Too soon.\n\nNorth answers with}"));
}

#[test]
fn the_signs_and_codes_of_chess_programs_are_read() {
    let signs = ["+-", "-+", "+=", "+/-", "-/+", "=/+", "+/−", "(+/-)", "±", "∞", "=", "$14"];
    let codes = ["[%clk 0:04:58]", "{[%clk 0:04:58]}", "{ [%eval -3]\n[%emt 0:01] }", "[%eval #3]"];
    for extra in signs.into_iter().chain(codes) {
        let text = format!("1. S7 {extra} 2. N4 {extra} 3. S1{extra} 4. N3 {extra}");
        assert_eq!(rewritten(&text), format!("{MOVES} *"), "{extra}");
    }
    let cases = [
        ("S7‼ N4⁇ S1⁉\u{FE0F} N3⁈", "1. S7!! 2. N4?? 3. S1!? 4. N3?! *"),
        ("S7 {[%eval -3] [%clk 0:04:51] Hasty.}", "1. S7 {Hasty.} *"),
        ("S7 {Very [%clk 1:00] hasty.}", "1. S7 {Very hasty.} *"),
        ("S7 {[% of it] [%red is best]}", "1. S7 {[\\u0025 of it] [\\u0025red is best]} *"),
        ("S7 ; a quiet start\nN4 ; S1 * {Over.}", "1. S7 {a quiet start} 2. N4 3. S1 {Over.} *"),
        ("S7 {[%green S4]}", "1. S7 [%green S4] *"),
        ("S7 [%csl GS4]", "1. S7 [%green S4] *"),
        (
            "S7 {See [%csl RS4, Bn1][%cal YS1N3]}",
            "1. S7 [%red S4] [%blue N1] [%yellow S1-N3] {See} *",
        ),
        ("S7 {[\\u0025clk 1] and 5%}", "1. S7 {[\\u0025clk 1] and 5%} *"),
    ];
    for (text, written) in cases {
        assert_eq!(rewritten(text), written);
    }
    assert_eq!(open(&file(r#""moves": ["S7⁉", "N4"], "marks": {"2": "‼"}"#)), open("S7!? N4!!"));
}

#[test]
fn tags_survive_a_round_trip_and_a_question_mark_is_nobody() {
    let tags =
        r#"[Annotator "Mala"] [ECO "B2"] [Event "Harvest cup"] [Round "3"] [Site "Room B2"]"#;
    for text in [format!("{tags} 1. S7 *"), format!("[Title \"Final\"] {tags} 1. S7 *")] {
        assert_eq!(rewritten(&text), text);
    }
    assert_eq!(read(&format!("{tags} S7")).info().title, "Harvest cup");
    assert_eq!(rewritten("site: Room B2\nRound: 3\nS7"), r#"[Round "3"] [Site "Room B2"] 1. S7 *"#);

    let unknown = r#"[Event "?"] [Site "?"] [Date "????.??.??"] [White "?"] [Black "?"] S7"#;
    assert_eq!(read(unknown), pallankuli("S7"));
    assert_eq!(read(&rewritten(r#"[South "\u003f"] S7"#)).info().player(Side::First), "?");

    let others = open(&file(r#""moves": [], "tags": ["club"], "placement": {"1": 2}"#));
    let json = with_record!(others, record => record.to_json());
    assert!(json.contains(r#""tags": ["club"]"#) && json.contains(r#""placement": {"1": 2}"#));
}

#[test]
fn one_sender_who_moves_for_both_sides_is_told_to_number_the_moves() {
    let reason = refusal("Amma: S7\nAmma: N4");
    assert!(reason.contains("Amma sent it") && reason.contains("number"), "{reason}");
}

#[test]
fn a_copied_position_has_the_rounds_that_are_left() {
    let mut record = Record::new(Pallankuli::default().with_rule("rounds", "3").unwrap());
    for left in [3, 2, 1] {
        let copy = read(&record.position_to_text(record.cursor()));
        assert_eq!(copy.game().house_rules(), [("rounds", left.to_string())]);
        let round = record.position(record.cursor()).round();
        while left > 1 && record.position(record.cursor()).round() == round {
            record.play(record.state(record.cursor()).moves()[0]).unwrap();
        }
    }
}

#[test]
fn the_sample_of_tags_and_placed_words_opens_whole() {
    let sample = include_str!("../../../tests/samples/version-1-tags-and-placement.pasu");
    let text = r#"[Round "3"] [Site "Village hall"] [Result "0-1"] 1. S7 2. N4 3. S1 {Too soon.}"#;
    assert_eq!(
        rewritten(sample),
        format!("{text} (3. S4 4. N5) {{North answers with}} 4. N3 north-won 0-1")
    );
}

#[test]
fn in_a_text_that_pasu_wrote_a_code_in_a_comment_is_only_words() {
    let sample = include_str!("../../../tests/samples/version-1-text-with-codes.txt");
    let quoted = sample.lines().map(|row| format!("> {row}\r\n")).collect();
    for text in [sample.to_owned(), quoted, sample.replace('\n', " ")] {
        let record = read(&text);
        assert_eq!(
            Vec::from_iter(record.main_line().map(|node| record.comment(node))),
            [
                "[%green S4]",
                "In a hunt, [%red e5-e7] is an arrow.",
                "[%clk 0:04:58] Hasty.",
                "[%csl GS4]"
            ]
        );
        assert_eq!(record.nodes().flat_map(|node| record.drawings(node)).count(), 1);
        assert_eq!(record.info().title, "Two\nrows in C:\\new");
    }
}

#[test]
fn in_any_other_text_a_code_is_read_unless_it_is_of_the_other_game() {
    for (heading, moves) in [
        (TAG, "1. S7 {[%green S4]}"),
        (TAG, "S7 {[%green S4]} *"),
        ("[Game \"Pallankuli\"]", "1. S7 {[%green S4]} *"),
        (&format!("{TAG}[Result \"*\"] [Site \"Hall\"]"), "1. S7 {[%green S4]} *"),
    ] {
        assert!(rewritten(&format!("{heading}{moves}")).ends_with("1. S7 [%green S4] *"));
    }
    assert_eq!(rewritten("S7 {[%red e5]}"), r"1. S7 {[\u0025red e5]} *");
}

#[test]
fn another_programs_tag_is_kept_as_it_was_typed() {
    let tag =
        |text: &str, name: &str| read(&rewritten(&format!("{text} S7"))).info().tags[name].clone();
    assert_eq!(tag(r#"[Rated "yes"]"#, "Rated"), "yes");
    assert_eq!(tag(r#"[Source "C:\new\notes"]"#, "Source"), r"C:\new\notes");
    assert_eq!(tag(r#"[Source "C:\\new\u000a"]"#, "Source"), "C:\\new\n");
    assert!(refusal(r#"[Kasy "yes"] S7"#).contains("may change the game"));
}

#[test]
fn a_text_that_is_cut_inside_a_tag_is_refused() {
    let tags = format!("{TAG}[South \"Amma\"]");
    for end in TAG.len() + 1..tags.len() {
        assert!(AnyRecord::from_bytes(&tags.as_bytes()[..end]).is_err(), "{}", &tags[..end]);
    }
}

#[test]
fn rich_text_is_refused_by_name() {
    assert!(refusal(r"{\rtf1\ansi{\fonttbl\f0 Helvetica;}\f0 1. S7 2. N4}").contains("RTF"));
}

#[test]
fn a_tag_may_lack_its_quotes() {
    let text = "[Game pallankuli]\n[South Anu Devi]\n[Date 2020-01-28]\n[Site Jaffna]\n\n1. S7 *";
    let quoted = r#"[South "Anu Devi"] [Date "2020-01-28"] [Site "Jaffna"] 1. S7 *"#;
    assert_eq!(read(text), read(&format!("{TAG}{quoted}")));
}

#[test]
fn marks_of_direction_round_a_move_change_nothing() {
    for mark in ['\u{200E}', '\u{200F}'] {
        let marked = MOVES.replace("S7", &format!("{mark}S7{mark}"));
        assert_eq!(read(&format!("{TAG}{marked} *")), read(&format!("{TAG}{MOVES} *")));
        let resigned = format!("{TAG}1. {mark}S7 2. N4 south-resigned");
        assert_eq!(read(&resigned), read(&resigned.replace(mark, "")));
    }
}
