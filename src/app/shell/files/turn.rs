//! Handing out a turn as a picture or a page. Once either is being made, the turn counts as sent.

use std::path::PathBuf;

use egui::ColorImage;

use super::Export;
use crate::app::App;
use crate::app::action::Output;
use crate::app::i18n::language;
use crate::export::Turn;
use crate::job::Job;
use crate::play::FarCommand;
use crate::record::{AnyRecord, with_record};
use crate::text::{Explain, Language};

impl App {
    pub(in crate::app) fn copy_turn_picture(&mut self) {
        let Some((record, language)) = self.send_turn() else { return };
        let seeds = self.profile.settings.board.seeds;
        self.files.exports.push(Job::spawn(&self.waker, move |worker| {
            let pixels = with_record!(&record, record => {
                Turn::of(record, language, seeds).map(|turn| turn.pixels())
            });
            let image =
                |(size, rgba): (_, Vec<u8>)| ColorImage::from_rgba_premultiplied(size, &rgba);
            if let Some(pixels) = pixels {
                worker.report(pixels.map(image).map(Export::Picture).map_err(|it| it.explain()));
            }
        }));
    }

    pub(super) fn export_turn(&mut self, output: Output, path: PathBuf) {
        let Some((record, language)) = self.send_turn() else { return };
        let seeds = self.profile.settings.board.seeds;
        self.in_background(output.clone(), path, move |path| {
            with_record!(&record, record => match Turn::of(record, language, seeds) {
                Some(turn) if output == Output::TurnPage => turn.write_page(path),
                Some(turn) => turn.write_picture(path),
                None => Ok(()),
            })
        });
    }

    /// A name for a turn's file, such as `Pasu KMT7 14`, that the turn before did not have.
    pub(super) fn turn_name(&self) -> Option<String> {
        let record = self.session.as_ref()?.screen.record();
        let prefix = with_record!(record, record => record.far_game()?.reply_prefix());
        Some(prefix.trim_end_matches('.').to_owned())
    }

    /// Makes the turn firm. Returns the game, and the language that the other player reads.
    fn send_turn(&mut self) -> Option<(AnyRecord, Language)> {
        let screen = &mut self.session.as_mut()?.screen;
        let chosen = with_record!(screen.record(), record => record.far().map(|far| far.language))?;
        screen.apply(FarCommand::Send.into());
        Some((screen.record(), chosen.unwrap_or(language())))
    }
}
