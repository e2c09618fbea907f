//! Asking for a file: through the system's dialog, or Pasu's own where the system has none.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Context, Event, Ui};
use winit::window::Window;

use super::browser::Browser;
use super::wanted::Wanted;
use crate::app::action::Cx;
use crate::app::dialogs::{self, Dialog};
use crate::app::i18n::tr;
use crate::job::{Job, Waker};

/// Nobody can cancel a dialog this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

impl Wanted {
    /// A game that came through a chat program may have any extension, so Open must be able to show
    /// every file. Where the system merges all filters into one, that means having none.
    fn filters(&self, are_merged: bool) -> Vec<(String, &'static [&'static str])> {
        let patterns: Vec<_> = self.extensions.iter().map(|ending| format!("*.{ending}")).collect();
        let usual = (patterns.join(", "), self.extensions);
        match self.new_name {
            Some(_) => vec![usual],
            None if are_merged => Vec::new(),
            None => vec![usual, (tr!("all-files"), &["*"])],
        }
    }
}

/// Whether a dialog that gave no file was cancelled. On Linux rfd gives the same answer when none
/// could be shown, however long it took to fail; but to cancel one, a person has to leave the window.
fn was_cancelled(open_for: Duration, window_was_left: bool) -> bool {
    open_for >= QUICKEST_CANCEL && (window_was_left || !cfg!(target_os = "linux"))
}

/// Prepares a system dialog on the window's thread. The result shows it, and blocks until it
/// closes.
pub(crate) type NativeDialog = Box<dyn Fn(&Wanted) -> Box<dyn FnOnce() -> Option<PathBuf> + Send>>;

pub(crate) fn native_dialog(parent: Option<Arc<Window>>) -> NativeDialog {
    Box::new(move |wanted| {
        let mut dialog = rfd::FileDialog::new().set_title(&wanted.title);
        if let Some(parent) = &parent {
            dialog = dialog.set_parent(parent);
        }
        if let Some(folder) = &wanted.folder {
            dialog = dialog.set_directory(folder);
        }
        if wanted.is_for_folder() {
            return Box::new(|| dialog.pick_folder());
        }
        for (name, extensions) in wanted.filters(cfg!(target_os = "macos")) {
            dialog = dialog.add_filter(name, extensions);
        }
        match &wanted.new_name {
            Some(name) => {
                let dialog = dialog.set_file_name(name);
                Box::new(|| dialog.save_file())
            }
            None => Box::new(|| dialog.pick_file()),
        }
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

pub(super) enum FileChooser {
    Native(Waiting),
    Own(Box<Browser>),
    Cancelled,
}

/// Shown while the system's dialog is open, in case it is out of sight or never comes.
pub(super) struct Waiting {
    wanted: Wanted,
    job: Job<(Option<PathBuf>, Duration)>,
    gave_up: bool,
    window_was_left: bool,
}

impl FileChooser {
    pub(super) fn open(wanted: Wanted, native: &NativeDialog, waker: &Waker) -> Self {
        let dialog = native(&wanted);
        let job = Job::run(waker, |_| {
            let opened = Instant::now();
            (dialog(), opened.elapsed())
        });
        Self::Native(Waiting { wanted, job, gave_up: false, window_was_left: false })
    }

    pub(super) fn show(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        let stays = match self {
            Self::Native(waiting) => dialogs::show(waiting, ctx, cx),
            Self::Own(browser) => dialogs::show(&mut **browser, ctx, cx),
            Self::Cancelled => false,
        };
        if !stays {
            *self = Self::Cancelled;
        }
    }

    pub(super) fn poll(&mut self, waker: &Waker) -> Option<Chosen> {
        let waiting = match self {
            Self::Native(waiting) => waiting,
            Self::Own(browser) => {
                return browser.take_choice().map(|path| Chosen::Path { path, confirmed: false });
            }
            Self::Cancelled => return Some(Chosen::Nothing),
        };
        match waiting.job.poll() {
            Ok(Some((Some(path), _))) => return Some(Chosen::Path { path, confirmed: true }),
            Ok(Some((None, time))) if was_cancelled(time, waiting.window_was_left) => {
                return Some(Chosen::Nothing);
            }
            Ok(None) if !waiting.gave_up => {}
            _ => *self = Self::Own(Box::new(Browser::new(waiting.wanted.clone(), waker))),
        }
        None
    }
}

impl Dialog for Waiting {
    fn title(&self) -> String {
        self.wanted.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        self.window_was_left |=
            ui.input(|input| !input.focused || input.events.contains(&Event::WindowFocused(false)));
        ui.label(tr!("chooser-waiting"));
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        if ui.button(tr!("chooser-use-own")).clicked() {
            self.gave_up = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn open_can_pick_a_game_with_any_extension() {
        let open =
            Wanted { title: String::new(), folder: None, extensions: &["pasu"], new_name: None };
        let save = Wanted { new_name: Some("game.pasu".to_owned()), ..open.clone() };
        let offered = |wanted: &Wanted, are_merged| -> Vec<&str> {
            wanted
                .filters(are_merged)
                .into_iter()
                .flat_map(|(_, endings)| endings.to_vec())
                .collect()
        };
        assert_eq!(offered(&open, false), ["pasu", "*"]);
        assert!(offered(&open, true).is_empty());
        assert_eq!(offered(&save, true), ["pasu"]);
    }

    #[test]
    fn a_dialog_that_never_took_the_focus_was_not_cancelled_however_long_it_took() {
        let long = Duration::from_secs(25);
        assert!(was_cancelled(long, true));
        assert!(!was_cancelled(Duration::ZERO, true));
        assert_eq!(was_cancelled(long, false), !cfg!(target_os = "linux"));
    }
}
