//! What a puzzle asks for.

/// What the solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub(crate) enum Goal {
    Win,
    /// To take as many seeds as the answer does.
    Take,
    Cow,
    /// To leave the other side no seed to sow.
    Starve,
    /// To lose no cow, or no seed.
    Defend,
    ReachDen,
    DenyDen,
    /// A move that the engine finds as good as the answer.
    Best,
}

impl Goal {
    pub(crate) const ALL: [Self; 8] = [
        Self::Win,
        Self::Take,
        Self::Cow,
        Self::Starve,
        Self::Defend,
        Self::ReachDen,
        Self::DenyDen,
        Self::Best,
    ];

    /// As a file has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Take => "take",
            Self::Cow => "cow",
            Self::Starve => "starve",
            Self::Defend => "defend",
            Self::ReachDen => "reach-den",
            Self::DenyDen => "deny-den",
            Self::Best => "best",
        }
    }
}
