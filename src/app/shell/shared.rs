//! Playing the game on the table through a shared folder. The files are the indexer's work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::library::start_of;
use crate::app::App;
use crate::app::action::{Action, FarAction};
use crate::app::dialogs::MessageBox;
use crate::app::i18n::tr;
use crate::error::ErrorKind;
use crate::far::{FarId, FarStatus, Letter, News, Receipt};
use crate::library::{DeliveryProblem, KeptGame, Share, check_writable, has_turn_from, letter_in};
use crate::play::FarCommand;
use crate::record::{AnyRecord, with_record};
use crate::rules::Side;
use crate::text::{Explain, Message};

#[derive(Default)]
pub(crate) struct Following {
    joining: Option<Joining>,
    /// Of the catalog whose letter the game on the table was last checked against.
    edition: u64,
}

/// A turn has been opened from a folder. Once its game is on the table, the answers go there.
struct Joining {
    id: FarId,
    folder: PathBuf,
}

/// The game on the table, if it is against someone far away.
struct FarGame {
    record: AnyRecord,
    id: FarId,
    here: Side,
    status: FarStatus,
}

impl App {
    fn far_game(&self) -> Option<FarGame> {
        let record = self.game()?.screen.record();
        let (id, here, status) = with_record!(&record, record => {
            (record.far()?.id, !record.far_side()?, record.far_status()?)
        });
        Some(FarGame { record, id, here, status })
    }

    pub(super) fn share_through(&mut self, folder: &Path) {
        let Some(FarGame { record, id, here, .. }) = self.far_game() else { return };
        let shared = check_writable(folder)
            .and_then(|()| self.librarian.share(id, Share::new(&record, here, folder)));
        if shared.is_ok() && self.session.as_ref().is_some_and(|session| session.keeper.is_none()) {
            // The folder is served from the library, which has no game until something is done in it.
            self.apply(FarCommand::Send.into());
        }
        self.report_unshared(shared);
    }

    /// Someone who saves such a game may well mean to play it there.
    pub(super) fn offer_to_share(&mut self, saved: &Path) {
        let Some(game) = self.far_game().filter(|game| game.status != FarStatus::Over) else {
            return;
        };
        if let Some(folder) =
            saved.parent().filter(|_| self.librarian.catalog().delivery(game.id).is_none())
        {
            let question = MessageBox::new(tr!("shared-offer-title"), tr!("shared-offer-text"));
            let share = FarAction::ShareThrough(folder.to_owned());
            self.dialogs.open(question.answer(tr!("shared-offer-yes"), share.into()));
        }
    }

    pub(super) fn stop_sharing(&mut self) {
        if let Some(game) = self.far_game() {
            self.report_unshared(self.librarian.stop_sharing(game.id));
        }
    }

    fn report_unshared(&mut self, outcome: Result<(), Message>) {
        if let Err(cause) = outcome {
            self.dialogs.open(MessageBox::notice(tr!("shared-failed"), &cause));
        }
    }

    /// Deals with a file that is a turn in a shared folder, and says whether it was one.
    pub(super) fn open_as_turn(&mut self, path: &Path) -> bool {
        let letter = match letter_in(path) {
            Ok(Some(letter)) => letter,
            Err(fault) if !matches!(fault.kind(), ErrorKind::Io(_)) => {
                self.refuse_post(&fault.explain());
                return true;
            }
            _ => return false,
        };
        self.librarian.look_again();
        self.librarian.catch_up();
        let catalog = self.librarian.catalog().clone();
        let in_doubt = catalog.far_games().find(|(id, entry)| {
            *id == letter.id
                && catalog.turn_of_unjoined(&entry.path).is_some()
                && entry.summary.seats.far_side() != Some(letter.sender)
        });
        match in_doubt.and_then(|(_, entry)| KeptGame::open(&entry.path).ok()) {
            Some(game) => self.ask_who_plays(game, letter, path),
            None => {
                self.join(letter.id, path);
                self.deliver(letter.into());
            }
        }
        true
    }

    /// A saved game serves to join by, if its player's turns are beside it.
    pub(super) fn join_beside(&mut self, record: &AnyRecord, path: &Path) {
        if let Some((letter, folder)) = record.letter().zip(path.parent())
            && has_turn_from(folder, &letter)
        {
            self.librarian.catch_up();
            self.join(letter.id, path);
        }
    }

    /// Starts a game of the library. If both players sync that, it may be the other's.
    pub(super) fn start_kept(&mut self, game: KeptGame) {
        if game.record().letter().is_some() {
            self.librarian.catch_up();
            let turn = self.librarian.catalog().turn_of_unjoined(game.path()).map(Path::to_owned);
            if let Some((letter, turn)) =
                turn.and_then(|turn| Some((letter_in(&turn).ok()??, turn)))
            {
                return self.ask_who_plays(game, letter, &turn);
            }
        }
        self.start(start_of(game));
    }

    /// `game` is the record of the sender of `letter`, which is in the file `turn`.
    fn ask_who_plays(&mut self, game: KeptGame, letter: Letter, turn: &Path) {
        self.join(letter.id, turn);
        self.invite(Arc::new(letter), Some(Action::Start(start_of(game))));
    }

    /// A folder that works is not given up for another, where someone may have left a copy.
    fn join(&mut self, id: FarId, turn: &Path) {
        let delivery = self.librarian.catalog().delivery(id);
        let works =
            delivery.is_some_and(|one| !matches!(one.problem, Some(DeliveryProblem::Unwritten(_))));
        let folder =
            std::path::absolute(turn).ok().and_then(|turn| Some(turn.parent()?.to_owned()));
        self.following.joining = folder.filter(|_| !works).map(|folder| Joining { id, folder });
    }

    /// Sends a turn as soon as it is whole, and plays out one that has come.
    pub(crate) fn follow_shared_folder(&mut self) {
        // A turn that arrived under a dialog would go unseen, and one in a field would take the keys.
        if self.is_modal() {
            return;
        }
        let (game, joining) = (self.far_game(), self.following.joining.take());
        let Some(game) = game else { return };
        if let Some(joining) =
            joining.filter(|joining| joining.id == game.id && game.status != FarStatus::Over)
        {
            self.share_through(&joining.folder);
        }
        let catalog = self.librarian.catalog().clone();
        let Some(delivery) = catalog.delivery(game.id) else { return };
        if game.status == FarStatus::ToSend {
            self.apply(FarCommand::Send.into());
            self.ctx.request_repaint();
        }
        // Another window may have read it first.
        let may_be_news = delivery.unread.is_some() || self.following.edition != catalog.edition();
        if let Some(letter) = delivery.theirs.as_ref().filter(|_| may_be_news)
            && !self.ctx.text_edit_focused()
        {
            self.following.edition = catalog.edition();
            self.take_in(letter);
        }
    }

    fn take_in(&mut self, letter: &Letter) {
        if self.command_for(letter).is_some() {
            // It may answer a turn that was made in another window.
            self.take_up_newer_game();
            self.ctx.request_repaint();
            if let Some(command) = self.command_for(letter) {
                self.apply(command.into());
            }
        }
    }

    /// `None` if the letter would change nothing in the game on the table.
    fn command_for(&self, letter: &Letter) -> Option<FarCommand> {
        let receipt = with_record!(self.far_game()?.record, mut record => record.receive(letter));
        let command = match receipt.ok()? {
            Receipt::News(news) if news == News::default() => FarCommand::ReceiveQuietly,
            Receipt::News(_) | Receipt::Fork(_) => FarCommand::Receive,
            Receipt::Own | Receipt::Duplicate | Receipt::Old => return None,
        };
        Some(command(Arc::new(letter.clone())))
    }
}
