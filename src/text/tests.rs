use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Language, msg};

/// Each message of a language, with the arguments that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    for file in language.files() {
        let errors = FluentResource::try_new((*file).to_owned()).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{language:?}");
        let mut key = "";
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                key = line.split([' ', '=']).next().unwrap();
                assert!(messages.insert(key, BTreeSet::new()).is_none(), "{key} is in {language:?} twice");
            }
            let arguments = line.split('$').skip(1).map(|rest| word(rest));
            messages.get_mut(key).into_iter().for_each(|known| known.extend(arguments.clone()));
        }
    }
    messages
}

fn word(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_')).next().unwrap()
}

fn text_under(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { text_under(path) } else { std::fs::read_to_string(path).unwrap_or_default() }
    };
    folder.read_dir().into_iter().flatten().map(|entry| read(&entry.unwrap().path())).collect()
}

fn sources() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = text_under(&root.join("src")) + &text_under(&root.join("assets/lessons"));
    code.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(str::split_whitespace).collect()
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
        sources.contains(&format!("\"{key}\"")) || stems.any(|stem| sources.contains(&format!("\"{stem}{{")))
    };
    let unused: Vec<_> = messages(Language::English).into_keys().filter(|key| !is_used(key)).collect();
    assert_eq!(unused, Vec::<&str>::new());
}

#[test]
fn counts_take_their_plural_forms() {
    let rounds = |count: u8| msg!("length-rounds", rounds = count).to_string();
    assert_eq!([rounds(1), rounds(3)], ["One round", "3 rounds"]);
}
