//! The calls that the manual names and no example in the API's own documentation makes.

use std::error::Error;

use pasu::record::{AnyRecord, Record};
use pasu::rules::Pallankuli;

#[test]
fn a_game_is_saved_opened_and_pasted() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("game.pasu");
    let mut record = Record::new(Pallankuli::default());
    let blank = AnyRecord::from(record.clone());
    record.play("S1".parse()?)?;
    record.save(&path)?;

    let opened = AnyRecord::open(&path)?;
    assert_eq!(opened.of(), Some(&record));
    assert_eq!(AnyRecord::paste("1. S1", &blank)?, opened);
    Ok(())
}
