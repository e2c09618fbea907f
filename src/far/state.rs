//! How what a player knows changes, with what they do and what they hear.

use std::cmp::Ordering;

use super::letter::Letter;
use crate::record::far::{Consent, Era, FarState, Proposal, Stance};

impl<M: Copy> FarState<M> {
    /// A move turns down the offer that it was made in the face of, and ends a wish to take back.
    pub(super) fn commit_moves(&mut self) {
        if self.has_unsent_moves() {
            self.moves.append(&mut self.unsent);
            self.decline();
            self.mine.offer.take_if(|(_, proposal)| *proposal != Proposal::Draw);
        }
    }

    pub(super) fn decline(&mut self) {
        self.mine.declined = self.theirs.offer.map_or(self.mine.declined, |(serial, _)| serial);
        self.mine.advance();
    }

    pub(super) fn grant(&mut self, proposal: Proposal) {
        self.unsent.clear();
        (self.mine.offer, self.theirs.offer) = (None, None);
        self.mine.advance();
        match proposal {
            Proposal::Draw => self.mine.drawn = true,
            Proposal::TakeBack(kept) => {
                self.taken_back = self.moves.split_off(kept.min(self.moves.len()));
                self.arrived = self.arrived.min(kept);
                self.era =
                    Era { number: self.era.number.saturating_add(1), kept: self.moves.len() };
            }
        }
    }

    /// Takes the sender's line in place of the one here.
    pub(super) fn adopt(&mut self, letter: &Letter, moves: Vec<M>) {
        self.unsent.clear();
        self.taken_back.clear();
        self.arrived = moves.len();
        self.moves = moves;
        self.era = letter.era;
        self.theirs = letter.stance;
        self.mine.offer = None;
    }

    /// If this is an older copy of the file, skips the serials that a later one has used.
    pub(super) fn skip_used_serials(&mut self, letter: &Letter) {
        if letter.heard > self.mine.serial {
            (self.mine.serial, self.told) = (letter.heard, letter.heard);
        }
    }

    pub(super) fn merge(&mut self, letter: &Letter, moves: Vec<M>) {
        let before = self.theirs;
        match letter.era.rank().cmp(&self.era.rank()) {
            Ordering::Greater => self.adopt(letter, moves),
            Ordering::Less => self.theirs = Stance { offer: None, ..letter.stance },
            Ordering::Equal => {
                self.theirs = letter.stance;
                self.arrived = self.arrived.max(moves.len());
                if moves.len() > self.moves.len() {
                    self.moves = moves;
                    self.unsent.clear();
                }
            }
        }
        self.theirs.serial = self.theirs.serial.max(before.serial);
        self.theirs.resigned |= before.resigned;
        self.theirs.drawn |= before.drawn;
        if self.theirs.resigned || self.theirs.drawn {
            self.unsent.clear();
        }
        self.fork = None;
        self.mine.offer = self.mine.offer.filter(|_| self.mine.offer_to(self.theirs).is_some());
        if letter.heard >= self.mine.serial && self.mine.offer.is_none() {
            self.consent = Consent::default();
        }
    }
}
