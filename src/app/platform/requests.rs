//! What the system asks of the running program, and not of its window.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, ViewportCommand};

/// On macOS, files opened from Finder and Quit from the menu or the Dock. Other systems pass a file
/// as an argument and close the window, so there nothing arrives.
#[derive(Clone, Default)]
pub(crate) struct SystemRequests(Arc<Mutex<Inbox>>);

#[derive(Default)]
struct Inbox {
    file: Option<PathBuf>,
    window: Option<Context>,
    asks_before_quitting: bool,
}

impl SystemRequests {
    /// Names the window that is to hear of requests.
    pub(crate) fn wake_with(&self, ctx: Context) {
        self.0.lock().window = Some(ctx);
    }

    /// The latest file that has arrived since the last call.
    pub(crate) fn take_file(&self) -> Option<PathBuf> {
        mem::take(&mut self.0.lock().file)
    }

    /// The system wants its answer to Quit at once, so it has to be ready.
    pub(crate) fn set_asks_before_quitting(&self, asks: bool) {
        self.0.lock().asks_before_quitting = asks;
    }
}

#[cfg_attr(not(any(target_os = "macos", test)), expect(dead_code, reason = "only macOS asks"))]
impl SystemRequests {
    pub(super) fn open(&self, path: PathBuf) {
        let mut inbox = self.0.lock();
        inbox.file = Some(path);
        if let Some(window) = &inbox.window {
            come_forward(window);
        }
    }

    /// Whether the system may end Pasu now. If not, the window is closed as by its own button, and
    /// puts its question.
    pub(super) fn quit(&self) -> bool {
        let inbox = self.0.lock();
        let asking = inbox.window.as_ref().filter(|_| inbox.asks_before_quitting);
        asking.inspect(|window| window.send_viewport_cmd(ViewportCommand::Close)).is_none()
    }
}

/// Brings a window that is minimised or covered into view.
pub(crate) fn come_forward(window: &Context) {
    window.send_viewport_cmd(ViewportCommand::Minimized(false));
    window.send_viewport_cmd(ViewportCommand::Focus);
}

#[cfg(test)]
mod tests {
    use egui::{RawInput, ViewportId};

    use super::*;

    fn commands(window: &Context) -> Vec<ViewportCommand> {
        let mut output = window.run_logic(&RawInput::default(), |_| {});
        output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
    }

    #[test]
    fn a_file_is_handed_over_once_and_brings_the_window_into_view() {
        let (requests, window) = (SystemRequests::default(), Context::default());
        requests.open("first.pasu".into());
        requests.wake_with(window.clone());
        assert_eq!([requests.take_file(), requests.take_file()], [Some("first.pasu".into()), None]);
        requests.open("second.pasu".into());
        assert_eq!(commands(&window), [ViewportCommand::Minimized(false), ViewportCommand::Focus]);
    }

    #[test]
    fn quit_goes_by_way_of_the_window_only_if_there_is_something_to_ask() {
        let (requests, window) = (SystemRequests::default(), Context::default());
        requests.wake_with(window.clone());
        assert_eq!((requests.quit(), commands(&window)), (true, vec![]));
        requests.set_asks_before_quitting(true);
        assert_eq!((requests.quit(), commands(&window)), (false, vec![ViewportCommand::Close]));
    }
}
