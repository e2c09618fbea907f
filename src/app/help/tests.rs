use std::collections::BTreeSet;

use super::rulebook::{Figure, Rulebook};
use crate::rules::{Deviyan, Pallankuli, State};
use crate::text::Language;

/// The standard game, and the game with each other value of each house rule.
fn variants<G: Rulebook>() -> Vec<G> {
    let mut games = vec![G::default()];
    for rule in G::HOUSE_RULES {
        let numbers = rule
            .numbers
            .iter()
            .flat_map(|range| [range.start().to_string(), range.end().to_string()]);
        let values = rule.words.iter().map(ToString::to_string).chain(numbers);
        let changed = values.map(|value| G::default().with_rule(rule.key, &value).unwrap());
        games.extend(changed.filter(|game| *game != G::default()));
    }
    games
}

fn check<G: Rulebook>(least_figures: usize) {
    let mut texts = BTreeSet::new();
    for game in variants::<G>() {
        let sections = game.sections();
        let messages =
            sections.iter().flat_map(|section| section.text.iter().chain([&section.title]));
        let text: String = messages.map(ToString::to_string).collect();
        assert!(!text.contains("help-") && !text.contains('{'), "{text}");
        assert!(texts.insert(text), "{game:?} reads like another game");

        let figures: Vec<_> = sections.into_iter().filter_map(|section| section.figure).collect();
        assert!(figures.len() >= least_figures, "{game:?}");
        for figure in figures {
            if let Figure::Move(position, mv) = figure {
                State::from_position(game, position).play(mv).unwrap();
            }
        }
    }
}

#[test]
fn every_house_rule_changes_the_words_and_keeps_the_diagrams_legal() {
    check::<Pallankuli>(4);
    check::<Deviyan>(3);
}

#[test]
fn the_rules_of_pallankuli_quote_this_games_numbers_and_no_others() {
    let game = Pallankuli { seeds: 9, cow_size: 5, keeps_leftover: false, ..Pallankuli::KASI };
    let text: Vec<_> = game.sections().into_iter().flat_map(|section| section.text).collect();
    for language in Language::ALL {
        let words: String =
            text.iter().map(|message| message.in_language(language) + " ").collect();
        let words = words.replace("S4", "").replace("N4", "");
        let numbers: BTreeSet<_> = words.split(|c: char| !c.is_ascii_digit()).collect();
        assert!(numbers.contains("9") && numbers.contains("5"), "{words}");
        let usual = ["four", "six", "quatre", "நான்கு", "ஆறு", "හතර", "හය", "4", "6"];
        assert!(!usual.iter().any(|number| words.contains(number)), "{words}");
    }
}
