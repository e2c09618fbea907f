//! A move's verdict as a file has it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Effort;
use crate::record::{Advantage, NodeId, Record, Severity, Verdict};
use crate::rules::Game;
use crate::text::Message;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenVerdict {
    verdict: Grade,
    loss: u32,
    before: String,
    after: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    better: Vec<String>,
    reason: Value,
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    engine: u16,
    #[serde(default, skip_serializing_if = "is_least")]
    effort: Effort,
    /// Of what was judged. If the moves are changed by hand, it no longer fits.
    check: String,
}

fn first_edition() -> u16 {
    1
}

fn is_first_edition(edition: &u16) -> bool {
    *edition == first_edition()
}

fn is_least(effort: &Effort) -> bool {
    *effort == Effort::default()
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Grade {
    Forced,
    Sound,
    Slip,
    Mistake,
    Blunder,
}

impl WrittenVerdict {
    fn new(verdict: &Verdict<impl ToString>, check: u32) -> Self {
        Self {
            verdict: match verdict.severity {
                Severity::None if verdict.forced => Grade::Forced,
                Severity::None => Grade::Sound,
                Severity::Slip => Grade::Slip,
                Severity::Mistake => Grade::Mistake,
                Severity::Blunder => Grade::Blunder,
            },
            loss: verdict.loss,
            before: verdict.before.to_string(),
            after: verdict.after.to_string(),
            better: verdict.better.iter().map(ToString::to_string).collect(),
            reason: verdict.reason.to_json(),
            engine: verdict.edition,
            effort: verdict.effort,
            check: format!("{check:08x}"),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl<G: Game> Record<G> {
    pub(super) fn written_verdict(&self, node: NodeId) -> Option<String> {
        Some(WrittenVerdict::new(self.verdict(node)?, self.checksum(node)?).to_json())
    }

    /// `None` if it was made of another move, or cannot be read. A review can be made again.
    pub(super) fn read_verdict(
        &self,
        node: NodeId,
        written: &WrittenVerdict,
    ) -> Option<Verdict<G::Move>> {
        if u32::from_str_radix(&written.check, 16).ok()? != self.checksum(node)? {
            return None;
        }
        let mut position = *self.position(self.parent(node)?);
        let legal = |text: &String| {
            let mv = text.parse().ok()?;
            position =
                self.game().play_observed(&position, mv, |_: &G::Position| 0, |_| {}).ok()?;
            Some(mv)
        };
        Some(Verdict {
            severity: match written.verdict {
                Grade::Forced | Grade::Sound => Severity::None,
                Grade::Slip => Severity::Slip,
                Grade::Mistake => Severity::Mistake,
                Grade::Blunder => Severity::Blunder,
            },
            loss: written.loss,
            forced: written.verdict == Grade::Forced,
            before: Advantage::parse(&written.before)?,
            after: Advantage::parse(&written.after)?,
            better: written.better.iter().map_while(legal).collect(),
            reason: Message::from_json(&written.reason)?,
            edition: written.engine,
            effort: written.effort,
        })
    }

    /// FNV-1a of the house rules, the position before a node and the move into it.
    fn checksum(&self, node: NodeId) -> Option<u32> {
        let (position, mv) = (self.position(self.parent(node)?), self.move_into(node)?);
        let mut rules = self.game().house_rules();
        rules.sort();
        let rules: String = rules.iter().map(|(key, value)| format!("{key}={value} ")).collect();
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Some(format!("{rules}{position} {mv}").bytes().fold(0x811c_9dc5, mix))
    }
}
