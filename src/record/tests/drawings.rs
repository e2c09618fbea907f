use super::{file, open_as, pallankuli, reopen};
use crate::record::{Drawing, Edit, Mark, NodeId, Record};
use crate::rules::{GameKind, Pallankuli};

pub(super) const SAMPLE: &str =
    include_str!("../../../tests/samples/version-1-drawings-and-review.pasu");

fn draw(node: NodeId, drawings: &[&str]) -> Edit {
    let parse = |text: &&str| Drawing::parse(GameKind::Pallankuli, text).unwrap();
    Edit::Draw(node, drawings.iter().map(parse).collect())
}

fn drawn(record: &Record<Pallankuli>, node: NodeId) -> Vec<String> {
    record.drawings(node).iter().map(Drawing::to_string).collect()
}

#[test]
fn the_sample_opens_whole_and_is_written_back_to_the_letter() {
    let record = open_as::<Pallankuli>(SAMPLE);
    assert_eq!(drawn(&record, record.root()), ["green S1", "red S7-N4"]);
    let marks: Vec<_> = record.children(record.root()).map(|node| record.mark(node)).collect();
    assert_eq!(marks, [Some(Mark::Dubious), Some(Mark::Brilliant)]);
    assert_eq!(record.to_json(), SAMPLE);
}

#[test]
fn a_drawing_replaces_the_one_under_it_and_can_be_undone() {
    let mut record = pallankuli("S1");
    let (plain, node) = (record.clone(), record.cursor());
    let undo = record.apply(draw(node, &["red S1-N2", "blue N2-S1", "green S1-N2"])).unwrap();
    assert_eq!(drawn(&reopen(&record), node), ["blue N2-S1", "green S1-N2"]);
    assert_ne!(record, plain);
    record.apply(undo).unwrap();
    assert_eq!(record, plain);
}

#[test]
fn a_file_that_uses_the_name_for_something_else_keeps_it_beside_new_drawings() {
    for theirs in [r#""by Anu""#, r#"{"1": ["a cow"]}"#, r#"{"9": ["red S1"]}"#, "{}"] {
        let text = file(&format!(r#""moves": ["S1"], "drawings": {theirs}, "review": {theirs}"#));
        let mut record = open_as::<Pallankuli>(&text);
        record.apply(draw(record.root(), &["red S2"])).unwrap();
        let reopened = reopen(&record);
        assert_eq!(drawn(&reopened, record.root()), ["red S2"]);
        for key in ["drawings", "review"] {
            assert!(reopened.to_json().contains(&format!(r#""{key}": {theirs}"#)), "{theirs}");
        }
    }
}

#[test]
fn undoing_an_added_line_takes_out_only_the_moves_that_were_new() {
    let mut record = pallankuli("S1 N2");
    let before = record.clone();
    let moves = ["S1", "N3", "S3"].map(|mv| mv.parse().unwrap());
    let (end, undo) = record.add_line(record.root(), &moves[..2]).unwrap();
    assert_eq!((record.move_into(end), record.cursor()), (Some(moves[1]), before.cursor()));
    assert_eq!(record.nodes().count(), 4);
    record.apply(undo).unwrap();
    assert_eq!(record, before);

    assert!(record.add_line(record.root(), &[moves[0], moves[1], moves[1]]).is_err());
    assert_eq!(record, before);
}
