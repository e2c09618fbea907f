//! A letter as a message: a few lines for a person, and then its code.

use super::Proposal;
use super::letter::short;
use super::line::spaced;
use super::reply::{HEADING_SIGN, LEAD};
use crate::record::{Ending, Record};
use crate::rules::{Game, Outcome, Side};
use crate::text::{Language, Message, Who, msg};

/// A message of this many characters or more leaves out the line on how to answer.
const BRIEF: usize = 600;
/// Chats refuse or split a longer message.
const LONGEST: usize = 4000;
/// Of a longer turn, the words give only the last moves.
const MOVES_IN_WORDS: usize = 8;

impl<G: Game> Record<G> {
    /// What a message calls a player: their name, or failing that their side.
    pub(crate) fn far_name(&self, side: Side) -> Who {
        match short(self.info.player(side)).as_str() {
            "" => G::KIND.who(side),
            name => Who::Person(name.to_owned()),
        }
    }

    /// The message for the other player, as it will be once [`Record::send`] has been called.
    pub(crate) fn message(&self, language: Language) -> Option<String> {
        let mut sent = self.clone();
        sent.send();
        let far = sent.far()?;
        let heading = format!(
            "{LEAD} {} {HEADING_SIGN} {}",
            far.id.tag(),
            G::KIND.title().in_language(language)
        );
        let lines = sent.news_lines().into_iter().chain(sent.turn_line());
        let words = lines.fold(heading, |words, line| words + "\n" + &line.in_language(language));
        let how = if far.has_heard_from_pasu() || sent.is_far_game_over() {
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
        let last_turn = sent.move_number(sent.turn_start(sent.far_tip()));
        [0, far.arrived, last_turn, far.moves.len()].into_iter().find_map(omitting)
    }

    fn last_turn_line(&self) -> Option<Message> {
        let (far, here) = self.far_and_here()?;
        let before = self.move_number(self.turn_start(self.far_tip()));
        let before = before.max(far.moves.len().saturating_sub(MOVES_IN_WORDS));
        if self.recent_take_back() == Some(far.moves.len()) {
            return None;
        }
        let mover = self.ancestry(self.far_tip()).find_map(|node| self.mover_into(node));
        Some(match mover {
            None => msg!("far-says-invites", name = self.far_name(here)),
            Some(side) => {
                let moves = format!("{}. {}", before + 1, spaced::text(far.moves.get(before..)?));
                msg!("far-says-played", name = self.far_name(side), moves = moves)
            }
        })
    }

    /// What has happened, in its order.
    fn news_lines(&self) -> Vec<Message> {
        let mut lines = self.far_lines();
        let after_take_back = usize::from(self.recent_take_back().is_some());
        lines.splice(after_take_back..after_take_back, self.last_turn_line());
        lines
    }

    /// The moves that a take-back left, if the other player has not moved since.
    pub(crate) fn recent_take_back(&self) -> Option<usize> {
        let (far, here) = self.far_and_here()?;
        let their_turn = self.before_last_turn(!here, self.far_tip());
        let is_recent = their_turn.is_none_or(|node| self.move_number(node) < far.era.kept);
        (far.era.number > 0 && is_recent).then_some(far.era.kept)
    }

    /// What the other player is to be told besides moves: a take-back, an offer, a resignation.
    pub(crate) fn far_lines(&self) -> Vec<Message> {
        let Some((far, here)) = self.far_and_here() else { return Vec::new() };
        let tip = self.far_tip();
        let taken_back =
            self.recent_take_back().map(|kept| msg!("far-says-taken-back", number = kept + 1));
        let declined =
            far.has_declined().then(|| msg!("far-says-declines", name = self.far_name(here)));
        let offer = self.my_offer().map(|proposal| self.proposal_line(here, proposal));
        let ending = self.ending(tip).map(|ending| self.ending_line(ending));
        [taken_back, declined, offer, ending].into_iter().flatten().collect()
    }

    pub(crate) fn proposal_line(&self, by: Side, proposal: Proposal) -> Message {
        let name = self.far_name(by);
        match proposal {
            Proposal::Draw => msg!("far-says-draw", name = name),
            Proposal::TakeBack(kept) => msg!("far-says-take-back", name = name, number = kept + 1),
        }
    }

    pub(crate) fn ending_line(&self, ending: Ending) -> Message {
        match ending {
            Ending::Resigned(side) => msg!("far-says-resigns", name = self.far_name(side)),
            Ending::DrawAgreed => msg!("far-says-draw-agreed"),
        }
    }

    fn turn_line(&self) -> Option<Message> {
        let tip = self.far_tip();
        let mover = self.game.mover(self.position(tip));
        match self.outcome(tip) {
            None => Some(msg!("far-says-turn", name = self.far_name(mover))),
            Some(_) if self.ending(tip).is_some() => None,
            Some(Outcome::Win(side)) => Some(msg!("far-says-won", name = self.far_name(side))),
            Some(Outcome::Draw) => Some(msg!("far-says-drawn")),
        }
    }
}
