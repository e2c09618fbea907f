//! What must hold of any message, for the `message` fuzz target.

use super::bits::Bits;
use super::{Letter, Receipt, Reply, code};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{Deviyan, Game, Pallankuli, Side};
use crate::text::{Explain, Language};

/// Takes any bytes as a pasted text, or as changes to the content of a true letter. Chance alone
/// would never get the latter past a code's check.
///
/// # Panics
/// If a message is neither refused with a reason nor taken in as it should be.
pub fn check_message(bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    match choice % 2 {
        0 => check::<Pallankuli>(choice / 2, bytes),
        _ => check::<Deviyan>(choice / 2, bytes),
    }
}

fn check<G: Game>(choice: u8, bytes: &[u8]) {
    let (reader, letter) = game_under_way::<G>(choice / 2 % 8);
    let text = match choice % 2 {
        0 => String::from_utf8_lossy(bytes).into_owned(),
        _ => altered(&letter, bytes),
    };
    match Letter::find(&text) {
        Ok(letters) => letters.iter().take(2).for_each(|letter| check_letter(&reader, letter)),
        Err(fault) => assert!(!fault.explain().in_language(Language::English).is_empty()),
    }
    for reply in Reply::find(&text).into_iter().chain(reader.far_game().unwrap().bare_reply(&text))
    {
        let mut after = reader.clone();
        match after.receive_reply(&reply) {
            Ok(Receipt::News(_)) => check_sound(&after),
            _ => assert_eq!(after, reader),
        }
    }
}

/// One player's record after some turns, and the other's answer to it.
fn game_under_way<G: Game>(turns: u8) -> (Record<G>, Letter) {
    let mut sender = Record::new(G::default());
    sender.begin_far(Side::First, false);
    // With a random id, no run could be repeated.
    sender.change_far(|far| far.id.0 = 1);
    let letter = |record: &Record<G>| record.letter().expect("it is a far game");
    let accepted = letter(&sender).accept(false).expect("it is a true letter");
    let mut reader = accepted.of::<G>().expect("it is of this game").clone();
    for turn in 0..=turns {
        if turn > 0 {
            reader.receive(&letter(&sender)).expect("it is a true letter");
            std::mem::swap(&mut sender, &mut reader);
        }
        while sender.far_game().unwrap().obstacle().is_none() {
            let first = sender.state(sender.far_tip()).moves()[0];
            sender.play_far(first).expect("it is legal");
        }
        sender.send();
    }
    if let Some(offer) = reader.far_game().unwrap().proposals().get(usize::from(turns % 3)) {
        reader.propose(*offer);
    }
    (reader, letter(&sender))
}

/// The letter's code, with each bit turned over that is set in `changes`.
fn altered(letter: &Letter, changes: &[u8]) -> String {
    let mut content = code::find(&letter.code()).remove(0).expect("it is a true code");
    let mut turned = Bits::default();
    changes.iter().for_each(|byte| turned.put((*byte).into(), u8::BITS));
    content.0.resize(content.0.len().max(turned.0.len()), false);
    content.0.iter_mut().zip(turned.0).for_each(|(bit, is_turned)| *bit ^= is_turned);
    code::write(&content)
}

fn check_letter<G: Game>(reader: &Record<G>, letter: &Letter) {
    if let Ok(accepted) = letter.accept(false) {
        with_record!(&accepted, record => check_sound(record));
    }
    let mut after = reader.clone();
    if !matches!(after.receive(letter), Ok(Receipt::News(_) | Receipt::Fork(_))) {
        return assert_eq!(&after, reader);
    }
    check_sound(&after);
    let mut twice = after.clone();
    twice.receive(letter).ok();
    assert_eq!(twice, after, "a letter that comes twice changes nothing");
    if after.far().is_some_and(|far| far.fork.is_some()) {
        for side in Side::BOTH {
            let mut settled = after.clone();
            settled.settle_fork(side);
            check_sound(&settled);
        }
    }
}

/// The game can be saved and reopened, and its message read.
fn check_sound<G: Game>(record: &Record<G>) {
    let reopened = AnyRecord::from_bytes(record.to_json().as_bytes()).expect("it was just saved");
    assert_eq!(reopened.of(), Some(record));
    let message = record.far_game().unwrap().message(Language::English).expect("it is a far game");
    assert!(Letter::find(&message).is_ok_and(|letters| !letters.is_empty()), "{message}");
}

#[test]
fn a_letter_with_any_one_bit_changed_is_refused_or_leaves_a_sound_game() {
    for (choice, bit) in [14, 19].into_iter().flat_map(|game| (0..160).map(move |bit| (game, bit)))
    {
        let mut bytes = vec![0; bit / 8 + 2];
        (bytes[0], bytes[bit / 8 + 1]) = (choice, 0x80 >> (bit % 8));
        check_message(&bytes);
    }
}
