//! The bundled type.

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

const REGULAR: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansTamil-Regular.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansSinhala-Regular.ttf"),
];
const BOLD: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansTamil-Bold.ttf"),
    include_bytes!("../../../assets/fonts/NotoSansSinhala-Bold.ttf"),
];

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Takes effect from the next frame.
pub(crate) fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stay at the back, for the emoji that people type.
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, faces) in [(FontFamily::Proportional, REGULAR), (bold(1.0).family, BOLD)] {
        let mut names = Vec::new();
        for (index, face) in faces.into_iter().enumerate() {
            names.push(format!("noto-{family}-{index}"));
            fonts.font_data.insert(names[index].clone(), FontData::from_static(face).into());
        }
        fonts.families.insert(family, [names, fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
}
