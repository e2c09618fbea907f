//! On a Mac, a click with Control held is a right click. winit and egui take it for a plain one.

use egui::{Event, PointerButton};

#[derive(Default)]
pub(crate) struct ControlClick {
    /// Control may be let go before the button is.
    is_under_way: bool,
}

impl ControlClick {
    pub(crate) fn turn_into_right_click(&mut self, event: &mut Event) {
        if let Event::PointerButton { button, pressed, modifiers, .. } = event
            && *button == PointerButton::Primary
        {
            if *pressed {
                self.is_under_way = modifiers.ctrl;
            }
            if self.is_under_way {
                *button = PointerButton::Secondary;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::PointerButton::{Primary, Secondary};
    use egui::{Modifiers, Pos2};

    use super::*;

    #[test]
    fn a_click_that_begins_with_control_is_a_right_click_to_its_end() {
        let mut click = ControlClick::default();
        for (pressed, modifiers, meant) in [
            (true, Modifiers::CTRL, Secondary),
            (false, Modifiers::NONE, Secondary),
            (true, Modifiers::NONE, Primary),
            (false, Modifiers::CTRL, Primary),
        ] {
            let with =
                |button| Event::PointerButton { pos: Pos2::ZERO, button, pressed, modifiers };
            let mut event = with(Primary);
            click.turn_into_right_click(&mut event);
            assert_eq!(event, with(meant));
        }
    }
}
