//! What the fuzz targets share.

use pasu::record::AnyRecord;

/// A game's file opens to the same game, which writes the same file.
pub fn check_round_trip(record: &AnyRecord) {
    let reopened = AnyRecord::from_bytes(json(record).as_bytes()).unwrap();
    assert_eq!(&reopened, record);
    assert_eq!(json(&reopened), json(record));
}

fn json(record: &AnyRecord) -> String {
    match record {
        AnyRecord::Pallankuli(record) => record.to_json(),
        AnyRecord::Deviyan(record) => record.to_json(),
        _ => unimplemented!("a game that the fuzz targets do not know"),
    }
}
