//! What the window says while a den is held.

use super::Playable;
use crate::app::action::Action;
use crate::app::i18n::{say, tr};
use crate::play::{Command, Mode, Offer, Table, WayBack};
use crate::record::Ending;

/// Why the den in the position shown settles the game.
pub(super) fn explanation<G: Playable>(table: &Table<G>) -> Option<String> {
    let record = Some(table.record()).filter(|record| !record.forbids_help())?;
    record.game().explain_den(record.position(table.cursor())).map(|why| say(&why))
}

/// For under the board: what its holder has yet to do, or else what the den means.
pub(super) fn caption<G: Playable>(table: &Table<G>) -> Option<String> {
    match table.moves_to_hold() {
        Some(moves @ 1..) if table.seats().has_person() => Some(tr!("den-hold", moves = moves)),
        _ => explanation(table).filter(|_| table.mode() != Mode::Puzzle),
    }
}

/// The sentences of an offer.
pub(super) fn offer_lines<G: Playable>(table: &Table<G>, offer: Offer) -> Vec<String> {
    let way_back = match offer.way_back {
        WayBack::Seeking => Some(tr!("den-seeking")),
        WayBack::ToMove(number) => Some(tr!("den-last-chance", number = number)),
        WayBack::Closed => None,
    };
    let hope = offer.may_wander.then(|| tr!("den-may-wander"));
    [explanation(table), hope, way_back].into_iter().flatten().collect()
}

/// The first has the focus, so it is the one that changes nothing.
pub(super) fn offer_buttons<G: Playable>(table: &Table<G>, offer: Offer) -> Vec<(String, Action)> {
    let resign = if table.seats().duel().is_some() { tr!("resign") } else { tr!("den-concede") };
    vec![
        (tr!("den-play-on"), Command::PlayOn.into()),
        (resign, Command::End(Ending::Resigned(offer.to)).into()),
        (tr!("den-go-back"), Command::GoToLastChance.into()),
    ]
}
