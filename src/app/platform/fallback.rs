//! The ways to draw on Linux, tried in turn.
//!
//! A process gets one event loop and reads the driver's settings once, so each try is a new start.

use std::env;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Mesa's software renderer, even where a maker's own driver is installed.
const SOFTWARE: [(&str, &str); 2] =
    [("LIBGL_ALWAYS_SOFTWARE", "1"), ("__GLX_VENDOR_LIBRARY_NAME", "mesa")];
const WAYLAND: [&str; 2] = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"];

/// How a start draws. Wayland is used whenever it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Way {
    wayland: bool,
    x11: bool,
    software: bool,
}

impl Way {
    fn current() -> Self {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        Self {
            wayland: WAYLAND.into_iter().any(is_set),
            x11: is_set("DISPLAY"),
            software: SOFTWARE
                .into_iter()
                .all(|(name, value)| env::var_os(name).is_some_and(|set| set == value)),
        }
    }

    fn next(self) -> Option<Self> {
        if !self.software && (self.wayland || self.x11) {
            Some(Self { software: true, ..self })
        } else if self.wayland && self.x11 {
            Some(Self { wayland: false, software: false, ..self })
        } else {
            None
        }
    }
}

/// Replaces this process with one that draws in the next way. Returns only if there is none.
pub(super) fn restart(cause: &str) {
    let (Some(way), Ok(program)) = (Way::current().next(), env::current_exe()) else { return };
    let mut command = Command::new(program);
    command.args(env::args_os().skip(1));
    for (name, value) in SOFTWARE {
        if way.software {
            command.env(name, value)
        } else {
            command.env_remove(name)
        };
    }
    if !way.wayland {
        for name in WAYLAND {
            command.env_remove(name);
        }
    }
    let next = if way.software { "software rendering" } else { "X11" };
    let _ = writeln!(io::stderr(), "pasu: {cause}\npasu: trying {next}");
    let _ = command.exec();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each try as (Wayland, software).
    fn tries(wayland: bool, x11: bool) -> Vec<(bool, bool)> {
        let ways =
            std::iter::successors(Some(Way { wayland, x11, software: false }), |way| way.next());
        ways.take(10).map(|way| (way.wayland, way.software)).collect()
    }

    #[test]
    fn each_display_is_tried_once_with_its_driver_and_once_in_software() {
        assert_eq!(tries(true, true), [(true, false), (true, true), (false, false), (false, true)]);
        assert_eq!(tries(true, false), [(true, false), (true, true)]);
        assert_eq!(tries(false, true), [(false, false), (false, true)]);
    }

    #[test]
    fn with_no_display_there_is_nothing_more_to_try() {
        assert_eq!(tries(false, false).len(), 1);
    }
}
