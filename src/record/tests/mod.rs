mod drawings;
mod edits;
mod errors;
mod limits;
mod lines;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{AnyRecord, Drawing, Edit, Ending, Info, Mark, NodeId, Pen, Record, Spot};
use crate::rules::{BySide, Game, Pallankuli};

/// Text that has broken the files of other programs.
pub(crate) const AWKWARD: &str =
    "\"a\" “b” [c] {d,} \\n \\ // /* */ </script><!-- & \n\r\t\0 \u{2028} பல்லாங்குழி දිවියන් කෙළිය 🐄";

/// After these moves from [`REPEATING_START`], one more ends the round by repetition.
pub(crate) const REPEATING: &str = "N3 S2 N4 S1 N2 S2 N4 S1 N1 S1 N4 S2 N4 S1 N4 S1";
pub(crate) const REPEATING_START: &str = "6,6,x,x,x,x,x/6,6,6,6,6,6,6 0-30 N N";

/// Plays moves at the cursor, and returns the last one's node.
pub(crate) fn play<G: Game>(record: &mut Record<G>, moves: &str) -> NodeId {
    for mv in moves.split_whitespace() {
        record.play(mv.parse().unwrap()).unwrap();
    }
    record.cursor()
}

pub(crate) fn game<G: Game>(moves: &str) -> Record<G> {
    let mut record = Record::new(G::default());
    play(&mut record, moves);
    record
}

pub(crate) fn pallankuli(moves: &str) -> Record<Pallankuli> {
    game(moves)
}

/// A file of Pallankuli with these fields after its heading.
pub(crate) fn file(fields: &str) -> String {
    format!("{{\"format\": \"pasu\", \"version\": 1, \"game\": \"pallankuli\",\n{fields}}}")
}

pub(crate) fn open(text: &str) -> AnyRecord {
    AnyRecord::from_bytes(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"))
}

pub(crate) fn open_as<G: Game>(text: &str) -> Record<G> {
    open(text).of().cloned().unwrap()
}

pub(crate) fn refusal(bytes: impl AsRef<[u8]>) -> String {
    AnyRecord::from_bytes(bytes.as_ref()).unwrap_err().to_string()
}

pub(crate) fn reopen<G: Game>(record: &Record<G>) -> Record<G> {
    open_as(&record.to_json())
}

/// How many seeds to try: `usual`, unless `PASU_SEEDS` asks for a longer run.
pub(crate) fn seeds(usual: u64) -> u64 {
    std::env::var("PASU_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

pub(crate) fn random_node<G: Game>(record: &Record<G>, rng: &mut StdRng) -> NodeId {
    *record.nodes().collect::<Vec<_>>().choose(rng).unwrap()
}

pub(crate) fn random_edit<G: Game>(record: &Record<G>, rng: &mut StdRng) -> Edit {
    let node = random_node(record, rng);
    match rng.random_range(0..8) {
        0 | 1 => Edit::Comment(node, AWKWARD.chars().take(rng.random_range(0..80)).collect()),
        2 | 3 => Edit::Mark(node, Mark::ALL.choose(rng).copied()),
        4 | 5 => Edit::MakeMainLine(node),
        6 => Edit::Delete(node),
        _ => Edit::Draw(
            node,
            (0..rng.random_range(0..4)).map(|_| random_drawing::<G>(rng)).collect(),
        ),
    }
}

fn random_drawing<G: Game>(rng: &mut StdRng) -> Drawing {
    let names = ["S1", "S7", "N4", "e5", "e1", "c3"];
    let spots: Vec<_> = names.iter().filter_map(|name| Spot::named(G::KIND, name)).collect();
    let [from, to] = [(); 2].map(|()| *spots.choose(rng).unwrap());
    Drawing { pen: *Pen::ALL.choose(rng).unwrap(), from, to }
}

/// Plays a few moves from some node, and perhaps resigns.
pub(crate) fn grow<G: Game>(record: &mut Record<G>, rng: &mut StdRng) {
    record.go_to(random_node(record, rng));
    for _ in 0..rng.random_range(1..30) {
        if record.outcome(record.cursor()).is_some() {
            return;
        }
        let moves = record.game().moves(record.position(record.cursor()));
        match rng.random_range(0..40) {
            0 => record.end(*Ending::all(G::KIND).collect::<Vec<_>>().choose(rng).unwrap()),
            _ => record.play(*moves.choose(rng).unwrap()),
        }
        .unwrap();
    }
}

/// A game with variations within variations, endings, comments, marks and drawings.
pub(crate) fn random_tree<G: Game>(game: G, seed: u64) -> Record<G> {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut record = Record::new(game);
    for _ in 0..30 {
        grow(&mut record, rng);
        record.apply(random_edit(&record, rng)).ok();
    }
    record
}

/// A game of one move, with `text` for its players, its date, its title and a comment.
pub(crate) fn with_words_everywhere(text: &str) -> Record<Pallankuli> {
    let mut record = game("S1");
    let text = || text.to_owned();
    let players = BySide([text(), text()]);
    let info = Info { players, date: Some(text()), title: text(), ..Info::default() };
    record.apply(Edit::Info(info)).unwrap();
    record.apply(Edit::Comment(record.cursor(), text())).unwrap();
    record
}
