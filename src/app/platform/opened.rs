//! Files that the system asks the running program to open.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;

use egui::mutex::Mutex;

/// Files opened from Finder, at launch or later. Other systems pass a file as an argument, so there
/// it stays empty.
#[derive(Clone, Default)]
pub(crate) struct OpenedFiles(Arc<Mutex<Inbox>>);

#[derive(Default)]
struct Inbox {
    paths: Vec<PathBuf>,
    window: Option<egui::Context>,
}

impl OpenedFiles {
    /// Call this on the main thread before the event loop starts, or the file that launched Pasu is
    /// missed.
    pub(crate) fn listen() -> Self {
        let files = Self::default();
        #[cfg(target_os = "macos")]
        super::finder::deliver_to(files.clone());
        files
    }

    /// Has an idle window draw a frame when a file arrives.
    pub(crate) fn wake_with(&self, ctx: egui::Context) {
        self.0.lock().window = Some(ctx);
    }

    /// The files that have arrived since the last call, oldest first.
    pub(crate) fn take(&self) -> Vec<PathBuf> {
        mem::take(&mut self.0.lock().paths)
    }

    #[cfg(any(target_os = "macos", test))]
    pub(super) fn deliver(&self, path: PathBuf) {
        let mut inbox = self.0.lock();
        inbox.paths.push(path);
        if let Some(window) = &inbox.window {
            window.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_arrives_before_the_window_is_handed_over_once() {
        let files = OpenedFiles::default();
        files.deliver("first.pasu".into());
        files.wake_with(egui::Context::default());
        files.deliver("second.pasu".into());
        assert_eq!(files.take(), ["first.pasu", "second.pasu"].map(PathBuf::from));
        assert!(files.take().is_empty());
    }
}
