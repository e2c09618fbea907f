//! The bundled type.

#[cfg(test)]
mod tests;

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak};

use crate::scene::{BOLD_FONTS, SYMBOL_FONTS};

/// Latin, Tamil and Sinhala, in the order of the bold faces.
static REGULAR: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansTamil-Regular.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansSinhala-Regular.ttf"),
];

/// For each script. The line's height is the Latin face's, and at full size the tail of ழ hangs
/// below it, where a text field would cut it off.
const SCALES: [f32; 3] = [1.0, 0.94, 1.0];
/// At full size an emoji is taller than the line.
const SYMBOL_SCALE: f32 = 0.9;

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Takes effect from the next frame. For a character that none of these has, eframe looks among the
/// system's fonts.
pub(crate) fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let mut fallbacks = Vec::new();
    for (index, face) in SYMBOL_FONTS.into_iter().enumerate() {
        let tweak = FontTweak { scale: SYMBOL_SCALE, ..FontTweak::default() };
        fallbacks.push(format!("noto-symbols-{index}"));
        fonts
            .font_data
            .insert(fallbacks[index].clone(), FontData::from_static(face).tweak(tweak).into());
    }
    for (family, faces) in [(FontFamily::Proportional, REGULAR), (bold(1.0).family, BOLD_FONTS)] {
        let mut names = Vec::new();
        for (index, (face, scale)) in faces.into_iter().zip(SCALES).enumerate() {
            let data =
                FontData::from_static(face).tweak(FontTweak { scale, ..FontTweak::default() });
            names.push(format!("noto-{family}-{index}"));
            fonts.font_data.insert(names[index].clone(), data.into());
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
}
