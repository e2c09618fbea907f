//! The languages and their Fluent files.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ta")]
    Tamil,
    #[serde(rename = "si")]
    Sinhala,
    #[serde(rename = "fr")]
    French,
}

macro_rules! fluent_files {
    ($code:literal) => {
        fluent_files!($code: "keys" "rules" "files" "coach" "engine" "deviyan-engine" "board" "app" "choices" "table" "library" "study" "moves" "puzzles" "phone" "learn" "lessons" "transcript" "far" "shared")
    };
    ($code:literal: $($area:literal)+) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $area, ".ftl"))),+]
    };
}

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::English, Self::Tamil, Self::Sinhala, Self::French];

    /// The ISO 639-1 code, which is also the name of its folder in `assets/locales`.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Tamil => "ta",
            Self::Sinhala => "si",
            Self::French => "fr",
        }
    }

    pub(crate) fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => fluent_files!("en"),
            Self::Tamil => fluent_files!("ta"),
            Self::Sinhala => fluent_files!("si"),
            Self::French => fluent_files!("fr"),
        }
    }

    /// The message `key` in this language, if it has one.
    pub(super) fn format(self, key: &str, args: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key} in {self:?}: {errors:?}");
        Some(text)
    }

    /// Whether it has the message `key`, and `args` leave no gap in it.
    pub(super) fn can_format(self, key: &str, args: &FluentArgs<'_>) -> bool {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        pattern.is_some_and(|pattern| {
            bundle.format_pattern(pattern, Some(args), &mut errors);
            errors.is_empty()
        })
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code().parse().unwrap_or_default()]);
            // No language here runs right to left, and the isolation marks would reach the
            // terminal.
            bundle.set_use_isolating(false);
            // It fails only for a name that is taken.
            bundle.add_function("AGREE", agree).ok();
            for file in self.files() {
                // A mistake in a translation costs that one message; the tests report it.
                let resource =
                    FluentResource::try_new((*file).to_owned()).unwrap_or_else(|(rest, _)| rest);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}

/// `AGREE($side-is, you: "sow", other: "sows")`: a choice of one word that fits on the line.
fn agree<'a>(form: &[FluentValue<'a>], words: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(form)] = form else { return FluentValue::Error };
    let word = |form: &str| words.iter().find(|(name, _)| *name == form);
    let chosen = word(form).or_else(|| word("other"));
    chosen.map_or(FluentValue::Error, |(_, word)| word.into_owned())
}
