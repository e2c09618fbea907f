//! Finding the notation in loosely written text.

use crate::record::file::plain_sign;
use crate::record::limits::MOST_MOVES;
use crate::rules::GameKind;

/// The game file in a text, without whatever a chat program or its user put round it.
pub(super) fn game_file(text: &str) -> Option<&str> {
    let file = &text[text.find('{')?..];
    Some(file.rfind('}').map_or(file, |end| &file[..=end]))
}

/// The text in the notation's own characters, without quotes, brackets or a code fence.
pub(super) fn plain(text: &str) -> String {
    let plain = |c| match c {
        '\n' | '\r' => '\n',
        '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '[' | ']' | '*' | '•' | '>' | '|' | '#' => {
            ' '
        }
        _ => plain_sign(c),
    };
    fenced(text).unwrap_or(text).chars().map(plain).collect()
}

fn fenced(text: &str) -> Option<&str> {
    let code = text.split("```").nth(1).filter(|code| !code.trim().is_empty())?;
    // The opening fence may name a language. No move or position is made of letters alone.
    let named = code
        .split_once('\n')
        .filter(|(name, _)| name.trim().chars().all(|c| c.is_ascii_alphabetic()));
    Some(named.map_or(code, |(_, code)| code))
}

/// A position and its game, if the text has one, and the text that follows it.
pub(super) fn split_position(text: &str) -> (Option<(GameKind, String)>, &str) {
    let is_draw =
        |slash: usize| text[..slash].ends_with('1') && text[slash..].starts_with("/2-1/2");
    let Some(slash) = text.find('/').filter(|slash| !is_draw(*slash)) else { return (None, text) };
    let (before, mut rest) = (&text[..slash], &text[slash + 1..]);
    let board = format!("{}/{}", row_at_end(before), take_row(&mut rest));
    let is_deviyan = board.contains(|c: char| matches!(c.to_ascii_lowercase(), 'a'..='i' | '-'));
    let mut field = take_field(&mut rest).to_owned();
    // The reserves may be written "15 - 0".
    for _ in 0..2 {
        let dash_follows = !field.contains('-') && rest.trim_start().starts_with('-');
        if !is_deviyan && (field.ends_with('-') || dash_follows) {
            field += take_field(&mut rest);
        }
    }
    let position = format!("{board} {field} {} {}", take_field(&mut rest), take_field(&mut rest));
    let kind = if is_deviyan { GameKind::Deviyan } else { GameKind::Pallankuli };
    (Some((kind, position)), rest)
}

/// The comma-separated cells that `text` ends with.
fn row_at_end(text: &str) -> String {
    let mut cells = Vec::new();
    for cell in text.rsplit(',').map(str::trim) {
        let last_word = cell.rsplit([' ', '\n', ':', '(']).next().unwrap_or(cell);
        cells.push(last_word);
        if last_word != cell {
            break;
        }
    }
    cells.reverse();
    cells.join(",")
}

/// Takes the comma-separated cells that `text` starts with.
fn take_row(text: &mut &str) -> String {
    let mut row = take_field(text).to_owned();
    while text.trim_start().starts_with(',') {
        row.extend([",", take_field(text)]);
    }
    row
}

fn take_field<'a>(text: &mut &'a str) -> &'a str {
    let start = text.trim_start_matches(is_separator);
    let (field, rest) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
    *text = rest;
    field.trim_end_matches(['.', ')'])
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\n' | ',' | ';')
}

/// Moves and endings, one to a word.
#[derive(Default)]
pub(super) struct MoveList {
    pub(super) words: Vec<String>,
    /// The number written before the first move.
    pub(super) first_number: Option<usize>,
}

impl MoveList {
    /// Stops reading once the list is too long to be a game.
    pub(super) fn read(text: &str) -> Self {
        let mut list = Self::default();
        for line in text.lines() {
            let start = list.words.len();
            for word in without_label(line).split(is_separator).filter(|word| !word.is_empty()) {
                match list.words[start..].last_mut() {
                    Some(last) if continues(last, word) => {
                        last.push_str(word.trim_end_matches('.'))
                    }
                    _ => list.add(word),
                }
                // Beyond the moves there may be an ending, and a last word that is not yet whole.
                if list.words.len() > MOST_MOVES + 2 {
                    return list;
                }
            }
        }
        list
    }

    fn add(&mut self, word: &str) {
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if self.words.is_empty() {
            self.first_number =
                word[..word.len() - unnumbered.len()].parse().ok().or(self.first_number);
        }
        let is_result = matches!(word.trim_end_matches('.'), "1-0" | "0-1" | "1/2-1/2" | "½-½");
        let word = unnumbered.trim_start_matches(['.', ')', ':', '-']).trim_end_matches('.');
        if is_result || word.is_empty() || word.eq_ignore_ascii_case("round") {
            return;
        }
        if matches!(word.as_bytes(), [b'S' | b's' | b'N' | b'n', b'0'..=b'9', ..]) {
            // A hole is a whole move, so here a dash only separates.
            self.words.extend(word.split('-').filter(|hole| !hole.is_empty()).map(str::to_owned));
        } else {
            self.words.push(word.to_owned());
        }
    }
}

/// A line without an introduction such as "Here are the moves:".
fn without_label(line: &str) -> &str {
    let labelled =
        line.split_once(':').filter(|(label, _)| !label.contains(|c: char| c.is_ascii_digit()));
    labelled.map_or(line, |(_, rest)| rest)
}

/// Whether `word` is more of the move `last`, as in `e5 - e6`, `S 1` or `S1 ?`.
fn continues(last: &str, word: &str) -> bool {
    let lower = |byte: &u8| byte.to_ascii_lowercase();
    let tail: Vec<_> = last.as_bytes().iter().rev().take(3).map(lower).collect();
    let head: Vec<_> = word.as_bytes().iter().take(2).map(lower).collect();
    matches!(
        (tail.as_slice(), head.as_slice()),
        (_, [b'!' | b'?', ..])
            | ([b's' | b'n'], [b'1'..=b'9', ..])
            | ([b'1'..=b'9', b'a'..=b'i', ..], [b'-' | b'x', ..])
            | ([b'-' | b'x', b'1'..=b'9', b'a'..=b'i'], [b'a'..=b'i', b'1'..=b'9'])
    )
}
