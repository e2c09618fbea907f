//! How the end of a game is put to the people at the table.

use super::words::told;
use super::{Playable, decided};
use crate::app::action::Cx;
use crate::app::facts::{RoundSummary, round_summary};
use crate::app::i18n::tr;
use crate::app::sound::Sound;
use crate::app::titles::level_title;
use crate::engine::Level;
use crate::play::{Offer, Seat, Table, rivalry};
use crate::record::NodeId;
use crate::rules::{Outcome, Side};
use crate::text::Message;

/// How far back a consolation is looked for.
const MOVES_RECALLED: usize = 600;

/// The end of something, which is shown on a card under the board.
#[derive(Clone)]
pub(super) enum Banner {
    Round(RoundSummary),
    Decided(Offer),
    Ending(GameEnd),
    /// The coach has spoken against the last move.
    Caution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mood {
    /// Someone here has won.
    Triumph,
    /// The one person here has lost.
    Defeat,
    /// A draw, or a game that was only watched.
    Calm,
}

impl Mood {
    pub(super) fn of<G: Playable>(table: &Table<G>, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(side) if table.seats()[side] == Seat::Person => Self::Triumph,
            Outcome::Win(_) if table.seats().has_person() => Self::Defeat,
            Outcome::Win(_) | Outcome::Draw => Self::Calm,
        }
    }

    pub(super) fn sound(self) -> Sound {
        match self {
            Self::Triumph => Sound::Win,
            Self::Defeat => Sound::Loss,
            Self::Calm => Sound::End,
        }
    }
}

#[derive(Clone)]
pub(super) struct GameEnd {
    pub(super) outcome: Outcome,
    pub(super) mood: Mood,
    /// For a person here who has lost.
    consolation: Option<Message>,
}

impl GameEnd {
    pub(super) fn at<G: Playable>(table: &Table<G>, node: NodeId) -> Option<Self> {
        let (record, outcome) = (table.record(), table.record().outcome(node)?);
        let consolation = match outcome {
            Outcome::Win(winner) if table.seats()[!winner] == Seat::Person => {
                let line: Vec<_> = record.ancestry(node).take(MOVES_RECALLED).collect();
                G::consolation(record, &line, !winner)
            }
            _ => None,
        };
        Some(Self { outcome, mood: Mood::of(table, outcome), consolation })
    }

    /// The score, and why the game is over.
    pub(super) fn result<G: Playable>(table: &Table<G>, node: NodeId) -> Vec<String> {
        let record = table.record();
        let score = round_summary(record, node).and_then(|round| round.final_score);
        score.into_iter().chain(record.ending_reason(node)).map(|it| told(table, &it)).collect()
    }

    /// How it came to that.
    pub(super) fn details<G: Playable>(table: &Table<G>) -> Vec<String> {
        let last_round = round_summary(table.record(), table.cursor());
        let details = last_round.into_iter().flat_map(|round| round.details);
        let why = decided::explanation(table, table.ground_for_resigning());
        details.map(|detail| told(table, &detail)).chain(why).collect()
    }

    /// What went well for the loser, and what to do next.
    pub(super) fn encouragement<G: Playable>(&self, table: &Table<G>, cx: &Cx<'_>) -> Vec<String> {
        let mut lines = Vec::from_iter(self.consolation.as_ref().map(|it| told(table, it)));
        if let Some(level) = self.other_level(table, cx).filter(|_| self.mood == Mood::Defeat) {
            lines.push(tr!("level-suggested", level = level_title(level)));
        }
        lines
    }

    /// The next level up after a win, or after a loss an easier one that would suit the player.
    pub(super) fn other_level<G: Playable>(&self, table: &Table<G>, cx: &Cx<'_>) -> Option<Level> {
        let (person, level) = table.seats().duel()?;
        let suited = cx.catalog.suggested_level(G::KIND, table.record().info().player(person));
        match self.mood {
            Mood::Triumph => Level::new(level.number() + 1),
            Mood::Defeat => Some(suited).filter(|suited| *suited < level),
            Mood::Calm => None,
        }
    }
}

/// "Meena leads 2–1".
pub(super) fn running_score<G: Playable>(table: &Table<G>, cx: &Cx<'_>) -> Option<String> {
    let wins = rivalry::score(table.record(), cx.catalog).filter(|wins| wins.0 != [0, 0])?;
    Some(match wins.leader() {
        Some(side) => {
            let leader = table.player_names().who(side);
            tr!("score-lead", leader = leader, most = wins[side], least = wins[!side])
        }
        None => tr!("score-level", wins = wins[Side::First]),
    })
}
