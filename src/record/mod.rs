//! A game as a tree of moves with a cursor, and the files that hold one.
//!
//! ```
//! use pasu::record::{AnyRecord, Edit, Record};
//! use pasu::rules::Pallankuli;
//!
//! let mut record = Record::new(Pallankuli::default());
//! let first = record.play("S1".parse()?)?;
//! record.apply(Edit::Comment(first, "The usual opening.".into()))?;
//!
//! // Another move from an earlier position starts a variation.
//! record.go_to(record.root());
//! record.play("S4".parse()?)?;
//! assert_eq!(record.children(record.root()).count(), 2);
//!
//! let reopened = AnyRecord::from_bytes(record.to_json().as_bytes())?;
//! assert_eq!(reopened, AnyRecord::from(record));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any;
mod date;
mod drawing;
mod edit;
mod error;
pub(crate) mod far;
mod goal;
mod id;
mod info;
pub(crate) mod limits;
mod loader;
mod placement;
mod play;
mod player_names;
mod rules_name;
mod seat;
mod size;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod tree;
pub(crate) mod unknown;
mod verdict;
mod walk;
mod written_side;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::store::SaveError;
pub use any::AnyRecord;
pub(crate) use any::with_record;
pub(crate) use date::{ClockTime, Doubt, GameDate};
pub use drawing::Drawing;
pub(crate) use drawing::{Pen, Spot};
pub use edit::Edit;
pub use error::{EditError, OpenError, PasteError};
pub(crate) use goal::Goal;
pub(crate) use id::{FarId, GameId, HexId};
pub use info::{Info, Puzzle};
pub(crate) use loader::Loader;
pub(crate) use placement::Placement;
pub(crate) use player_names::{PlayerNames, is_placeholder};
pub(crate) use rules_name::RulesName;
pub(crate) use seat::{Seat, Seats};
pub(crate) use step::result_name;
pub use step::{Ending, Mark, Step};
pub use tree::NodeId;
pub(crate) use verdict::{Advantage, Severity, Verdict};
pub(crate) use walk::NumberedLine;
pub(crate) use written_side::WrittenSide;

use crate::rules::{Game, PositionError, Side};
use crate::text::{Message, msg};
use far::FarState;
use placement::PlacedComment;
use size::{Size, escaped_len};
use tree::Tree;
use unknown::UnknownKeys;

/// A game with its variations and notes, and a cursor on one of its positions.
///
/// A clone is cheap however long the game, as it shares its moves with the original. Two records
/// are equal if they hold the same game, wherever their cursors are and whether or not it has been
/// reviewed.
///
/// The methods that read a [`NodeId`] may panic if it comes from another record.
#[derive(Clone)]
pub struct Record<G: Game> {
    game: G,
    /// As it was given, which may differ from the first position: under `row-empty` a start can
    /// settle into round 2, and the notation has no place for the round.
    start: Option<Arc<str>>,
    tree: Tree<G>,
    cursor: NodeId,
    info: Arc<Info>,
    unknown: Arc<UnknownKeys>,
    /// Counted once, as every move asks for it.
    unknown_size: Size,
    bookmark: Option<Bookmark>,
    far: Option<Arc<FarState<G::Move>>>,
    /// The text that it has just been read from lacks its end. Any change clears this.
    pub(crate) seems_cut_short: bool,
    revision: u64,
}

/// Where the window is to take a saved game up. It is no part of the game: the cursor of an opened
/// record pays it no heed, and any change to the record drops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub(crate) node: NodeId,
    /// Whether the game's result may still go into the player's results.
    pub(crate) counts: bool,
}

impl<G: Game> Record<G> {
    /// A game at its usual start.
    pub fn new(game: G) -> Self {
        Self::starting_at(game, game.start(), None)
    }

    /// A game that starts at a position written in the notation.
    ///
    /// # Errors
    /// If the text is not a possible position under these rules.
    pub fn from_start(game: G, start: &str) -> Result<Self, PositionError> {
        let position = game.parse_position(start)?;
        let given = (position != game.start())
            .then(|| start.split_whitespace().collect::<Vec<_>>().join(" "));
        Ok(Self::starting_at(game, position, given.map(Arc::from)))
    }

    fn starting_at(game: G, position: G::Position, start: Option<Arc<str>>) -> Self {
        let (info, unknown) = Default::default();
        let tree = Tree::new(position);
        Self {
            game,
            start,
            tree,
            cursor: NodeId::ROOT,
            info,
            unknown,
            unknown_size: Size::default(),
            bookmark: None,
            far: None,
            seems_cut_short: false,
            revision: next_revision(),
        }
    }

    /// The rules in force.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The rules and the first position: what two records must share to be of one game.
    pub(crate) fn setting(&self) -> (G, G::Position) {
        (self.game, *self.position(NodeId::ROOT))
    }

    /// The starting position as it was given, unless it is the usual one.
    pub(crate) fn start(&self) -> Option<&str> {
        self.start.as_deref()
    }

    /// Who played, and when.
    pub fn info(&self) -> &Info {
        &self.info
    }

    /// For a game that is being set up.
    pub(crate) fn with_info(mut self, info: Info) -> Self {
        self.info = Arc::new(info);
        self.touch();
        self
    }

    /// What the players call the house rules, whatever the length of the game.
    pub(crate) fn rules_name(&self) -> Option<&RulesName> {
        self.info.rules_name.as_ref()
    }

    pub(crate) fn with_rules_name(self, rules_name: Option<RulesName>) -> Self {
        let info = Info { rules_name, ..self.info().clone() };
        self.with_info(info)
    }

    /// What the player here knows of a game against someone far away.
    pub(crate) fn far(&self) -> Option<&FarState<G::Move>> {
        self.far.as_deref()
    }

    /// The side of the player who is far away.
    pub(crate) fn far_side(&self) -> Option<Side> {
        self.info.seats.far_side()
    }

    /// Makes it a game in which `here` plays someone far away. The tree stays as it is.
    pub(crate) fn set_far(&mut self, far: FarState<G::Move>, here: Side) {
        let seat = |side| if side == here { Seat::Person } else { Seat::Far };
        Arc::make_mut(&mut self.info).seats = Seats::from_fn(seat);
        self.far = Some(Arc::new(far));
        self.touch();
    }

    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark
    }

    pub(crate) fn set_bookmark(&mut self, bookmark: Bookmark) {
        self.bookmark = Some(bookmark);
    }

    pub(crate) fn take_bookmark(&mut self) -> Option<Bookmark> {
        self.bookmark.take()
    }

    /// Takes off the id that a text gave the game. Its revision stays as it is.
    pub(crate) fn take_tagged_id(&mut self) -> Option<GameId> {
        self.info.take_id()
    }

    pub(crate) fn unknown_keys(&self) -> &UnknownKeys {
        &self.unknown
    }

    /// The game and its revision stay as they are.
    pub(crate) fn change_unknown_keys<T>(
        &mut self,
        change: impl FnOnce(&mut UnknownKeys) -> T,
    ) -> T {
        let result = change(Arc::make_mut(&mut self.unknown));
        self.unknown_size = self.unknown.size();
        result
    }

    /// Takes out a key that a layer above has put in the file. A value that is no `T` stays.
    pub(crate) fn take_extra<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.change_unknown_keys(|unknown| unknown.take(key))
    }

    /// Adds such a key, unless the file has it already.
    pub(crate) fn add_extra(&mut self, key: &str, value: &impl Serialize) {
        self.change_unknown_keys(|unknown| unknown.add(key, value));
    }

    /// Changes whenever the content does, but not when the cursor moves. Only clones share a
    /// revision.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// What to tell a person who has just opened or pasted it, if moves may be missing.
    pub(crate) fn warning(&self) -> Option<Message> {
        self.seems_cut_short.then(|| msg!("transcript-no-end"))
    }

    /// The starting position's node.
    pub fn root(&self) -> NodeId {
        NodeId::ROOT
    }

    /// The node at which the next move will be played.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Whether a node is part of the game, and has not been deleted.
    pub fn contains(&self, node: NodeId) -> bool {
        self.tree.contains(node)
    }

    /// Moves the cursor to a node, unless that node has been deleted.
    pub fn go_to(&mut self, node: NodeId) {
        if self.contains(node) {
            self.cursor = node;
        }
    }

    /// The comment on a node, which may be empty.
    pub fn comment(&self, node: NodeId) -> &str {
        self.tree[node].comment.as_deref().unwrap_or_default()
    }

    pub(crate) fn placement(&self, node: NodeId) -> Option<Placement> {
        Some(self.tree[node].placement).filter(|placement| *placement != Placement::default())
    }

    /// Words whose place has gone, as when the variations are deleted, are on the move.
    pub(crate) fn placed_comment(&self, node: NodeId) -> PlacedComment<'_> {
        let mut placement = self.tree[node].placement;
        let is_variation = self.starts_variation(node);
        if !is_variation && self.move_into(node).is_none() {
            placement.before = 0;
        }
        if is_variation || self.later_siblings(node).next().is_none() {
            placement.after = 0;
        }
        placement.cut(self.comment(node))
    }

    /// The mark on the move that led to a node.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.tree[node].mark
    }

    /// The arrows and circles on the position at a node.
    pub(crate) fn drawings(&self, node: NodeId) -> &[Drawing] {
        self.tree[node].drawings.as_deref().unwrap_or_default()
    }

    /// What a review made of the move into a node.
    pub(crate) fn verdict(&self, node: NodeId) -> Option<&Verdict<G::Move>> {
        self.tree[node].verdict.as_deref()
    }

    /// Like the revision, but it stays the same while only marks, drawings, verdicts or the words of
    /// a comment change.
    pub(crate) fn shape_revision(&self) -> u64 {
        self.tree.shape_revision
    }

    /// The most that its file takes up.
    fn size(&self) -> Size {
        let Info { players, date, title, rules_name, tags, .. } = &*self.info;
        let texts = players.0.iter().chain(date).chain([title]).map(String::as_str);
        let texts = texts.chain(rules_name.as_ref().map(RulesName::as_str));
        let heading: usize = texts.chain(self.start()).map(escaped_len).sum();
        let mut size = self.tree.size();
        tags.iter().for_each(|(name, value)| size += Size::of_tag(name, value));
        size += Size::bytes(Size::HEADING + heading);
        size += self.unknown_size;
        size
    }

    fn touch(&mut self) {
        self.revision = next_revision();
        self.bookmark = None;
        self.seems_cut_short = false;
    }
}

fn next_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl<G: Game> PartialEq for Record<G> {
    fn eq(&self, other: &Self) -> bool {
        // Depth-first order and the number of each node's children fix the shape of a tree.
        fn content<G: Game>(record: &Record<G>) -> impl Iterator<Item = impl PartialEq> {
            record.nodes().map(|node| {
                let notes = (record.placed_comment(node), record.mark(node), record.drawings(node));
                (record.step(node), notes, record.children(node).count())
            })
        }
        if self.revision == other.revision {
            return true;
        }
        self.setting() == other.setting()
            && (&self.info, &self.far) == (&other.info, &other.far)
            && content(self).eq(content(other))
    }
}

impl<G: Game> Eq for Record<G> {}
