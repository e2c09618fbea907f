//! What each way of opening a window is given to run.

use std::sync::Arc;

use egui::Context;
use winit::window::Window;

pub(crate) trait Program: eframe::App {
    /// A whole frame, for a window that eframe does not run.
    #[cfg(windows)]
    fn frame(&mut self, ui: &mut egui::Ui);
}

pub(crate) type Create<'a> =
    Box<dyn FnOnce(&Context, Option<Arc<Window>>) -> Box<dyn Program> + 'a>;
