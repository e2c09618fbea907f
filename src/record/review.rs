//! What a review found, kept with the game. Each judgement belongs to the node that it judged, so no
//! edit can leave it beside another move.

use std::fmt;
use std::sync::Arc;

use super::{Edit, EditError, Mark, NodeId, Record};
use crate::engine::review::{Verdict, review};
use crate::engine::{Candidate, Engine, Limits, Outlook, Severity};
use crate::rules::deviyan::LEOPARDS;
use crate::rules::{Game, Side};
use crate::text::{Language, Message, msg};

/// More of the engine's line than this is rarely worth reading.
const LONGEST_LINE: usize = 8;

/// The engine's verdict on one move, in a form that needs no engine to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement<M> {
    pub(crate) severity: Severity,
    /// In seeds, or points of score.
    pub(crate) loss: u32,
    /// Whether it was the only legal move.
    pub(crate) forced: bool,
    /// What the best move would have kept.
    pub(crate) before: Advantage,
    pub(crate) after: Advantage,
    /// The best play from the position before the move. Empty if the move gave nothing away.
    pub(crate) better: Vec<M>,
    pub(super) reason: Message,
}

impl<M: fmt::Display> Judgement<M> {
    /// As a player would say it: "S3 cost 6 seeds; S5 was best".
    pub(crate) fn reason(&self) -> Message {
        match self.better.first() {
            _ if self.reason.can_be_worded() => self.reason.clone(),
            // Another release wrote the file, with a sentence that this one does not have.
            Some(best) => msg!("judgement-better", best = best.to_string()),
            None => msg!("judgement-sound"),
        }
    }
}

impl<M: Copy> From<&Verdict<M>> for Judgement<M> {
    fn from(verdict: &Verdict<M>) -> Self {
        let Verdict { best, played, loss, .. } = verdict;
        let is_fault = loss.severity > Severity::None;
        let better = [best.mv].into_iter().chain(best.line.iter().copied().skip(1));
        Self {
            severity: loss.severity,
            loss: loss.amount,
            forced: verdict.forced,
            before: Advantage::after(best, verdict.advantage_before),
            after: Advantage::after(played, verdict.advantage),
            better: better.take(if is_fault { LONGEST_LINE } else { 0 }).collect(),
            reason: loss.text.clone(),
        }
    }
}

/// How a game stands for [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advantage {
    /// The seeds over half that it ends the round with.
    Seeds(i16),
    /// Its chance of winning, in per cent.
    Chance(u8),
    /// The leopards hold a den.
    Den,
}

impl Advantage {
    fn after<M>(candidate: &Candidate<M>, lead: f32) -> Self {
        match (candidate.outlook, candidate.chance()) {
            (Some(Outlook::HoldsDen | Outlook::FacesDen), _) => Self::Den,
            (_, Some(_)) => Self::Chance((50.0 + lead).round() as u8),
            (_, None) => Self::Seeds(lead.round() as i16),
        }
    }

    /// The seeds, or the percentage points of chance, over half.
    pub(crate) fn lead(self) -> f32 {
        match self {
            Self::Seeds(seeds) => f32::from(seeds),
            Self::Chance(percent) => f32::from(percent) - 50.0,
            Self::Den if LEOPARDS == Side::First => 50.0,
            Self::Den => -50.0,
        }
    }

    /// A side's chance of winning, in per cent. `None` in a game that is valued in seeds.
    pub(crate) fn chance_of(self, side: Side) -> Option<u8> {
        let of_first = match self {
            Self::Seeds(_) => return None,
            Self::Chance(_) | Self::Den => (50.0 + self.lead()) as u8,
        };
        Some(if side == Side::First { of_first } else { 100 - of_first })
    }

    /// Reads what it displays as.
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.strip_suffix('%') {
            Some(percent) => {
                percent.parse().ok().filter(|percent| *percent <= 100).map(Self::Chance)
            }
            None if text == "den" => Some(Self::Den),
            None => text.parse().ok().map(Self::Seeds),
        }
    }
}

/// As a file has it: `+3`, `62%` or `den`.
impl fmt::Display for Advantage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seeds(seeds) => write!(f, "{seeds:+}"),
            Self::Chance(percent) => write!(f, "{percent}%"),
            Self::Den => f.write_str("den"),
        }
    }
}

impl<G: Game> Record<G> {
    /// What a review made of the move into a node.
    pub(crate) fn judgement(&self, node: NodeId) -> Option<&Judgement<G::Move>> {
        self.tree[node].judgement.as_deref()
    }

    /// Keeps what a review made of the moves into these nodes, but for any that has been deleted.
    ///
    /// # Errors
    /// If no file could hold the result. Nothing changes then.
    pub(crate) fn set_judgements(
        &mut self,
        judgements: impl IntoIterator<Item = (NodeId, Judgement<G::Move>)>,
    ) -> Result<(), EditError> {
        let mut judged = self.clone();
        for (node, judgement) in judgements {
            let is_a_move = self.contains(node) && self.move_into(node).is_some();
            if is_a_move && self.judgement(node) != Some(&judgement) {
                judged.tree.set_judgement(node, Arc::new(judgement));
                judged.touch();
            }
        }
        judged.size().check_growth(self.size()).map_err(EditError)?;
        *self = judged;
        Ok(())
    }

    /// Writes the verdict on each of these moves that gave something away into the game, as a mark,
    /// a comment and the better line. What a person has written stays, and nothing is written
    /// twice. Returns the edit that takes it all out again.
    ///
    /// # Errors
    /// If no file could hold the result. Nothing changes then.
    pub(crate) fn write_review(
        &mut self,
        nodes: &[NodeId],
        language: Language,
    ) -> Result<Edit, EditError> {
        let (mut written, mut undo) = (self.clone(), Vec::new());
        for &node in nodes {
            let Some((before, judgement)) = self.parent(node).zip(self.judgement(node)) else {
                continue;
            };
            let Some(mark) = Mark::for_fault(judgement.severity) else { continue };
            undo.push(written.apply(Edit::Mark(node, self.mark(node).or(Some(mark))))?);
            let (comment, reason) = (self.comment(node), judgement.reason().as_sentence(language));
            if !comment.contains(&reason) {
                let gap = if comment.is_empty() { "" } else { "\n" };
                undo.push(written.apply(Edit::Comment(node, format!("{comment}{gap}{reason}")))?);
            }
            // A search does not see a repetition end the round, so its line may run on past one.
            let mut state = self.state(before);
            let legal = judgement.better.iter().take_while(|mv| state.play(**mv).is_ok()).count();
            undo.push(written.add_line(before, &judgement.better[..legal])?.1);
        }
        *self = written;
        Ok(Edit::all(undo.into_iter().rev()))
    }

    /// A side's moves on the main line that were judged at least this bad.
    pub(crate) fn faults(
        &self,
        side: Side,
        at_least: Severity,
    ) -> impl Iterator<Item = (NodeId, &Judgement<G::Move>)> {
        let own = self.main_line().filter(move |node| self.mover_into(*node) == Some(side));
        let judged = own.filter_map(|node| Some((node, self.judgement(node)?)));
        judged.filter(move |(_, judgement)| judgement.severity >= at_least)
    }

    /// How well a side played the main line, out of 100. `None` unless each move has been judged,
    /// and the side had a choice.
    pub(crate) fn accuracy(&self, side: Side) -> Option<u8> {
        self.accuracy_over(self.main_line(), side)
    }

    /// The same for any line: the mean of 100 for a move that gave nothing away, 70 for a slip, 30
    /// for a mistake and 0 for a blunder. A forced move earns nothing, nor does one in a lost game.
    pub(crate) fn accuracy_over(
        &self,
        line: impl IntoIterator<Item = NodeId>,
        side: Side,
    ) -> Option<u8> {
        let (mut points, mut choices) = (0_u32, 0);
        for node in line {
            let Some(mover) = self.mover_into(node) else { continue };
            let judgement = self.judgement(node)?;
            let had_nothing_to_lose = judgement.severity == Severity::None
                && judgement.before.chance_of(side).is_some_and(|percent| percent <= 1);
            if mover == side && !judgement.forced && !had_nothing_to_lose {
                choices += 1;
                points += match judgement.severity {
                    Severity::None => 100,
                    Severity::Slip => 70,
                    Severity::Mistake => 30,
                    Severity::Blunder => 0,
                };
            }
        }
        u8::try_from((points + choices / 2).checked_div(choices)?).ok()
    }
}

impl<G: Engine> Record<G> {
    /// Reviews the main line, as far as `limits` allow, and keeps what is found.
    ///
    /// # Errors
    /// As [`Record::set_judgements`].
    pub(crate) fn review_main_line(&mut self, limits: &Limits) -> Result<(), EditError> {
        let played = |node| Some((node, self.move_into(node)?));
        let (nodes, moves): (Vec<_>, Vec<_>) = self.main_line().filter_map(played).unzip();
        let verdicts = review(self.state(self.root()), &moves, limits, || {});
        self.set_judgements(nodes.into_iter().zip(verdicts.iter().map(Judgement::from)))
    }
}
