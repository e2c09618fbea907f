//! What a message survives, what it does not, and how long it is.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{invite, join, letter, line, moved, paste, play_any, turn, under_way};
use crate::error::ErrorKind;
use crate::far::bits::Bits;
use crate::far::{Letter, Proposal, Receipt, code};
use crate::record::{AnyRecord, FarId, Record, RulesName};
use crate::rules::{Deviyan, Game, GameKind, Pallankuli, Side};
use crate::text::{Explain, Language};

const TAMIL_NAMES: [&str; 2] = ["மீனாட்சி சுந்தரம்", "கார்த்திகேயன் தம்பி"];

fn message() -> String {
    let [mut amma, _] = under_way("S7 N4");
    turn(&mut amma, "S1")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(change).collect::<Vec<_>>().join("\n")
}

/// Breaks lines at that column, even inside a word.
fn folded(text: &str, width: usize) -> String {
    each_line(text, |line| {
        let chars: Vec<_> = line.chars().collect();
        chars.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n")
    })
}

#[test]
fn a_person_can_read_it() {
    let message = message();
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[0].starts_with("Pasu ") && lines[0].ends_with(" · Pallankuli"), "{message}");
    assert_eq!(
        lines[1..4],
        ["Amma played 3. S1", "To move: Thambi", "Paste this whole message into Pasu."]
    );
    assert!(lines[4].chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == ' '));
}

#[test]
fn it_survives_wrapping_quoting_and_chatter() {
    let sent = message();
    let code = sent.find("PASUCODE").unwrap();
    let (head, tail) = sent.split_at(code + 31);
    let mut forms = vec![
        format!(
            "Hi! Here is my move, S4 was tempting :)\n\n{sent} 😀 see you at 10: bye\n--\nSent from my phone"
        ),
        format!("[25/12, 10:15] Amma: {sent}\n[25/12, 10:16] Thambi: ok"),
        each_line(&sent.replace(' ', "\n"), |line| format!("[10:15] Amma: {line}")),
        format!("{head}\n[10:16] Thambi: is that all?\n[10:16] Amma: {tail}"),
        format!("```\n{sent}\n```"),
        each_line(&sent, |line| format!("*{}*", line.replace(' ', "_ _"))),
        each_line(&folded(&sent, 40), |line| format!("&gt; {line}")),
        folded(&sent, 50).replace('\n', "=\r\n"),
        sent.replace(' ', "\u{A0}\u{200B}"),
        sent.replace('\n', " "),
        sent.to_lowercase(),
        format!("{}{}", &sent[..code + 8], sent[code + 8..].replace('0', "O").replace('1', "l")),
    ];
    forms.extend(
        (5..80).map(|width| each_line(&folded(&sent, width), |line| format!("> > {line}"))),
    );
    for form in forms {
        assert_eq!(Letter::find(&form), Ok(vec![letter(&sent)]), "{form}");
    }
}

#[test]
fn one_that_is_cut_short_anywhere_is_caught() {
    let sent = message();
    let heading = sent.find('\n').unwrap();
    let ends = (heading..sent.len()).map(|end| &sent[..end]);
    let starts = (sent.find("ASUCODE").unwrap()..sent.len() - 33).map(|start| &sent[start..]);
    for piece in ends.chain(starts) {
        let cause = Letter::find(piece)
            .and_then(|_| Letter::check_for_remains(piece))
            .unwrap_err()
            .explain()
            .to_string();
        assert!(cause.contains("cut short or mistyped"), "{piece}");
    }
}

#[test]
fn any_slip_in_its_code_is_caught() {
    let sent = message();
    let places = (sent.find("PASUCODE").unwrap()..sent.len()).filter(|at| &sent[*at..=*at] != " ");
    for at in places {
        let (before, sign, after) = (&sent[..at], &sent[at..=at], &sent[at + 1..]);
        let others = ["", "2", "K", "Z", "U"].into_iter().filter(|other| *other != sign);
        for other in others {
            assert!(Letter::find(&format!("{before}{other}{after}")).is_err(), "{at} {other}");
        }
    }
}

#[test]
fn other_text_is_no_message() {
    for text in [
        "",
        "1. S7 2. N4",
        "My Pasu code is broken",
        "Pasu game 2026",
        "e5xe7xg7xe5 a1b2c3d4e5 c5d6e7f8g9",
    ] {
        assert_eq!(Letter::find(text), Ok(Vec::new()), "{text}");
    }
}

#[test]
fn a_message_from_a_newer_pasu_says_that_the_reader_must_update() {
    let mut bits = Bits::default();
    bits.put_number(2);
    bits.put_text("whatever that version says");
    let newer_version = Letter::find(&code::write(&bits)).unwrap_err();

    let mut bits = Bits::default();
    bits.put_number(1);
    bits.put(7, FarId::BITS);
    bits.put_number(GameKind::ALL.len());
    bits.put_text("whatever that game says");
    let new_game = Letter::find(&code::write(&bits)).unwrap_err();

    let [mut amma, mut thambi] = under_way("");
    let mut with_new_rule = letter(&turn(&mut amma, "S7"));
    with_new_rule.rules = "moon=full".to_owned();
    let refusals = [
        newer_version,
        new_game,
        with_new_rule.accept(false).unwrap_err(),
        thambi.receive(&with_new_rule).unwrap_err(),
    ];
    for refusal in refusals {
        assert_eq!(refusal.kind(), ErrorKind::Unsupported);
        assert!(refusal.explain().to_string().to_lowercase().contains("you need to update yours"));
    }
}

#[test]
fn a_sound_code_of_any_content_is_refused_or_received() {
    let [mut amma, thambi] = under_way("S7 N4");
    let content = code::find(&turn(&mut amma, "S1")).remove(0).unwrap();
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..500 {
        let mut bits = content.clone();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bits.0.len());
            bits.0[at] ^= true;
        }
        for letter in Letter::find(&code::write(&bits)).unwrap_or_default() {
            letter.accept(false).ok();
            let mut reader = thambi.clone();
            reader.receive(&letter).ok();
            assert!(line(&reader).starts_with("S7 N4"), "{letter:?}");
            assert!(reader.far_game().unwrap().message(Language::English).is_some());
        }
    }
}

/// Both records of a game of random moves, which stops after `most` of them. Every letter arrives.
fn random_game<G: Game>(game: G, most: usize, seed: u64) -> [Record<G>; 2] {
    let name = RulesName::new("பாட்டி வீட்டு விதிகள்");
    let mut first = invite(game, TAMIL_NAMES, false).with_rules_name(name);
    let mut second = join::<G>(&turn(&mut first, ""), false);
    let (mut state, mut random) = (first.state(first.root()), StdRng::seed_from_u64(seed));
    let mut moves = Vec::new();
    while let Some(mv) = state.moves().choose(&mut random).filter(|_| moves.len() < most) {
        state.play(*mv).unwrap();
        moves.push(*mv);
    }
    for record in [&mut first, &mut second] {
        record.change_far(|far| (far.arrived, far.moves) = (moves.len(), moves.clone()));
    }
    [first, second]
}

fn longest<G: Game>(record: &Record<G>) -> usize {
    let length = |language| record.far_game().unwrap().message(language).unwrap().chars().count();
    Language::ALL.map(length).into_iter().max().unwrap()
}

#[test]
fn three_rounds_or_a_hundred_moves_of_a_hunt_take_under_600_characters() {
    let presets = [
        Pallankuli::CLASSIC,
        Pallankuli::TAMIL_NADU,
        Pallankuli::KASI,
        Pallankuli::SMALL_KASI,
        Pallankuli::OLINDA,
    ];
    let mut lengths = Vec::new();
    for seed in 0..5 {
        for rules in presets.map(|rules| rules.with_rule("rounds", "3").unwrap()) {
            lengths.push(longest(&random_game(rules, usize::MAX, seed)[0]));
        }
        let hunt = Deviyan { kills: 24, chains: true, ..Deviyan::BRISK };
        let [leopards, _] = random_game(hunt, 100, seed);
        assert_eq!(leopards.move_number(leopards.far_tip()), 100);
        assert_eq!(
            line(&join::<Deviyan>(
                &leopards.far_game().unwrap().message(Language::Tamil).unwrap(),
                false
            )),
            line(&leopards)
        );
        lengths.push(longest(&leopards));
    }
    assert!(lengths.iter().all(|length| *length < 600), "{lengths:?}");
}

#[test]
fn a_long_game_carries_only_the_moves_since_those_known_to_have_arrived() {
    let endless = Deviyan { kills: 24, patience: None, ..Deviyan::default() };
    // The leopards only step, so that the hunt goes on.
    let [mut leopards, mut cows] = random_game(endless, 0, 0);
    let (mut state, mut random) = (leopards.state(leopards.root()), StdRng::seed_from_u64(3));
    let mut moves = Vec::new();
    while moves.len() < 5000 {
        let quiet: Vec<_> = state.moves().into_iter().filter(|mv| !mv.is_jump()).collect();
        let leaves_a_step = |mv: &&_| {
            let mut next = state.clone();
            next.play(**mv).is_ok() && next.moves().iter().any(|mv| !mv.is_jump())
        };
        let mut picks = std::iter::repeat_with(|| quiet.choose(&mut random).unwrap());
        let mv = *picks.find(leaves_a_step).unwrap();
        state.play(mv).unwrap();
        moves.push(mv);
    }
    for record in [&mut leopards, &mut cows] {
        record.change_far(|far| (far.arrived, far.moves) = (moves.len() - 2, moves.clone()));
    }
    play_any(&mut leopards, &mut random);
    let message = turn(&mut leopards, "");
    assert!(message.chars().count() < 600);
    assert_eq!(letter(&message).line.omitted, 4998);
    assert_eq!(paste(&mut cows, &message), moved(1));
    assert!(
        letter(&message)
            .accept(false)
            .unwrap_err()
            .explain()
            .to_string()
            .contains("send you the file")
    );

    leopards.change_far(|far| far.arrived = 0);
    let message = turn(&mut leopards, "");
    assert!(message.chars().count() <= 4000);
    assert_eq!(paste(&mut cows, &message), Receipt::Duplicate);
}

#[test]
fn a_chain_of_jumps_travels_leg_by_leg() {
    let chains = Deviyan { chains: true, ..Deviyan::default() };
    for mv in ["e5xe7", "e5xe7xg7"] {
        let mut leopards = Record::from_start(chains, "c5,e5/d4,e6,f7 21 L 0").unwrap();
        leopards.begin_far(Side::First, false);
        assert_eq!(line(&join::<Deviyan>(&turn(&mut leopards, mv), false)), mv);
    }
}

#[test]
fn the_samples_of_the_first_version_can_still_be_read() {
    let file =
        AnyRecord::from_bytes(include_bytes!("../../../tests/samples/version-1-far-away.pasu"))
            .unwrap();
    let mut thambi = file.of::<Pallankuli>().unwrap().clone();
    let messages =
        Letter::find(include_str!("../../../tests/samples/version-1-messages.txt")).unwrap();
    let [pallankuli, hunt] = messages.as_slice() else { panic!("{messages:?}") };

    thambi.receive(pallankuli).unwrap();
    assert_eq!(
        (line(&thambi).as_str(), thambi.far_game().unwrap().their_offer()),
        ("S7 N4 S1", Some(Proposal::Draw))
    );
    let hunt = hunt.accept(false).unwrap();
    let cows = hunt.of::<Deviyan>().unwrap();
    assert_eq!((line(cows).as_str(), cows.info().player(Side::First)), ("e5xe7xg7", "அம்மா"));
}
