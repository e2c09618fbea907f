//! What a large library costs the window.

use std::fs::{self, File};
use std::io;
use std::time::{Duration, Instant, SystemTime};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::benchmark::Bench;
use crate::app::action::LibraryAction;
use crate::library::{PositionImages, Query, moves_from};
use crate::record::{Edit, Info, Record};
use crate::rules::{Deviyan, Game, Pallankuli, Side};
use crate::store::Folders;

const SIZES: [usize; 3] = [0, 1_000, 10_000];
const MOST_MOVES: usize = 100;
const PEOPLE: usize = 50;
const RUNS: usize = 9;

fn random_game<G: Game>(rng: &mut StdRng) -> String {
    let mut record = Record::new(G::default());
    let date = format!("2026-{:02}-{:02}", rng.random_range(1..=12), rng.random_range(1..=28));
    let mut info = Info { date: Some(date), ..Info::default() };
    for side in Side::BOTH {
        info.set_player(side, format!("Player{:02}", rng.random_range(..PEOPLE)));
    }
    record.apply(Edit::Info(info)).ok();
    for _ in 0..MOST_MOVES {
        let legal = record.game().moves(record.position(record.cursor()));
        legal.choose(rng).map(|mv| record.play(*mv));
    }
    record.to_json()
}

fn home_with(games: usize) -> io::Result<TempDir> {
    let (home, rng) = (TempDir::new()?, &mut StdRng::seed_from_u64(1));
    let library = Folders::within(home.path()).library();
    fs::create_dir_all(&library)?;
    for number in 0..games {
        let game = if number % 2 == 0 {
            random_game::<Pallankuli>(rng)
        } else {
            random_game::<Deviyan>(rng)
        };
        let path = library.join(format!("{number}.pasu"));
        fs::write(&path, game)?;
        // A file of the last two seconds would be read again at each start.
        let age = Duration::from_secs(60 + number as u64);
        File::options().write(true).open(path)?.set_modified(SystemTime::now() - age)?;
    }
    Ok(home)
}

fn median(work: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<_> = std::iter::repeat_with(work).take(RUNS).collect();
    times.sort();
    times[RUNS / 2]
}

/// Starts a window on My games, and draws frames until it lists `games` games.
fn list(home: &TempDir, games: usize) -> (Bench, Duration) {
    let start = Instant::now();
    let mut bench = Bench::start(home);
    bench.app.apply(LibraryAction::ShowGames.into());
    bench.frame(None);
    while bench.app.session.librarian().catalog().games().len() < games {
        std::thread::sleep(Duration::from_millis(2));
        bench.frame(None);
    }
    (bench, start.elapsed())
}

fn measure(games: usize) -> io::Result<Vec<(&'static str, Duration)>> {
    let home = home_with(games)?;
    let first_indexing = list(&home, games).1;
    let start_up = median(|| {
        let start = Instant::now();
        let mut bench = Bench::start(&home);
        bench.frame(None);
        start.elapsed()
    });
    let listed = median(|| list(&home, games).1);

    let mut bench = list(&home, games).0;
    bench.app.wait_for_library();
    let mut search = |query: Query| {
        median(|| {
            bench.app.apply(LibraryAction::search(Query::default()).into());
            bench.frame(None);
            bench.app.apply(LibraryAction::search(query.clone()).into());
            bench.frame(None)
        })
    };
    let by_name = search(Query { words: "player07".to_owned(), ..Query::default() });
    // One that few games reach, so that the others are searched to their ends.
    let mut record = Record::new(Pallankuli::default());
    ["S1", "N2", "S3"].iter().flat_map(|mv| mv.parse()).for_each(|mv| drop(record.play(mv)));
    let position = record.position(record.cursor());
    let by_position = search(Query {
        position: Some(PositionImages::of::<Pallankuli>(position)),
        ..Query::default()
    });
    let moves = median(|| {
        let start = Instant::now();
        std::hint::black_box(moves_from(
            bench.app.session.librarian().catalog(),
            record.game(),
            position,
        ));
        start.elapsed()
    });
    bench.app.apply(LibraryAction::search(Query::default()).into());
    Ok(vec![
        ("From the start to the end of the first frame", start_up),
        ("From the start to the whole list", listed),
        ("The same with no index (once)", first_indexing),
        ("A search by name, with its frame", by_name),
        ("A search by position, with its frame", by_position),
        ("The moves from a position", moves),
        ("A frame of the list", median(|| bench.frame(None))),
    ])
}

/// Prints the median times for libraries of each size, and the ratio of the last two.
///
/// # Errors
/// If the games cannot be written to a temporary folder.
pub fn run() -> io::Result<()> {
    // The first window of a process also prepares the pictures and the messages.
    measure(1)?;
    let columns = SIZES.into_iter().map(measure).collect::<io::Result<Vec<_>>>()?;
    let [none, some, many] = SIZES;
    println!("{:<48} {none:>9} {some:>9} {many:>9} {:>7}", "milliseconds, by games", "ratio");
    for (row, (what, _)) in columns[0].iter().enumerate() {
        let [none, some, many] = [0, 1, 2].map(|column| columns[column][row].1.as_secs_f64() * 1e3);
        println!("{what:<48} {none:>9.1} {some:>9.1} {many:>9.1} {:>7.1}", many / some);
    }
    Ok(())
}
