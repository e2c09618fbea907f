//! The key that makes a game one against someone far away.

use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::record::far::FarState;
use crate::rules::{Game, Side};

#[derive(Serialize, Deserialize)]
#[serde(bound = "M: Display + FromStr")]
pub(super) struct WrittenFar<M> {
    /// The side of the player whose file it is.
    side: String,
    #[serde(flatten)]
    far: FarState<M>,
}

impl<M: Copy> WrittenFar<M> {
    pub(super) fn of<G: Game<Move = M>>(record: &Record<G>) -> Option<Self> {
        let side = G::KIND.side_name(!record.far_side()?).to_owned();
        Some(Self { side, far: record.far()?.clone() })
    }

    /// `None` if it is not of this game, as after the rules are edited by hand.
    pub(super) fn read<G: Game<Move = M>>(self, record: &Record<G>) -> Option<(FarState<M>, Side)> {
        let here = Side::BOTH.into_iter().find(|here| G::KIND.side_name(*here) == self.side)?;
        let mut state = record.state(record.root());
        self.far.all_moves().into_iter().try_for_each(|mv| state.play(mv)).ok()?;
        Some((self.far, here))
    }
}
