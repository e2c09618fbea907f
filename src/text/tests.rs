use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Language, Message, Who, msg};

/// Each message of a language, with the arguments that it uses, as they are written.
fn spellings(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<&str>>::new();
    for file in language.files() {
        let errors = FluentResource::try_new((*file).to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
        let mut key = "";
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                key = line.split([' ', '=']).next().unwrap();
                assert!(
                    messages.insert(key, BTreeSet::new()).is_none(),
                    "{key} is in {language:?} twice"
                );
            }
            // A message that quotes one from an earlier file takes its arguments too.
            let quoted = line.split("{ ").skip(1).filter_map(|rest| messages.get(word(rest)));
            let quoted: Vec<_> = quoted.flatten().copied().collect();
            let arguments = line.split('$').skip(1).map(word).chain(quoted);
            messages.get_mut(key).into_iter().for_each(|known| known.extend(arguments.clone()));
        }
    }
    messages
}

/// The same, where `$Side` and `$side-is` count as `$side`.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let plain = |name: &str| name.trim_end_matches("-is").to_lowercase();
    let messages = spellings(language).into_iter();
    messages.map(|(key, names)| (key, names.into_iter().map(plain).collect())).collect()
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_')).next().unwrap()
}

fn text_under(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() {
            text_under(path)
        } else {
            std::fs::read_to_string(path).unwrap_or_default()
        }
    };
    folder.read_dir().into_iter().flatten().map(|entry| read(&entry.unwrap().path())).collect()
}

fn sources() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = text_under(&root.join("src")) + &text_under(&root.join("assets/lessons"));
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::split_whitespace)
        .collect()
}

#[test]
fn every_message_that_the_code_asks_for_is_in_english() {
    let (english, sources) = (messages(Language::English), sources());
    let asked = ["msg", "tr"].iter().flat_map(|name| {
        let call = format!("{name}!(\"");
        let starts: Vec<_> = sources.match_indices(&call).map(|(at, _)| at).collect();
        let sources = &sources;
        starts
            .into_iter()
            .filter(|at| !sources[..*at].ends_with("include_s"))
            .map(move |at| word(&sources[at + call.len()..]))
    });
    let missing: BTreeSet<_> = asked.filter(|key| !english.contains_key(key)).collect();
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn every_english_message_is_used() {
    let sources = sources();
    // A key that is built, as in `format!("side-{name}")`, counts for all that start the same way.
    let is_used = |key: &str| {
        let mut stems = key.match_indices('-').map(|(at, _)| &key[..=at]);
        sources.contains(&format!("\"{key}\""))
            || stems.any(|stem| sources.contains(&format!("\"{stem}{{")))
    };
    let unused: Vec<_> =
        messages(Language::English).into_keys().filter(|key| !is_used(key)).collect();
    assert_eq!(unused, Vec::<&str>::new());
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        let keys = english.keys().chain(translated.keys());
        let wrong: BTreeSet<_> =
            keys.filter(|key| english.get(*key) != translated.get(*key)).collect();
        assert_eq!(
            wrong,
            BTreeSet::new(),
            "missing, left over or with other arguments in {language:?}"
        );
    }
}

#[test]
fn every_message_can_be_worded_for_any_count_and_anyone() {
    let people = [Who::You, Who::Person("Meena".into()), Who::Character(1), Who::South, Who::Cows];
    for language in Language::ALL {
        let spellings = spellings(language);
        for (key, arguments) in messages(language) {
            let is_someone = |name: &str| {
                let forms = [super::who::capital(name), format!("{name}-is")];
                forms.iter().any(|form| spellings[key].contains(form.as_str()))
            };
            for (count, who) in [0, 1, 2, 3, 1_000_000].into_iter().zip(&people) {
                let args = arguments.iter().map(|name| {
                    let value = if is_someone(name) { who.clone().into() } else { count.into() };
                    (name.clone().into(), value)
                });
                let message = Message { key: key.into(), args: args.collect() };
                let text = message.in_language(language);
                // Fluent leaves what it cannot fill in between curly brackets.
                assert!(!text.is_empty() && !text.contains('{'), "{key} in {language:?}: {text}");
            }
        }
    }
}

#[test]
fn translations_choose_only_among_cases_that_can_arise() {
    let cases = |language: Language| -> BTreeSet<_> {
        let lines = language.files().iter().flat_map(|file| file.lines());
        let cases = lines.filter_map(|line| line.trim_start_matches([' ', '*']).strip_prefix('['));
        cases.map(word).filter(|case| case.parse::<u32>().is_err()).collect()
    };
    let forms = ["zero", "one", "two", "few", "many", "other", "you", "person"];
    let known = &cases(Language::English) | &BTreeSet::from(forms);
    for language in Language::ALL {
        assert_eq!(&cases(language) - &known, BTreeSet::new(), "{language:?}");
    }
}

#[test]
fn french_never_breaks_a_line_at_its_punctuation() {
    let lines = Language::French.files().iter().flat_map(|file| file.lines());
    let breakable = |line: &&str| {
        [" :", " ;", " !", " ?", " %", " »", "« "].iter().any(|gap| line.contains(gap))
    };
    let wrong: Vec<_> = lines.filter(|line| !line.starts_with('#')).filter(breakable).collect();
    assert_eq!(wrong, Vec::<&str>::new(), "these need a no-break space");
}

#[test]
fn counts_take_their_plural_forms() {
    let rounds = |count: u8| msg!("length-rounds", rounds = count).to_string();
    assert_eq!([rounds(1), rounds(3)], ["One round", "3 rounds"]);

    let seeds =
        |language| [0, 1, 2].map(|count| msg!("value-seeds", seeds = count).in_language(language));
    assert_eq!(seeds(Language::English), ["0 seeds", "1 seed", "2 seeds"]);
    assert_eq!(seeds(Language::Tamil), ["0 காய்கள்", "1 காய்", "2 காய்கள்"]);
    // In these two, zero is in the plural category `one`.
    assert_eq!(seeds(Language::French), ["0 graine", "1 graine", "2 graines"]);
    assert_eq!(seeds(Language::Sinhala), ["ඇට 0යි", "එක ඇටයයි", "ඇට 2යි"]);
}

#[test]
fn verbs_agree_with_the_reader_a_person_the_computer_and_a_side() {
    let people = [Who::You, Who::Person("de Silva".into()), Who::Character(1), Who::Cows];
    let wins = |language| {
        people.clone().map(|who| msg!("outcome-win", winner = who).in_language(language))
    };
    assert_eq!(
        wins(Language::English),
        ["You win!", "de Silva wins!", "The Hare wins!", "The cows win!"]
    );
    assert_eq!(
        wins(Language::Tamil),
        ["நீங்கள் வென்றீர்கள்!", "de Silva வென்றார்!", "முயல் வென்றது!", "பசுக்கள் வென்றன!"]
    );
    let resigned =
        people.map(|who| msg!("ending-resigned", side = who).in_language(Language::French));
    let endings = ["vous avez", "de Silva a", "le Lièvre a", "les vaches ont"];
    assert_eq!(resigned, endings.map(|start| format!("{start} abandonné")));
}
