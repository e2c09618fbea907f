//! Any bytes are refused with a reason, or open to a game that can be saved and reopened.
#![no_main]

use pasu::record::AnyRecord;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let opened = AnyRecord::from_bytes(bytes).map(Some).unwrap_or_else(|error| {
        assert!(!error.to_string().is_empty());
        error.into_partial()
    });
    opened.iter().for_each(pasu_fuzz::check_round_trip);
});
