//! Who plays each side, in a file.

use super::{file, open_pallankuli};
use crate::engine::Level;
use crate::record::{AnyRecord, Edit, Info, Record, Seat};
use crate::rules::{Pallankuli, Side};

fn open(more: &str) -> Record<Pallankuli> {
    open_pallankuli(&file(&format!(r#"{more}, "moves": []"#)))
}

fn level(number: u8) -> Seat {
    Seat::Computer(Level::new(number).unwrap())
}

#[test]
fn in_a_file_with_no_seats_the_computers_name_seats_it() {
    let record = open(r#""players": { "south": "Pasu level 7", "north": "Pasu level 3" }"#);
    assert_eq!(record.info().seats.0, [Seat::Person, level(3)]);
}

#[test]
fn every_seat_comes_back_from_a_file_whatever_the_person_is_called() {
    for seat in Seat::all() {
        let mut info = Info::default();
        info.set_seat(Side::First, Seat::Person, "Pasu level 3");
        info.set_seat(Side::Second, seat, "Ravi");
        let mut record = Record::new(Pallankuli::default());
        record.apply(Edit::Info(info.clone())).unwrap();
        let reopened = AnyRecord::from_json(&record.to_json()).unwrap();
        assert_eq!(reopened.of::<Pallankuli>().unwrap().info(), &info);
        assert_eq!(info.seats.0, [Seat::Person, seat]);
    }
}

#[test]
fn a_file_that_uses_the_later_keys_for_something_else_opens_and_keeps_them() {
    for key in ["seats", "resume"] {
        for value in ["12", "{}", r#"{"south": "window", "north": "aisle"}"#] {
            let field = format!(r#""{key}": {value}"#);
            let record = open(&format!(r#""players": {{ "north": "Pasu level 2" }}, {field}"#));
            assert_eq!(record.info().seats.0, [Seat::Person, level(2)]);
            let written = record.to_json();
            assert!(written.contains(&field) && written.matches(key).count() == 1, "{written}");
        }
    }
}
