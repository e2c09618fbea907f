//! The pictures and texts of a page, packed small for `player.js` to unpack.
//!
//! A picture is a list of parts, such as one hole's seeds, and a part is a list of fragments of
//! markup. Both recur all through a game, so each is stored once.

use std::collections::HashMap;
use std::hash::Hash;

use serde_json::{Value, json};

use crate::export::markup::harmless;
use crate::scene::Layer;

#[derive(Default)]
pub(super) struct Pictures {
    texts: Interner<String>,
    parts: Interner<String>,
}

impl Pictures {
    /// The number by which the script finds a text.
    pub(super) fn text(&mut self, text: &str) -> usize {
        self.texts.number(harmless(text))
    }

    pub(super) fn read(&self, text: usize) -> &str {
        &self.texts.values[text]
    }

    /// A picture, after any numbers that go with it.
    pub(super) fn pack(&mut self, facts: &[usize], layer: &Layer) -> String {
        let picture = layer.svg_parts().into_iter().map(|part| self.parts.number(part));
        pack(facts.iter().copied().chain(picture))
    }

    pub(super) fn into_json(self) -> Value {
        let (parts, mut fragments) = (self.parts.values, Interner::default());
        let parts: Vec<_> = parts
            .iter()
            .map(|part| pack(part.split_inclusive('>').map(|fragment| fragments.number(fragment))))
            .collect();
        json!({
            "parts": parts.join(" "),
            "fragments": fragments.values,
            "texts": self.texts.values,
        })
    }
}

/// Distinct values, numbered as they come.
#[derive(Default)]
pub(in crate::export) struct Interner<T> {
    pub(in crate::export) values: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub(in crate::export) fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

/// Numbers in base 32, lowest digit first. A number's last digit is from the alphabet's first half.
pub(super) fn pack(numbers: impl Iterator<Item = usize>) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut packed = String::new();
    for mut number in numbers {
        while number >= 32 {
            packed.push(DIGITS[32 + number % 32].into());
            number /= 32;
        }
        packed.push(DIGITS[number].into());
    }
    packed
}
