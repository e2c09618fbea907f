//! The window of a Windows computer with no OpenGL 2: Pasu paints each pixel itself.
//!
//! eframe cannot do without a graphics driver, so this takes its place between winit and egui.

use std::error::Error;
use std::num::NonZero;
use std::process::{self, Command};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, mem};

use eframe::UserEvent;
use egui::{
    ClippedPrimitive, Context, Event, ViewportBuilder, ViewportCommand, ViewportEvent, ViewportId,
    ViewportInfo,
};
use egui_system_font_provider::SystemFontProvider;
use egui_winit::ActionRequested;
use egui_winit::accesskit_winit::WindowEvent as ReaderEvent;
use softbuffer::{SoftBufferError, Surface};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::platform::windows::WindowExtWindows;
use winit::window::{Icon, Window, WindowId};

use super::canvas::Canvas;
use super::program::{Create, Program};

const VARIABLE: &str = "PASU_NO_OPENGL";
/// No screen sets the pace here.
const SHORTEST_FRAME: Duration = Duration::from_micros(16_667);
/// In pixels, as a modest graphics card would allow.
const LARGEST_TEXTURE: Option<usize> = Some(8192);

pub(super) fn is_wanted() -> bool {
    env::var_os(VARIABLE).is_some_and(|value| value == "1")
}

/// A process gets one event loop, and eframe has used it, so this hands over to a new process.
/// Returns only if none can be started.
pub(super) fn restart() {
    let Ok(program) = env::current_exe() else { return };
    if Command::new(program).args(env::args_os().skip(1)).env(VARIABLE, "1").spawn().is_ok() {
        process::exit(0);
    }
}

/// Runs the window until it is closed.
pub(super) fn run(viewport: ViewportBuilder, create: Create<'_>) -> Result<(), Box<dyn Error>> {
    let event_loop = EventLoop::with_user_event().build()?;
    let proxy = event_loop.create_proxy();
    let mut stage = Stage::Waiting(Box::new(|event_loop| {
        SoftwareWindow::open(event_loop, proxy, viewport, create)
    }));
    event_loop.run_app(&mut stage)?;
    if let Stage::Failed(error) = stage { Err(error) } else { Ok(()) }
}

type Open<'a> = Box<dyn FnOnce(&ActiveEventLoop) -> Result<SoftwareWindow, Box<dyn Error>> + 'a>;

/// winit opens a window only once its loop is running.
enum Stage<'a> {
    Waiting(Open<'a>),
    Open(Box<SoftwareWindow>),
    Failed(Box<dyn Error>),
    Closed,
}

impl ApplicationHandler<UserEvent> for Stage<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        *self = match mem::replace(self, Self::Closed) {
            Self::Waiting(open) => {
                open(event_loop).map(Box::new).map_or_else(Self::Failed, Self::Open)
            }
            later => later,
        };
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Self::Open(window) = self {
            window.on_window_event(&event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        if let Self::Open(window) = self {
            window.on_user_event(event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Self::Open(window) = self else { return event_loop.exit() };
        if window.next_frame().is_some_and(|due| due <= Instant::now()) {
            window.frame();
        }
        if window.is_closed {
            window.program.on_exit(None);
            *self = Self::Closed;
            return event_loop.exit();
        }
        let wait = window.next_frame().map_or(ControlFlow::Wait, ControlFlow::WaitUntil);
        event_loop.set_control_flow(wait);
    }
}

struct SoftwareWindow {
    program: Box<dyn Program>,
    window: Arc<Window>,
    egui: egui_winit::State,
    info: ViewportInfo,
    canvas: Canvas,
    surface: Surface<Arc<Window>, Arc<Window>>,
    last_frame: Instant,
    frame_wanted: Option<Instant>,
    is_closed: bool,
}

impl SoftwareWindow {
    fn open(
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<UserEvent>,
        viewport: ViewportBuilder,
        create: Create<'_>,
    ) -> Result<Self, Box<dyn Error>> {
        let ctx = Context::default();
        ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
        // A screen reader's adapter must be there before the window is seen.
        let hidden = viewport.with_visible(false);
        let window = Arc::new(egui_winit::create_window(&ctx, event_loop, &hidden)?);
        let icon = hidden.icon.map(|it| Icon::from_rgba(it.rgba.clone(), it.width, it.height));
        window.set_taskbar_icon(icon.and_then(Result::ok));
        let surface = Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let (root, scale) = (ViewportId::ROOT, Some(window.scale_factor() as f32));
        let mut egui = egui_winit::State::new(
            ctx.clone(),
            root,
            &window,
            scale,
            window.theme(),
            LARGEST_TEXTURE,
        );
        egui.init_accesskit(event_loop, &window, proxy.clone());
        ctx.set_request_repaint_callback(move |request| {
            let Some(when) = Instant::now().checked_add(request.delay) else { return };
            let cumulative_pass_nr = request.current_cumulative_pass_nr;
            let event = UserEvent::RequestRepaint { viewport_id: root, when, cumulative_pass_nr };
            proxy.send_event(event).ok();
        });
        ctx.send_viewport_cmd(ViewportCommand::Visible(true));
        Ok(Self {
            program: create(&ctx, Some(window.clone())),
            window,
            egui,
            info: ViewportInfo::default(),
            canvas: Canvas::default(),
            surface,
            last_frame: Instant::now(),
            frame_wanted: Some(Instant::now()),
            is_closed: false,
        })
    }

    fn want_frame(&mut self, when: Instant) {
        self.frame_wanted = Some(self.frame_wanted.map_or(when, |wanted| wanted.min(when)));
    }

    fn next_frame(&self) -> Option<Instant> {
        self.frame_wanted.map(|wanted| wanted.max(self.last_frame + SHORTEST_FRAME))
    }

    fn on_window_event(&mut self, event: &WindowEvent) {
        if self.egui.on_window_event(&self.window, event).repaint {
            self.want_frame(Instant::now());
        }
        match event {
            WindowEvent::CloseRequested => self.info.events.push(ViewportEvent::Close),
            // While an edge of the window is dragged, Windows lets nothing else through.
            WindowEvent::RedrawRequested if !self.is_closed => self.frame(),
            _ => {}
        }
    }

    fn on_user_event(&mut self, event: UserEvent) {
        match event {
            UserEvent::RequestRepaint { when, .. } => return self.want_frame(when),
            UserEvent::AccessKitActionRequest(event) => match event.window_event {
                ReaderEvent::InitialTreeRequested => self.egui.egui_ctx().enable_accesskit(),
                ReaderEvent::ActionRequested(asked) => self.egui.on_accesskit_action_request(asked),
                ReaderEvent::AccessibilityDeactivated => self.egui.egui_ctx().disable_accesskit(),
            },
        }
        self.want_frame(Instant::now());
    }

    fn frame(&mut self) {
        (self.last_frame, self.frame_wanted) = (Instant::now(), None);
        let ctx = self.egui.egui_ctx().clone();
        // A minimised window would seem to have stopped being maximised.
        let is_minimised = self.window.is_minimized() == Some(true);
        if !is_minimised {
            egui_winit::update_viewport_info(&mut self.info, &ctx, &self.window, false);
        }
        let mut input = self.egui.take_egui_input(&self.window);
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        let is_closing = mem::take(&mut self.info.events).contains(&ViewportEvent::Close);

        let mut output = ctx.run_ui(input, |ui| self.program.frame(ui));

        self.canvas.update(&mut output.textures_delta);
        if !is_minimised {
            let scale = output.pixels_per_point;
            // A locked screen can refuse a frame. The game goes on, and Windows will ask again.
            self.paint(&ctx.tessellate(output.shapes, scale), scale).ok();
        }
        self.egui.handle_platform_output(&self.window, output.platform_output);
        let viewport = output.viewport_output.remove(&ViewportId::ROOT);
        let commands = viewport.map(|viewport| viewport.commands).unwrap_or_default();
        self.is_closed |= is_closing && !commands.contains(&ViewportCommand::CancelClose);
        self.obey(&ctx, commands);
    }

    fn paint(&mut self, frame: &[ClippedPrimitive], scale: f32) -> Result<(), SoftBufferError> {
        let size = self.window.inner_size();
        let (Some(width), Some(height)) = (NonZero::new(size.width), NonZero::new(size.height))
        else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut pixels = self.surface.buffer_mut()?;
        self.canvas.paint(frame, scale, &mut pixels, size.width as usize);
        pixels.present()
    }

    fn obey(&mut self, ctx: &Context, commands: Vec<ViewportCommand>) {
        let (info, mut left) = (&mut self.info, Vec::new());
        egui_winit::process_viewport_commands(ctx, info, commands, &self.window, &mut left);
        if left.iter().any(|action| matches!(action, ActionRequested::Paste))
            && let Some(text) = self.egui.clipboard_text()
        {
            self.egui.egui_input_mut().events.push(Event::Paste(text.replace("\r\n", "\n")));
        }
    }
}
