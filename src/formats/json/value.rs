//! JSON read one level at a time. Each value is still a slice of the file, so an error can name its
//! line, nothing recurses, and what Pasu does not know is kept to the letter.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeOwned, Deserializer as _, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::Fault;
use crate::formats::decode::at_line;
use crate::record::limits::{MOST_MOVES, too_many_moves};
use crate::record::unknown::{Field, quoted};
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    file: &'a str,
    raw: &'a str,
}

impl<'a> Json<'a> {
    /// Checks the syntax of a whole file.
    pub(super) fn of_file(file: &'a str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(file).map(|raw: &RawValue| Self { file, raw: raw.get() })
    }

    /// Says that a fault is on this value's line. Finding the line takes a pass over the file.
    pub(super) fn locate(self, fault: impl Into<Fault>) -> Fault {
        let offset = self.raw.as_ptr().addr() - self.file.as_ptr().addr();
        fault.into().reworded(|cause| at_line(&self.file.as_bytes()[..offset], cause))
    }

    /// This value is not what the format asks for.
    pub(super) fn malformed(self, reason: Message) -> Fault {
        self.locate(Fault::malformed(reason))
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
    pub(super) fn text(self) -> Result<Cow<'a, str>, Fault> {
        self.text_unlocated().map_err(|fault| self.locate(fault))
    }

    /// The same, with an error that does not yet name its line.
    pub(super) fn text_unlocated(self) -> Result<Cow<'a, str>, Fault> {
        if !self.raw.starts_with(['"', '[', '{']) {
            return Ok(self.raw.into());
        }
        self.string().ok_or_else(|| Fault::malformed(msg!("file-not-text", found = self.excerpt())))
    }

    fn string(self) -> Option<Cow<'a, str>> {
        match self.raw.strip_prefix('"')?.strip_suffix('"')? {
            plain if !plain.contains('\\') => Some(plain.into()),
            _ => serde_json::from_str::<String>(self.raw).ok().map(Cow::from),
        }
    }

    /// A whole number, however it is spelt: `5`, `5.0` or `"5"`.
    pub(super) fn number<N: TryFrom<u64>>(self) -> Result<N, Fault> {
        let number = whole_number(&self.as_written()).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.malformed(msg!("file-not-number", found = self.excerpt())))
    }

    /// The items of a list. No list in a game file can be longer than the limit on moves.
    pub(super) fn list(self) -> Result<Vec<Self>, Fault> {
        if !self.raw.starts_with('[') {
            return Err(self.malformed(msg!("file-not-list", found = self.excerpt())));
        }
        let items = serde_json::Deserializer::from_str(self.raw).deserialize_seq(Items(self.file));
        items.map_err(|_| too_many_moves())
    }

    pub(super) fn object(self) -> Result<Object<'a>, Fault> {
        let not_object = |_| self.malformed(msg!("file-not-object", found = self.excerpt()));
        let mut reader = serde_json::Deserializer::from_str(self.raw);
        let fields = reader.deserialize_map(Fields(self.file)).map_err(not_object)?;
        Ok(Object { whole: self, fields })
    }
}

pub(super) fn whole_number(text: &str) -> Option<u64> {
    let number: f64 = text.trim().parse().ok()?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u64)
}

/// The fields of an object that have not been taken yet.
pub(super) struct Object<'a> {
    whole: Json<'a>,
    fields: Vec<(String, Json<'a>)>,
}

impl<'a> Object<'a> {
    /// Takes out the value of a key in any letter case. `null` counts as no value.
    pub(super) fn take(&mut self, key: &str) -> Result<Option<Json<'a>>, Fault> {
        let named = self.fields.extract_if(.., |(name, _)| name.trim().eq_ignore_ascii_case(key));
        let mut values = named.map(|(_, value)| value).filter(|value| value.raw != "null");
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|other| other.raw != first.raw) {
            Some(other) => Err(other.malformed(msg!("file-key-twice", key = key))),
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

    /// The same for a key that must not be lost, and so takes on underscores until its name is free.
    pub(super) fn take_later_renamed<T: DeserializeOwned, U>(
        &mut self,
        key: &str,
        accept: impl Fn(T) -> Option<U>,
    ) -> Option<U> {
        let is_key = |name: &str| name.trim_end_matches('_') == key;
        let mut named = self.fields.iter().enumerate().filter(|(_, (name, _))| is_key(name));
        let (index, accepted) = named.find_map(|(index, (_, value))| {
            Some((index, accept(serde_json::from_str(value.raw).ok()?)?))
        })?;
        self.fields.remove(index);
        Some(accepted)
    }

    pub(super) fn require(&mut self, key: &str) -> Result<Json<'a>, Fault> {
        self.take(key)?.ok_or_else(|| self.whole.malformed(msg!("file-key-missing", key = key)))
    }

    pub(super) fn take_text(&mut self, key: &str) -> Result<Option<String>, Fault> {
        self.take(key)?.map(|value| value.text().map(Cow::into_owned)).transpose()
    }

    /// Each key and value in the order of the file, without those that are `null`.
    pub(super) fn into_entries(self) -> impl Iterator<Item = (String, Json<'a>)> {
        self.fields.into_iter().filter(|(_, value)| value.raw != "null")
    }

    /// What is left, to be written back as it is.
    pub(super) fn into_unknown(self) -> Vec<Field> {
        // A carriage return can only be layout here, and Pasu's files have none.
        self.fields
            .into_iter()
            .map(|(key, value)| (quoted(&key), value.raw.replace('\r', "")))
            .collect()
    }
}

struct Items<'a>(&'a str);

impl<'a> Visitor<'a> for Items<'a> {
    type Value = Vec<Json<'a>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(raw) = list.next_element::<&RawValue>()? {
            if items.len() == MOST_MOVES {
                return Err(A::Error::invalid_length(MOST_MOVES + 1, &self));
            }
            items.push(Json { file: self.0, raw: raw.get() });
        }
        Ok(items)
    }
}

struct Fields<'a>(&'a str);

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Vec<(String, Json<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, raw)) = object.next_entry::<String, &RawValue>()? {
            fields.push((key, Json { file: self.0, raw: raw.get() }));
        }
        Ok(fields)
    }
}
