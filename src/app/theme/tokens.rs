//! The sizes that every screen shares, in points.

use egui::Margin;

/// Sizes of type.
pub(crate) mod text_size {
    /// Badges and the graph, and the least that text shrinks to.
    pub(crate) const TINY: f32 = 11.0;
    pub(crate) const SMALL: f32 = 12.5;
    pub(crate) const NOTE: f32 = 13.5;
    pub(crate) const BODY: f32 = 15.0;
    /// Captions and lessons, which are read at leisure.
    pub(crate) const PROSE: f32 = 16.0;
    pub(crate) const SUBHEADING: f32 = 17.0;
    /// A lesson, where there is room.
    pub(crate) const LARGE_PROSE: f32 = 18.0;
    /// A player's number, and a banner's title.
    pub(crate) const HEADLINE: f32 = 19.0;
    pub(crate) const HEADING: f32 = 21.0;
    pub(crate) const LOGO: f32 = 32.0;
    /// Tamil letters look as large as Latin ones at this size.
    pub(crate) const TAMIL_LOGO: f32 = 27.0;
}

/// Gaps and margins.
pub(crate) mod space {
    pub(crate) const HAIR: f32 = 1.0;
    pub(crate) const TINY: f32 = 2.0;
    pub(crate) const SMALL: f32 = 4.0;
    pub(crate) const MEDIUM: f32 = 6.0;
    pub(crate) const LARGE: f32 = 8.0;
    /// Inside a card or a panel.
    pub(crate) const PANEL: f32 = 10.0;
    /// Inside a dialog or a banner, and between the games on the start screen.
    pub(crate) const WIDE: f32 = 16.0;
}

/// Rounded corners.
pub(crate) mod radius {
    /// Rows, key caps and bars.
    pub(crate) const SMALL: u8 = 6;
    pub(crate) const CONTROL: u8 = 7;
    pub(crate) const MENU: u8 = 9;
    pub(crate) const CARD: u8 = 11;
    pub(crate) const DIALOG: u8 = 14;
}

/// Buttons and fields.
pub(crate) mod control {
    use egui::{Vec2, vec2};

    pub(crate) const HEIGHT: f32 = 30.0;
    pub(crate) const PADDING: Vec2 = vec2(11.0, 5.0);
    /// In menus, lists and the study panel.
    pub(crate) const COMPACT_HEIGHT: f32 = 26.0;
    pub(crate) const COMPACT_PADDING: Vec2 = vec2(8.0, 3.0);
    /// The least size of a primary button.
    pub(crate) const PRIMARY: Vec2 = vec2(84.0, HEIGHT);
    pub(crate) const ICON: f32 = 18.0;
    /// Among text.
    pub(crate) const SMALL_ICON: f32 = 14.0;
    /// A row of moves that run on, each of which can be clicked.
    pub(crate) const TEXT_ROW: f32 = 23.0;
    /// Room for an icon and a few words in any language.
    pub(crate) const NAMED_BUTTON: f32 = 240.0;
}

/// `x` at each side, and `y` above and below.
pub(crate) const fn margin(x: f32, y: f32) -> Margin {
    Margin::symmetric(x as i8, y as i8)
}
