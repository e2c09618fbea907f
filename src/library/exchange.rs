//! Bringing the shared folders into step with the library.
//!
//! Each pass compares what is there with what should be, and remembers no duty for later. So a
//! turn that could not be written, or whose file was lost, is written by the next pass, in this
//! run or another.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{Deliveries, Delivery, DeliveryProblem, Entry};
use super::sharing::Sharing;
use super::turn_file::{TurnFiles, letter_in};
use crate::far::{FarId, FarStatus, Letter, Receipt};
use crate::record::{AnyRecord, Record, with_record};
use crate::rules::{Game, Side};
use crate::store::{disk, write_atomically};
use crate::text::{Explain, Message, msg};

pub(crate) struct Exchange {
    sharing: Sharing,
    folders: HashMap<PathBuf, TurnFiles>,
}

impl Exchange {
    pub(crate) fn new(sharing: Sharing) -> Self {
        Self { sharing, folders: HashMap::new() }
    }

    /// Writes the turns that are due and reads the other players'. It changes no game of the library.
    /// Also returns any trouble with the list of shared games.
    pub(crate) fn pass(&mut self, games: &[Arc<Entry>]) -> (Deliveries, Option<Message>) {
        let shares = self.sharing.read();
        let (mut trouble, shares) = (shares.clone().err(), shares.unwrap_or_default());
        let (mut before, mut found) = (std::mem::take(&mut self.folders), Deliveries::default());
        let games = far_games(games);
        for (id, share) in shares {
            let Some(copies) = games.get(&(id, share.side)) else { continue };
            found.sides.insert(id, share.side);
            let Some(file) = share.file() else { continue };
            let Some((folder, record)) = file.parent().zip(furthest(copies)) else { continue };
            let files = self.folders.entry(folder.to_owned());
            let files = files
                .or_insert_with(|| before.remove(folder).unwrap_or_default().read_again(folder));
            match with_record!(record, record => deliver(record, file, files)) {
                Some(delivery) => drop(found.games.insert(id, delivery)),
                None => trouble = trouble.or(self.sharing.end(id).err()),
            }
        }
        (found, trouble)
    }
}

/// The library's files of each game by message, by its id and the side of the player whose they are.
fn far_games(entries: &[Arc<Entry>]) -> HashMap<(FarId, Side), Vec<&Entry>> {
    let mut games = HashMap::<_, Vec<_>>::new();
    for entry in entries {
        if let Some(((id, _), there)) = entry.summary.far.zip(entry.summary.seats.far_side()) {
            games.entry((id, !there)).or_default().push(&**entry);
        }
    }
    games
}

/// Of several copies, such as a sync program leaves, the one that has said the most.
fn furthest(copies: &[&Entry]) -> Option<AnyRecord> {
    let open = |entry: &&Entry| {
        let record = AnyRecord::read_without_waiting(&entry.path).ok()?;
        Some(((record.letter()?.lateness(), entry.summary.length, entry.state.modified), record))
    };
    copies.iter().filter_map(open).max_by_key(|(rank, _)| *rank).map(|(_, record)| record)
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
