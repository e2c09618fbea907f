//! A position in the making, kept in step with its notation.

use super::Editable;
use crate::app::i18n::sentence;
use crate::record::Record;
use crate::text::{Explain, Message, msg};

/// In characters. No position comes near it.
const LONGEST_TEXT: usize = 400;

pub(super) struct PositionDraft<G: Editable> {
    game: G,
    setup: G::Setup,
    /// As it was typed. While it cannot be read, the setup stays as it was.
    text: String,
    original: G::Setup,
    /// The setup before each change, the oldest first.
    earlier: Vec<G::Setup>,
}

impl<G: Editable> PositionDraft<G> {
    pub(super) fn new(game: G, setup: G::Setup) -> Self {
        Self { game, setup, text: setup.to_string(), original: setup, earlier: Vec::new() }
    }

    pub(super) fn can_read(text: &str) -> bool {
        text.parse::<G::Setup>().is_ok()
    }

    pub(super) fn game(&self) -> G {
        self.game
    }

    /// The usual start becomes that of the new rules. Otherwise the pieces stay, even if these rules
    /// make the position impossible.
    pub(super) fn set_game(&mut self, game: G) {
        let [old, new] = [self.game, game].map(|game| G::Setup::from(&game.start()));
        self.game = game;
        if self.original == old {
            self.original = new;
        }
        if self.setup == old {
            self.write(&new.to_string());
        }
    }

    pub(super) fn setup(&self) -> &G::Setup {
        &self.setup
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&G, &mut G::Setup)) {
        let mut setup = self.setup;
        change(&self.game, &mut setup);
        if setup != self.setup {
            self.write(&setup.to_string());
        }
    }

    pub(super) fn write(&mut self, text: &str) {
        self.text = text.chars().take(LONGEST_TEXT).collect();
        if let Some(setup) = self.text.parse().ok().filter(|setup| *setup != self.setup) {
            self.earlier.push(std::mem::replace(&mut self.setup, setup));
        }
    }

    pub(super) fn reset(&mut self) {
        self.write(&self.original.to_string());
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || !Self::can_read(&self.text)
    }

    /// Text that cannot be read is the first thing to go.
    pub(super) fn undo(&mut self) {
        if Self::can_read(&self.text) {
            self.setup = self.earlier.pop().unwrap_or(self.setup);
        }
        self.text = self.setup.to_string();
    }

    /// A game that starts here, or why there can be none.
    pub(super) fn record(&self) -> Result<Record<G>, Message> {
        let record = self
            .text
            .parse::<G::Setup>()
            .and_then(|setup| Record::from_start(self.game, &setup.to_string()));
        let record = record
            .map_err(|fault| msg!("editor-impossible", reason = sentence(&fault.explain())))?;
        match record.ending_reason(record.root()) {
            Some(reason) => Err(msg!("editor-over", reason = reason)),
            None => Ok(record),
        }
    }
}
