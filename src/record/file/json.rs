//! JSON read one level at a time. Each value is still a slice of the file, so an error can name its
//! line, nothing recurses, and what Pasu does not know is kept to the letter.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeOwned, Deserializer as _, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::Field;
use super::decode::at_line;
use crate::record::limits::{MOST_MOVES, too_many_moves};
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    file: &'a str,
    raw: &'a str,
}

impl<'a> Value<'a> {
    /// Checks the syntax of a whole file.
    pub(super) fn of_file(file: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(file).map(|raw: &RawValue| Self { file, raw: raw.get() })
    }

    /// An error on this value's line. Finding the line takes a pass over the file.
    pub(super) fn fault(self, cause: Message) -> Message {
        let offset = self.raw.as_ptr().addr() - self.file.as_ptr().addr();
        at_line(&self.file.as_bytes()[..offset], cause)
    }

    pub(super) fn excerpt(self) -> String {
        excerpt(self.raw.trim_matches('"'))
    }

    pub(super) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// A string's text, or any other value as the file has it.
    pub(super) fn as_written(self) -> Cow<'a, str> {
        self.string().unwrap_or(self.raw.into())
    }

    /// A string's text, or a number or a truth value as the file has it.
    pub(super) fn text(self) -> Result<Cow<'a, str>, Message> {
        let text = if self.raw.starts_with(['"', '[', '{']) {
            self.string()
        } else {
            Some(self.raw.into())
        };
        text.ok_or_else(|| self.fault(msg!("file-not-text", found = self.excerpt())))
    }

    fn string(self) -> Option<Cow<'a, str>> {
        match self.raw.strip_prefix('"')?.strip_suffix('"')? {
            plain if !plain.contains('\\') => Some(plain.into()),
            _ => serde_json::from_str::<String>(self.raw).ok().map(Cow::from),
        }
    }

    /// A whole number, however it is spelt: `5`, `5.0` or `"5"`.
    pub(super) fn number<N: TryFrom<u64>>(self) -> Result<N, Message> {
        let number = whole_number(&self.as_written()).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.fault(msg!("file-not-number", found = self.excerpt())))
    }

    /// The items of a list. No list in a game file can be longer than the limit on moves.
    pub(super) fn list(self) -> Result<Vec<Self>, Message> {
        if !self.raw.starts_with('[') {
            return Err(self.fault(msg!("file-not-list", found = self.excerpt())));
        }
        let items = serde_json::Deserializer::from_str(self.raw).deserialize_seq(Items(self.file));
        items.map_err(|_| too_many_moves())
    }

    pub(super) fn object(self) -> Result<Object<'a>, Message> {
        let fields =
            serde_json::Deserializer::from_str(self.raw).deserialize_map(Fields(self.file));
        let fields =
            fields.map_err(|_| self.fault(msg!("file-not-object", found = self.excerpt())))?;
        Ok(Object { whole: self, fields })
    }
}

pub(super) fn whole_number(text: &str) -> Option<u64> {
    let number: f64 = text.trim().parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// The fields of an object that have not been taken yet.
pub(super) struct Object<'a> {
    whole: Value<'a>,
    fields: Vec<(String, Value<'a>)>,
}

impl<'a> Object<'a> {
    /// Takes out the value of a key in any letter case. `null` counts as no value.
    pub(super) fn take(&mut self, key: &str) -> Result<Option<Value<'a>>, Message> {
        let named = self.fields.extract_if(.., |(name, _)| name.trim().eq_ignore_ascii_case(key));
        let mut values = named.map(|(_, value)| value).filter(|value| value.raw != "null");
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|other| other.raw != first.raw) {
            Some(other) => Err(other.fault(msg!("file-key-twice", key = key))),
            None => Ok(Some(first)),
        }
    }

    /// Takes out a key that version 1 gained later, if `accept` has a use for its value. An older
    /// file may use the name for something else, which then stays an unknown key.
    pub(super) fn take_later<T: DeserializeOwned, U>(
        &mut self,
        key: &str,
        accept: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        let index = self.fields.iter().position(|(name, _)| name == key)?;
        let accepted = accept(serde_json::from_str(self.fields[index].1.raw).ok()?)?;
        self.fields.remove(index);
        Some(accepted)
    }

    pub(super) fn require(&mut self, key: &str) -> Result<Value<'a>, Message> {
        self.take(key)?.ok_or_else(|| self.whole.fault(msg!("file-key-missing", key = key)))
    }

    pub(super) fn take_text(&mut self, key: &str) -> Result<Option<String>, Message> {
        self.take(key)?.map(|value| value.text().map(Cow::into_owned)).transpose()
    }

    /// Each key and value in the order of the file, without those that are `null`.
    pub(super) fn into_entries(self) -> impl Iterator<Item = (String, Value<'a>)> {
        self.fields.into_iter().filter(|(_, value)| value.raw != "null")
    }

    /// What is left, to be written back as it is.
    pub(super) fn into_foreign(self) -> Vec<Field> {
        // A carriage return can only be layout here, and Pasu's files have none.
        self.fields
            .into_iter()
            .map(|(key, value)| (quoted(&key), value.raw.replace('\r', "")))
            .collect()
    }
}

pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

struct Items<'a>(&'a str);

impl<'a> Visitor<'a> for Items<'a> {
    type Value = Vec<Value<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(raw) = list.next_element::<&RawValue>()? {
            if items.len() == MOST_MOVES {
                return Err(A::Error::invalid_length(MOST_MOVES + 1, &self));
            }
            items.push(Value { file: self.0, raw: raw.get() });
        }
        Ok(items)
    }
}

struct Fields<'a>(&'a str);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Vec<(String, Value<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, raw)) = object.next_entry::<String, &RawValue>()? {
            fields.push((key, Value { file: self.0, raw: raw.get() }));
        }
        Ok(fields)
    }
}
