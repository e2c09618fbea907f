//! Colours, type and spacing.

#[cfg(all(unix, not(target_os = "macos")))]
mod desktop;
mod fonts;
mod palette;
mod scale;
mod tokens;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, vec2,
};
use serde::{Deserialize, Serialize};

#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use desktop::follow_desktop;
pub(crate) use fonts::{bold, install_fonts, regular};
pub(crate) use palette::Palette;
pub(crate) use scale::{Scale, growth, is_cramped, window_size};
pub(crate) use tokens::{control, margin, radius, space, text_size};

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
    HighContrast,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::System, Self::Light, Self::Dark, Self::HighContrast];

    pub(crate) fn title(self) -> Message {
        match self {
            Self::System => msg!("theme-system"),
            Self::Light => msg!("theme-light"),
            Self::Dark => msg!("theme-dark"),
            Self::HighContrast => msg!("theme-high-contrast"),
        }
    }

    pub(crate) fn apply(self, ctx: &Context, reduced_motion: bool) {
        let dark =
            if self == Self::HighContrast { &Palette::HIGH_CONTRAST } else { &Palette::DARK };
        ctx.set_style_of(
            egui::Theme::Light,
            style(&Palette::LIGHT, egui::Theme::Light, reduced_motion),
        );
        ctx.set_style_of(egui::Theme::Dark, style(dark, egui::Theme::Dark, reduced_motion));
        ctx.set_theme(match self {
            Self::System => egui::ThemePreference::System,
            Self::Light => egui::ThemePreference::Light,
            Self::Dark | Self::HighContrast => egui::ThemePreference::Dark,
        });
    }
}

fn style(palette: &Palette, base: egui::Theme, reduced_motion: bool) -> Style {
    let mut style = base.default_style();
    style.text_styles = [
        (TextStyle::Small, regular(text_size::SMALL)),
        (TextStyle::Body, regular(text_size::BODY)),
        (TextStyle::Button, regular(text_size::BODY)),
        (TextStyle::Heading, bold(text_size::HEADING)),
        (TextStyle::Monospace, FontId::monospace(text_size::NOTE)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    if reduced_motion {
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
    }

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::LARGE, space::MEDIUM);
    spacing.button_padding = control::PADDING;
    spacing.interact_size = vec2(32.0, control::HEIGHT);
    spacing.icon_width = control::ICON;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 7.0;
    spacing.menu_margin = Margin::from(space::MEDIUM);
    spacing.combo_height = 320.0;
    spacing.scroll = ScrollStyle {
        bar_width: 8.0,
        floating_width: 5.0,
        floating_allocated_width: 9.0,
        foreground_color: true,
        dormant_background_opacity: 0.0,
        active_background_opacity: 0.0,
        dormant_handle_opacity: 0.3,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.6,
        ..ScrollStyle::thin()
    };
    // The bounce would fling the history back whenever it follows a move past its old end.
    spacing.scroll.kinetic.rubber_band = false;

    let widget = |fill, stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: stroke,
        corner_radius: CornerRadius::same(radius::CONTROL),
        fg_stroke: Stroke::new(1.5, palette.text),
        expansion: 0.0,
    };
    let visuals = &mut style.visuals;
    visuals.widgets.noninteractive = widget(palette.panel, Stroke::new(1.0, palette.line));
    visuals.widgets.inactive = widget(palette.card, Stroke::new(1.0, palette.outline));
    visuals.widgets.hovered = widget(palette.hover, Stroke::new(1.0, palette.accent));
    // egui draws the keyboard focus in this style too.
    visuals.widgets.active = widget(palette.hover, Stroke::new(2.5, palette.focus));
    visuals.widgets.open = widget(palette.hover, Stroke::new(1.0, palette.accent));
    visuals.selection.bg_fill = palette.selected;
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.weak_text_color = Some(palette.weak);
    visuals.hyperlink_color = palette.accent;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.outline);
    visuals.extreme_bg_color = palette.card;
    visuals.faint_bg_color = palette.hover;
    visuals.error_fg_color = palette.bad;
    visuals.warn_fg_color = palette.warning;
    visuals.window_corner_radius = CornerRadius::same(radius::DIALOG);
    visuals.menu_corner_radius = CornerRadius::same(radius::MENU);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(55) };
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.accent);
    style
}
