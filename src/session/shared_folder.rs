//! Playing the game on the table through a shared folder. The files are the indexer's work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Attention, OnTable, Question, Request, Session, SessionEvent, Start};
use crate::far::folder::{DeliveryProblem, Mailbox, Mailboxes, letter_in};
use crate::far::{FarId, FarStatus, Letter, News, Receipt};
use crate::library::{KeptGame, PositionKey, absolute, new_file_name};
use crate::play::FarCommand;
use crate::record::{AnyRecord, GameId, with_record};
use crate::rules::Side;
use crate::store::disk::check_writable;
use crate::text::{Explain, Message, msg};

#[derive(Default)]
pub(super) struct Following {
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
struct FarTable {
    record: AnyRecord,
    id: FarId,
    here: Side,
    status: FarStatus,
}

impl<T: OnTable + ?Sized> Session<T> {
    fn far_game(&self) -> Option<FarTable> {
        let record = self.game.as_ref()?.screen.record();
        let (id, here, status) = with_record!(&record, record => {
            (record.far()?.id, !record.far_side()?, record.far_status()?)
        });
        Some(FarTable { record, id, here, status })
    }

    pub(super) fn share_through(&mut self, folder: PathBuf) {
        let Some(FarTable { record, id, here, .. }) = self.far_game() else { return };
        // The folder is served from the library, which has no game until something is done in it.
        self.game.iter_mut().for_each(|game| game.keep_anyway());
        let name = new_file_name(&record, GameId::random(), chrono::Local::now().date_naive());
        self.change_sharing(move |mailboxes| {
            check_writable(&folder).map_err(|error| error.explain())?;
            mailboxes.begin(id, Mailbox::new(here, absolute(&folder).join(name)))
        });
    }

    pub(super) fn stop_sharing(&mut self) {
        if let Some(game) = self.far_game() {
            self.change_sharing(move |mailboxes| mailboxes.end(game.id));
        }
    }

    fn change_sharing(
        &mut self,
        change: impl FnOnce(&Mailboxes) -> Result<(), Message> + Send + 'static,
    ) {
        let mailboxes = Mailboxes::of_user(self.librarian.folders());
        self.on_disk(
            move || change(&mailboxes),
            |session, changed| match changed {
                Ok(()) => session.with_fresh_catalog(|_| {}),
                Err(cause) => session.notice(msg!("shared-failed"), cause),
            },
        );
    }

    /// Someone who saves such a game may well mean to play it there.
    pub(super) fn offer_to_share(&mut self, saved: &Path) {
        if let Some(game) = self.far_game().filter(|game| game.status != FarStatus::Over)
            && self.librarian.catalog().delivery(game.id).is_none()
            && let Some(folder) = saved.parent()
        {
            let question = Question::new(msg!("shared-offer-title"), msg!("shared-offer-text"));
            let mailbox = Request::ShareThrough(folder.to_owned());
            self.events.push(SessionEvent::Ask(question.safe(msg!("shared-offer-yes"), mailbox)));
        }
    }

    /// `letter` is what the file `turn` holds.
    pub(super) fn open_turn(&mut self, letter: Letter, turn: PathBuf) {
        self.with_fresh_catalog(move |session| {
            let catalog = session.librarian.catalog().clone();
            let in_doubt = catalog.far_games().find(|(id, entry)| {
                *id == letter.id
                    && catalog.turn_of_unjoined(&entry.path).is_some()
                    && entry.summary.seats.far_side() != Some(letter.sender)
            });
            match in_doubt {
                Some((_, entry)) => session.read_kept(entry.path.clone(), move |session, game| {
                    session.ask_who_plays(game, letter, &turn);
                }),
                None => {
                    session.join(letter.id, &turn);
                    session.deliver(letter.into());
                }
            }
        });
    }

    /// Starts a game by message from the library. If both players sync that, it may be the other's.
    pub(super) fn start_kept_far(&mut self, game: KeptGame, position: Option<PositionKey>) {
        self.with_fresh_catalog(move |session| {
            let turn = session.librarian.catalog().turn_of_unjoined(&game.path).map(Path::to_owned);
            let read = || turn.and_then(|turn| Some((letter_in(&turn).ok()??, turn)));
            session.on_disk(read, move |session, turn| match turn {
                Some((letter, turn)) => session.ask_who_plays(game, letter, &turn),
                None => {
                    session.replace(Start::kept(game));
                    session.go_to_position(position);
                }
            });
        });
    }

    /// `game` is the record of the sender of `letter`, which is in the file `turn`.
    fn ask_who_plays(&mut self, game: KeptGame, letter: Letter, turn: &Path) {
        self.join(letter.id, turn);
        self.invite(Arc::new(letter), Some(Request::Replace(Start::kept(game))));
    }

    /// `file` is in the folder through which the game is to be played.
    pub(super) fn join(&mut self, id: FarId, file: &Path) {
        self.following.joining =
            file.parent().map(|folder| Joining { id, folder: folder.to_owned() });
    }

    /// Sends a turn as soon as it is whole, and plays out one that has come.
    pub(super) fn follow_shared_folder(&mut self, attention: Attention) {
        // A turn that arrived under a dialog would go unseen.
        if attention == Attention::Dialog || self.errand.is_some() || !self.events.is_empty() {
            return;
        }
        let (game, joining) = (self.far_game(), self.following.joining.take());
        let Some(game) = game.filter(|_| self.is_shown) else { return };
        let catalog = self.librarian.catalog().clone();
        let delivery = catalog.delivery(game.id);
        // A folder that works is not given up for another, where someone may have left a copy.
        let works =
            delivery.is_some_and(|one| !matches!(one.problem, Some(DeliveryProblem::Unwritten(_))));
        if let Some(joining) = joining
            .filter(|joining| joining.id == game.id && game.status != FarStatus::Over && !works)
        {
            return self.share_through(joining.folder);
        }
        let Some(delivery) = delivery else { return };
        if game.status == FarStatus::ToSend {
            self.apply_far(FarCommand::Send);
        }
        // Another window may have read it first. In a field, it would take the keys.
        let may_be_news = delivery.unread.is_some() || self.following.edition != catalog.edition();
        if let Some(letter) =
            delivery.theirs.clone().filter(|_| may_be_news && attention == Attention::Game)
        {
            self.following.edition = catalog.edition();
            if self.command_for(&letter).is_some() {
                // It may answer a turn that was made in another window.
                self.after_taking_up_newer_game(move |session| {
                    if let Some(command) = session.command_for(&letter) {
                        session.apply_far(command);
                    }
                });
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
