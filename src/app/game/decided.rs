//! What the window says of a game that is decided.

use super::Playable;
use crate::app::action::Action;
use crate::app::i18n::{say, tr};
use crate::coach::decided::{Ground, may_slip};
use crate::play::{Command, Mode, Offer, Table, WayBack};
use crate::record::Ending;

/// What the den in the position shown means for the game.
fn den<G: Playable>(table: &Table<G>) -> Option<String> {
    let record = Some(table.record()).filter(|record| !record.forbids_help())?;
    record.game().explain_den(record.position(table.cursor())).map(|why| say(&why))
}

/// For under the board: what a den's holder has yet to do, or else what the den means.
pub(super) fn den_caption<G: Playable>(table: &Table<G>) -> Option<String> {
    match table.moves_to_hold() {
        Some(moves @ 1..) if table.seats().has_person() => Some(tr!("den-hold", moves = moves)),
        _ => den(table).filter(|_| table.mode() != Mode::Puzzle),
    }
}

/// Why the side to move has lost. A den that is there to be seen says it best.
pub(super) fn explanation<G: Playable>(table: &Table<G>, ground: Option<Ground>) -> Option<String> {
    let (names, loser) = (table.player_names(), table.mover_at(table.cursor()));
    den(table).or_else(|| match ground? {
        Ground::Certain => Some(tr!("decided-certain", winner = names.who(!loser))),
        Ground::Den | Ground::Hopeless => Some(tr!("decided-hopeless", side = names.who(loser))),
    })
}

pub(super) fn offer_title<G: Playable>(table: &Table<G>, offer: Offer) -> String {
    let winner = table.player_names().who(!offer.to);
    match offer.ground {
        Ground::Certain => tr!("decided-sure", winner = winner),
        Ground::Den => tr!("den-held"),
        Ground::Hopeless => tr!("decided-almost-sure", winner = winner),
    }
}

pub(super) fn reasons<G: Playable>(table: &Table<G>, offer: Offer) -> Vec<String> {
    let has_hope = offer.ground == Ground::Hopeless && may_slip(table.seats()[!offer.to]);
    let hope = has_hope.then(|| tr!("decided-may-slip"));
    explanation(table, Some(offer.ground)).into_iter().chain(hope).collect()
}

pub(super) fn way_back(offer: Offer) -> Option<String> {
    match offer.way_back {
        WayBack::Seeking => Some(tr!("decided-seeking")),
        WayBack::ToMove(number) => Some(tr!("decided-last-chance", number = number)),
        WayBack::Closed => None,
    }
}

/// The first has the focus, so it is the one that changes nothing.
pub(super) fn offer_buttons(offer: Offer) -> Vec<(String, Action)> {
    let mut buttons = vec![
        (tr!("decided-play-on"), Command::PlayOn.into()),
        (tr!("resign"), Command::End(Ending::Resigned(offer.to)).into()),
    ];
    if let WayBack::ToMove(number) = offer.way_back {
        buttons.push((tr!("decided-go-back", number = number), Command::GoToLastChance.into()));
    }
    buttons
}
