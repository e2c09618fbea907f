//! A side in a file that is not a game's own, and so has no names for the sides.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
pub(crate) enum WrittenSide {
    First,
    Second,
}
