//! The colours of each theme.

use egui::{Color32, Context};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    /// What the board lies on.
    pub(crate) background: Color32,
    /// What the games lie on in the start screen's pictures, taken in turn.
    pub(crate) cloths: [Color32; 2],
    pub(crate) panel: Color32,
    pub(crate) card: Color32,
    pub(crate) hover: Color32,
    pub(crate) selected: Color32,
    /// Between areas.
    pub(crate) line: Color32,
    /// Round things that can be pressed.
    pub(crate) outline: Color32,
    pub(crate) text: Color32,
    pub(crate) weak: Color32,
    /// Comments among the moves.
    pub(crate) comment: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) focus: Color32,
    pub(crate) good: Color32,
    pub(crate) warning: Color32,
    pub(crate) bad: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

impl Palette {
    pub(crate) const LIGHT: Self = Self {
        background: rgb(0xEFE5D2),
        cloths: [rgb(0x1D5A55), rgb(0x2B3B66)],
        panel: rgb(0xFAF5EA),
        card: rgb(0xFFFDF8),
        hover: rgb(0xF6EAD3),
        selected: rgb(0xF3D9AE),
        line: rgb(0xE0D3BB),
        outline: rgb(0xC9B797),
        text: rgb(0x2E2117),
        weak: rgb(0x6B5A48),
        comment: rgb(0x24546E),
        accent: rgb(0x9E3D1B),
        on_accent: rgb(0xFFFAF0),
        focus: rgb(0x14569E),
        good: rgb(0x256B34),
        warning: rgb(0x8A5300),
        bad: rgb(0xB0221C),
    };

    pub(crate) const DARK: Self = Self {
        background: rgb(0x1B1714),
        cloths: [rgb(0x16403D), rgb(0x202B4A)],
        panel: rgb(0x26201B),
        card: rgb(0x322A23),
        hover: rgb(0x41352A),
        selected: rgb(0x5C4226),
        line: rgb(0x3E342B),
        outline: rgb(0x5E4F40),
        text: rgb(0xF2E8D8),
        weak: rgb(0xB8A891),
        comment: rgb(0xA9CBDD),
        accent: rgb(0xEBA94F),
        on_accent: rgb(0x261705),
        focus: rgb(0x8CC4FF),
        good: rgb(0x8ED199),
        warning: rgb(0xF2C261),
        bad: rgb(0xFF9485),
    };

    pub(crate) const HIGH_CONTRAST: Self = Self {
        background: rgb(0x000000),
        cloths: [rgb(0x000000); 2],
        panel: rgb(0x000000),
        card: rgb(0x000000),
        hover: rgb(0x2B2B2B),
        selected: rgb(0x0B3D91),
        line: rgb(0xBFBFBF),
        outline: rgb(0xFFFFFF),
        text: rgb(0xFFFFFF),
        weak: rgb(0xE6E6E6),
        comment: rgb(0xB8F4FF),
        accent: rgb(0xFFE033),
        on_accent: rgb(0x000000),
        focus: rgb(0x33F0FF),
        good: rgb(0x66FF8A),
        warning: rgb(0xFFE033),
        bad: rgb(0xFF9E9E),
    };

    /// The palette in use.
    pub(crate) fn of(ctx: &Context) -> &'static Self {
        let panel = ctx.global_style().visuals.panel_fill;
        [&Self::DARK, &Self::HIGH_CONTRAST]
            .into_iter()
            .find(|palette| palette.panel == panel)
            .unwrap_or(&Self::LIGHT)
    }
}
