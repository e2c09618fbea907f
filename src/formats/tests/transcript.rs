//! A game as text: what is written, and that it always comes back.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::record::{Goal, Info, Puzzle, Seat, with_record};
use crate::rules::{Deviyan, Rules, Side};

const SAMPLE: &str = include_str!("../../../tests/samples/version-1-text.txt");

/// Pieces of text that mean something to the reader, and some that only look as if they did.
const PIECES: &[&str] = &[
    " ",
    " ",
    "  ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    "\u{A0}",
    "\u{200B}",
    "\u{2028}",
    "\u{1B}",
    "{",
    "}",
    "｝",
    "(",
    ")",
    "[",
    "]",
    "］",
    "\"",
    "”",
    ":",
    "：",
    "\\",
    "\\n",
    "\\u0041",
    ">",
    "> ",
    "＞",
    "*",
    "[%green S1]",
    "[Game \"deviyan\"]",
    "\"format\":",
    "```",
    "1-0",
    "1/2-1/2",
    "1.",
    "2...",
    "7",
    "S1",
    "N4",
    "e5",
    "e5-e6",
    "x",
    "/",
    ",",
    "-",
    "?!",
    "$3",
    "10:15",
    "south-resigned",
    "resigns",
    "north-won",
    "[Result \"0-1\"]",
    "[Site \"B2\"]",
    "[%clk 0:04]",
    "?",
    "Round 2",
    "South: ",
    "Amma: ",
    "seeds=5",
    "-/- 24 L 0",
    "Game      Pallankuli",
    "அம்மா",
    "🐄",
    "Variation 1, after move 1 of the main line",
    "a rather long run of plain words",
];

fn jumble(rng: &mut StdRng, most: usize) -> String {
    (0..rng.random_range(0..=most)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

fn random_info(rng: &mut StdRng) -> Info {
    let date = rng.random::<bool>().then(|| jumble(rng, 3));
    let mut info = Info { title: jumble(rng, 6), date, ..Info::default() };
    for side in Side::BOTH {
        match rng.random_range(0..3) {
            0 => info.set_player(side, jumble(rng, 3)),
            1 => info.set_seat(side, Seat::Person, "Pasu level 2"),
            _ => info.set_seat(side, *Seat::all().collect::<Vec<_>>().choose(rng).unwrap(), ""),
        }
    }
    info.rules_name = crate::record::RulesName::new(&jumble(rng, 3));
    let goal = Goal::ALL.choose(rng).copied().filter(|_| rng.random());
    info.puzzle = rng.random::<bool>().then(|| Puzzle { grade: rng.random_range(0..4), goal });
    info
}

/// Any rules, any start, and every kind of note.
fn random_game<G: Game>(seed: u64) -> AnyRecord {
    let rng = &mut StdRng::seed_from_u64(seed);
    let game = G::HOUSE_RULES.iter().fold(G::default(), |game, rule| {
        let value = rule.words.choose(rng).filter(|_| rng.random());
        value.map_or(game, |value| game.with_rule(rule.key, value).unwrap())
    });
    let mut record = Record::new(game);
    if rng.random() {
        grow(&mut record, rng);
        let start = record.position(record.cursor()).to_string();
        record = Record::from_start(game, &start).unwrap();
    }
    for _ in 0..rng.random_range(0..8) {
        grow(&mut record, rng);
        record.apply(random_edit(&record, rng)).ok();
        record.apply(Edit::Comment(random_node(&record, rng), jumble(rng, 30))).unwrap();
    }
    record.apply(Edit::Info(random_info(rng))).unwrap();
    record.into()
}

fn random_games(seeds: u64) -> impl Iterator<Item = AnyRecord> {
    (0..seeds).flat_map(|seed| [random_game::<Pallankuli>(seed), random_game::<Deviyan>(seed)])
}

fn text_of(record: &AnyRecord) -> String {
    with_record!(record, record => record.to_text())
}

#[test]
fn the_sample_is_written_as_it_was_read() {
    let opened = open(SAMPLE);
    assert_eq!(text_of(&opened), SAMPLE);
    let record = opened.of::<Pallankuli>().unwrap();
    assert_eq!(record.moves_text(record.cursor()), "1. S7 2. N4 3. S1?! 4. N3 south-resigned");
    assert_eq!(record.game().house_rules(), [("rounds", "3".to_owned())]);
    assert_eq!(record.info().player(Side::Second), "தம்பி");
    let third = record.main_line().nth(3).unwrap();
    assert_eq!(record.comment(third), "Too soon.\nSee the {other} line.");
    assert_eq!(record.drawings(third).len(), 2);
    assert_eq!(record.nodes().count(), 9);
}

#[test]
fn any_game_comes_back_from_its_text_whatever_is_on_the_board() {
    let seeds_five = Pallankuli::default().with_rule("seeds", "5").unwrap();
    let on_the_board = Record::new(seeds_five).into();
    for record in random_games(seeds(100)) {
        let text = text_of(&record);
        assert_eq!(open(&text), record, "{text}");
        assert_eq!(AnyRecord::paste(&text, &on_the_board), Ok(record), "{text}");
        assert!(!text.replace('\n', "").contains(crate::text::is_command), "{text}");
    }
}

#[test]
fn any_game_comes_back_from_a_mail_that_quotes_it() {
    for record in random_games(seeds(30)) {
        let quoted: String = text_of(&record).lines().map(|row| format!("> > {row}\r\n")).collect();
        let mail =
            format!("Thanks!\r\n\r\nOn 31/01/26, Amma wrote:\r\n{quoted}\r\nWhy not S4?\r\n");
        assert_eq!(open(&mail), record, "{mail}");
    }
}

#[test]
fn a_text_may_be_broken_into_rows_at_any_space_or_run_together() {
    let record = open(SAMPLE);
    for text in [SAMPLE.replace(' ', "\n"), SAMPLE.replace('\n', " ")] {
        assert_eq!(open(&text), record, "{text}");
    }
}

#[test]
fn copied_moves_and_positions_keep_the_rules_and_the_start() {
    for any in random_games(20) {
        with_record!(&any, record => {
            let node = record.cursor();
            let from_here = record.game().rules_from(record.position(node));
            let copies = [(record.line_to_text(node), *record.game()), (record.position_to_text(node), from_here)];
            for (text, game) in copies {
                let copy = open(&text);
                let rules = with_record!(&copy, copy => copy.game().house_rules());
                assert_eq!(rules, game.house_rules(), "{text}");
                let position = with_record!(&copy, copy => copy.position(copy.last()).to_string());
                assert_eq!(position, record.position(node).to_string(), "{text}");
            }
        });
    }
}

#[test]
fn variations_thousands_deep_need_no_deep_stack() {
    let steps = ["e5-e6", "a3-a5", "e6-e5", "a5-a3"].into_iter().cycle();
    let rules = Deviyan::default().with_rule("patience", "unlimited").unwrap();
    let start = "[Rules \"kills=24 patience=unlimited\"] e1,e5/a3 0 L 0 ";
    let nested: String = steps.take(20_000).map(|mv| format!("resigns ({mv} ")).collect();
    let record = open(&format!("{start}{nested}{}", ")".repeat(20_000)));
    assert_eq!(
        record.of::<Deviyan>().map(|record| *record.game()),
        rules.with_rule("kills", "24").ok()
    );
    assert_eq!(with_record!(&record, record => record.nodes().count()), 40_001);
    assert_eq!(open(&text_of(&record)), record);
}

fn mutate(text: &str, rng: &mut StdRng) -> String {
    let mut text = text.to_owned();
    for _ in 0..rng.random_range(1..4) {
        let start = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let end = text.floor_char_boundary(start + rng.random_range(0..12));
        match rng.random_range(0..6) {
            0 => text.truncate(start),
            1 => text.insert_str(end, &text.clone()[start..end]),
            2 => text.insert_str(start, &jumble(rng, 3)),
            _ => text.replace_range(start..end, &jumble(rng, 2)),
        }
    }
    text
}

#[test]
fn a_damaged_text_is_refused_with_a_reason_or_gives_a_game_that_can_be_written_again() {
    let mut texts: Vec<_> = super::forms::vectors().into_iter().map(|case| case.text).collect();
    texts.extend(super::forms::FORMS.iter().map(|(text, _)| (*text).to_owned()));
    texts.push(SAMPLE.to_owned());
    let boards = [pallankuli("S7").into(), game::<Deviyan>("e5").into()];
    let mut accepted = 0;
    for seed in 0..seeds(4000) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let text = mutate(texts.choose(rng).unwrap(), rng);
        let pasted = AnyRecord::paste(&text, boards.choose(rng).unwrap());
        let opened = AnyRecord::from_bytes(text.as_bytes());
        for read in
            [pasted.map_err(|error| error.to_string()), opened.map_err(|error| error.to_string())]
        {
            match read {
                Ok(record) => {
                    accepted += 1;
                    assert_eq!(open(&text_of(&record)), record, "{text}");
                    assert_eq!(open(&with_record!(&record, record => record.to_json())), record);
                }
                Err(reason) => assert!(reason.contains(' '), "{text}: {reason}"),
            }
        }
    }
    assert!(accepted > 0);
}

#[test]
fn a_row_of_moves_that_is_lost_doubled_or_out_of_place_is_never_read_as_another_game() {
    for seed in 0..seeds(30) {
        let (rng, mut record) = (&mut StdRng::seed_from_u64(seed), pallankuli(""));
        while record.move_number(record.cursor()) < 60 && record.outcome(record.cursor()).is_none()
        {
            let moves = record.game().moves(record.position(record.cursor()));
            record.play(*moves.choose(rng).unwrap()).unwrap();
        }
        let text = record.to_text();
        let mut rows: Vec<_> = text.lines().collect();
        let row = rng.random_range(2..rows.len() - 2);
        match seed % 3 {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, rows[row]),
            _ => rows.swap(row, row + 1),
        }
        let reason = refusal(rows.join("\n"));
        assert!(reason.contains("number") || reason.contains("two games"), "{reason}");
    }
}

#[test]
fn a_text_with_a_slip_in_it_still_offers_the_game_up_to_there() {
    let error = AnyRecord::from_bytes(b"1. S7 N3\n2. S1 N5\n3. S4").unwrap_err();
    assert_eq!(error.to_string(), "line 3: move 5, “S4”: S4 is empty");
    assert_eq!(error.into_partial(), Some(pallankuli("S7 N3 S1 N5").into()));
}

#[test]
fn what_is_left_of_a_damaged_game_file_is_not_taken_for_a_list_of_moves() {
    let whole = file(r#""rules": {"capture": "beyond"}, "moves": ["S1"], "marks": {"1": "?"}"#);
    for end in 1..whole.len() {
        assert!(AnyRecord::from_bytes(&whole.as_bytes()[..end]).is_err(), "{}", &whole[..end]);
        assert!(AnyRecord::from_bytes(&whole.as_bytes()[end..]).is_err(), "{}", &whole[end..]);
    }
}
