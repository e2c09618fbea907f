//! Opening the window on a machine whose graphics may not work.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use egui::ViewportBuilder;

use super::program::Create;

/// Runs the window until it is closed. If it cannot open, Pasu starts again in the next way that
/// might work; when none is left, the error is the cause in the system's own words.
pub(crate) fn run_window(viewport: ViewportBuilder, create: Create<'_>) -> Result<(), String> {
    #[cfg(windows)]
    if super::software::is_wanted() {
        return super::software::run(viewport, create).map_err(|error| error.to_string());
    }
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let opened = Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        opened.set(true);
        Ok(create(&creation.egui_ctx, creation.winit_window().cloned()))
    });
    // winit and eframe panic when a library is missing or the driver offers no pixel format.
    let cause =
        match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Pasu", options, create)))
        {
            Ok(Ok(())) => return Ok(()),
            // In full it lists every setting that was asked for.
            Ok(Err(eframe::Error::NoGlutinConfigs(_, error))) => {
                format!("no OpenGL pixel format: {error}")
            }
            Ok(Err(error)) => without_source_location(&error.to_string()).to_owned(),
            Err(panic) if opened.get() => panic::resume_unwind(panic),
            Err(panic) => panic_message(&*panic).to_owned(),
        };
    if !opened.get() {
        #[cfg(target_os = "linux")]
        super::fallback::restart(&cause);
        #[cfg(windows)]
        super::software::restart();
    }
    Err(cause)
}

fn panic_message(panic: &dyn Any) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

/// winit begins its errors with the file and line that raised them, which tell a player nothing.
fn without_source_location(error: &str) -> &str {
    let after_file = error.split_once(".rs:").map(|(_, rest)| rest);
    after_file.and_then(|rest| rest.split_once(": ")).map_or(error, |(_line, cause)| cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_is_told_without_the_source_file_that_raised_it() {
        let raised = "winit error: os error at winit/src/mod.rs:89: no compositor: wayland-0";
        assert_eq!(without_source_location(raised), "no compositor: wayland-0");
        assert_eq!(without_source_location("glutin error: not found"), "glutin error: not found");
    }
}
