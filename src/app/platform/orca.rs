//! Which Orca, Linux's screen reader, is installed.

use std::process::Command;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// The first version that is trusted to speak a live region. Debian 12 has 43, which cannot.
const HEARS_LIVE_REGIONS: u32 = 46;

/// Whether Orca is too old to speak a live region. The first call asks it in the background, and
/// until it answers this says no.
pub(crate) fn has_old_orca() -> bool {
    static ASKED: Once = Once::new();
    static IS_OLD: AtomicBool = AtomicBool::new(false);
    if cfg!(target_os = "linux") {
        ASKED.call_once(|| {
            thread::spawn(|| {
                let Ok(answer) = Command::new("orca").arg("--version").output() else { return };
                IS_OLD.store(is_old(&String::from_utf8_lossy(&answer.stdout)), Ordering::Relaxed);
            });
        });
    }
    IS_OLD.load(Ordering::Relaxed)
}

fn is_old(version: &str) -> bool {
    let major = version.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    major.is_some_and(|major: u32| major < HEARS_LIVE_REGIONS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_version_that_is_known_to_be_old_counts_as_old() {
        let versions = ["3.38.2\n", "43.1\n", "46.1\n", "Orca version 48.1, AT-SPI2 2.56", ""];
        assert_eq!(versions.map(is_old), [true, true, false, false, false]);
    }
}
