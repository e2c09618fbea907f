//! Starting the window: the command line and eframe.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use winit::window::Window;

use super::{clipboard, files, placement};
use crate::app::action::Request;
use crate::app::i18n::{self, tr};
use crate::app::platform::{self, ControlClick, SystemRequests};
use crate::app::profile::Profile;
use crate::app::profile::settings::Settings;
use crate::app::sound::Speaker;
use crate::app::{App, Host};
use crate::cli::parse_arguments;
use crate::store::{Folders, json_file};

/// Play and study Pallankuli and Deviyan Keliya.
#[derive(Parser)]
#[command(name = "pasu", version)]
struct Arguments {
    /// A game file to open
    file: Option<PathBuf>,
}

struct RunningApp {
    app: App,
    requests: SystemRequests,
    window: Option<Arc<Window>>,
    control_click: ControlClick,
    /// In seconds. Unlike egui's clock, it goes on while the window has no frames.
    now: f64,
}

impl RunningApp {
    fn show(&mut self, ui: &mut egui::Ui) {
        // A dialog belongs to the game that it was opened for, so the next game waits until it
        // closes.
        if !self.app.is_modal()
            && let Some(path) = self.requests.take_file()
        {
            self.app.apply(Request::Open(path).into());
        }
        let has_screen_reader = ui.ctx().has_accesskit_node(egui::accesskit_root_id());
        self.app.announcer.describes_focus = has_screen_reader && platform::has_old_orca();
        self.app.show(ui);
        self.requests.set_asks_before_quitting(self.app.asks_before_quitting());
    }
}

impl platform::Program for RunningApp {
    #[cfg(windows)]
    fn frame(&mut self, ui: &mut egui::Ui) {
        self.app.answer_close_request();
        self.show(ui);
    }
}

impl eframe::App for RunningApp {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.app.answer_close_request();
        let is_in_frame = ctx.input(|input| input.time) >= self.now;
        if !is_in_frame {
            self.app.go_on_unseen(Duration::from_secs_f64(self.now));
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        self.now = input.time.unwrap_or(self.now);
        if !cfg!(target_os = "macos") {
            return;
        }
        input.events.iter_mut().for_each(|event| self.control_click.turn_into_right_click(event));
        // On macOS egui asks only once whether the window is maximized, as asking can hang a window
        // with no title bar.
        if let Some(viewport) = input.viewports.get_mut(&egui::ViewportId::ROOT)
            && viewport.fullscreen != Some(true)
        {
            viewport.maximized = self.window.as_deref().map(Window::is_maximized);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}

/// Empty on a Mac, where the Dock then keeps the bundle's own. eframe would give AppKit pixels that
/// it goes on to free.
fn icon() -> egui::IconData {
    if cfg!(target_os = "macos") {
        return egui::IconData::default();
    }
    eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon/pasu-256.png"))
        .unwrap_or_default()
}

/// The `pasu` program.
pub fn run() -> ExitCode {
    platform::attach_console();
    let arguments = parse_arguments::<Arguments>();
    let requests = platform::listen();
    let folders = Folders::of_user();
    // Only a start that gets a window may set a damaged file aside, as only it can say so.
    let settings: Settings =
        json_file::read_in_place(&folders.settings()).ok().flatten().unwrap_or_default();
    let system_language = i18n::best_language(sys_locale::get_locales());
    i18n::set_language(settings.language.unwrap_or(system_language));

    let geometry = settings.window;
    let viewport = placement::builder(geometry).with_icon(icon());
    let create: platform::Create<'_> = Box::new(|ctx, window| {
        if let Some(window) = &window {
            placement::place(window, geometry, ctx);
        }
        let native_dialog = files::native_dialog(window.clone());
        let host = Host {
            profile: Profile::load(folders),
            system_language,
            native_dialog,
            browser: platform::open_in_browser,
            clipboard: clipboard::system_clipboard(),
            speaker: Some(Speaker::default()),
        };
        let mut app = App::new(ctx, host);
        if let Some(path) = arguments.file {
            app.apply(Request::Open(path).into());
        }
        #[cfg(all(unix, not(target_os = "macos")))]
        crate::app::theme::follow_desktop(ctx.clone());
        requests.wake_with(ctx.clone());
        Box::new(RunningApp {
            app,
            requests,
            window,
            control_click: ControlClick::default(),
            now: 0.0,
        })
    });
    match platform::run_window(viewport, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            platform::fail_to_start(&tr!("cannot-start"), &tr!("cannot-start-text", cause = cause));
            ExitCode::FAILURE
        }
    }
}
