//! Bringing the shared folders into step with the library.
//!
//! Each pass compares what is there with what should be, and remembers no duty for later. So a
//! turn that could not be written, or whose file was lost, is written by the next pass, in this
//! run or another.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::delivery::{Deliveries, Delivery, DeliveryProblem};
use super::mailbox::Mailboxes;
use super::turn_file::{TurnFiles, letter_in};
use crate::far::{FarId, FarStatus, Letter, Receipt};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{Game, Side};
use crate::store::{disk, write_atomically};
use crate::text::{Explain, Message, msg};

/// The library's files of each game by message, by its id and the side of the player whose they are.
/// The longest and latest comes last.
pub(crate) type GameFiles = HashMap<(FarId, Side), Vec<PathBuf>>;

pub(crate) struct Exchange {
    mailboxes: Mailboxes,
    folders: HashMap<PathBuf, TurnFiles>,
}

impl Exchange {
    pub(crate) fn new(mailboxes: Mailboxes) -> Self {
        Self { mailboxes, folders: HashMap::new() }
    }

    /// Writes the turns that are due and reads the other players'. It changes no game of the library.
    /// Also returns any trouble with the list of shared games.
    pub(crate) fn pass(&mut self, games: &GameFiles) -> (Deliveries, Option<Message>) {
        let list = self.mailboxes.read();
        let (mut trouble, list) = (list.clone().err(), list.unwrap_or_default());
        let (mut before, mut found) = (std::mem::take(&mut self.folders), Deliveries::default());
        for (id, mailbox) in list {
            let Some(copies) = games.get(&(id, mailbox.side)) else { continue };
            found.sides.insert(id, mailbox.side);
            let Some(file) = mailbox.file() else { continue };
            let Some((folder, record)) = file.parent().zip(furthest(copies)) else { continue };
            let files = self.folders.entry(folder.to_owned());
            let files = files
                .or_insert_with(|| before.remove(folder).unwrap_or_default().read_again(folder));
            match with_record!(record, record => deliver(record, file, files)) {
                Some(delivery) => drop(found.games.insert(id, delivery)),
                None => trouble = trouble.or(self.mailboxes.end(id).err()),
            }
        }
        (found, trouble)
    }
}

/// Of several copies, such as a sync program leaves, the one that has said the most.
fn furthest(copies: &[PathBuf]) -> Option<AnyRecord> {
    let games = copies.iter().filter_map(|path| AnyRecord::read_without_waiting(path).ok());
    games.max_by_key(|record| record.letter().map(|letter| letter.lateness()))
}

/// `None` once the game is over and each player has had the other's last word.
fn deliver<G: Game>(mut record: Record<G>, file: &Path, files: &TurnFiles) -> Option<Delivery> {
    let mine = record.letter()?;
    let theirs = files.latest(mine.id, !mine.sender);
    let unwritten = write_turn(&record, file).err().map(DeliveryProblem::Unwritten);
    let receipt = theirs.map(|letter| record.receive(letter)).transpose();
    let is_news = matches!(receipt, Ok(Some(Receipt::News(_) | Receipt::Fork(_))));
    let status = record.far_status()?;
    let is_awaited = status == FarStatus::Waiting || record.far_game()?.my_offer().is_some();
    let unreadable = receipt.err().map(|fault| fault.explain());
    let unreadable = unreadable.or_else(|| files.trouble().filter(|_| is_awaited));
    let problem = unwritten.or(unreadable.map(DeliveryProblem::Unreadable));
    let is_heard = theirs.is_some_and(|letter| letter.answers(&mine));
    let is_done = status == FarStatus::Over && is_heard && !is_news && problem.is_none();
    (!is_done).then(|| Delivery {
        file: file.to_owned(),
        theirs: theirs.cloned(),
        unread: is_news.then_some(status),
        is_awaited,
        problem,
    })
}

/// Half a turn stays private, as it can still be undone.
fn write_turn<G: Game>(record: &Record<G>, file: &Path) -> Result<(), Message> {
    let far = record.far_game().filter(|far| !far.state.has_unsent_moves());
    let Some(text) = far.and_then(|far| far.message(far.state.language.unwrap_or_default())) else {
        return Ok(());
    };
    // It is asked for by name, as a Mac's disk may list that name in another Unicode form.
    let written = letter_in(file).ok().flatten();
    if Letter::find(&text).is_ok_and(|letters| letters.first() == written.as_ref()) {
        return Ok(());
    }
    if disk::is_there(file.parent().unwrap_or(file)) == Ok(false) {
        return Err(msg!("shared-folder-missing"));
    }
    write_atomically(file, format!("{text}\n").as_bytes()).map_err(|error| error.explain())
}
