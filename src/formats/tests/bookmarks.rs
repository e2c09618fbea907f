//! Where the window takes a saved game up.

use super::{game, open_pallankuli, random_tree};
use crate::record::Bookmark;
use crate::rules::{Pallankuli, Side};

#[test]
fn a_bookmark_on_any_node_comes_back_and_leaves_the_cursor_at_the_end() {
    let mut record = random_tree(Pallankuli::default(), 5);
    for node in record.nodes().collect::<Vec<_>>() {
        record.set_bookmark(Bookmark { node, counts: true });
        let mut reopened = open_pallankuli(&record.to_json());
        assert_eq!(reopened.cursor(), reopened.last());
        let marked = reopened.take_bookmark().map_or(reopened.last(), |bookmark| bookmark.node);
        assert_eq!(reopened.moves_text(marked), record.moves_text(node));
    }
}

#[test]
fn a_bookmark_past_the_end_or_from_before_a_change_is_not_followed() {
    let mut record = game::<Pallankuli>("S1 N2");
    record.set_bookmark(Bookmark { node: record.root(), counts: true });
    let text = record.to_json();
    let mut edited = open_pallankuli(&text.replace(r#""after": 0"#, r#""after": 9"#));
    assert_eq!(edited.take_bookmark().unwrap().node, edited.last());

    let mut extended = open_pallankuli(&text);
    extended.play("S3".parse().unwrap()).unwrap();
    assert_eq!(open_pallankuli(&extended.to_json()).take_bookmark(), None);
}

#[test]
fn the_sample_with_seats_and_a_bookmark_opens_whole_and_is_written_back_the_same() {
    let text = include_str!("../../../tests/samples/version-1-seats-and-resume.pasu");
    let mut record = open_pallankuli(text);
    assert_eq!(Vec::from_iter(record.to_json().lines()), Vec::from_iter(text.lines()));
    let (person, level) = record.info().seats.duel().unwrap();
    assert_eq!((person, level.number()), (Side::First, 3));
    let Bookmark { node, counts } = record.take_bookmark().unwrap();
    assert_eq!((record.move_number(node), counts), (2, false));
}
