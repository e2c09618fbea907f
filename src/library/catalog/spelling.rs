//! One form for the many ways in which the same words can be typed.

use unicode_normalization::UnicodeNormalization;

/// Tamil and Sinhala letters that are drawn alike, though Unicode keeps them apart.
const LOOK_ALIKES: [(&str, &str); 13] = [
    ("ஶ்ர", "ஸ்ர"),
    ("ஔ", "ஒள"),
    ("\u{BCC}", "\u{BC6}ள"),
    ("අ\u{DCF}", "ආ"),
    ("අ\u{DD0}", "ඇ"),
    ("අ\u{DD1}", "ඈ"),
    ("උ\u{DDF}", "ඌ"),
    ("එ\u{DCA}", "ඒ"),
    ("එ\u{DD9}", "ඓ"),
    ("ඔ\u{DCA}", "ඕ"),
    ("ඔ\u{DDF}", "ඖ"),
    ("\u{DD9}\u{DD9}", "\u{DDB}"),
    ("\u{DDA}\u{DCF}", "\u{DDD}"),
];

/// The same for any two texts that look alike but for their letter case.
pub(super) fn standard(text: &str) -> String {
    if text.is_ascii() && !text.contains('`') {
        return text.to_ascii_lowercase();
    }
    let text: String = text.chars().filter_map(plain).nfkc().collect();
    // By way of capitals, ß meets ss.
    let text = text.to_uppercase().to_lowercase();
    LOOK_ALIKES.iter().fold(text, |text, (one, other)| text.replace(one, other))
}

/// The words and numbers of a title or a round, so that `Round 01` is `1`.
pub(super) fn label_words(text: &str) -> Vec<String> {
    let text = standard(text);
    let words = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let runs = words.flat_map(|word| {
        word.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
    });
    let runs = runs.flat_map(str::from_utf8);
    let telling = runs.filter(|run| !["round", "r", "st", "nd", "rd", "th"].contains(run));
    telling.map(|run| run.trim_start_matches('0').to_owned()).collect()
}

/// As [`standard`], without the accents on Latin letters. Tamil and Sinhala vowel signs stay, as
/// they make another word.
pub(super) fn searchable(text: &str) -> String {
    let text = standard(text);
    if text.is_ascii() {
        return text;
    }
    let mut bare = String::new();
    for c in text.nfd() {
        match c {
            '\u{300}'..='\u{36F}' if bare.ends_with(|c: char| c.is_ascii_alphabetic()) => {}
            'æ' => bare.push_str("ae"),
            'œ' => bare.push_str("oe"),
            'ø' => bare.push('o'),
            'ł' => bare.push('l'),
            'đ' => bare.push('d'),
            c => bare.push(c),
        }
    }
    bare.nfc().collect()
}

/// A character as a plain keyboard has it. `None` for one that cannot be seen.
fn plain(c: char) -> Option<char> {
    match c {
        '‘' | '’' | '‛' | 'ʼ' | 'ʻ' | '′' | '`' | '´' => Some('\''),
        '“' | '”' | '„' | '″' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        // Joiners and marks of direction, the soft hyphen, and the selectors of an emoji's style.
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}' | '\u{FE00}'..='\u{FE0F}' => {
            None
        }
        c => Some(c),
    }
}
