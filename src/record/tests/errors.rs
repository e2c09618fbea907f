//! The kind and the source of each error.

use std::error::Error;
use std::io;

use super::*;
use crate::ErrorKind;
use crate::rules::{Deviyan, GameKind, IllegalMove, PositionError, RuleError, Side};

fn source<E: Error + 'static>(error: &dyn Error) -> Option<&E> {
    error.source()?.downcast_ref()
}

#[test]
fn a_file_that_is_refused_tells_what_kind_of_fault_it_has() {
    let cases = [
        ("{".to_owned(), ErrorKind::Malformed),
        (file(r#""moves": ["Z9"]"#), ErrorKind::Malformed),
        (file(r#""moves": ["S1", "N1"]"#), ErrorKind::IllegalMove),
        (file(r#""moves": [], "rules": {"kasi-pits": 2}"#), ErrorKind::Unsupported),
        (file(r#""moves": []"#).replace(": 1", ": 2"), ErrorKind::Unsupported),
        (file(r#""moves": []"#).replace("pallankuli", "chess"), ErrorKind::Unsupported),
        (file(r#""moves": [], "start": "6/6""#), ErrorKind::Malformed),
        (
            file(r#""moves": [], "start": "6,6,6,6,6,6,6/6,6,6,6,6,6,6 1-0 S S""#),
            ErrorKind::ImpossiblePosition,
        ),
        (
            file(&format!(r#""moves": [], "comments": {{"0": "{}"}}"#, "a".repeat(1 << 17))),
            ErrorKind::TooLarge,
        ),
    ];
    for (text, kind) in cases {
        let error = AnyRecord::from_bytes(text.as_bytes()).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn the_source_is_the_error_that_caused_it() {
    let refused = |fields| AnyRecord::from_bytes(file(fields).as_bytes()).unwrap_err();
    let illegal = refused(r#""moves": ["S1", "N1"]"#);
    assert_eq!(source::<IllegalMove>(&illegal.clone()).unwrap().to_string(), "N1 is empty");
    assert!(source::<RuleError>(&refused(r#""moves": [], "rules": {"seeds": 99}"#)).is_some());
    assert!(source::<serde_json::Error>(&refused(r#""moves" []"#)).is_some());
    assert!(refused(r#""moves": 1"#).source().is_none());

    let pasted = AnyRecord::paste("e5,e5/- 24 C 0", &pallankuli("").into()).unwrap_err();
    assert_eq!(pasted.kind(), ErrorKind::ImpossiblePosition);
    assert!(source::<PositionError>(&pasted).is_some());
}

#[test]
fn a_failure_of_the_disk_keeps_the_systems_error() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missing").join("game.pasu");
    let (save, open) =
        (pallankuli("").save(&path).unwrap_err(), AnyRecord::open(&path).unwrap_err());
    assert_eq!([save.kind(), open.kind()], [ErrorKind::Io(io::ErrorKind::NotFound); 2]);
    assert!(source::<io::Error>(&save).unwrap().raw_os_error().is_some());
    assert!(source::<io::Error>(&open).unwrap().raw_os_error().is_some());
}

#[test]
fn a_refused_move_or_edit_tells_its_kind() {
    let mut record = pallankuli("S1");
    assert_eq!(record.play("N1".parse().unwrap()).unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(
        record.apply(Edit::Delete(NodeId::ROOT)).unwrap_err().kind(),
        ErrorKind::InvalidEdit
    );
    record.end(Ending::Resigned(Side::First)).unwrap();
    assert_eq!(record.play("N2".parse().unwrap()).unwrap_err().kind(), ErrorKind::GameOver);
    let no_draw = game::<Deviyan>("").end(Ending::DrawAgreed).unwrap_err();
    assert_eq!(no_draw.kind(), ErrorKind::InvalidEdit);
    assert_eq!("chess".parse::<GameKind>().unwrap_err().kind(), ErrorKind::Unsupported);
}
