//! The puzzles and sample games that come with Pasu. Each is an ordinary game file.

#[cfg(test)]
mod tests;

use crate::rules::GameKind;

/// A game file inside the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bundled {
    /// Its path under `assets`, less the extension. Progress is stored under it, so it must not
    /// change.
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! bundle {
    ($($folder:literal: $($file:literal)*),+) => {
        &[$($(Bundled {
            name: concat!($folder, "/", $file),
            text: include_str!(concat!("../assets/", $folder, "/", $file, ".pasu")),
        }),*),+]
    };
}

/// A game's puzzles by their goal, and for each goal the easiest first.
pub(crate) fn puzzles(kind: GameKind) -> &'static [Bundled] {
    match kind {
        GameKind::Pallankuli => bundle! { "puzzles/pallankuli":
            "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12"
            "13" "14" "15" "16" "17" "18" "19" "20" "21" "22" "23" "24"
            "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36"
        },
        GameKind::Deviyan => bundle! {
            "puzzles/deviyan":
                "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12"
                "13" "14" "15" "16" "17" "18" "19" "20" "21" "22" "23" "24"
                "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36",
            "puzzles/deviyan/defend":
                "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12",
            "puzzles/deviyan/reach-den":
                "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12",
            "puzzles/deviyan/deny-den":
                "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12"
        },
    }
}

/// The annotated games.
pub(crate) fn samples() -> &'static [Bundled] {
    bundle! { "samples": "pallankuli" "deviyan" }
}
