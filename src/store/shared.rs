//! A file of settings or progress, which every window of the user changes.

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::json::{patch, salvage};
use crate::record::{SaveError, write_atomically};
use crate::text::{Explain, Message};

/// A `T` in a JSON file. Keys and values that this build does not know stay in the file.
pub(crate) struct SharedFile<T> {
    path: PathBuf,
    /// As the file last had it, with every change that could not be written.
    value: T,
    /// Whether there are such changes.
    unwritten: bool,
    /// What went wrong, and has not yet been shown.
    troubles: Vec<Message>,
}

impl<T: Default + Serialize + DeserializeOwned> SharedFile<T> {
    pub(crate) fn load(path: PathBuf) -> Self {
        let mut file = Self { path, value: T::default(), unwritten: false, troubles: Vec::new() };
        file.reload();
        file
    }

    pub(crate) fn value(&self) -> &T {
        &self.value
    }

    pub(crate) fn take_trouble(&mut self) -> Option<Message> {
        self.troubles.pop()
    }

    /// Makes a change on top of whatever another window has stored meanwhile.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut T)) {
        let _lock = self.path.parent().and_then(super::lock);
        let (mut document, before) =
            self.reload().unwrap_or_else(|| (json!(self.value), json!(self.value)));
        change(&mut self.value);
        patch(&mut document, &before, &json!(self.value));
        let written = self.write(&document);
        self.unwritten = written.is_err();
        self.troubles.extend(written.err().map(|error| error.explain()));
    }

    /// Takes up what the file holds now. Returns all of that, and the part that a `T` holds.
    fn reload(&mut self) -> Option<(Value, Value)> {
        let parse = |text: &str| {
            let document = serde_json::from_str(text).ok().filter(Value::is_object)?;
            Some((salvage::<T>(document.clone())?, document))
        };
        let read = super::read(&self.path, parse).map_err(|trouble| self.troubles.push(trouble));
        let (value, document) = read.ok()??;
        let known = json!(value);
        if !self.unwritten {
            self.value = value;
        }
        Some((document, known))
    }

    fn write(&self, document: &Value) -> Result<(), SaveError> {
        let fault = |error: std::io::Error| SaveError::new(&self.path, error);
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(fault)?;
        write_atomically(&self.path, format!("{document:#}\n").as_bytes())
    }
}
