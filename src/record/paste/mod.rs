//! Games, lists of moves and positions as people type them and chat programs pass them on.

mod words;

use std::sync::Arc;

use super::limits::{MOST_BYTES, MOST_MOVES, too_many_bytes, too_many_moves};
use super::{AnyRecord, Ending, Mark, NodeId, PasteError, Record, Replay, with_record};
use crate::error::Fault;
use crate::rules::{Game, GameKind, with_game};
use crate::text::{excerpt, msg};
use words::MoveList;

impl AnyRecord {
    /// Reads pasted text: a whole game file, a list of moves, a position, or a position and then
    /// moves.
    ///
    /// The text may be of either game. If it is of `current`'s game it takes `current`'s house
    /// rules, and a list of moves is tried from `current`'s start and then from its cursor.
    /// Moves that follow on from the cursor are added to a copy of `current`; anything else is
    /// a new game. A later release may understand text that this one refuses.
    ///
    /// ```
    /// use pasu::record::{AnyRecord, Record};
    /// use pasu::rules::{Deviyan, Pallankuli};
    ///
    /// let current = AnyRecord::from(Record::new(Pallankuli::default()));
    /// let pasted = AnyRecord::paste("1. E5, d4  2. c5, f6  3. e5×c3", &current)?;
    /// let game = pasted.of::<Deviyan>().unwrap();
    /// assert_eq!(game.position(game.cursor()).cows_taken(), 1);
    /// # Ok::<(), pasu::record::PasteError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is none of those things, or breaks the rules.
    pub fn paste(text: &str, current: &Self) -> Result<Self, PasteError> {
        read(text, current).map_err(PasteError)
    }

    /// Whether this is `earlier` with pasted moves added, and not a new game.
    pub(crate) fn goes_on_from(&self, earlier: &Self) -> bool {
        let info = |any: &Self| with_record!(any, record => Arc::as_ptr(&record.info));
        info(self) == info(earlier)
    }
}

impl<G: Game> Record<G> {
    /// The numbered moves from the start to a node, as [`AnyRecord::paste`] reads them.
    pub fn moves_text(&self, node: NodeId) -> String {
        let mut words: Vec<_> =
            self.ancestry(node).filter_map(|node| self.step_text(node)).collect();
        words.reverse();
        words.join(" ")
    }

    /// What led to a node, as a list of moves has it: `12. S3?` or `south-resigned`.
    pub(crate) fn step_text(&self, node: NodeId) -> Option<String> {
        let mv = self.marked_move(node).map(|mv| format!("{}. {mv}", self.move_number(node)));
        mv.or_else(|| Some(self.ending(node)?.name(G::KIND)))
    }

    /// The move into a node, with any mark: `S3?`.
    pub(crate) fn marked_move(&self, node: NodeId) -> Option<String> {
        let mv = self.move_into(node)?;
        Some(self.mark(node).map_or_else(|| mv.to_string(), |mark| format!("{mv}{mark}")))
    }
}

/// The position in pasted text, in the notation, whether or not it is possible.
pub(crate) fn pasted_position(text: &str) -> Option<String> {
    words::split_position(&words::plain(text)).0.map(|(_, position)| position)
}

fn read(text: &str, current: &AnyRecord) -> Result<AnyRecord, Fault> {
    if text.len() > MOST_BYTES {
        return Err(too_many_bytes());
    }
    if let Some(file) = words::game_file(text) {
        return Ok(AnyRecord::from_json(file)?);
    }
    let plain = words::plain(text);
    let (position, rest) = words::split_position(&plain);
    let mut list = MoveList::read(rest);
    if position.is_some() && list.words.iter().all(|word| game_of_move(word).is_none()) {
        // What follows the position is a remark.
        list.words.clear();
    }
    if list.words.len() > MOST_MOVES + 1 {
        return Err(too_many_moves());
    }
    let kind = match (&position, list.words.first()) {
        (Some((kind, _)), _) => *kind,
        (None, Some(word)) => game_of_move(word).ok_or_else(|| not_understood(word))?,
        (None, None) if text.trim().is_empty() => return Err(nothing_pasted()),
        (None, None) => return Err(not_understood(text)),
    };
    with_game!(kind, G => {
        let current = current.of::<G>().cloned().unwrap_or_else(|| Record::new(G::default()));
        let starts = match position {
            Some((_, start)) => vec![Record::from_start(current.game, &start)?],
            None => starts_for(&list, current),
        };
        play_from_any(starts, &list.words).map(AnyRecord::from)
    })
}

fn nothing_pasted() -> Fault {
    Fault::malformed(msg!("paste-empty"))
}

fn not_understood(text: &str) -> Fault {
    Fault::malformed(msg!("paste-unknown", text = excerpt(text)))
}

fn game_of_move(word: &str) -> Option<GameKind> {
    let (mv, _) = Mark::split_off(word);
    GameKind::ALL
        .into_iter()
        .find(|kind| with_game!(*kind, G => mv.parse::<<G as Game>::Move>().is_ok()))
}

/// Where a list of moves might start, the likeliest first.
fn starts_for<G: Game>(list: &MoveList, current: Record<G>) -> Vec<Record<G>> {
    let fresh =
        Record::starting_at(current.game, *current.position(NodeId::ROOT), current.start.clone());
    match current.move_number(current.cursor) {
        0 => vec![fresh],
        played if list.first_number == Some(played + 1) => vec![current, fresh],
        // A lone move is far likelier to be the next one than a whole game.
        _ if list.first_number.is_none() && list.words.len() == 1 => vec![current, fresh],
        _ => vec![fresh, current],
    }
}

/// The first start from which all the moves can be played, or else the refusal that came latest.
fn play_from_any<G: Game>(starts: Vec<Record<G>>, words: &[String]) -> Result<Record<G>, Fault> {
    let mut furthest: Option<(usize, Fault)> = None;
    for start in starts {
        let before = start.size();
        let mut replay = Replay::new(start);
        let refusal = words.iter().enumerate().find_map(|(played, word)| {
            let step = match Ending::named(G::KIND, word) {
                Some(ending) => replay.end(ending),
                None => replay.play(word),
            };
            Some((played, step.err()?))
        });
        let Some(refusal) = refusal else {
            let record = replay.finish();
            return record.size().check_growth(before).map(|()| record);
        };
        if furthest.as_ref().is_none_or(|(played, _)| *played < refusal.0) {
            furthest = Some(refusal);
        }
    }
    Err(furthest.map_or_else(nothing_pasted, |(_, cause)| cause))
}
