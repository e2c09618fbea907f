//! What the keys are called in the window's language.

use egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use crate::app::i18n::tr;

pub(crate) fn key(key: Key) -> String {
    match key {
        Key::ArrowLeft => tr!("key-left"),
        Key::ArrowRight => tr!("key-right"),
        Key::ArrowUp => tr!("key-up"),
        Key::ArrowDown => tr!("key-down"),
        Key::Enter => tr!("key-enter"),
        Key::Space => tr!("key-space"),
        Key::Escape => tr!("key-escape"),
        Key::Tab => tr!("key-tab"),
        Key::Home => tr!("key-home"),
        Key::End => tr!("key-end"),
        Key::PageUp => tr!("key-page-up"),
        Key::PageDown => tr!("key-page-down"),
        Key::Period => tr!("key-full-stop"),
        // The rest bear a letter, a number or a sign.
        _ => key.symbol_or_name().to_owned(),
    }
}

pub(crate) fn modifiers(ctx: &Context, held: Modifiers) -> String {
    if ctx.os().is_mac() {
        return ctx.format_modifiers(held);
    }
    let shift = tr!("key-shift");
    ModifierNames { shift: &shift, ..ModifierNames::NAMES }.format(&held, false)
}

pub(crate) fn shortcut(ctx: &Context, keys: KeyboardShortcut) -> String {
    let (held, key) = (modifiers(ctx, keys.modifiers), key(keys.logical_key));
    // A Mac's signs are written with nothing between them.
    let joint = if held.ends_with(char::is_alphabetic) { "+" } else { "" };
    format!("{held}{joint}{key}")
}

#[cfg(test)]
mod tests {
    use egui::os::OperatingSystem;

    use super::*;
    use crate::app::i18n::set_language;
    use crate::text::Language;

    #[test]
    fn keys_have_the_names_that_a_reader_of_the_language_knows() {
        let ctx = Context::default();
        ctx.set_os(OperatingSystem::Nix);
        let name = |language, modifiers, key| {
            set_language(language);
            shortcut(&ctx, KeyboardShortcut::new(modifiers, key))
        };
        let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
        assert_eq!(name(Language::English, shifted, Key::S), "Ctrl+Shift+S");
        assert_eq!(name(Language::French, shifted, Key::S), "Ctrl+Maj+S");
        assert_eq!(name(Language::French, Modifiers::NONE, Key::Escape), "Échap");
        assert_eq!(name(Language::Tamil, Modifiers::ALT, Key::ArrowUp), "Alt+மேல் அம்பு");
        assert_eq!(name(Language::Sinhala, Modifiers::COMMAND, Key::Comma), "Ctrl+,");
    }
}
