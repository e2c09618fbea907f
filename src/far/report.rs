//! What a player without Pasu says in words, and the player here enters for them.

use super::FarGame;
use crate::record::far::Proposal;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reported {
    Agrees,
    Declines,
    TakesBack,
    OffersDraw,
    Resigns,
}

impl<G: Game> FarGame<'_, G> {
    /// What the player here may report. Someone who has written from Pasu speaks for themselves, but
    /// a turn that was entered for them can still be taken out.
    pub(crate) fn reportable(self) -> Vec<Reported> {
        if !self.is_in_play() {
            return Vec::new();
        }
        let takes_back = self.before_entered_turn().map(|_| Reported::TakesBack);
        if self.state.has_heard_from_pasu() {
            return takes_back.into_iter().collect();
        }
        if self.my_offer().is_some() {
            return vec![Reported::Agrees, Reported::Declines];
        }
        let draw = self.proposals().contains(&Proposal::Draw).then_some(Reported::OffersDraw);
        [takes_back, draw, Some(Reported::Resigns)].into_iter().flatten().collect()
    }

    pub(crate) fn report_ends_game(self, reported: Reported) -> bool {
        match reported {
            Reported::OffersDraw | Reported::Resigns => true,
            Reported::Agrees => self.my_offer() == Some(Proposal::Draw),
            Reported::Declines | Reported::TakesBack => false,
        }
    }

    /// The number of moves before the other player's last turn, unless their Pasu has that turn.
    pub(super) fn before_entered_turn(self) -> Option<usize> {
        let kept = self.record.move_number(self.before_last_turn(!self.here)?);
        (kept >= self.state.arrived).then_some(kept)
    }
}
