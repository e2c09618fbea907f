//! The name that a family gives its house rules.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::printable;

/// One short line, which is safe to show as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct RulesName(String);

impl RulesName {
    /// In characters.
    pub(crate) const LONGEST: usize = 40;

    /// Tidies what someone has typed. A blank is no name.
    pub(crate) fn new(typed: &str) -> Option<Self> {
        let line = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
        let name: String = line.chars().take(Self::LONGEST).collect();
        (!name.is_empty()).then(|| Self(name.trim_end().to_owned()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// Takes only what would be written back the same.
impl TryFrom<String> for RulesName {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).filter(|name| name.0 == text).ok_or("not one short line")
    }
}

impl fmt::Display for RulesName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
