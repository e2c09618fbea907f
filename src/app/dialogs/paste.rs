//! A paste that could mean more than one thing, and what each would do.

use super::line_choice::{LineCard, LineChoice};
use crate::app::action::Action;
use crate::app::i18n::{sentence, tr};
use crate::formats::{Effect, Meaning};
use crate::record::with_record;
use crate::text::Message;

pub(crate) fn paste_choice(doubt: &Message, choices: Vec<(Action, Meaning)>) -> LineChoice {
    let lines = choices.into_iter().map(|(action, Meaning { result, effect })| {
        let (about, button) = match effect {
            Effect::Open => (tr!("paste-open-text"), tr!("paste-open")),
            Effect::Add { after, is_variation: false, .. } => {
                (tr!("paste-go-on-text", number = after + 1), tr!("paste-go-on"))
            }
            Effect::Add { after, .. } => {
                (tr!("paste-variation-text", number = after + 1), tr!("paste-variation"))
            }
        };
        let viewer = with_record!(&result, record => record.reader());
        LineCard { record: result, viewer, about, button, action }
    });
    LineChoice::new(tr!("paste-title"), sentence(doubt), lines.collect())
}
