//! Files as editors, other systems and people leave them.

use super::format::SAMPLE;
use super::*;
use crate::rules::Deviyan;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_unicode_encoding_and_line_ending_gives_the_same_game() {
    for text in [SAMPLE.to_owned(), SAMPLE.replace('\n', "\r\n"), SAMPLE.replace('\n', "\r")] {
        let marked = format!("\u{FEFF}{text}");
        let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
        for bytes in wide.into_iter().chain([marked.into_bytes(), text.into_bytes()]) {
            assert_eq!(AnyRecord::from_bytes(&bytes), Ok(open(SAMPLE)));
        }
    }
}

#[test]
fn a_file_in_any_other_encoding_is_refused_with_the_way_to_save_it() {
    let utf32 = "\u{FEFF}1. S7".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    let windows = b"[Game \"pallankuli\"]\n[South \"H\xE9l\xE8ne\"]\n1. S7 *".to_vec();
    assert!(refusal(&windows).starts_with("line 2: "));
    for bytes in [utf16(SAMPLE, u16::to_le_bytes), utf16("S7", u16::to_be_bytes), utf32, windows] {
        assert!(refusal(bytes).ends_with("choose Save As, and pick UTF-8 as the encoding"));
    }
}

#[test]
fn loosely_written_files_give_the_same_game() {
    let clean =
        r#""rules": {"seeds": 5, "round-end": "row-empty"}, "moves": ["S1"], "marks": {"1": "?"}"#;
    let loose = [
        r#"{"MOVES": [" s1? "], "Rules": {"SEEDS": "5", "Round_End": "Row-Empty"},
            "Game": "Pallanguzhi", "Version": "1", "Format": "PASU"}"#
            .to_owned(),
        file(r#""rules": {"seeds": 5.0, "round end": "row-empty",}, "moves": ["S1?", ], "#),
        file(&format!(r#"{clean}, "start": null, "ending": "", "title": null, "variations": []"#)),
        file(&format!("// a note, \"unclosed\n/* another\n*/ {clean}, \"moves\": [\"S1\"]")),
        format!("```json\n{}\n```\n", file(clean)),
        file(clean).replace(' ', "\u{A0}") + "\u{1A}",
        file(clean).replace("\":", "”:").replace("\",", "”,").replace('"', "“"),
    ];
    for text in loose {
        assert_eq!(open(&text), open(&file(clean)), "{text}");
    }
}

#[test]
fn truth_values_and_typographic_signs_are_understood() {
    let text = r#"{"format": "pasu", "version": 1, "game": "deviyan", "rules": {"chains": true},
        "start": "c5,e5/d4,e6 22 L 0", "moves": ["e5×e7", "a3", "e7–e8"]}"#;
    let rules = Deviyan::default().with_rule("chains", "yes").unwrap();
    let mut expected = Record::from_start(rules, "c5,e5/d4,e6 22 L 0").unwrap();
    play(&mut expected, "e5xe7 a3 e7-e8");
    assert_eq!(open(text), expected.into());
}

#[test]
fn mending_a_file_leaves_its_text_alone() {
    let mut record = pallankuli("S1");
    record.apply(Edit::Comment(record.cursor(), AWKWARD.into())).unwrap();
    assert_eq!(open(&record.to_json().replace("\"S1\"]", "\"S1\",]")), record.into());
}

#[test]
fn a_variation_that_repeats_a_move_joins_its_line() {
    let fields = r#""moves": ["S1", "N2"], "comments": {"1": "a"},
        "variations": [{"after": 0, "moves": ["S1", "N3"], "comments": {"1": "b"}}]"#;
    let joined = r#""moves": ["S1", "N2"], "comments": {"1": "a\n\nb"},
        "variations": [{"after": 1, "moves": ["N3"]}]"#;
    assert_eq!(open(&file(fields)), open(&file(joined)));
}
