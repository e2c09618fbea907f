use super::chosen::ChosenRules;
use super::examples::{ORDER, example};
use super::questions::Interview;
use crate::app::board::Footage;
use crate::rules::pallankuli::{CowGoesTo, Event, NORTH, SOUTH};
use crate::rules::{GameKind, Pallankuli, Rules, all_rules};

/// Answers each question as someone who plays by `rules` would, or else is not sure.
fn interview(rules: &ChosenRules, knows: impl Fn(&str) -> bool) -> Interview {
    let mut interview = Interview::default();
    while let Some((_, question)) = interview.question() {
        let mut answers = question.answers.iter().copied();
        let answer = answers.find(|answer| answer.contains(&rules.get(question.rule)));
        interview.answer(answer.filter(|_| knows(question.rule)));
    }
    interview
}

#[test]
fn the_questions_reach_every_preset() {
    for (name, preset) in ChosenRules::presets(GameKind::Pallankuli) {
        assert_eq!(interview(&preset, |_| true).rules().preset(), Some(name));
    }
}

#[test]
fn the_questions_find_any_rules() {
    // Without cows, their size is not asked.
    let is_distinct = |game: &Pallankuli| game.cow != CowGoesTo::Nobody || game.cow_size == 4;
    for game in all_rules::<Pallankuli>().into_iter().filter(is_distinct).step_by(211) {
        let rules = ChosenRules::new(&game, None);
        assert!(interview(&rules, |_| true).rules().plays_like(&rules), "{game:?}");
    }
}

#[test]
fn what_is_not_known_comes_from_the_nearest_preset_and_is_called_a_guess() {
    let olinda = ChosenRules::new(&Pallankuli::OLINDA, None);
    let found = interview(&olinda, |rule| rule == "seeds");
    assert_eq!(found.rules().preset(), Some("olinda"));
    assert!(found.is_guess("capture") && !found.is_guess("seeds"));
    assert_eq!(interview(&olinda, |_| false).rules().preset(), Some("pallankuli"));
}

#[test]
fn every_rule_but_the_length_has_an_example() {
    let keys = Pallankuli::HOUSE_RULES.iter().map(|rule| rule.key);
    assert_eq!(keys.filter(|key| !ORDER.contains(key)).collect::<Vec<_>>(), ["rounds"]);
}

/// What a film shows of the rules, in words.
fn highlights(Footage { events, .. }: &Footage) -> String {
    let highlight = |event: &Event| match *event {
        Event::Lift { hole, .. } => Some(format!("lift {hole}")),
        Event::Cow { hole, to, seeds } => {
            Some(format!("cow {hole} {seeds} {}", if to == SOUTH { "S" } else { "N" }))
        }
        Event::Capture { hole, .. } => Some(format!("take {hole}")),
        Event::Claim { hole, .. } => Some(format!("claim {hole}")),
        Event::Pass { side: NORTH } => Some("pass".to_owned()),
        Event::RoundEnd { .. } => Some("end".to_owned()),
        Event::Deal { hole, seeds } if hole.to_string() == "S5" => Some(format!("deal {seeds}")),
        _ => None,
    };
    events.iter().filter_map(highlight).collect::<Vec<_>>().join(", ")
}

#[test]
fn under_any_rules_an_example_shows_its_own_rule_and_no_other() {
    for game in all_rules::<Pallankuli>().into_iter().step_by(53) {
        let rules = ChosenRules::new(&game, None);
        let taken = match rules.get("capture") {
            "opposite" => "take N5",
            "both" => "take S4, take N4",
            _ => "take S4",
        };
        for rule in ORDER {
            let expected = match (rule, rules.get(rule)) {
                ("direction", _) => "lift S5".to_owned(),
                ("seeds", seeds) => format!("deal {seeds}"),
                ("capture", "onward") => "lift S1, take S4, lift S5".to_owned(),
                ("capture", "run") => "lift S1, take S4, take S6".to_owned(),
                ("capture", _) | ("kasi", "no") => format!("lift S1, {taken}"),
                ("cow", "owner") => "lift S7, cow N1 4 N".to_owned(),
                ("cow", "sower") => "lift S7, cow N1 4 S".to_owned(),
                ("cow", _) => "lift S7".to_owned(),
                ("cow-size", _) if !rules.has_use_for(rule) => "lift S3".to_owned(),
                ("cow-size", size) => format!("lift S3, cow S4 {size} S"),
                ("round-end", "row-empty") => "lift S1, end".to_owned(),
                ("round-end", _) => "lift S1, pass, lift S7".to_owned(),
                ("leftover", "hole") => "deal 2".to_owned(),
                ("leftover", _) => "deal 0".to_owned(),
                _ => "lift S1, claim S4".to_owned(),
            };
            let footage = example(rule, &rules).unwrap_or_else(|| panic!("{rule}: {game:?}"));
            assert_eq!(highlights(&footage), expected, "{rule}: {game:?}");
        }
    }
}
