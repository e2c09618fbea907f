//! Line icons, and the button that carries one.

use egui::{
    Atom, Button, Color32, Painter, Pos2, Rect, Response, Role, Shape, Ui, Vec2, Widget,
    WidgetInfo, vec2,
};

use crate::app::theme::control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Home,
    Games,
    Folder,
    Dots,
    Warning,
    Settings,
    First,
    Previous,
    Next,
    Last,
    Undo,
    Redo,
    Play,
    Pause,
    Hurry,
    Retry,
    Hint,
    Flip,
    Close,
    Check,
    Comment,
    Unfolded,
    More,
    Pen,
    Eraser,
    Share,
    Picture,
    Phone,
}

/// A stroke through points on a grid of 24 by 24.
type Path = &'static [(f32, f32)];

impl Icon {
    #[rustfmt::skip]
    fn paths(self) -> &'static [Path] {
        match self {
            Self::Home => &[
                &[(3., 12.), (12., 4.), (21., 12.)],
                &[(6., 10.), (6., 20.), (10., 20.), (10., 14.), (14., 14.), (14., 20.), (18., 20.), (18., 10.)],
            ],
            Self::Games => &[
                &[(5., 4.), (5., 20.)], &[(10., 4.), (10., 20.)], &[(15., 5.), (20., 20.)],
            ],
            Self::Folder => &[&[(12., 19.), (3., 19.), (3., 5.), (9., 5.), (12., 8.), (21., 8.), (21., 19.), (12., 19.)]],
            Self::Dots => &[&[(3., 12.), (6., 12.)], &[(10.5, 12.), (13.5, 12.)], &[(18., 12.), (21., 12.)]],
            Self::Warning => &[
                &[(12., 21.), (2., 21.), (12., 3.), (22., 21.), (12., 21.)], &[(12., 10.), (12., 15.)], &[(12., 16.5), (12., 18.5)],
            ],
            Self::Settings => &[
                &[(4., 6.), (20., 6.)], &[(4., 12.), (20., 12.)], &[(4., 18.), (20., 18.)],
                &[(9., 3.), (9., 9.)], &[(16., 9.), (16., 15.)], &[(8., 15.), (8., 21.)],
            ],
            Self::First => &[&[(6., 5.), (6., 19.)], &[(18., 5.), (11., 12.), (18., 19.)]],
            Self::Previous => &[&[(15., 5.), (8., 12.), (15., 19.)]],
            Self::Next => &[&[(9., 5.), (16., 12.), (9., 19.)]],
            Self::Last => &[&[(18., 5.), (18., 19.)], &[(6., 5.), (13., 12.), (6., 19.)]],
            Self::Undo => &[
                &[(9., 4.), (4., 9.), (9., 14.)],
                &[(4., 9.), (15., 9.), (18.5, 10.5), (20., 14.), (18.5, 17.5), (15., 19.), (10., 19.)],
            ],
            Self::Redo => &[
                &[(15., 4.), (20., 9.), (15., 14.)],
                &[(20., 9.), (9., 9.), (5.5, 10.5), (4., 14.), (5.5, 17.5), (9., 19.), (14., 19.)],
            ],
            Self::Play => &[&[(7., 12.), (7., 5.), (19., 12.), (7., 19.), (7., 12.)]],
            Self::Pause => &[&[(8., 5.), (8., 19.)], &[(16., 5.), (16., 19.)]],
            Self::Hurry => &[&[(5., 5.), (12., 12.), (5., 19.)], &[(13., 5.), (20., 12.), (13., 19.)]],
            Self::Retry => &[
                &[(20., 12.), (19., 16.), (16., 19.), (12., 20.), (8., 19.), (5., 16.), (4., 12.), (5., 8.), (8., 5.),
                  (12., 4.), (16., 5.), (19.5, 8.)],
                &[(19.5, 3.), (19.5, 8.), (14.5, 8.)],
            ],
            Self::Hint => &[
                &[(12., 17.), (9.5, 17.), (9., 14.5), (6.7, 12.), (6., 9.), (7.7, 4.7), (12., 3.), (16.3, 4.7),
                  (18., 9.), (17.3, 12.), (15., 14.5), (14.5, 17.), (12., 17.)],
                &[(9.5, 21.), (14.5, 21.)],
            ],
            Self::Flip => &[
                &[(8., 20.), (8., 4.)], &[(4., 8.), (8., 4.), (12., 8.)],
                &[(16., 4.), (16., 20.)], &[(12., 16.), (16., 20.), (20., 16.)],
            ],
            Self::Unfolded => &[&[(5., 9.), (12., 16.), (19., 9.)]],
            Self::More => &[&[(4., 6.), (20., 6.)], &[(4., 12.), (20., 12.)], &[(4., 18.), (20., 18.)]],
            Self::Pen => &[
                &[(10., 10.), (16., 4.), (20., 8.), (9., 19.), (4., 20.), (5., 15.), (10., 10.)],
            ],
            Self::Eraser => &[
                &[(21., 20.), (8., 20.), (3., 15.), (14., 4.), (21., 11.), (12., 20.)], &[(8., 10.), (15., 17.)],
            ],
            Self::Share => &[
                &[(5., 12.), (5., 20.), (19., 20.), (19., 12.)], &[(12., 15.), (12., 4.)], &[(8., 8.), (12., 4.), (16., 8.)],
            ],
            Self::Picture => &[
                &[(12., 20.), (2., 20.), (2., 4.), (22., 4.), (22., 20.), (12., 20.)],
                &[(2., 18.), (8., 11.), (13., 16.), (16., 13.), (22., 18.)], &[(15., 8.5), (17.4, 8.5)],
            ],
            Self::Phone => &[&[(12., 22.), (6., 22.), (6., 2.), (18., 2.), (18., 22.), (12., 22.)], &[(10., 18.), (14., 18.)]],
            Self::Close => &[&[(6., 6.), (18., 18.)], &[(18., 6.), (6., 18.)]],
            Self::Check => &[&[(4., 13.), (10., 18.), (20., 6.)]],
            Self::Comment => &[&[(12., 5.), (20., 5.), (20., 16.), (12., 16.), (8., 20.), (8., 16.), (4., 16.), (4., 5.), (12., 5.)]],
        }
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.width() / 24.0;
        let place = |&(x, y): &(f32, f32)| -> Pos2 { rect.min + vec2(x, y) * scale };
        for path in self.paths() {
            painter.add(Shape::line(path.iter().map(place).collect(), (2.2 * scale, colour)));
        }
    }
}

/// A button with an icon. Its name is its tooltip, unless it is written beside the icon.
pub(crate) struct IconButton {
    icon: Icon,
    name: String,
    named: bool,
    framed: bool,
}

impl IconButton {
    pub(crate) fn new(icon: Icon, name: String) -> Self {
        Self { icon, name, named: false, framed: true }
    }

    pub(crate) fn named(self, named: bool) -> Self {
        Self { named, ..self }
    }

    /// Shows its frame only under the pointer.
    pub(crate) fn quiet(self) -> Self {
        Self { framed: false, ..self }
    }
}

impl Widget for IconButton {
    fn ui(self, ui: &mut Ui) -> Response {
        let id = egui::IdSalt::new("icon");
        let icon = Atom::custom(id, Vec2::splat(control::ICON));
        let button =
            if self.named { Button::new((icon, self.name.as_str())) } else { Button::new(icon) };
        let laid_out = button
            .frame_when_inactive(self.framed)
            .wrap_mode(egui::TextWrapMode::Extend)
            .atom_ui(ui);
        if let Some(rect) = laid_out.rect(id) {
            self.icon.paint(ui.painter(), rect, ui.visuals().text_color());
        }
        let response = laid_out.response;
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.name));
        if self.named { response } else { response.on_hover_text(self.name) }
    }
}
