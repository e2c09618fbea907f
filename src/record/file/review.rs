//! A move's judgement as a file has it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Severity;
use crate::record::{Advantage, Judgement, NodeId, Record};
use crate::rules::Game;
use crate::text::Message;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenJudgement {
    verdict: WrittenVerdict,
    loss: u32,
    before: String,
    after: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    better: Vec<String>,
    reason: Value,
    /// Of what was judged. If the moves are changed by hand, it no longer fits.
    check: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum WrittenVerdict {
    Forced,
    Sound,
    Slip,
    Mistake,
    Blunder,
}

impl WrittenJudgement {
    fn new(judgement: &Judgement<impl ToString>, check: u32) -> Self {
        Self {
            verdict: match judgement.severity {
                Severity::None if judgement.forced => WrittenVerdict::Forced,
                Severity::None => WrittenVerdict::Sound,
                Severity::Slip => WrittenVerdict::Slip,
                Severity::Mistake => WrittenVerdict::Mistake,
                Severity::Blunder => WrittenVerdict::Blunder,
            },
            loss: judgement.loss,
            before: judgement.before.to_string(),
            after: judgement.after.to_string(),
            better: judgement.better.iter().map(ToString::to_string).collect(),
            reason: judgement.reason.to_json(),
            check: format!("{check:08x}"),
        }
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// What a judgement's value takes up in a file.
pub(in crate::record) fn judgement_bytes(judgement: &Judgement<impl ToString>) -> usize {
    WrittenJudgement::new(judgement, 0).to_json().len()
}

impl<G: Game> Record<G> {
    pub(super) fn written_judgement(&self, node: NodeId) -> Option<String> {
        Some(WrittenJudgement::new(self.judgement(node)?, self.checksum(node)?).to_json())
    }

    /// `None` if it was made of another move, or cannot be read. A review can be made again.
    pub(super) fn read_judgement(
        &self,
        node: NodeId,
        written: &WrittenJudgement,
    ) -> Option<Judgement<G::Move>> {
        if u32::from_str_radix(&written.check, 16).ok()? != self.checksum(node)? {
            return None;
        }
        let mut position = *self.position(self.parent(node)?);
        let legal = |text: &String| {
            let mv = text.parse().ok()?;
            position = self.game.play_observed(&position, mv, |_: &G::Position| 0, |_| {}).ok()?;
            Some(mv)
        };
        Some(Judgement {
            severity: match written.verdict {
                WrittenVerdict::Forced | WrittenVerdict::Sound => Severity::None,
                WrittenVerdict::Slip => Severity::Slip,
                WrittenVerdict::Mistake => Severity::Mistake,
                WrittenVerdict::Blunder => Severity::Blunder,
            },
            loss: written.loss,
            forced: written.verdict == WrittenVerdict::Forced,
            before: Advantage::parse(&written.before)?,
            after: Advantage::parse(&written.after)?,
            better: written.better.iter().map_while(legal).collect(),
            reason: Message::from_json(&written.reason)?,
        })
    }

    /// FNV-1a of the house rules, the position before a node and the move into it.
    fn checksum(&self, node: NodeId) -> Option<u32> {
        let (position, mv) = (self.position(self.parent(node)?), self.move_into(node)?);
        let mut rules = self.game.house_rules();
        rules.sort();
        let rules: String = rules.iter().map(|(key, value)| format!("{key}={value} ")).collect();
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Some(format!("{rules}{position} {mv}").bytes().fold(0x811c_9dc5, mix))
    }
}
