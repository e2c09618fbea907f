//! Everything Pasu says, in every language it speaks.
//!
//! Code builds a [`Message`] (a Fluent key and its arguments) and leaves the wording to
//! `assets/locales`. Errors display in English; the window words the same message in the player's
//! language.

mod language;
mod quote;
mod signs;
mod stored;
#[cfg(test)]
mod tests;
mod who;

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use language::Language;
pub(crate) use quote::{excerpt, is_command, printable};
pub(crate) use signs::{is_blank, plain_digit, plain_sign};
pub(crate) use who::Who;

/// Builds a [`Message`]: `msg!("cows-left", count = 3)`.
macro_rules! msg {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

/// Something that can be put into words for a player.
pub(crate) trait Explain {
    fn explain(&self) -> Message;
}

/// A sentence that has no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    key: String,
    args: Vec<(Cow<'static, str>, Arg)>,
}

/// What fills a `{ $name }` in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arg {
    Number(i64),
    Text(String),
    Message(Message),
    Who(Who),
}

impl Message {
    /// For keys that come from data. Prefer [`msg!`], whose keys a test checks.
    pub(crate) fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name.into(), value.into()));
        self
    }

    /// Words the message. One that `language` lacks comes out in English.
    pub(crate) fn in_language(&self, language: Language) -> String {
        let args = self.fluent_args(language);
        language
            .format(&self.key, &args)
            .or_else(|| Language::English.format(&self.key, &args))
            .unwrap_or_else(|| self.key.clone())
    }

    /// Words it as a sentence of its own. Reasons are written as clauses.
    pub(crate) fn as_sentence(&self, language: Language) -> String {
        let text = self.in_language(language);
        let first_word = text.split_whitespace().next().unwrap_or_default();
        // A point such as e5, or a file's name, keeps its letter case.
        let is_name =
            first_word.contains(|c: char| c.is_ascii_digit() || matches!(c, '.' | '/' | '\\'));
        let stop = if text.is_empty() || text.ends_with(['.', '!', '?', '…']) { "" } else { "." };
        (if is_name { text } else { who::capital(&text) }) + stop
    }

    fn fluent_args(&self, language: Language) -> FluentArgs<'_> {
        let mut args = FluentArgs::new();
        for (name, arg) in &self.args {
            let value = match arg {
                Arg::Number(number) => FluentValue::from(*number),
                Arg::Text(text) => FluentValue::from(text.as_str()),
                Arg::Message(message) => FluentValue::from(message.in_language(language)),
                Arg::Who(who) => {
                    who.fill(name, language, &mut args);
                    continue;
                }
            };
            args.set(name.as_ref(), value);
        }
        args
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_language(Language::English))
    }
}

macro_rules! number_args {
    ($($number:ty),+) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(i128::from(number)).unwrap_or(i64::MAX))
            }
        }
    )+};
}
number_args!(u8, u16, u32, u64, i32);

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Arg {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
