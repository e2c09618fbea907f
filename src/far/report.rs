//! What a player without Pasu says in words, and the player here enters for them.

use super::{Proposal, Receipt};
use crate::record::Record;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reported {
    Agrees,
    Declines,
    TakesBack,
    OffersDraw,
    Resigns,
}

impl<G: Game> Record<G> {
    /// What the player here may report. Someone who has written from Pasu speaks for themselves, but
    /// a turn that was entered for them can still be taken out.
    pub(crate) fn reportable(&self) -> Vec<Reported> {
        let Some(far) = self.far().filter(|_| self.can_resign_far()) else { return Vec::new() };
        let takes_back = self.before_entered_turn().map(|_| Reported::TakesBack);
        if far.has_heard_from_pasu() {
            return takes_back.into_iter().collect();
        }
        if self.my_offer().is_some() {
            return vec![Reported::Agrees, Reported::Declines];
        }
        let draw = self.proposals().contains(&Proposal::Draw).then_some(Reported::OffersDraw);
        [takes_back, draw, Some(Reported::Resigns)].into_iter().flatten().collect()
    }

    pub(crate) fn report(&mut self, reported: Reported) -> Option<Receipt> {
        self.reportable().contains(&reported).then_some(())?;
        let (before, offer, kept) = (self.clone(), self.my_offer(), self.before_entered_turn());
        self.change_far(|far| match (reported, offer, kept) {
            // Their Pasu never had the turn, and would ask about a take-back that it had not agreed to.
            (Reported::TakesBack, _, Some(kept)) if far.has_heard_from_pasu() => {
                far.unsent.clear();
                far.moves.truncate(kept);
                far.mine.offer = None;
            }
            (Reported::TakesBack, _, Some(kept)) => far.grant(Proposal::TakeBack(kept)),
            (Reported::Agrees, Some(proposal), _) => far.grant(proposal),
            (Reported::OffersDraw, ..) => far.grant(Proposal::Draw),
            (Reported::Resigns, ..) => {
                far.commit_moves();
                far.theirs.resigned = true;
            }
            _ => far.mine.offer = None,
        });
        Some(Receipt::News(self.news_since(&before)))
    }

    pub(crate) fn report_ends_game(&self, reported: Reported) -> bool {
        match reported {
            Reported::OffersDraw | Reported::Resigns => true,
            Reported::Agrees => self.my_offer() == Some(Proposal::Draw),
            Reported::Declines | Reported::TakesBack => false,
        }
    }

    /// The number of moves before the other player's last turn, unless their Pasu has that turn.
    fn before_entered_turn(&self) -> Option<usize> {
        let (far, here) = self.far_and_here()?;
        let kept = self.move_number(self.before_last_turn(!here, self.far_tip())?);
        (kept >= far.arrived).then_some(kept)
    }
}
