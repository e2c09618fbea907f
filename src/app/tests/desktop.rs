//! Small screens, other keyboards, a minimised window, pipes and Orca.

use egui::accesskit::Live;
use egui::{
    Event, Key, Modifiers, RawInput, Role, ViewportCommand, ViewportEvent, ViewportId, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::{Driver, game_file};

fn new_game() -> Driver {
    Driver::with_file(&game_file("pallankuli", "", &[]))
}

/// Strikes the key that has `place` on a QWERTY keyboard, and `key` on this one.
fn strike(driver: &mut Driver, place: Key, key: Key, modifiers: Modifiers) {
    for pressed in [true, false] {
        driver.send(Event::Key {
            key,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers,
        });
    }
}

#[test]
fn on_azerty_the_digits_sow_and_control_minus_still_zooms() {
    let (mut azerty, mut qwerty) = (new_game(), new_game());
    for (digit, sign) in [(Key::Num6, Key::Minus), (Key::Num4, Key::Quote)] {
        strike(&mut azerty, digit, sign, Modifiers::NONE);
        qwerty.press(digit);
    }
    assert_eq!((azerty.move_number(), azerty.position()), (2, qwerty.position()));

    strike(&mut azerty, Key::Num6, Key::Minus, Modifiers::COMMAND);
    assert_eq!(azerty.move_number(), 2);
    assert!(azerty.app().profile.settings.zoom.percent() < 100);
}

#[test]
fn the_keypads_arrows_are_not_digits() {
    let mut driver = Driver::with_file(&game_file("pallankuli", "", &["S1"]));
    strike(&mut driver, Key::Num4, Key::ArrowLeft, Modifiers::NONE);
    assert_eq!(driver.move_number(), 0);
}

#[test]
fn on_a_screen_smaller_than_the_least_window_everything_shrinks_to_fit() {
    let mut driver = new_game();
    driver.harness.set_size(vec2(864.0, 400.0));
    driver.step();
    driver.step();
    assert!((driver.harness.ctx.zoom_factor() - 0.8).abs() < 0.01);
}

#[test]
fn a_large_window_is_laid_out_like_a_laptops_whatever_the_displays_scale() {
    for (scale, window) in
        [(1.0, vec2(2560.0, 1440.0)), (1.0, vec2(3840.0, 2160.0)), (2.0, vec2(1920.0, 1080.0))]
    {
        let mut driver = Driver::new();
        driver.harness.set_pixels_per_point(scale);
        driver.resize(window);
        let room = driver.harness.ctx.viewport_rect().size();
        assert_eq!(room.round(), vec2(1600.0, 900.0));
        let kept = driver.app().profile.settings.window;
        assert_eq!(vec2(kept.width.into(), kept.height.into()), window);
    }
}

#[test]
fn closing_a_minimised_window_brings_it_back_to_ask_about_changes() {
    let mut driver = new_game();
    driver.play(&["S1"]);
    let mut input = RawInput::default();
    let window = input.viewports.entry(ViewportId::ROOT).or_default();
    (window.minimized, window.events) = (Some(true), vec![ViewportEvent::Close]);
    let ctx = driver.harness.ctx.clone();
    let output = ctx.run_logic(&input, |_| driver.app_mut().answer_close_request());
    let commands = &output.viewport_commands[&ViewportId::ROOT];
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    driver.settle();
    driver.expect("Don’t save");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_neither_opened_nor_saved_to() {
    let mut driver = new_game();
    let pipe = driver.path("pipe.pasu");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for attempt in [Driver::open, Driver::save_as] {
        attempt(&mut driver, &pipe);
        driver.expect("a pipe or a device, not a file");
        driver.press(Key::Escape);
        driver.settle();
        assert!(!driver.shows("a pipe or a device"));
    }
}

#[test]
fn for_an_old_orca_an_announcement_describes_what_has_the_focus_until_the_focus_moves_on() {
    let described = |driver: &Driver| {
        let (root, said) = (driver.harness.root(), Some(driver.announcement()));
        let nodes = [root].into_iter().chain(root.children_recursive());
        let nodes = nodes.filter(|node| node.accesskit_node().description() == said);
        nodes.map(|node| node.is_focused()).collect::<Vec<_>>()
    };
    let live = |driver: &Driver| driver.harness.get_by_role(Role::Status).accesskit_node().live();
    let mut driver = new_game();
    assert_eq!(live(&driver), Live::Polite);
    driver.app_mut().announcer.describes_focus = true;
    driver.play(&["S1"]);
    assert_eq!((described(&driver), live(&driver)), (vec![true], Live::Off));
    driver.tab_to("N2");
    assert!(described(&driver).is_empty());
    driver.press(Key::Enter);
    driver.settle();
    assert_eq!(described(&driver), [true]);
}
