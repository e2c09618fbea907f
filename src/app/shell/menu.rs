//! The bar along the top: the menus, and the switch between playing and studying.

use egui::{Align, Frame, Layout, MenuBar, Panel, Ui};

use crate::app::action::shortcuts;
use crate::app::action::{
    Action, ActivityKind, BoardCommand, Clipping, Cx, DialogKind, LibraryAction, Request,
};
use crate::app::game::Screen;
use crate::app::i18n::{language, tr};
use crate::app::library::warning_button;
use crate::app::profile::settings::Zoom;
use crate::app::theme::{Palette, control, is_cramped, margin, regular, space, text_size};
use crate::app::widgets::{self, Icon, IconButton};
use crate::play::{Command, Mode};
use crate::record::Ending;
use crate::session::{Session, file_name};
use crate::store::StoredPath;

/// The width that the bar needs in the widest language.
const ROOM_FOR_BAR: f32 = 680.0;

/// Shows the items of one menu.
type Items<M> = fn(&mut M, &mut Ui);

pub(crate) struct Menus<'a, 'cx> {
    pub(crate) cx: &'a mut Cx<'cx>,
    pub(crate) allows: &'a dyn Fn(&Action) -> bool,
    /// The mode of the game on the screen, if one is.
    pub(crate) mode: Option<Mode>,
    pub(crate) session: &'a Session<dyn Screen>,
}

impl Menus<'_, '_> {
    pub(crate) fn show(mut self, ui: &mut Ui) {
        let frame = Frame::new()
            .fill(Palette::of(ui.ctx()).panel)
            .inner_margin(margin(space::LARGE, space::SMALL));
        Panel::top("menus").frame(frame).show(ui, |ui| {
            let focus = Palette::of(ui.ctx()).focus;
            let is_narrow = ui.available_width() < ROOM_FOR_BAR;
            let roomy = move |style: &mut egui::Style| {
                egui::containers::menu::menu_style(style);
                style.spacing.button_padding = control::COMPACT_PADDING;
                style.spacing.item_spacing = egui::vec2(space::SMALL, space::HAIR);
                style.spacing.interact_size.y = control::COMPACT_HEIGHT;
                style.visuals.widgets.active.bg_stroke = (2.0, focus).into();
                if is_narrow {
                    style.spacing.button_padding.x = space::SMALL;
                    style.override_font_id = Some(regular(text_size::SMALL));
                }
                style.wrap_mode = Some(egui::TextWrapMode::Extend);
            };
            let config = egui::containers::menu::MenuConfig::new().style(roomy);
            MenuBar::new().style(roomy).config(config).ui(ui, |ui| {
                self.icon(ui, Icon::Home, tr!("home"), Action::Home);
                self.icon(ui, Icon::Games, tr!("my-games"), LibraryAction::ShowGames.into());
                self.menus(ui);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.icon(
                        ui,
                        Icon::Settings,
                        tr!("settings"),
                        Action::Show(DialogKind::Settings),
                    );
                    self.modes(ui);
                    warning_button(ui, self.session.librarian());
                });
            });
        });
    }

    /// A cramped window has room for only one, which holds them all.
    fn menus(&mut self, ui: &mut Ui) {
        let menus: [(String, Items<Self>); _] = [
            (tr!("menu-game"), Self::game),
            (tr!("menu-edit"), Self::edit),
            (tr!("menu-view"), Self::view),
            (tr!("menu-learn"), Self::learn),
        ];
        let is_one = is_cramped(ui.ctx());
        for (index, group) in menus.chunks(if is_one { menus.len() } else { 1 }).enumerate() {
            let title = if is_one { tr!("menu-all") } else { group[0].0.clone() };
            let items = |ui: &mut Ui| {
                for (title, items) in group {
                    if is_one {
                        widgets::strong(ui, title);
                    }
                    items(self, ui);
                }
            };
            if ui.menu_button(title, |ui| scrolled(ui, items)).response.clicked() && index == 0 {
                let recent = self.cx.settings.recent.iter().map(|path| path.0.clone());
                self.cx.act(Request::CheckFiles(recent.collect()));
            }
        }
    }

    fn game(&mut self, ui: &mut Ui) {
        self.item(ui, tr!("menu-new"), Action::Show(DialogKind::NewGame(None)));
        self.item(ui, tr!("my-games"), LibraryAction::ShowGames.into());
        self.item(ui, tr!("menu-find-position"), LibraryAction::FindPosition.into());
        ui.separator();
        self.item(ui, tr!("menu-open"), Action::Open);
        // One that is missing stays in the settings, as its disk may only be unplugged.
        let recent: Vec<_> = self
            .cx
            .settings
            .recent
            .iter()
            .filter(|path| !self.session.missing_files().contains(&path.0))
            .collect();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button(tr!("menu-recent"), |ui| {
                for StoredPath(path) in recent {
                    self.item(ui, file_name(path), Request::Open(path.clone()).into());
                }
            });
        });
        self.item(ui, tr!("menu-save"), Request::Save(None).into());
        self.item(ui, tr!("menu-save-as"), Request::SaveAs.into());
        self.item(ui, tr!("menu-share"), Action::Show(DialogKind::Share));
        ui.separator();
        self.item(ui, tr!("recap-start"), Action::Begin(ActivityKind::Recap));
        self.item(ui, tr!("menu-details"), Action::Show(DialogKind::Details));
        self.item(ui, tr!("menu-resign"), Action::AskToResign);
        self.item(ui, tr!("menu-draw"), Command::End(Ending::DrawAgreed).into());
        ui.separator();
        self.item(ui, tr!("menu-quit"), Action::Quit);
    }

    fn edit(&mut self, ui: &mut Ui) {
        self.item(ui, tr!("undo"), Command::Undo.into());
        self.item(ui, tr!("redo"), Command::Redo.into());
        ui.separator();
        self.item(ui, tr!("menu-copy-game"), Action::Copy(Clipping::Game));
        self.item(ui, tr!("menu-copy-moves"), Action::Copy(Clipping::Moves));
        self.item(ui, tr!("menu-copy-position"), Action::Copy(Clipping::Position));
        self.item(ui, tr!("menu-paste"), Action::RequestPaste);
        self.item(ui, tr!("menu-editor"), Action::Begin(ActivityKind::Editor));
        ui.separator();
        self.item(ui, tr!("make-main-line"), Command::MakeMainLine.into());
        self.item(ui, tr!("delete-from-here"), Command::DeleteFromHere.into());
        self.item(ui, tr!("draw"), Action::Board(BoardCommand::TogglePen));
        self.item(ui, tr!("review-write"), Command::WriteReview(language()).into());
    }

    fn view(&mut self, ui: &mut Ui) {
        self.item(ui, tr!("flip"), Action::Board(BoardCommand::Flip));
        self.cx.configure(|settings| {
            // A menu's style has no outlines, and an empty box is nothing else.
            let style = ui.style().clone();
            ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, Palette::of(ui.ctx()).weak).into();
            ui.checkbox(&mut settings.board.counts, tr!("setting-counts"));
            ui.checkbox(&mut settings.board.tilted, tr!("setting-tilted"));
            ui.checkbox(&mut settings.muted, tr!("setting-mute"));
            ui.set_style(style);
        });
        ui.separator();
        let zoom = self.cx.settings.zoom;
        self.item(ui, tr!("menu-zoom-in"), Action::Zoom(zoom.larger()));
        self.item(ui, tr!("menu-zoom-out"), Action::Zoom(zoom.smaller()));
        self.item(ui, tr!("menu-zoom-reset"), Action::Zoom(Zoom::default()));
        self.item(ui, tr!("menu-full-screen"), Action::ToggleFullScreen);
        ui.separator();
        self.item(ui, tr!("menu-settings"), Action::Show(DialogKind::Settings));
    }

    fn learn(&mut self, ui: &mut Ui) {
        self.item(ui, tr!("menu-course"), Action::Show(DialogKind::Learn(None)));
        self.item(ui, tr!("menu-people"), LibraryAction::ShowPeople.into());
        ui.separator();
        self.item(ui, tr!("menu-add-to-worksheet"), Action::AddToWorksheet);
        self.item(ui, tr!("menu-worksheet"), Action::Show(DialogKind::Worksheet));
        ui.separator();
        self.item(ui, tr!("menu-help"), Action::Show(DialogKind::Help));
        self.item(ui, tr!("about"), Action::Show(DialogKind::About));
    }

    fn modes(&mut self, ui: &mut Ui) {
        let Some(current) = self.mode else { return };
        // Right to left.
        let modes = [
            (Mode::Study, tr!("mode-study")),
            (Mode::Play, tr!("mode-play")),
            (Mode::Puzzle, tr!("mode-puzzle")),
        ];
        for (mode, title) in modes {
            let action = Command::SetMode(mode).into();
            if (self.allows)(&action) && widgets::choice(ui, mode == current, title).clicked() {
                self.cx.act(action);
            }
        }
    }

    fn icon(&mut self, ui: &mut Ui, icon: Icon, name: String, action: Action) {
        self.cx.on_click(&ui.add(IconButton::new(icon, name).quiet()), action);
    }

    fn item(&mut self, ui: &mut Ui, title: String, action: Action) {
        let mode = self.mode.unwrap_or_default();
        let keys = shortcuts::keys_for(ui.ctx(), self.cx.settings, mode, &action);
        if widgets::menu_item(ui, (self.allows)(&action), &title, keys) {
            self.cx.act(action);
        }
    }
}

/// With large text a menu can be higher than the window.
fn scrolled(ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
    let room = ui.ctx().content_rect().height() - 2.0 * control::HEIGHT;
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        items(ui);
        widgets::scroll_with_keyboard(ui);
    });
}
