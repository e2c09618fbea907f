//! A message in a file, from which it can be worded in the language of whoever opens it.

use serde_json::{Map, Value};

use super::{Arg, Language, Message};

impl Message {
    /// `{ "say": "loss-sow-seeds", "seeds": 6 }`.
    pub(crate) fn to_json(&self) -> Value {
        let mut fields = Map::from_iter([("say".to_owned(), self.key.as_str().into())]);
        for (name, arg) in &self.args {
            let value = match arg {
                Arg::Number(number) => Value::from(*number),
                Arg::Text(text) => Value::from(text.as_str()),
                Arg::Message(message) => message.to_json(),
                Arg::Who(who) => who.title().to_json(),
            };
            fields.insert(name.to_string(), value);
        }
        fields.into()
    }

    pub(crate) fn from_json(value: &Value) -> Option<Self> {
        /// An argument is a move or a name.
        const LONGEST_TEXT: usize = 256;
        let mut message = Self::new(value.get("say")?.as_str()?);
        for (name, value) in value.as_object()?.iter().filter(|(name, _)| *name != "say") {
            let arg = match value {
                Value::Number(number) => Arg::Number(number.as_i64()?),
                Value::String(text) if text.len() <= LONGEST_TEXT => Arg::Text(text.clone()),
                _ => Arg::Message(Self::from_json(value)?),
            };
            message.args.push((name.clone().into(), arg));
        }
        Some(message)
    }

    /// Whether this build has the message, and is given all that it needs.
    pub(crate) fn can_be_worded(&self) -> bool {
        let is_sound = |arg: &Arg| !matches!(arg, Arg::Message(inner) if !inner.can_be_worded());
        self.args.iter().all(|(_, arg)| is_sound(arg))
            && Language::English.can_format(&self.key, &self.fluent_args(Language::English))
    }
}
