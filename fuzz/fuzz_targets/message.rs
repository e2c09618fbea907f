//! Any turn by message is refused with a reason, or leaves a game that can be saved and played on.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pasu::lab::check_message(bytes));
