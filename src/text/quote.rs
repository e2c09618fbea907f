//! Text from outside, made fit to quote.

/// Whether a character would command a terminal, or turn the text around it back to front.
pub(crate) fn is_command(c: char) -> bool {
    // Two line breaks, then the embeddings and overrides, and apart from them the isolates.
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with a space for each character that is a command.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_command, " ")
}

/// The start of `input`, short enough to quote in an error.
pub(crate) fn excerpt(input: &str) -> String {
    const LONGEST: usize = 60;
    let input = input.trim_matches(|c: char| c.is_whitespace() || is_command(c));
    match input.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&input[..end]) + "…",
        None => printable(input),
    }
}
