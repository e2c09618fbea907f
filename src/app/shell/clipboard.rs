//! Copying and pasting.

use egui::{ColorImage, Context};

use crate::app::action::{Action, Clipping, Origin, Request};
use crate::app::dialogs::{MessageBox, paste_choice};
use crate::app::i18n::tr;
use crate::app::{App, Page};
use crate::error::ErrorKind;
use crate::formats::{Effect, Meaning, Paste};
use crate::play::Command;
use crate::record::with_record;
use crate::text::{Explain, msg};

pub(crate) enum Clip {
    Text(String),
    Picture(ColorImage),
}

/// Copies something, or says in the system's words why it could not.
pub(crate) type Clipboard = Box<dyn FnMut(&Context, Clip) -> Result<(), String>>;

/// egui's own way to copy never says that it has failed, so it is only the last resort.
pub(crate) fn system_clipboard() -> Clipboard {
    // Under X11, what was copied lasts only as long as this does.
    let mut kept = None;
    Box::new(move |ctx, clip| {
        let mut copy = |clip: &Clip| {
            let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
            match (kept.insert(clipboard), clip) {
                (clipboard, Clip::Text(text)) => clipboard.set_text(text),
                (clipboard, Clip::Picture(picture)) => {
                    let ([width, height], bytes) = (picture.resolution(), picture.as_raw().into());
                    clipboard.set_image(arboard::ImageData { width, height, bytes })
                }
            }
        };
        // Some Wayland desktops give the clipboard only to the window that has the keyboard.
        let owns_clipboard = std::env::var_os("WAYLAND_DISPLAY").is_some()
            && ctx.input(|input| input.viewport().focused) == Some(true);
        match (copy(&clip), clip) {
            (Err(_), Clip::Text(text)) if owns_clipboard => ctx.copy_text(text),
            (copied, _) => copied.map_err(|error| error.to_string())?,
        }
        Ok(())
    })
}

impl App {
    /// Says whether it is there, and tells the player if not.
    pub(super) fn put_on_clipboard(&mut self, clip: Clip) -> bool {
        let copied = (self.clipboard)(&self.ctx, clip);
        if let Err(detail) = &copied {
            self.dialogs.open(MessageBox::new(
                tr!("copy-failed"),
                tr!("copy-failed-text", detail = detail),
            ));
        }
        copied.is_ok()
    }

    pub(super) fn copy(&mut self, clipping: Clipping) {
        let Some(game) = self.session.game() else { return };
        let text = with_record!(&game.screen.record(), record => match clipping {
            Clipping::Game => record.to_text(),
            Clipping::Moves => record.line_to_text(record.cursor()),
            Clipping::Position => record.position_to_text(record.cursor()),
        });
        self.copy_text(text);
    }

    pub(super) fn copy_text(&mut self, text: String) {
        if self.put_on_clipboard(Clip::Text(text)) {
            self.tell(tr!("copied"));
        }
    }

    /// For a text that is not from far away.
    pub(super) fn paste_here(&mut self, text: &str) {
        if let Page::Activity(page) = &mut self.page
            && page.activity.paste(text)
        {
            return;
        }
        let table = self.game().map(|game| (game.screen.record(), game.screen.mode()));
        match Paste::of(text, table.as_ref().map(|(record, mode)| (record, (*mode).into()))) {
            Ok(Paste::Move(mv)) => self.apply(Command::play(mv).into()),
            Ok(Paste::Sure(meaning)) => self.apply(self.action_for(&meaning)),
            Ok(Paste::Unsure(doubt, meanings)) => {
                let choices =
                    meanings.into_iter().map(|meaning| (self.action_for(&meaning), meaning));
                self.dialogs.open(paste_choice(&doubt, choices.collect()));
            }
            Err(fault) => {
                let text = match fault.kind() {
                    ErrorKind::Unsupported => fault.explain(),
                    _ => msg!("paste-failed-text", cause = fault.explain()),
                };
                self.dialogs.open(MessageBox::notice(tr!("paste-failed"), &text))
            }
        }
    }

    fn action_for(&self, meaning: &Meaning) -> Action {
        match &meaning.effect {
            Effect::Open => {
                Request::Start(self.session.start_of(meaning.result.clone(), Origin::Unsaved))
                    .into()
            }
            Effect::Add { from, transcript, .. } => {
                Command::Paste(*from, transcript.clone()).into()
            }
        }
    }
}
