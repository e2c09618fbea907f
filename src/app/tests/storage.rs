//! What is back after a quit or a crash.

use std::fs;
use std::path::Path;

use egui::{Key, vec2};
use serde_json::{Value, json};

use super::driver::{Driver, game_file};
use crate::app::action::{Achievement, Action, LibraryAction};
use crate::app::profile::Profile;
use crate::app::profile::settings::Zoom;
use crate::app::theme::Theme;
use crate::play::Topic;
use crate::rules::GameKind;

#[test]
fn the_game_is_back_after_a_quit_and_the_opened_file_is_untouched() {
    let text = game_file("pallankuli", "", &["S1"]);
    let mut driver = Driver::with_file(&text);
    driver.play(&["N2"]);
    driver.press(Key::ArrowLeft);
    let record = driver.record();

    let mut driver = driver.restart();
    driver.click("Continue Pallankuli");
    assert_eq!((driver.record(), driver.move_number()), (record, 1));
    assert_eq!(driver.title(), "• opened.pasu – Pasu");
    assert_eq!(fs::read_to_string(driver.path("opened.pasu")).unwrap(), text);
}

#[test]
fn the_game_reaches_the_disk_without_waiting_for_a_quit() {
    let mut driver = Driver::new();
    driver.start_friends("Deviyan Keliya", &[]);
    driver.click_spot("i7");
    let folder = driver.path("profile/library");
    let files = || fs::read_dir(&folder).into_iter().flatten().flatten();
    let has_it =
        |file: fs::DirEntry| fs::read_to_string(file.path()).is_ok_and(|text| text.contains("i7"));
    driver.wait_until(|_| files().any(has_it));
}

#[test]
fn closing_asks_only_about_a_game_whose_file_lacks_its_changes() {
    let mut driver = Driver::new();
    driver.start_friends("Pallankuli", &[]);
    driver.play(&["S1"]);
    assert!(!driver.app().asks_before_quitting());
    driver.save_as(&driver.path("game.pasu"));
    assert!(!driver.app().asks_before_quitting());
    driver.play(&["N2"]);
    driver.close_window();
    driver.expect("Save the changes?");
}

#[test]
fn two_windows_keep_their_own_games() {
    let mut first = Driver::new();
    first.start_friends("Pallankuli", &[]);
    first.play(&["S1"]);
    let mut second = first.second_window();
    second.start_friends("Deviyan Keliya", &[]);
    second.play(&["e5"]);
    let games = [first.record(), second.record()];
    drop(second);

    let kept = first.restart().kept();
    assert!(kept.len() == 2 && games.iter().all(|game| kept.contains(game)));
}

#[test]
fn damaged_progress_does_not_cost_what_the_window_still_knows() {
    let mut driver = Driver::new();
    driver.act(Action::Achieve(Achievement::DrillStreak(5)));
    driver.write("profile/progress.json", "{ broken");
    driver.act(Action::Achieve(Achievement::DrillStreak(2)));
    driver.expect("progress.json");
    assert_eq!(driver.restart().app().profile.progress().drill_streak, 5);
}

#[test]
fn damaged_settings_are_set_aside_and_the_window_still_starts() {
    let driver = Driver::new();
    driver.write("profile/settings.json", "{ broken");
    let mut second = driver.second_window();
    second.expect("settings.json");
    second.menu(&["Close", "Play Pallankuli", "Start"]);
    assert_eq!(second.move_number(), 0);
}

#[test]
fn restarts_with_zoom_on_a_scaled_display_do_not_change_the_windows_size() {
    let mut driver = Driver::new();
    driver.configure(|settings| settings.zoom = Zoom::default().larger());
    for _ in 0..3 {
        // As a window system would report 1100 by 720 at 200%.
        let zoom = driver.harness.ctx.zoom_factor();
        driver.harness.set_pixels_per_point(2.0).set_size(vec2(1100.0, 720.0) / zoom);
        driver.settle();
        let window = driver.app().profile.settings.window;
        assert_eq!((zoom, window.width, window.height), (1.1, 1100, 720));
        driver = driver.restart();
    }
}

#[test]
fn the_settings_progress_and_autosave_of_version_1_open_whole() {
    /// Whether `now` has all that `then` had. Later versions may add keys.
    fn keeps(now: &Value, then: &Value) -> bool {
        then.as_object()
            .map_or(now == then, |then| then.iter().all(|(key, value)| keeps(&now[key], value)))
    }
    let (first, samples) = (
        Driver::new(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/version-1-profile"),
    );
    let install = |sample: &str, name: &str| -> Value {
        let text = fs::read_to_string(samples.join(sample)).unwrap();
        fs::create_dir_all(first.path(name).parent().unwrap()).unwrap();
        first.write(name, &text);
        serde_json::from_str(&text).unwrap()
    };
    let settings = install("settings.json", "profile/settings.json");
    let mut progress = install("progress.json", "profile/progress.json");
    install("autosave/autosave-1/game.json", "profile/autosave/autosave-2/game.json");

    let profile = Profile::load(first.app().profile.folders.clone());
    assert!(keeps(&serde_json::to_value(&profile.settings).unwrap(), &settings));
    progress.as_object_mut().unwrap().remove("results").unwrap();
    assert!(keeps(&serde_json::to_value(profile.progress()).unwrap(), &progress));
    let mut driver = first.second_window();
    driver.click("Continue Pallankuli");
    driver.expect("Move 29 of 30");
    driver.expect("Show best moves");
    assert_eq!(driver.title(), "• round.pasu – Pasu");
    assert!(driver.app().session.game().unwrap().file().unwrap().1.is_some());
    driver.act(LibraryAction::ShowPeople);
    driver.expect("2, Hare (level 1) 3, drawn 1");
}

#[test]
fn an_unknown_value_costs_only_itself_and_stays_in_the_file_with_unknown_keys() {
    let first = Driver::new();
    let settings = json!({
        "theme": "sepia", "zoom": 110, "clock": { "shown": true },
        "board": { "speed": "warp", "counts": true, "glow": 3 },
        "new_game": { "aadu": {}, "deviyan": { "seats": ["person", "remote"], "names": ["Anu", ""] } },
    });
    let progress = json!({ "lessons": ["aadu", "deviyan"], "drill_streak": 7, "stars": 2 });
    first.write("profile/settings.json", settings.to_string());
    first.write("profile/progress.json", progress.to_string());

    let mut driver = first.second_window();
    let profile = &driver.app().profile;
    assert!(!driver.app().dialogs.is_open());
    assert_eq!((profile.settings.theme, profile.settings.zoom.percent()), (Theme::System, 110));
    assert!(profile.settings.board.counts);
    assert_eq!(profile.settings.new_game[&GameKind::Deviyan].names.0, ["Anu", ""]);
    assert_eq!(Vec::from_iter(&profile.progress().lessons), [&Topic::Basics(GameKind::Deviyan)]);
    assert_eq!(profile.progress().drill_streak, 7);

    driver.configure(|settings| settings.board.tilted = true);
    driver.act(Action::Achieve(Achievement::Lesson(Topic::Basics(GameKind::Pallankuli))));
    let stored =
        |name| -> Value { serde_json::from_slice(&fs::read(driver.path(name)).unwrap()).unwrap() };
    let (now, progress) = (stored("profile/settings.json"), stored("profile/progress.json"));
    for path in ["/theme", "/clock", "/board/speed", "/board/glow", "/new_game"] {
        assert_eq!(now.pointer(path), settings.pointer(path));
    }
    assert_eq!(now["board"]["tilted"], true);
    assert_eq!(
        (&progress["lessons"], &progress["stars"]),
        (&json!(["pallankuli", "deviyan", "aadu"]), &json!(2))
    );
}

#[test]
fn the_settings_and_recent_files_of_two_windows_merge() {
    let mut first = Driver::new();
    let mut second = first.second_window();
    let paths =
        ["one.pasu", "two.pasu"].map(|name| first.write(name, game_file("deviyan", "", &[])));
    first.configure(|settings| settings.theme = Theme::Dark);
    first.open(&paths[0]);
    second.configure(|settings| settings.muted = true);
    second.open(&paths[1]);
    second.app_mut().close();

    let driver = first.restart();
    let settings = &driver.app().profile.settings;
    assert_eq!((settings.theme, settings.muted), (Theme::Dark, true));
    assert_eq!(Vec::from_iter(settings.recent.iter().map(|path| &path.0)), [&paths[1], &paths[0]]);
}
