//! Where a game against someone far away stands.

use serde::{Deserialize, Serialize};

use super::letter::{Letter, short};
use super::packed::PackedLine;
use crate::record::far::{FarState, ForkCause, Proposal};
use crate::record::{AnyRecord, Ending, NodeId, Record, Step, with_record};
use crate::rules::{BySide, Game, Side};
use crate::text::{Message, Who, msg};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FarStatus {
    /// For the player here to choose between two lines.
    Forked,
    /// For the player here to say whether moves that were entered for them are theirs.
    ToConfirm,
    ToAnswer(Proposal),
    ToMove,
    ToSend,
    /// For the other player.
    Waiting,
    Over,
}

/// A record that is known to be of a game against someone far away.
#[derive(Clone, Copy)]
pub(crate) struct FarGame<'a, G: Game> {
    pub(crate) record: &'a Record<G>,
    pub(crate) state: &'a FarState<G::Move>,
    /// The side that is played on this computer.
    pub(crate) here: Side,
    /// The node at which the game stands.
    pub(crate) tip: NodeId,
}

impl<G: Game> FarGame<'_, G> {
    pub(crate) fn status(self) -> FarStatus {
        match self.their_offer() {
            _ if self.awaits_confirming() => FarStatus::ToConfirm,
            _ if self.state.fork.is_some() => FarStatus::Forked,
            Some(proposal) => FarStatus::ToAnswer(proposal),
            None if self.state.told < self.state.mine.serial && self.my_offer().is_some() => {
                FarStatus::ToSend
            }
            None if self.mover() == Some(self.here) => FarStatus::ToMove,
            None if self.state.has_news() => FarStatus::ToSend,
            None if self.mover().is_none() => FarStatus::Over,
            None => FarStatus::Waiting,
        }
    }

    /// What to call the other player.
    pub(crate) fn their_name(self) -> Who {
        self.record.far_name(!self.here)
    }

    /// The side to move, unless there is a result.
    pub(super) fn mover(self) -> Option<Side> {
        let mover = self.record.game().mover(self.record.position(self.tip));
        self.record.outcome(self.tip).is_none().then_some(mover)
    }

    /// Whether the game has ended, past undoing.
    pub(crate) fn is_over(self) -> bool {
        !self.state.has_unsent_moves() && self.state.fork.is_none() && self.mover().is_none()
    }

    /// Whether it has neither a result nor a fork, so that a player may resign or make an offer.
    pub(crate) fn is_in_play(self) -> bool {
        self.state.fork.is_none() && self.mover().is_some()
    }

    /// Why the player here cannot move, if they cannot.
    pub(crate) fn obstacle(self) -> Option<Message> {
        match self.mover() {
            _ if self.state.fork.is_some() => Some(self.fork_refusal()),
            None => Some(msg!("far-refused-over")),
            Some(side) if side == self.here => None,
            Some(_) => Some(msg!("far-refused-turn", name = self.their_name())),
        }
    }

    /// Why nothing can be played while there is a fork.
    pub(super) fn fork_refusal(self) -> Message {
        if self.awaits_confirming() {
            msg!("far-refused-confirm")
        } else {
            msg!("far-refused-fork")
        }
    }

    /// Whether the lines differ only in moves that the other player has made for the one here, as
    /// when that one has answered in the chat and not from Pasu.
    fn awaits_confirming(self) -> bool {
        self.state.fork.as_ref().is_some_and(|fork| matches!(fork.cause, ForkCause::WrongSide(_)))
    }

    /// The offer that the player here has made, and has had no answer to.
    pub(crate) fn my_offer(self) -> Option<Proposal> {
        self.state.mine.offer_to(self.state.theirs).filter(|_| !self.is_over())
    }

    /// The offer that the player here has to answer.
    pub(crate) fn their_offer(self) -> Option<Proposal> {
        self.state.theirs.offer_to(self.state.mine).filter(|_| !self.is_over())
    }

    /// The offers that the player here can make now.
    pub(crate) fn proposals(self) -> Vec<Proposal> {
        if !self.is_in_play() || self.my_offer().or(self.their_offer()).is_some() {
            return Vec::new();
        }
        let has_draws = Ending::all(G::KIND).any(|ending| ending == Ending::DrawAgreed);
        let take_back = self.before_last_turn(self.here).filter(|_| !self.state.has_unsent_moves());
        let take_back = take_back.map(|node| Proposal::TakeBack(self.record.move_number(node)));
        take_back.into_iter().chain(has_draws.then_some(Proposal::Draw)).collect()
    }

    /// The moves that a take-back left, if the other player has not moved since.
    pub(crate) fn recent_take_back(self) -> Option<usize> {
        let (era, their_turn) = (self.state.era, self.before_last_turn(!self.here));
        let is_recent = their_turn.is_none_or(|node| self.record.move_number(node) < era.kept);
        (era.number > 0 && is_recent).then_some(era.kept)
    }

    /// The node from which a side began its last turn.
    pub(super) fn before_last_turn(self, side: Side) -> Option<NodeId> {
        let record = self.record;
        let last = record.ancestry(self.tip).find(|node| record.mover_into(*node) == Some(side))?;
        Some(record.turn_start(last))
    }

    /// The letter without the first moves of the game.
    pub(super) fn letter_omitting(self, omitted: usize) -> Option<Letter> {
        let Self { record, state, .. } = self;
        let rules = record.game().house_rules();
        let rules: Vec<_> = rules.iter().map(|(key, value)| format!("{key}={value}")).collect();
        Some(Letter {
            id: state.id,
            kind: G::KIND,
            sender: self.here,
            names: BySide::from_fn(|side| short(record.info().player(side))),
            rules: rules.join(" "),
            rules_name: record.rules_name().map(ToString::to_string).unwrap_or_default(),
            start: record.start().unwrap_or_default().to_owned(),
            stance: state.mine,
            heard: state.theirs.serial,
            era: state.era,
            line: PackedLine::pack(record, &state.moves, omitted)?,
        })
    }
}

/// What may be asked of any record, whoever plays it.
impl<G: Game> Record<G> {
    pub(crate) fn far_game(&self) -> Option<FarGame<'_, G>> {
        let (state, here) = (self.far()?, !self.far_side()?);
        let moves = state.moves.iter().chain(&state.unsent).copied();
        let mut tip = self.root();
        for step in moves.map(Step::Move).chain(state.ending(here).map(Step::End)) {
            let Some(next) = self.child_by(tip, step) else { break };
            tip = next;
        }
        Some(FarGame { record: self, state, here, tip })
    }

    pub(crate) fn far_status(&self) -> Option<FarStatus> {
        self.far_game().map(FarGame::status)
    }

    /// Where the game by message stands, or the last node of any other game.
    pub(crate) fn far_tip(&self) -> NodeId {
        self.far_game().map_or_else(|| self.last(), |far| far.tip)
    }

    pub(crate) fn is_far_game_over(&self) -> bool {
        self.far_game().is_some_and(FarGame::is_over)
    }

    /// Whether hints, analysis and review must wait for the end of the game.
    pub(crate) fn forbids_help(&self) -> bool {
        self.far().is_some_and(|far| !(far.mine.hints && far.theirs.hints))
            && !self.is_far_game_over()
    }

    /// What a message calls a player: their name, or failing that their side.
    pub(crate) fn far_name(&self, side: Side) -> Who {
        match short(self.info().player(side)).as_str() {
            "" => G::KIND.who(side),
            name => Who::Person(name.to_owned()),
        }
    }

    /// What this record's player has sent, or would send again. Unsent moves are not in it.
    pub(crate) fn letter(&self) -> Option<Letter> {
        self.far_game()?.letter_omitting(0)
    }
}

impl AnyRecord {
    pub(crate) fn letter(&self) -> Option<Letter> {
        with_record!(self, record => record.letter())
    }
}
