//! Who a sentence is about, and the grammar that goes with them.
//!
//! A [`Who`] given as the argument `side` fills three: `$side` for inside a sentence, `$Side` for
//! its start, and `$side-is`, which is `you`, `person`, `many` or `other`.

use fluent_bundle::FluentArgs;

use super::{Arg, Language, Message, msg};

/// The rules know only sides. [`Message::replace_who`] puts the players in their places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    /// The reader.
    You,
    /// Someone with a name, from which no gender is guessed.
    Person(String),
    /// The animal that plays the level with this number.
    Character(u8),
    South,
    North,
    Leopards,
    Cows,
}

impl Who {
    /// For a label, outside any sentence.
    pub(crate) fn title(&self) -> Message {
        match self {
            Self::You => msg!("you"),
            Self::Person(name) => msg!("who-person", name = name),
            Self::Character(level) => msg!("character", level = *level),
            Self::South => msg!("side-south"),
            Self::North => msg!("side-north"),
            Self::Leopards => msg!("side-leopards"),
            Self::Cows => msg!("side-cows"),
        }
    }

    pub(super) fn fill(&self, name: &str, language: Language, args: &mut FluentArgs<'_>) {
        let (words, form) = match self {
            Self::You => (msg!("who-you"), "you"),
            Self::Person(_) => (self.title(), "person"),
            Self::Character(level) => (msg!("who-character", level = *level), "other"),
            Self::South | Self::North => (self.title(), "other"),
            Self::Leopards => (msg!("who-leopards"), "many"),
            Self::Cows => (msg!("who-cows"), "many"),
        };
        let words = words.in_language(language);
        let opening = if let Self::Person(name) = self { name.clone() } else { capital(&words) };
        args.set(capital(name), opening);
        args.set(format!("{name}-is"), form);
        args.set(name.to_owned(), words);
    }
}

impl From<Who> for Arg {
    fn from(who: Who) -> Self {
        Self::Who(who)
    }
}

impl Message {
    /// The same message about other people, at any depth.
    pub(crate) fn replace_who(&self, replace: &impl Fn(&Who) -> Who) -> Self {
        let replaced = |arg: &Arg| match arg {
            Arg::Who(who) => Arg::Who(replace(who)),
            Arg::Message(inner) => Arg::Message(inner.replace_who(replace)),
            Arg::Number(_) | Arg::Text(_) => arg.clone(),
        };
        let args = self.args.iter().map(|(name, arg)| (name.clone(), replaced(arg)));
        Self { key: self.key.clone(), args: args.collect() }
    }
}

pub(super) fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
