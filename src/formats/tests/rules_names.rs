//! The name of a game's house rules, in a file and in a text.

use super::open_pallankuli;
use crate::record::{Record, RulesName};
use crate::rules::Pallankuli;

fn name(record: &Record<Pallankuli>) -> Option<&str> {
    record.rules_name().map(RulesName::as_str)
}

#[test]
fn a_name_is_one_short_line() {
    let tidied = |typed: &str| RulesName::new(typed).map(|name| name.to_string());
    assert_eq!(tidied("  Paatti’s\n\u{202E} rules ").unwrap(), "Paatti’s rules");
    assert_eq!(tidied("ශ්‍රී ලංකා").unwrap(), "ශ්‍රී ලංකා");
    assert_eq!(tidied(&"அ ".repeat(99)).unwrap().chars().count(), RulesName::LONGEST - 1);
    assert_eq!(tidied(" \t\u{1b}"), None);
}

#[test]
fn the_name_comes_back_from_a_file_a_text_and_copied_moves() {
    let record = open_pallankuli(include_str!("../../../tests/samples/version-1-named-rules.pasu"));
    assert_eq!(name(&record), Some("பாட்டி வீடு"));
    for text in [record.to_json(), record.to_text(), record.line_to_text(record.last())] {
        assert_eq!(open_pallankuli(&text), record, "{text}");
    }
}

#[test]
fn a_text_that_leaves_the_rules_open_cannot_name_them() {
    assert_eq!(name(&open_pallankuli("[Ruleset \"Ours\"]\n1. S1")), None);
    assert_eq!(
        name(&open_pallankuli("[Ruleset \"Ours\"]\n[Rules \"seeds=5\"]\n1. S1")),
        Some("Ours")
    );
}

#[test]
fn a_file_that_uses_the_key_for_something_else_opens_and_keeps_it() {
    for value in ["12", r#"{"club": 3}"#, r#""""#, r#""two\nlines""#] {
        let field = format!(r#""ruleset": {value}"#);
        let record = open_pallankuli(&format!(
            r#"{{ "format": "pasu", "version": 1, "game": "pallankuli", {field}, "moves": [] }}"#
        ));
        assert_eq!(name(&record), None);
        assert!(record.to_json().contains(&field));
    }
}
