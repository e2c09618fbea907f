//! What the window says of a game against someone far away.

use crate::app::dialogs::fork_text;
use crate::app::i18n::{say, tr};
use crate::coach::Coach;
use crate::far::{FarStatus, News, Proposal, Receipt, Reported};
use crate::play::Table;
use crate::record::Record;
use crate::rules::Game;
use crate::text::Who;

/// What a game is waiting for, in a few words. `name` is the other player's.
pub(crate) fn status_title(status: FarStatus, name: Who) -> String {
    match status {
        FarStatus::Forked => tr!("far-forked"),
        FarStatus::ToConfirm | FarStatus::ToAnswer(_) => tr!("far-to-answer"),
        FarStatus::ToMove => tr!("library-your-turn"),
        FarStatus::ToSend => tr!("far-to-send"),
        FarStatus::Waiting => tr!("far-waiting", name = name),
        FarStatus::Over => tr!("game-over"),
    }
}

/// For under the board, unless the player here can move on it.
pub(crate) fn prompt<G: Coach>(table: &Table<G>) -> Option<String> {
    let record = table.record();
    let (status, there) = record.far_status().zip(record.far_side())?;
    if table.is_playing_out() {
        Some(String::new())
    } else if table.cursor() != record.far_tip() {
        Some(tr!("far-earlier"))
    } else {
        (status != FarStatus::ToMove).then(|| status_title(status, record.far_name(there)))
    }
}

pub(crate) fn receipt_text<G: Game>(record: &Record<G>, receipt: Receipt) -> Option<String> {
    let far = record.far_game()?;
    let name = far.their_name();
    Some(match receipt {
        Receipt::Own => tr!("far-own"),
        Receipt::Duplicate => tr!("far-duplicate"),
        Receipt::Old => tr!("far-old"),
        Receipt::Fork(cause) => fork_text(far, cause),
        Receipt::News(news) if news == News::default() => tr!("far-no-news"),
        Receipt::News(News { took_back, moves, declined, withdrawn, offer, ending }) => {
            let lines = [
                took_back.map(taken_back_text),
                declined.map(|_| tr!("far-says-declines", name = name)),
                withdrawn.map(|_| tr!("far-withdrawn")),
                (moves > 0).then(|| tr!("far-new-moves", count = moves)),
                offer.map(|proposal| say(&far.proposal_line(!far.here, proposal))),
                ending.map(|ending| say(&far.ending_line(ending))),
            ];
            lines.into_iter().flatten().collect::<Vec<_>>().join(" ")
        }
    })
}

pub(super) fn taken_back_text(kept: usize) -> String {
    tr!("far-says-taken-back", number = kept + 1)
}

pub(super) fn own_offer_text(proposal: Proposal) -> String {
    match proposal {
        Proposal::Draw => tr!("far-offered-draw"),
        Proposal::TakeBack(kept) => tr!("far-asked-take-back", number = kept + 1),
    }
}

pub(super) fn proposal_title(proposal: Proposal) -> String {
    match proposal {
        Proposal::Draw => tr!("far-offer-draw"),
        Proposal::TakeBack(_) => tr!("far-ask-take-back"),
    }
}

pub(crate) fn reported_title(reported: Reported, name: Who) -> String {
    match reported {
        Reported::Agrees => tr!("far-heard-yes", name = name),
        Reported::Declines => tr!("far-heard-no", name = name),
        Reported::TakesBack => tr!("far-heard-take-back", name = name),
        Reported::OffersDraw => tr!("far-heard-draw"),
        Reported::Resigns => tr!("far-heard-resigns", name = name),
    }
}
