//! Waiting for a disk, for an export, or for work to end before quitting, with the window alive.

use std::time::{Duration, Instant};

use egui::{Ui, ViewportCommand};

use crate::app::App;
use crate::app::action::{Action, Cx, Request};
use crate::app::dialogs::{self, Dialog};
use crate::app::i18n::tr;
use crate::app::library::batch_progress;
use crate::app::theme::space;
use crate::app::widgets::progress_bar;
use crate::library::{Batch, Librarian};

/// A shorter wait is not worth a word.
const NOTICEABLE: Duration = Duration::from_millis(600);
/// How often an export's progress is drawn.
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quitting {
    No,
    /// For the work under way to end, since then.
    Waiting(Instant),
    Now,
}

/// What the window is visibly waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    Disk,
    Export { percent_done: u8 },
    EndOfWork,
}

impl App {
    fn has_work(&self) -> bool {
        !self.exports.is_empty() || self.session.is_writing()
    }

    /// Whether quitting is more than closing the window.
    pub(crate) fn asks_before_quitting(&self) -> bool {
        self.has_work() || self.session.asks_before_leaving()
    }

    pub(super) fn quit(&mut self) {
        // A review can be taken up another time.
        if let Some((Batch::Review(_), _)) = self.session.librarian().running() {
            self.session.request(Request::StopBatch);
        }
        self.session.keep_changes();
        self.quitting = Quitting::Waiting(Instant::now());
        self.go_on_quitting();
    }

    pub(super) fn quit_now(&mut self) {
        self.quitting = Quitting::No;
        self.session.request(Request::StopWaiting);
        self.apply(Request::Quit.into());
    }

    pub(super) fn close_window(&mut self) {
        self.quitting = Quitting::Now;
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// `dialogs_before` is how many were open before the other threads were last heard. The window
    /// stays open to say that some of the work has failed.
    pub(crate) fn follow_quitting(&mut self, dialogs_before: usize) {
        if matches!(self.quitting, Quitting::Waiting(_)) && self.dialogs.len() > dialogs_before {
            self.quitting = Quitting::No;
        }
        self.go_on_quitting();
    }

    fn go_on_quitting(&mut self) {
        if matches!(self.quitting, Quitting::Waiting(_)) && !self.has_work() {
            self.quit_now();
        }
    }

    /// `None` while there is none, or it is too short to show.
    pub(crate) fn wait(&self) -> Option<Wait> {
        let (wait, time) = match self.quitting {
            Quitting::Waiting(since) => (Wait::EndOfWork, since.elapsed()),
            Quitting::No | Quitting::Now => match self.exports.first() {
                Some(export) => {
                    (Wait::Export { percent_done: export.percent_done() }, export.began.elapsed())
                }
                None => (Wait::Disk, self.session.waited()?),
            },
        };
        let Some(left) = NOTICEABLE.checked_sub(time) else { return Some(wait) };
        self.ctx.request_repaint_after(left);
        None
    }
}

impl Wait {
    /// Says whether the player still waits.
    pub(crate) fn show(self, ui: &Ui, librarian: &Librarian, cx: &mut Cx<'_>) -> bool {
        let stays = dialogs::show(&mut WaitDialog(self, librarian), ui.ctx(), cx);
        match self {
            Self::Disk if !stays => cx.act(Request::StopWaiting),
            Self::Export { .. } if !stays => cx.act(Action::StopExports),
            _ => {}
        }
        stays
    }
}

struct WaitDialog<'a>(Wait, &'a Librarian);

impl Dialog for WaitDialog<'_> {
    fn title(&self) -> String {
        match self.0 {
            Wait::Disk => tr!("wait-disk"),
            Wait::Export { .. } => tr!("wait-export"),
            Wait::EndOfWork => tr!("wait-work"),
        }
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        let text = match self.0 {
            Wait::Disk => tr!("wait-disk-text"),
            Wait::EndOfWork => tr!("wait-work-text"),
            Wait::Export { percent_done } => {
                let bar = progress_bar(ui, f32::from(percent_done) / 100.0);
                ui.add(bar.desired_height(space::LARGE)).accessible_name(self.title());
                return ui.ctx().request_repaint_after(BETWEEN_LOOKS);
            }
        };
        ui.label(text);
        ui.horizontal(|ui| batch_progress(ui, self.1));
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.0 == Wait::EndOfWork && ui.button(tr!("wait-quit-now")).clicked() {
            cx.act(Action::QuitNow);
        }
        let is_export = matches!(self.0, Wait::Export { .. });
        if ui.button(if is_export { tr!("library-stop") } else { tr!("cancel") }).clicked() {
            ui.close();
        }
    }
}
