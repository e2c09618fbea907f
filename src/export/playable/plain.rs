//! The reader's choices as markup that needs no script.

use super::{PlayablePage, Step, StepId, Then};
use crate::export::markup::escape;
use crate::scene::Handheld;
use crate::text::msg;

impl<G: Handheld> PlayablePage<G> {
    /// Each move that follows `start`, folded over what it does. With a `prefix`, its line to send
    /// is there too.
    pub(super) fn plain_choices(&self, start: StepId, prefix: &str) -> String {
        let Then::Ask { choices, .. } = &self.steps[start.0].then else { return String::new() };
        let say = |text: &str| format!("<p>{}</p>", escape(text));
        let mut markup = say(&msg!("play-plain").in_language(self.style.language));
        for choice in choices {
            let notation = &self.steps[choice.0].notation;
            let texts = self.sequence(*choice).flat_map(|step| [step.summary, step.remark]);
            let texts = texts.map(|text| self.pictures.read(text)).filter(|text| !text.is_empty());
            let solved = self.sequence(*choice).any(|step| step.then == Then::Solved);
            let solved = solved.then(|| msg!("puzzle-solved").in_language(self.style.language));
            markup += &format!("<details name=\"move\"><summary>{notation}</summary>");
            markup += &say(&Vec::from_iter(texts.chain(solved.as_deref())).join(" "));
            if !prefix.is_empty() {
                markup += &say(&msg!("play-send").in_language(self.style.language));
                markup += &format!("<code>{} {notation}</code>", escape(prefix));
            }
            markup += "</details>";
        }
        markup
    }

    /// A step, and those that follow it by themselves.
    fn sequence(&self, first: StepId) -> impl Iterator<Item = &Step> {
        std::iter::successors(Some(&self.steps[first.0]), |step| match step.then {
            Then::Go(next) => Some(&self.steps[next.0]),
            _ => None,
        })
    }
}
