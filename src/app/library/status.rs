//! What the library is busy with, and what is wrong with it.

use egui::{Button, Popup, RichText, Ui};

use crate::app::i18n::{sentence, tr};
use crate::app::theme::{Palette, space};
use crate::app::widgets;
use crate::library::{Batch, FileCount, Librarian, Obstacle};
use crate::text::Explain;

/// A few words, and the whole story.
fn warning(librarian: &Librarian) -> Option<(String, String)> {
    if let Some(cause) = librarian.unkept() {
        return Some((tr!("library-not-kept"), tr!("library-not-keeping", cause = cause.clone())));
    }
    let obstacle = librarian.obstacle()?;
    let title = match obstacle {
        Obstacle::Away(_) => tr!("library-is-away"),
        Obstacle::Slow => tr!("library-is-slow"),
        Obstacle::Failing(_) => tr!("library-is-failing"),
        Obstacle::Moving => return None,
    };
    Some((title, format!("{} {}", sentence(&obstacle.explain()), tr!("library-moves-wait"))))
}

/// For the menu bar, where it shows on every screen and moves nothing.
pub(crate) fn warning_button(ui: &mut Ui, librarian: &Librarian) {
    const WIDTH: f32 = 340.0;
    let Some((title, text)) = warning(librarian) else { return };
    let title = RichText::new(title).color(Palette::of(ui.ctx()).bad).underline();
    Popup::menu(&ui.add(Button::new(title).truncate())).show(|ui| {
        ui.set_width(WIDTH);
        ui.vertical(|ui| ui.add(egui::Label::new(text).wrap()));
    });
}

pub(super) fn warning_card(ui: &mut Ui, librarian: &Librarian) {
    let Some((title, text)) = warning(librarian) else { return };
    widgets::card(ui).stroke((1.0, Palette::of(ui.ctx()).bad)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        widgets::strong(ui, title);
        ui.label(text);
    });
    ui.add_space(space::SMALL);
}

/// Shows how far a batch or a long scan has got, and says whether there is one.
pub(crate) fn batch_progress(ui: &mut Ui, librarian: &Librarian) -> bool {
    let batch = librarian.running().map(|(batch, count)| (batch_title(batch), count));
    let work = batch.or_else(|| Some((tr!("library-reading"), librarian.scanning()?)));
    work.map(|(title, count)| progress(ui, title, count)).is_some()
}

fn batch_title(batch: &Batch) -> String {
    match batch {
        Batch::Import(_) => tr!("library-importing"),
        Batch::Export { .. } => tr!("library-exporting"),
        Batch::Move => tr!("library-moving"),
        Batch::Review(_) => tr!("library-reviewing"),
        Batch::RenamePerson { .. } => tr!("people-renaming"),
    }
}

fn progress(ui: &mut Ui, title: String, FileCount { done, total }: FileCount) {
    const WIDTH: f32 = 160.0;
    ui.label(&title);
    if total > 0 {
        let bar = widgets::progress_bar(ui, done as f32 / total as f32);
        ui.add(bar.desired_width(WIDTH).desired_height(space::LARGE)).accessible_name(title);
        ui.weak(format!("{done} / {total}"));
    }
}
