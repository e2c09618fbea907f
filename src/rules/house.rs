//! House rules as keys and values, so that files, the command line and dialogs treat all alike.

use std::ops::RangeInclusive;

use super::RuleError;
use crate::text::{excerpt, msg};

/// One house rule of the game `G`.
pub(crate) struct HouseRule<G> {
    pub(crate) key: &'static str,
    /// The values that are spelt out.
    pub(crate) words: &'static [&'static str],
    /// The numbers that it takes as well.
    pub(crate) numbers: Option<RangeInclusive<u16>>,
    pub(super) read: fn(&G) -> RuleValue,
    pub(super) write: fn(&mut G, RuleValue),
}

#[derive(Clone, Copy)]
pub(super) enum RuleValue {
    /// An index into [`HouseRule::words`].
    Word(usize),
    Number(u16),
}

impl RuleValue {
    pub(super) fn number(self) -> Option<u16> {
        match self {
            Self::Word(_) => None,
            Self::Number(number) => Some(number),
        }
    }
}

/// A rule that picks one of a few values for a field: `choice!("chains", chains: "no" => false,
/// …)`.
macro_rules! choice {
    ($key:literal, $field:ident: $($word:literal => $value:expr),+) => {
        $crate::rules::HouseRule {
            key: $key,
            words: &[$($word),+],
            numbers: None,
            read: |game| {
                let index = [$($value),+].iter().position(|value| *value == game.$field);
                $crate::rules::house::RuleValue::Word(index.unwrap_or_default())
            },
            write: |game, value| {
                if let $crate::rules::house::RuleValue::Word(index) = value {
                    game.$field = [$($value),+][index];
                }
            },
        }
    };
}
pub(super) use choice;

/// A rule that sets an `Option<u16>` field to a number in a range, or to `unlimited`.
macro_rules! limit {
    ($key:literal, $field:ident: $numbers:expr) => {
        $crate::rules::HouseRule {
            key: $key,
            words: &["unlimited"],
            numbers: Some($numbers),
            read: |game| {
                use $crate::rules::house::RuleValue;
                game.$field.map_or(RuleValue::Word(0), RuleValue::Number)
            },
            write: |game, value| game.$field = value.number(),
        }
    };
}
pub(super) use limit;

/// A rule that sets a `u8` field to a number in a range.
macro_rules! number {
    ($key:literal, $field:ident: $numbers:expr) => {
        $crate::rules::HouseRule {
            key: $key,
            words: &[],
            numbers: Some($numbers),
            read: |game| $crate::rules::house::RuleValue::Number(game.$field.into()),
            write: |game, value| game.$field = value.number().map_or(game.$field, |n| n as u8),
        }
    };
}
pub(super) use number;

impl<G> HouseRule<G> {
    /// Every value that it takes. Of a limit on the length of a game, only the lowest few.
    pub(crate) fn values(&self) -> impl Iterator<Item = String> + use<G> {
        let most = if self.words.is_empty() { usize::MAX } else { 3 };
        let numbers = self.numbers.clone().into_iter().flatten().take(most);
        self.words.iter().map(ToString::to_string).chain(numbers.map(|number| number.to_string()))
    }

    pub(crate) fn get(&self, game: &G) -> String {
        match (self.read)(game) {
            RuleValue::Word(index) => self.words[index].to_owned(),
            RuleValue::Number(number) => number.to_string(),
        }
    }

    pub(super) fn set(&self, game: &mut G, text: &str) -> Result<(), RuleError> {
        let text = text.trim();
        let word =
            self.words.iter().position(|word| text.eq_ignore_ascii_case(word)).map(RuleValue::Word);
        let in_range =
            |number: &u16| self.numbers.as_ref().is_some_and(|range| range.contains(number));
        let number = text.parse().ok().filter(in_range).map(RuleValue::Number);
        (self.write)(game, word.or(number).ok_or_else(|| self.refuse(text))?);
        Ok(())
    }

    fn refuse(&self, value: &str) -> RuleError {
        let range = self.numbers.as_ref().map(|range| format!("{}–{}", range.start(), range.end()));
        let known: Vec<_> = self.words.iter().copied().chain(range.as_deref()).collect();
        RuleError::new(msg!(
            "unknown-rule-value",
            key = self.key,
            value = excerpt(value),
            known = known.join(", ")
        ))
    }
}
