//! What sentences about a game call its players.

use super::{Record, Seat};
use crate::rules::{BySide, Game, GameKind, Side};
use crate::text::{Message, Who, excerpt};

/// Whether a name or a title is empty, or only the question marks that PGN has for what is not known.
pub(crate) fn is_placeholder(text: &str) -> bool {
    text.trim().bytes().all(|byte| byte == b'?')
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerNames {
    kind: GameKind,
    players: BySide<Who>,
}

impl PlayerNames {
    pub(crate) fn who(&self, side: Side) -> Who {
        self.players[side].clone()
    }

    /// `message`, with each side that it speaks of called by its player.
    pub(crate) fn name(&self, message: &Message) -> Message {
        message.replace_who(&|who| {
            let side = Side::BOTH.into_iter().find(|side| self.kind.who(*side) == *who);
            side.map_or_else(|| who.clone(), |side| self.who(side))
        })
    }
}

impl<G: Game> Record<G> {
    /// The side of the one person who plays this game at this screen, if there is just one.
    pub(crate) fn reader(&self) -> Option<Side> {
        self.info().seats.duel().map(|(person, _)| person).or(self.far_side().map(|there| !there))
    }

    pub(crate) fn names_on_screen(&self) -> PlayerNames {
        self.player_names(self.reader())
    }

    /// The players, for someone who plays the side `reader` or else looks on. A level goes by its
    /// character. A person goes by their name, and without one is "you" or their side.
    pub(crate) fn player_names(&self, reader: Option<Side>) -> PlayerNames {
        let info = self.info();
        let players =
            BySide::from_fn(|side| match (info.seats[side], excerpt(info.player(side))) {
                (Seat::Computer(level), _) => level.character(),
                (_, name) if !is_placeholder(&name) => Who::Person(name),
                _ if reader == Some(side) => Who::You,
                _ => G::KIND.who(side),
            });
        // Only their sides tell two players of one name apart.
        let are_alike = players[Side::First] == players[Side::Second];
        let players = if are_alike { BySide::from_fn(|side| G::KIND.who(side)) } else { players };
        PlayerNames { kind: G::KIND, players }
    }
}
