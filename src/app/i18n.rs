//! The language that the window speaks.

use std::cell::Cell;

use crate::record::GameDate;
pub(crate) use crate::rules::wording::with_rules;
use crate::text::{Language, Message};

thread_local! {
    /// Set at the start of each frame. One for each thread, so that tests stay apart.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

/// Words a message in the window's language: `tr!("move-of", number = 3, total = 40)`.
macro_rules! tr {
    ($($message:tt)+) => {
        $crate::app::i18n::say(&$crate::text::msg!($($message)+))
    };
}
pub(crate) use tr;

pub(crate) fn language() -> Language {
    LANGUAGE.get()
}

pub(crate) fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub(crate) fn say(message: &Message) -> String {
    message.in_language(language())
}

pub(crate) fn sentence(message: &Message) -> String {
    message.as_sentence(language())
}

pub(crate) fn date(date: &GameDate) -> String {
    date.in_language(language())
}

/// The first of the user's preferred languages that Pasu speaks.
pub(crate) fn best_language(locales: impl IntoIterator<Item = String>) -> Language {
    let spoken = |locale: String| {
        let code = locale.split(['-', '_', '.']).next()?;
        Language::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    };
    locales.into_iter().find_map(spoken).unwrap_or_default()
}

/// A language's name in that language, which is how its speakers look for it.
pub(crate) fn own_name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Tamil => "தமிழ்",
        Language::Sinhala => "සිංහල",
        Language::French => "Français",
    }
}
