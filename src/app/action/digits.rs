//! The digits, on keyboards that have other signs in their places.

use egui::{Context, Event, Key};

const DIGITS: [Key; 10] = {
    use Key::*;
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

/// Signs that stay what they are on a digit's key: the keypad's without Num Lock, and the brackets
/// that many layouts reach with AltGr.
const KEPT: [Key; 11] = {
    use Key::*;
    [
        ArrowLeft,
        ArrowRight,
        ArrowUp,
        ArrowDown,
        Home,
        End,
        PageUp,
        PageDown,
        Insert,
        OpenBracket,
        CloseBracket,
    ]
};

/// Makes each of this frame's digit keys its digit, whatever it types: on AZERTY, 4 is `'` and 6 is
/// `-`. With Ctrl they keep their signs, as Ctrl and `-` zooms out.
pub(super) fn read_by_position(ctx: &Context) {
    ctx.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Key { key, physical_key: Some(place), modifiers, .. } = event
                && DIGITS.contains(place)
                && !KEPT.contains(key)
                && !modifiers.command
            {
                *key = *place;
            }
        }
    });
}
