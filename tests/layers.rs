//! Imports point down the layers and never in a circle, and a type's name has one meaning. Test code
//! may do what it likes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The folders of `src`, from the top down.
const LAYERS: &[&[&str]] = &[
    &["bin", "lab"],
    &["app", "cli"],
    &["session"],
    &["play"],
    &["library"],
    &["export"],
    &["far", "coach"],
    &["formats"],
    &["record", "scene"],
    &["job"],
    &["engine"],
    &["rules"],
    &["store"],
    &["text", "error"],
];

/// Modules that do one job for two games or two systems, and so use the same names.
const TWINS: [[&str; 2]; 2] = [["pallankuli", "deviyan"], ["sound::native", "sound::pipe"]];

/// The segments of a path from the crate's root: `["record", "tree", "NodeId"]`.
type Segments = Vec<String>;

/// Each module that is not a test, with its source.
fn modules() -> impl Iterator<Item = (Segments, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    walkdir::WalkDir::new(&root).into_iter().filter_map(move |entry| {
        let file = entry.unwrap().into_path();
        let stem = file.strip_prefix(&root).unwrap().with_extension("");
        let names = stem.iter().map(|name| name.to_string_lossy().into_owned());
        let module: Segments = names.filter(|name| name != "mod" && name != "lib").collect();
        let is_test = module.iter().any(|name| name.ends_with("tests"));
        (file.extension()? == "rs" && !is_test).then(|| (module, fs::read_to_string(file).unwrap()))
    })
}

/// The lines of a module's source, short of its comments and its tests.
fn code_in(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//"))
}

/// The paths that each module's code names.
struct Crate(BTreeMap<Segments, Vec<Segments>>);

impl Crate {
    fn read() -> Self {
        let with_paths = |(module, source): (Segments, String)| {
            let paths = paths_in(&module, &source);
            (module, paths)
        };
        Self(modules().map(with_paths).collect())
    }

    /// The module that defines what a path names, even if its parent passes it on.
    fn home_of<'a>(&'a self, path: &'a [String]) -> &'a [String] {
        let length = (0..=path.len()).rfind(|length| self.0.contains_key(&path[..*length]));
        let (module, rest) = path.split_at(length.unwrap());
        let is_source = |source: &&Segments| {
            let is_below = |child| source.starts_with(module) && self.0.contains_key(child);
            source.last() == rest.first() && source.get(..=module.len()).is_some_and(is_below)
        };
        self.0[module].iter().find(is_source).map_or(module, |source| self.home_of(source))
    }

    /// Each pair of sibling modules of which the first imports the second, with an example.
    fn imports(&self) -> BTreeMap<(&[String], &[String]), String> {
        let mut imports = BTreeMap::new();
        for (module, paths) in &self.0 {
            for path in paths {
                let home = self.home_of(path);
                if let Some(depth) = module.iter().zip(home).position(|(from, to)| from != to) {
                    let example = format!("{} uses {}", module.join("::"), path.join("::"));
                    imports.insert((&module[..=depth], &home[..=depth]), example);
                }
            }
        }
        imports
    }
}

/// The paths into this crate in a module's code.
fn paths_in(module: &[String], source: &str) -> Vec<Segments> {
    let code = Vec::from_iter(code_in(source)).join(" ");
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut paths = Vec::new();
    for (end, _) in code.match_indices("::") {
        let before = code[..end].trim_end_matches(is_in_word);
        let first = &code[before.len()..end];
        let is_ours = ["crate", "super", "self"].contains(&first)
            || source.contains(&format!("mod {first};"));
        if is_ours && !before.ends_with("::") {
            read_path(&code[before.len()..], module.to_vec(), &mut paths);
        }
    }
    paths
}

/// Reads `a::b`, or each path of `a::{b, c::d}`, and returns the code that follows it.
fn read_path<'a>(code: &'a str, mut path: Segments, paths: &mut Vec<Segments>) -> &'a str {
    if let Some(mut rest) = code.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_path(rest.trim_start(), path.clone(), paths);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    match &code[..code.len() - rest.len()] {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" => {}
        name => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_path(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

fn layer_of(folder: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&folder));
    layer.unwrap_or_else(|| panic!("give src/{folder} a place in LAYERS"))
}

fn assert_none(faults: Vec<&str>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_import_points_up() {
    let source = Crate::read();
    let imports = source.imports();
    let upward = imports.iter().filter(|((from, to), _)| layer_of(&from[0]) > layer_of(&to[0]));
    assert_none(upward.map(|(_, example)| example.as_str()).collect());
}

#[test]
fn no_sibling_modules_import_each_other_in_a_circle() {
    let source = Crate::read();
    let mut imports = source.imports();
    // A position is made from its `Setup`, and can be turned back into one.
    imports.retain(|(from, to), _| {
        !(from.ends_with(&["position".into()]) && to.ends_with(&["setup".into()]))
    });
    let leads_to = |start, goal| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(module) = pending.pop() {
            let next = imports.keys().filter(|(from, _)| *from == module).map(|(_, to)| *to);
            pending.extend(next.filter(|to| seen.insert(*to)));
        }
        seen.contains(goal)
    };
    let circular = imports.iter().filter(|((from, to), _)| leads_to(*to, *from));
    assert_none(circular.map(|(_, example)| example.as_str()).collect());
}

#[test]
fn only_twins_give_two_types_one_name() {
    let mut homes = BTreeMap::<_, Vec<_>>::new();
    for (module, source) in modules() {
        let words = code_in(&source).flat_map(|line| line.split([' ', '<', '(', ':', ';']));
        let words = Vec::from_iter(words);
        for pair in words.windows(2).filter(|pair| ["struct", "enum", "trait"].contains(&pair[0])) {
            homes.entry(pair[1].to_owned()).or_default().push(module.join("::"));
        }
    }
    assert_eq!(homes["Record"], ["record"]);
    homes.retain(|name, homes| {
        let are = |twins: &[&str; 2]| {
            twins.iter().all(|twin| homes.iter().any(|home| home.contains(twin)))
        };
        let allowed = if TWINS.iter().any(are) { 2 } else { 1 };
        homes.len() > allowed && name.starts_with(char::is_uppercase)
    });
    assert_eq!(homes, BTreeMap::new());
}

#[test]
fn imports_are_found_however_they_are_written() {
    let source =
        "mod c;\n// crate::no\nuse super::{d::{E, F as G}, H};\nfn f() { c::i(crate::J, k::L) }";
    let paths = paths_in(&["a".into(), "b".into()], source);
    let paths: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["a::d::E", "a::d::F", "a::H", "a::b::c::i", "J"]);
}
