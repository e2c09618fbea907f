//! The time and the memory that long games take to open, save and copy. Run: `cargo bench
//! --features lab --bench files`.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use pasu::lab::measure::peak_memory;
use pasu::record::{AnyRecord, Record};
use pasu::rules::{Deviyan, Game, Pallankuli};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 5;

fn main() -> Result {
    // Each file is opened by a process of its own, so that the peak of memory is that file's alone.
    if let [_, flag, path] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--open"
    {
        return open(Path::new(path));
    }
    println!("Best of {RUNS} runs: time on the clock (and on the processor)");
    println!(
        "game           moves      file {:>18} {:>18} {:>18}  peak memory",
        "save", "clone", "open"
    );
    let endless =
        Deviyan::default().with_rule("patience", "unlimited")?.with_rule("kills", "24")?;
    for moves in [100_000, 1_000_000] {
        measure(Record::new(Pallankuli::default()), moves)?;
        // One cow that is never taken: a single stretch with no capture in it.
        measure(Record::from_start(endless, "c5,e5/a3 0 L 0")?, moves)?;
    }
    Ok(())
}

fn measure<G: Game>(record: Record<G>, moves: usize) -> Result {
    let record = pasu::lab::long_game(record, moves);
    let file = tempfile::NamedTempFile::new()?;
    let save = best_of(|| Ok(record.save(file.path())?))?;
    let clone = best_of(|| Ok(record.clone()))?;
    let megabytes = fs::metadata(&file)?.len() as f64 / 1e6;
    let opened = Command::new(env::current_exe()?).arg("--open").arg(file.path()).output()?;
    let opened = String::from_utf8(opened.stdout)?;
    print!("{:<10} {moves:>9} {megabytes:>6.1} MB {save:>18} {clone:>18} {opened}", G::KIND);
    Ok(())
}

fn open(path: &Path) -> Result {
    let time = best_of(|| Ok(AnyRecord::open(path)?))?;
    let peak = peak_memory();
    println!("{time:>18} {peak:>12}");
    Ok(())
}

/// The least time on the clock, and then on the processor, which other work on the machine hardly
/// changes.
fn best_of<T>(work: impl Fn() -> Result<T>) -> Result<String> {
    let (mut clock, mut processor) = (Duration::MAX, Duration::MAX);
    for _ in 0..RUNS {
        let (used, start) = (processor_time(), Instant::now());
        let _made = std::hint::black_box(work()?);
        clock = clock.min(start.elapsed());
        processor = processor.min(processor_time() - used);
    }
    Ok(format!("{clock:.1?} ({processor:.0?})"))
}

/// This thread's time on the processor. Only Linux says, and only to the last tick or pause.
fn processor_time() -> Duration {
    std::thread::yield_now();
    let account = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    Duration::from_nanos(account.split(' ').next().and_then(|time| time.parse().ok()).unwrap_or(0))
}
