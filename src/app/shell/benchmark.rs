//! What a frame costs: the window's own work and egui's, up to the triangles, with no graphics
//! driver.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use tempfile::TempDir;

use crate::app::action::{Action, Origin};
use crate::app::profile::Profile;
use crate::app::{App, Host};
use crate::play::{Command, Direction, Mode};
use crate::record::{AnyRecord, Record};
use crate::rules::{Deviyan, Pallankuli};
use crate::store::Folders;
use crate::text::Language;

const FRAMES: usize = 600;

/// The games that the window is timed with.
pub struct TimedGames {
    /// Of 10 moves.
    pub short: Record<Pallankuli>,
    /// Of 100,000 moves.
    pub long: Record<Pallankuli>,
    /// With 5,000 commented variations.
    pub annotated: Record<Pallankuli>,
    /// Of at least 10 moves.
    pub deviyan: Record<Deviyan>,
}

pub(super) struct Bench {
    ctx: Context,
    pub(super) app: App,
    frames: u32,
}

impl Bench {
    pub(super) fn start(folder: &TempDir) -> Self {
        let ctx = Context::default();
        let host = Host {
            profile: Profile::load(Folders::within(folder.path())),
            system_language: Language::English,
            native_dialog: Box::new(|_| Box::new(|| None)),
            browser: |_| true,
            clipboard: Box::new(|_, _| Ok(())),
            speaker: None,
        };
        Self { app: App::new(&ctx, host), ctx, frames: 0 }
    }

    fn with_game(folder: &TempDir, record: impl Into<AnyRecord>) -> Self {
        let mut bench = Self::start(folder);
        bench.app.apply(Action::start(record, Mode::Play, Origin::Unsaved));
        for _ in 0..30 {
            bench.frame(None);
        }
        bench.app.wait_for_library();
        bench
    }

    pub(super) fn frame(&mut self, key: Option<Key>) -> Duration {
        self.frames += 1;
        let press = |key| Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        // A screen is given in points, which grow with the zoom.
        let screen = vec2(1920.0, 1080.0) / self.ctx.zoom_factor();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, screen)),
            time: Some(f64::from(self.frames) / 60.0),
            events: key.map(press).into_iter().collect(),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let time = start.elapsed();
        output.drop_without_applying_deltas();
        time
    }
}

/// Prints a row, and returns its median.
fn report(what: &str, mut times: Vec<Duration>) -> f64 {
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!("{what:<52} {:>8.2} {:>8.2} {:>8.2}", at(0.5), at(0.99), at(1.0));
    at(0.5)
}

/// Live analysis is off, as its thread would be timed along with the frames.
fn study(what: &str, record: Record<Pallankuli>) -> std::io::Result<()> {
    let folder = TempDir::new()?;
    let mut bench = Bench::with_game(&folder, record);
    bench.app.profile.settings.live_analysis = false;
    bench.app.apply(Command::SetMode(Mode::Study).into());
    report(&format!("{what}, at rest"), (0..FRAMES).map(|_| bench.frame(None)).collect());
    let browsing = (0..FRAMES).map(|_| bench.frame(Some(Key::ArrowLeft)));
    report(&format!("{what}, stepping"), browsing.collect());
    let typing = (0..FRAMES).map(|frame| {
        let start = Instant::now();
        bench.app.apply(Command::Comment("a note ".repeat(frame % 30)).into());
        start.elapsed() + bench.frame(None)
    });
    report(&format!("{what}, typing"), typing.collect());
    Ok(())
}

/// Prints what a frame costs at 1920×1080, and what the start costs.
///
/// # Errors
/// If there is no temporary folder to keep the library in.
pub fn run(games: TimedGames) -> std::io::Result<()> {
    println!("{:<52} {:>8} {:>8} {:>8}", "milliseconds", "median", "99%", "worst");
    let start_up = |folder: &TempDir| {
        let start = Instant::now();
        let mut bench = Bench::start(folder);
        bench.frame(None);
        start.elapsed()
    };
    // Once only: a second start in this process would find the pictures and the messages ready.
    report("From the start to the end of the first frame", vec![start_up(&TempDir::new()?)]);

    let folders = [TempDir::new()?, TempDir::new()?, TempDir::new()?];
    let (mut short, mut long) = (
        Bench::with_game(&folders[0], games.short),
        Bench::with_game(&folders[1], games.long.clone()),
    );
    let (with_short, with_long) =
        (0..FRAMES).map(|_| (short.frame(None), long.frame(None))).unzip();
    let (with_short, with_long) = (
        report("Pallankuli at rest, 10 moves", with_short),
        report("Pallankuli at rest, 100,000 moves", with_long),
    );
    println!("{:<52} {:>8.2}", "  ratio", with_long / with_short);
    let browsing = (0..FRAMES).map(|_| long.frame(Some(Key::ArrowLeft)));
    report("100,000 moves, a write asked for in every frame", browsing.collect());
    drop(long);

    study("Study, 100,000 moves", games.long)?;
    study("Study, 5,000 commented variations", games.annotated)?;

    // The moves are replayed one after another, a second to each.
    let replay = |bench: &mut Bench| {
        bench.app.apply(Command::Skip(Direction::Back).into());
        (0..FRAMES).map(|frame| bench.frame((frame % 60 == 0).then_some(Key::ArrowRight))).collect()
    };
    report("Pallankuli, sowing", replay(&mut short));
    let mut deviyan = Bench::with_game(&folders[2], games.deviyan);
    report("Deviyan Keliya, pieces moving", replay(&mut deviyan));
    Ok(())
}
