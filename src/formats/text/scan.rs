//! Stepping through text, whichever keyboard it was typed on.

use crate::text::{plain_digit, plain_sign};

/// A place in a text. A copy of it is a place to come back to.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub(super) rest: &'a str,
}

impl<'a> Scanner<'a> {
    /// The next character, as a plain one in lower case.
    pub(super) fn peek(self) -> Option<char> {
        match *self.rest.as_bytes().first()? {
            byte @ b' '..=b'~' => Some(byte.to_ascii_lowercase().into()),
            _ => self.rest.chars().next().map(|c| plain(c).to_ascii_lowercase()),
        }
    }

    pub(super) fn advance(&mut self) -> Option<char> {
        let next = self.peek();
        self.rest = &self.rest[self.rest.chars().next()?.len_utf8()..];
        next
    }

    pub(super) fn take_if(&mut self, accepts: impl FnOnce(char) -> bool) -> Option<char> {
        self.peek().filter(|c| accepts(*c)).and_then(|_| self.advance())
    }

    pub(super) fn take(&mut self, wanted: char) -> Option<char> {
        self.take_if(|c| c == wanted)
    }

    /// Returns what it passed, as that was written.
    pub(super) fn take_while(&mut self, accepts: impl Fn(char) -> bool) -> &'a str {
        let start = *self;
        while self.take_if(&accepts).is_some() {}
        self.since(start)
    }

    /// Takes `wanted`, which is in lower case, unless it is only the start of a longer word.
    pub(super) fn take_word(&mut self, wanted: &str) -> Option<()> {
        self.attempt(|scanner| {
            wanted.chars().try_for_each(|c| scanner.take(c).map(drop))?;
            scanner.is_at_boundary().then_some(())
        })
    }

    pub(super) fn take_any_word(&mut self, wanted: &[&str]) -> Option<()> {
        wanted.iter().find_map(|word| self.take_word(word))
    }

    pub(super) fn take_number(&mut self) -> Option<usize> {
        let digits = self.take_while(|c| c.is_ascii_digit());
        // Far more than any game has moves, and small enough to calculate with.
        let add = |number: usize, digit: u32| (number * 10 + digit as usize).min(99_999_999);
        (!digits.is_empty())
            .then(|| digits.chars().filter_map(|c| plain(c).to_digit(10)).fold(0, add))
    }

    /// Takes all up to a `closer` that has no backslash before it, and the closer.
    pub(super) fn take_enclosed(&mut self, closer: char) -> Option<&'a str> {
        let start = *self;
        loop {
            let (inside, is_escape) = (self.since(start), self.rest.starts_with('\\'));
            if self.advance()? == closer {
                return Some(inside);
            }
            if is_escape {
                self.advance();
            }
        }
    }

    /// Takes all up to the end of the row.
    pub(super) fn take_row(&mut self) -> &'a str {
        let row;
        (row, self.rest) = self.rest.split_at(self.rest.find('\n').unwrap_or(self.rest.len()));
        row
    }

    /// Stays on the row.
    pub(super) fn skip_spaces(&mut self) -> &'a str {
        self.take_while(|c| c == ' ')
    }

    pub(super) fn skip_spaces_and_breaks(&mut self) {
        self.take_while(|c| matches!(c, ' ' | '\n'));
    }

    pub(super) fn is_at_boundary(self) -> bool {
        !self.peek().is_some_and(is_in_words)
    }

    pub(super) fn is_at_end_of_row(mut self) -> bool {
        self.skip_spaces();
        self.peek().is_none_or(|c| c == '\n')
    }

    /// Moves on only if `read` succeeds.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub(super) fn since(self, start: Self) -> &'a str {
        &start.rest[..start.rest.len() - self.rest.len()]
    }
}

/// The ASCII character that another stands for.
pub(super) fn plain(c: char) -> char {
    match c {
        '\n' | '!'..='~' => c,
        '！'..='～' => (b'!' + (c as u32 - '！' as u32) as u8).into(),
        '“'..='‟' | '«' | '»' => '"',
        '‘'..='‛' => '\'',
        '。' => '.',
        _ => plain_sign(plain_digit(c)),
    }
}

/// Tamil and Sinhala words have signs and joiners in them that are not letters.
pub(super) fn is_in_words(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '\u{B80}'..='\u{DFF}' | '\u{200C}' | '\u{200D}')
}

pub(in crate::formats) fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|row| row.split(['\r', '\u{2028}', '\u{2029}']))
}

/// A text without the `>` signs that mail and forums quote with.
pub(super) struct Unquoted {
    /// Its rows end in `\n` alone.
    pub(super) text: String,
    /// How many of those signs each row had.
    pub(super) depths: Vec<u8>,
    /// In the whole text, of which this may be a part.
    pub(super) rows_before: usize,
    /// Where in `text` each row begins that is a tag after an empty row.
    headings: Vec<usize>,
}

impl Unquoted {
    pub(super) fn new(quoted: &str, rows_before: usize) -> Self {
        let (mut text, mut depths) = (String::with_capacity(quoted.len()), Vec::new());
        let (mut headings, mut follows_gap) = (Vec::new(), false);
        for row in rows(quoted) {
            let (mut scanner, mut depth) = (Scanner { rest: row }, 0_u8);
            let quote_sign = |scanner: &mut Scanner<'_>| {
                scanner.skip_spaces();
                scanner.take('>')
            };
            while scanner.attempt(quote_sign).is_some() {
                scanner.take(' ');
                depth = depth.saturating_add(1);
            }
            let row = scanner.rest.trim();
            if follows_gap && row.starts_with('[') && row.contains(" \"") && row.ends_with("\"]") {
                headings.push(text.len());
            }
            follows_gap = row.is_empty();
            text.extend([scanner.rest, "\n"]);
            depths.push(depth);
        }
        Self { text, depths, rows_before, headings }
    }

    /// The text, cut before each heading. No bracket reaches from one section into the next, so one
    /// that is left open spoils only its own game.
    pub(super) fn sections(&self) -> impl Iterator<Item = &str> {
        let starts = [0].into_iter().chain(self.headings.iter().copied());
        let ends = self.headings.iter().copied().chain([self.text.len()]);
        starts.zip(ends).map(|(start, end)| &self.text[start..end])
    }
}
