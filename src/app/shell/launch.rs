//! Starting the window: the command line and eframe.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use super::{files, window};
use crate::app::action::Action;
use crate::app::i18n::{self, tr};
use crate::app::platform::{self, OpenedFiles};
use crate::app::profile::{Folders, Profile};
use crate::app::sound::Speaker;
use crate::app::{App, Host, theme};

/// Play and study Pallankuli and Deviyan Keliya.
#[derive(Parser)]
#[command(name = "pasu", version)]
struct Arguments {
    /// A game file to open
    file: Option<PathBuf>,
}

struct Program {
    app: App,
    opened_files: OpenedFiles,
}

impl eframe::App for Program {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // A dialog belongs to the game that it was opened for, so the next game waits until it
        // closes.
        if !self.app.is_modal()
            && let Some(path) = self.opened_files.take().pop()
        {
            self.app.apply(Action::OpenPath(path));
        }
        self.app.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}

/// The `pasu` program.
pub fn run() -> ExitCode {
    platform::attach_console();
    let arguments = Arguments::parse();
    let opened_files = OpenedFiles::listen();
    let profile = Profile::load(Folders::of_user());
    let system_language = i18n::best_language(sys_locale::get_locales());
    i18n::set_language(profile.settings.language.unwrap_or(system_language));

    let mut viewport = window::builder(profile.settings.window);
    if let Ok(icon) =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon/pasu-256.png"))
    {
        viewport = viewport.with_icon(icon);
    }
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let native_dialog = files::native_dialog(creation.winit_window().cloned());
        let host =
            Host { profile, system_language, native_dialog, speaker: Some(Speaker::default()) };
        let mut app = App::new(&creation.egui_ctx, host);
        if let Some(path) = arguments.file {
            app.apply(Action::OpenPath(path));
        }
        theme::follow_desktop(creation.egui_ctx.clone());
        opened_files.wake_with(creation.egui_ctx.clone());
        Ok(Box::new(Program { app, opened_files }))
    });
    match platform::run_window(options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            platform::fail_to_start(&tr!("cannot-start"), &tr!("cannot-start-text", cause = cause));
            ExitCode::FAILURE
        }
    }
}
