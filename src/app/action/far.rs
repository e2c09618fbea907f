//! What can be asked about games against someone far away.

use super::Action;
use crate::far::Reported;
use crate::play::{Command, FarCommand};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FarAction {
    /// Copies the message of the game on the table, which sends its turn.
    CopyMessage,
    /// The same with its picture, for someone who has only a phone.
    CopyPicture,
    /// Asks before entering something that ends the game.
    AskToEnd(Reported),
    /// Shows both lines of a fork, to choose between.
    Compare,
    /// Asks for a folder through which to play the game on the table.
    ChooseFolder,
}

impl From<FarAction> for Action {
    fn from(action: FarAction) -> Self {
        Self::Far(action)
    }
}

impl From<FarCommand> for Action {
    fn from(command: FarCommand) -> Self {
        Command::Far(command).into()
    }
}
