//! Asking for a file: through the system's dialog, or Pasu's own where the system has none.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Ui};
use winit::window::Window;

use super::browser::Browser;
use crate::app::action::Cx;
use crate::app::dialogs::{self, Dialog};
use crate::app::i18n::tr;
use crate::play::{Job, Waker};

/// With no desktop portal and no zenity, rfd answers as if the dialog had been cancelled. Nobody
/// can cancel one this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub(crate) title: String,
    pub(crate) folder: Option<PathBuf>,
    pub(crate) extensions: &'static [&'static str],
    /// The name to offer for a new file. `None` asks for one that exists.
    pub(crate) new_name: Option<String>,
}

/// Prepares a system dialog on the window's thread. The result shows it, and blocks until it
/// closes.
pub(crate) type NativeDialog = Box<dyn Fn(&Request) -> Box<dyn FnOnce() -> Option<PathBuf> + Send>>;

pub(crate) fn native_dialog(parent: Option<Arc<Window>>) -> NativeDialog {
    Box::new(move |request| {
        let kinds =
            request.extensions.iter().map(|extension| format!("*.{extension}")).collect::<Vec<_>>();
        let mut dialog = rfd::FileDialog::new()
            .set_title(&request.title)
            .add_filter(kinds.join(", "), request.extensions);
        if let Some(parent) = &parent {
            dialog = dialog.set_parent(parent);
        }
        if let Some(folder) = &request.folder {
            dialog = dialog.set_directory(folder);
        }
        if let Some(name) = &request.new_name {
            let dialog = dialog.set_file_name(name);
            return Box::new(|| dialog.save_file());
        }
        // A game that came through a chat program may have any extension. macOS merges filters.
        let dialog = if cfg!(target_os = "macos") {
            dialog
        } else {
            dialog.add_filter(tr!("all-files"), &["*"])
        };
        Box::new(|| dialog.pick_file())
    })
}

pub(super) enum Chosen {
    Nothing,
    /// `confirmed`: the dialog has itself asked before replacing this file.
    Path {
        path: PathBuf,
        confirmed: bool,
    },
}

pub(super) enum Chooser {
    Native(Waiting),
    Own(Browser),
    Cancelled,
}

/// Shown while the system's dialog is open, in case it is out of sight or never comes.
pub(super) struct Waiting {
    request: Request,
    job: Job<(Option<PathBuf>, Duration)>,
    gave_up: bool,
}

impl Chooser {
    pub(super) fn open(request: Request, native: &NativeDialog, waker: &Waker) -> Self {
        let dialog = native(&request);
        let job = Job::spawn(waker, |worker| {
            let opened = Instant::now();
            worker.report((dialog(), opened.elapsed()));
        });
        Self::Native(Waiting { request, job, gave_up: false })
    }

    pub(super) fn show(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        let stays = match self {
            Self::Native(waiting) => dialogs::show(waiting, ctx, cx),
            Self::Own(browser) => dialogs::show(browser, ctx, cx),
            Self::Cancelled => false,
        };
        if !stays {
            *self = Self::Cancelled;
        }
    }

    pub(super) fn poll(&mut self) -> Option<Chosen> {
        let waiting = match self {
            Self::Native(waiting) => waiting,
            Self::Own(browser) => {
                return browser.take_choice().map(|path| Chosen::Path { path, confirmed: false });
            }
            Self::Cancelled => return Some(Chosen::Nothing),
        };
        match waiting.job.poll() {
            Some((Some(path), _)) => return Some(Chosen::Path { path, confirmed: true }),
            Some((None, time)) if time >= QUICKEST_CANCEL => return Some(Chosen::Nothing),
            None if !waiting.gave_up && !waiting.job.is_finished() => {}
            _ => *self = Self::Own(Browser::new(waiting.request.clone())),
        }
        None
    }
}

impl Dialog for Waiting {
    fn title(&self) -> String {
        self.request.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        ui.label(tr!("chooser-waiting"));
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        if ui.button(tr!("chooser-use-own")).clicked() {
            self.gave_up = true;
        }
    }
}
