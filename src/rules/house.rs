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
    pub(super) read: fn(&G) -> Value,
    pub(super) write: fn(&mut G, Value),
}

#[derive(Clone, Copy)]
pub(super) enum Value {
    /// An index into [`HouseRule::words`].
    Word(usize),
    Number(u16),
}

impl Value {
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
                $crate::rules::house::Value::Word(index.unwrap_or_default())
            },
            write: |game, value| {
                if let $crate::rules::house::Value::Word(index) = value {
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
                use $crate::rules::house::Value;
                game.$field.map_or(Value::Word(0), Value::Number)
            },
            write: |game, value| game.$field = value.number(),
        }
    };
}
pub(super) use limit;

impl<G> HouseRule<G> {
    pub(crate) fn get(&self, game: &G) -> String {
        match (self.read)(game) {
            Value::Word(index) => self.words[index].to_owned(),
            Value::Number(number) => number.to_string(),
        }
    }

    pub(super) fn set(&self, game: &mut G, text: &str) -> Result<(), RuleError> {
        let text = text.trim();
        let word =
            self.words.iter().position(|word| text.eq_ignore_ascii_case(word)).map(Value::Word);
        let in_range =
            |number: &u16| self.numbers.as_ref().is_some_and(|range| range.contains(number));
        let number = text.parse().ok().filter(in_range).map(Value::Number);
        (self.write)(game, word.or(number).ok_or_else(|| self.refuse(text))?);
        Ok(())
    }

    fn refuse(&self, value: &str) -> RuleError {
        let mut known = self.words.join(", ");
        if let Some(range) = &self.numbers {
            known = format!("{known}, {}–{}", range.start(), range.end());
        }
        RuleError::new(msg!(
            "unknown-rule-value",
            key = self.key,
            value = excerpt(value),
            known = known
        ))
    }
}
