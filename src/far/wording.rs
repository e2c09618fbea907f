//! A letter as a message: a few lines for a person, and then its code.

use super::FarGame;
use super::heading::{HEADING_SIGN, LEAD, ShortId};
use crate::record::Ending;
use crate::record::far::{Proposal, spaced};
use crate::rules::{Game, Outcome, Side};
use crate::text::{Language, Message, msg};

/// A message of this many characters or more leaves out the line on how to answer.
const BRIEF: usize = 600;
/// Chats refuse or split a longer message.
const LONGEST: usize = 4000;
/// Of a longer turn, the words give only the last moves.
const MOVES_IN_WORDS: usize = 8;

impl<G: Game> FarGame<'_, G> {
    /// The message for the other player, as it will be once it has been sent.
    pub(crate) fn message(self, language: Language) -> Option<String> {
        let mut record = self.record.clone();
        record.send();
        let sent = record.far_game()?;
        let far = sent.state;
        let heading = format!(
            "{LEAD} {} {HEADING_SIGN} {}",
            ShortId::of(far.id),
            G::KIND.title().in_language(language)
        );
        let lines = sent.news_lines().into_iter().chain(sent.turn_line());
        let words = lines.fold(heading, |words, line| words + "\n" + &line.in_language(language));
        let how = if far.has_heard_from_pasu() || sent.is_over() {
            msg!("far-says-paste")
        } else {
            msg!("far-says-paste-or-reply")
        };
        let length = |text: &String| text.chars().count();
        let omitting = |omitted| {
            let code = sent.letter_omitting(omitted)?.code();
            let full = format!("{words}\n{}\n{code}", how.in_language(language));
            let text = if length(&full) < BRIEF { full } else { format!("{words}\n{code}") };
            (length(&text) <= LONGEST).then_some(text)
        };
        // Nothing is known to have reached the Pasu of a player who only sends bare replies.
        let last_turn = record.move_number(record.turn_start(sent.tip));
        [0, far.arrived, last_turn, far.moves.len()].into_iter().find_map(omitting)
    }

    fn last_turn_line(self) -> Option<Message> {
        let before = self.record.move_number(self.record.turn_start(self.tip));
        let before = before.max(self.state.moves.len().saturating_sub(MOVES_IN_WORDS));
        if self.recent_take_back() == Some(self.state.moves.len()) {
            return None;
        }
        let mover = self.record.ancestry(self.tip).find_map(|node| self.record.mover_into(node));
        Some(match mover {
            None => msg!("far-says-invites", name = self.record.far_name(self.here)),
            Some(side) => {
                let moves =
                    format!("{}. {}", before + 1, spaced::text(self.state.moves.get(before..)?));
                msg!("far-says-played", name = self.record.far_name(side), moves = moves)
            }
        })
    }

    /// What has happened, in its order.
    fn news_lines(self) -> Vec<Message> {
        let mut lines = self.notices();
        let after_take_back = usize::from(self.recent_take_back().is_some());
        lines.splice(after_take_back..after_take_back, self.last_turn_line());
        lines
    }

    /// What the other player is to be told besides moves: a take-back, an offer, a resignation.
    pub(crate) fn notices(self) -> Vec<Message> {
        let tip = self.tip;
        let taken_back =
            self.recent_take_back().map(|kept| msg!("far-says-taken-back", number = kept + 1));
        let declined = self
            .state
            .has_declined()
            .then(|| msg!("far-says-declines", name = self.record.far_name(self.here)));
        let offer = self.my_offer().map(|proposal| self.proposal_line(self.here, proposal));
        let ending = self.record.ending(tip).map(|ending| self.ending_line(ending));
        [taken_back, declined, offer, ending].into_iter().flatten().collect()
    }

    pub(crate) fn proposal_line(self, by: Side, proposal: Proposal) -> Message {
        let name = self.record.far_name(by);
        match proposal {
            Proposal::Draw => msg!("far-says-draw", name = name),
            Proposal::TakeBack(kept) => msg!("far-says-take-back", name = name, number = kept + 1),
        }
    }

    pub(crate) fn ending_line(self, ending: Ending) -> Message {
        match ending {
            Ending::Resigned(side) => msg!("far-says-resigns", name = self.record.far_name(side)),
            Ending::DrawAgreed => msg!("far-says-draw-agreed"),
            Ending::Awarded(side) => msg!("far-says-won", name = self.record.far_name(side)),
        }
    }

    fn turn_line(self) -> Option<Message> {
        let tip = self.tip;
        let mover = self.record.game().mover(self.record.position(tip));
        match self.record.outcome(tip) {
            None => Some(msg!("far-says-turn", name = self.record.far_name(mover))),
            Some(_) if self.record.ending(tip).is_some() => None,
            Some(Outcome::Win(side)) => {
                Some(msg!("far-says-won", name = self.record.far_name(side)))
            }
            Some(Outcome::Draw) => Some(msg!("far-says-drawn")),
        }
    }
}
