//! The keyboard, in a table.

use egui::{Align, Frame, Key, Label, Layout, Modifiers, RichText, Ui};

use super::heading;
use crate::app::action::{key_names, shortcuts};
use crate::app::i18n::{say, tr};
use crate::app::profile::settings::Settings;
use crate::app::theme::{Palette, margin, radius, space, text_size};
use crate::play::Mode;

/// What some keys do, and their names.
type KeyHelp = (String, Vec<String>);

pub(super) fn show(ui: &mut Ui, settings: &Settings) {
    let name = |keys| key_names::shortcut(ui.ctx(), keys);
    let plain = |keys: &[Key]| keys.iter().copied().map(key_names::key).collect();
    let held = |modifiers| key_names::modifiers(ui.ctx(), modifiers);
    let board = [
        (tr!("help-key-sow"), vec!["1–7".to_owned()]),
        (tr!("help-key-focus"), plain(&[Key::Tab])),
        (
            tr!("help-key-arrows"),
            plain(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown]),
        ),
        (tr!("help-key-choose"), plain(&[Key::Enter, Key::Space])),
        (tr!("help-key-skip"), plain(&[Key::Space])),
        (tr!("help-key-cancel"), plain(&[Key::Escape])),
        (tr!("help-key-draw"), plain(&[Key::Enter])),
        (tr!("help-key-pen-red"), vec![held(Modifiers::SHIFT)]),
        (tr!("help-key-pen-blue"), vec![held(Modifiers::COMMAND), held(Modifiers::ALT)]),
    ];
    let mut window: Vec<KeyHelp> = Vec::new();
    for shortcut in shortcuts::all(settings, Mode::Play) {
        let title = say(&shortcut.title).trim_end_matches('…').to_owned();
        match window.iter_mut().find(|(known, _)| *known == title) {
            Some((_, keys)) => keys.push(name(shortcut.keys)),
            None => window.push((title, vec![name(shortcut.keys)])),
        }
    }
    table(ui, tr!("help-keys-board"), &board);
    table(ui, tr!("help-keys-window"), &window);
}

fn table(ui: &mut Ui, title: String, rows: &[KeyHelp]) {
    heading(ui, title);
    for (meaning, keys) in rows {
        ui.columns_const(|[left, right]| {
            left.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(meaning).wrap()));
            right.spacing_mut().interact_size.y = 0.0;
            right.horizontal(|ui| keys.iter().for_each(|key| key_cap(ui, key)));
        });
    }
}

fn key_cap(ui: &mut Ui, key: &str) {
    let palette = Palette::of(ui.ctx());
    let cap =
        Frame::new().fill(palette.card).stroke((1.0, palette.outline)).corner_radius(radius::SMALL);
    cap.inner_margin(margin(space::MEDIUM, space::HAIR))
        .show(ui, |ui| ui.label(RichText::new(key).size(text_size::NOTE)));
}
