//! Reading a file's lines of play: the main line, and the variations that branch from it and each
//! other.

use std::collections::{BTreeMap, HashMap};

use super::review::WrittenVerdict;
use super::value::{Json, Object, whole_number};
use crate::error::Fault;
use crate::record::limits::{MOST_MOVES, too_many_moves};
use crate::record::unknown::{Field, UnknownKeys};
use crate::record::{Drawing, Ending, Loader, Mark, NodeId, Placement, Record};
use crate::rules::{Game, GameKind};
use crate::text::{excerpt, msg};

/// The main line or a variation, as the file gives it.
struct WrittenLine<'a> {
    /// 0 for the main line.
    id: usize,
    /// The moves of the game before its first.
    after: usize,
    moves: Vec<Json<'a>>,
    ending: Option<Json<'a>>,
    comments: Option<Json<'a>>,
    marks: Option<Json<'a>>,
    /// By move number, which the ending lacks.
    drawings: Vec<(Option<usize>, Vec<Drawing>)>,
    placements: Vec<(Option<usize>, Placement)>,
    review: BTreeMap<usize, WrittenVerdict>,
    unknown: Vec<Field>,
    /// The lines that branch from it, as indices in the list of lines.
    branches: Vec<usize>,
}

/// A fault and the value that has it. Only the first is reported, so only its line is looked for.
type Blamed<'a> = (Json<'a>, Fault);

/// Plays all of a file's lines into `record`. A line stops at a move that cannot be played, and a
/// faulty note is left out; the first such refusal is returned with the record.
pub(super) fn replay<G: Game>(
    record: Record<G>,
    file: &mut Object<'_>,
    unknown: &mut UnknownKeys,
) -> Result<(Record<G>, Option<Fault>), Fault> {
    let mut lines = read_lines(G::KIND, file)?;
    let mut loader = Loader::new(record);
    let mut refusal = None;
    // Depth first and latest branch first, so that reaching a line only ever means going back.
    let mut pending = vec![0];
    while let Some(index) = pending.pop() {
        let line = &lines[index];
        loader.rewind(line.after);
        let ending = line.play(&mut loader).unwrap_or_else(|(value, fault)| {
            refusal.get_or_insert((value, line.name_in(fault)));
            None
        });
        refusal = refusal.or(line.annotate(&mut loader, ending)?);
        line.add_later_keys(&mut loader, ending);

        let reached = |branch: &usize| loader.node_after(lines[*branch].after).is_some();
        let mut branches: Vec<_> = line.branches.iter().copied().filter(reached).rev().collect();
        branches.sort_by_key(|branch| lines[*branch].after);
        pending.extend(branches);

        if !line.unknown.is_empty() {
            let first = loader.node_after(line.after + 1).unwrap_or(loader.record().cursor());
            let keys = std::mem::take(&mut lines[index].unknown);
            unknown.variations.entry(first).or_default().push(keys);
        }
    }
    Ok((loader.finish(), refusal.map(|(value, fault)| value.locate(fault))))
}

/// The main line, then the variations. The limit on moves is checked before any is played.
fn read_lines<'a>(kind: GameKind, file: &mut Object<'a>) -> Result<Vec<WrittenLine<'a>>, Fault> {
    let mut lines = vec![WrittenLine::read(kind, file, 0, 0)?];
    let mut index_of_id = HashMap::from([(0, 0)]);
    let mut moves = lines[0].moves.len();
    for value in file.take("variations")?.map_or_else(|| Ok(Vec::new()), Json::list)? {
        let index = lines.len();
        let mut variation = value.object()?;
        let id = variation.take("id")?.map_or(Ok(index), Json::number)?;
        let from: usize = variation.take("from")?.map_or(Ok(0), Json::number)?;
        let after = variation.require("after")?.number()?;
        let parent = index_of_id
            .get(&from)
            .ok_or_else(|| value.malformed(msg!("file-no-such-line", id = from)))?;
        let parent = &mut lines[*parent];
        let (first, last) = (parent.after, parent.last());
        if !(first..=last).contains(&after) {
            let outside = msg!("file-branch-outside", after = after, first = first, last = last);
            return Err(value.malformed(outside));
        }
        parent.branches.push(index);
        if index_of_id.insert(id, index).is_some() {
            return Err(value.malformed(msg!("file-id-twice", id = id)));
        }
        let line = WrittenLine::read(kind, &mut variation, id, after)?;
        moves += line.moves.len();
        if moves > MOST_MOVES {
            return Err(too_many_moves());
        }
        lines.push(WrittenLine { unknown: variation.into_unknown(), ..line });
    }
    Ok(lines)
}

impl<'a> WrittenLine<'a> {
    fn read(
        kind: GameKind,
        object: &mut Object<'a>,
        id: usize,
        after: usize,
    ) -> Result<Self, Fault> {
        let mut line = Self {
            id,
            after,
            moves: object.require("moves")?.list()?,
            ending: object.take("ending")?,
            comments: object.take("comments")?,
            marks: object.take("marks")?,
            drawings: Vec::new(),
            placements: Vec::new(),
            review: BTreeMap::new(),
            unknown: Vec::new(),
            branches: Vec::new(),
        };
        let drawings_in = |texts: Vec<String>| {
            let drawings = texts.iter().map(|text| Drawing::parse(kind, text));
            drawings.collect::<Option<Vec<_>>>().filter(|drawings| !drawings.is_empty())
        };
        let drawings = object.take_later_renamed("drawings", |it| line.by_move(it, drawings_in));
        line.drawings = drawings.unwrap_or_default();
        let placements = object.take_later_renamed("placement", |it| line.by_move(it, Some));
        line.placements = placements.unwrap_or_default();
        let if_any = |review: BTreeMap<_, _>| (!review.is_empty()).then_some(review);
        line.review = object.take_later_renamed("review", if_any).unwrap_or_default();
        Ok(line)
    }

    /// `None` unless every key is a position of this line, and `read` accepts every value.
    fn by_move<T, U>(
        &self,
        written: BTreeMap<String, T>,
        read: impl Fn(T) -> Option<U>,
    ) -> Option<Vec<(Option<usize>, U)>> {
        let read = |(key, value): (String, T)| {
            let number = match key.as_str() {
                "ending" if self.ending.is_some() => None,
                key => Some(self.move_number(key, self.after).ok()?),
            };
            Some((number, read(value)?))
        };
        written.into_iter().map(read).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    /// The number of its last move.
    fn last(&self) -> usize {
        self.after + self.moves.len()
    }

    fn name_in(&self, fault: Fault) -> Fault {
        match self.id {
            0 => fault,
            id => fault.reworded(|cause| msg!("in-variation", id = id, cause = cause)),
        }
    }

    /// Returns the node of its ending if it has one, or else the value that was refused and why.
    fn play<G: Game>(&self, loader: &mut Loader<G>) -> Result<Option<NodeId>, Blamed<'a>> {
        for value in &self.moves {
            loader.play(&value.as_written()).map_err(|cause| (*value, cause))?;
        }
        let Some(value) = self.ending.filter(|value| !value.as_written().is_empty()) else {
            return Ok(None);
        };
        let ending = Ending::named(G::KIND, &value.as_written()).ok_or_else(|| {
            let known: Vec<_> = Ending::all(G::KIND).map(|ending| ending.name(G::KIND)).collect();
            let (found, game, known) = (value.excerpt(), G::KIND.title(), known.join(", "));
            Fault::malformed(msg!("file-not-ending", found = found, game = game, known = known))
        });
        ending.and_then(|ending| loader.end(ending)).map(Some).map_err(|cause| (value, cause))
    }

    /// Adds the comments and marks of as much of the line as was played. A faulty one is left out,
    /// and the first such is returned.
    fn annotate<G: Game>(
        &self,
        loader: &mut Loader<G>,
        ending: Option<NodeId>,
    ) -> Result<Option<Blamed<'a>>, Fault> {
        let mut first = None;
        for (key, value) in entries(self.comments)? {
            if let Err(fault) = self.add_comment(loader, &key, value, ending) {
                first.get_or_insert((value, fault));
            }
        }
        for (key, value) in entries(self.marks)? {
            if let Err(fault) = self.add_mark(loader, &key, value) {
                first.get_or_insert((value, fault));
            }
        }
        Ok(first)
    }

    fn add_later_keys<G: Game>(&self, loader: &mut Loader<G>, ending: Option<NodeId>) {
        for (number, drawings) in &self.drawings {
            if let Some(node) = number.map_or(ending, |number| loader.node_after(number)) {
                loader.add_drawings(node, drawings);
            }
        }
        for (number, placement) in &self.placements {
            if let Some(node) = number.map_or(ending, |number| loader.node_after(number)) {
                loader.set_placement(node, *placement);
            }
        }
        for (number, written) in &self.review {
            if let Some(node) = loader.node_after(*number)
                && let Some(verdict) = loader.record().read_verdict(node, written)
            {
                loader.set_verdict(node, verdict);
            }
        }
    }

    fn add_comment<G: Game>(
        &self,
        loader: &mut Loader<G>,
        key: &str,
        value: Json<'_>,
        ending: Option<NodeId>,
    ) -> Result<(), Fault> {
        let node = match key.trim() {
            key if key.eq_ignore_ascii_case("ending") && self.ending.is_some() => ending,
            key => loader.node_after(self.move_number(key, self.after)?),
        };
        let Some(node) = node else { return Ok(()) };
        // Two lines of a file may share a move, and each may comment on it.
        let comment = match (loader.record().comment(node), value.text_unlocated()?) {
            (earlier, comment) if earlier.is_empty() || earlier == comment => comment,
            (earlier, comment) => format!("{earlier}\n\n{comment}").into(),
        };
        loader.set_comment(node, &comment)
    }

    fn add_mark<G: Game>(
        &self,
        loader: &mut Loader<G>,
        key: &str,
        value: Json<'_>,
    ) -> Result<(), Fault> {
        let number = self.move_number(key, self.after + 1)?;
        let mark = Mark::of_sign(&value.text_unlocated()?);
        let mark =
            mark.ok_or_else(|| Fault::malformed(msg!("file-not-mark", found = value.excerpt())))?;
        if let Some(node) = loader.node_after(number) {
            loader.set_mark(node, mark);
        }
        Ok(())
    }

    /// The number that is the key of a comment or a mark.
    fn move_number(&self, key: &str, first: usize) -> Result<usize, Fault> {
        let number = whole_number(key).and_then(|number| usize::try_from(number).ok());
        let outside =
            || self.name_in(Fault::malformed(msg!("file-note-outside", key = excerpt(key))));
        number.filter(|number| (first..=self.last()).contains(number)).ok_or_else(outside)
    }
}

fn entries(notes: Option<Json<'_>>) -> Result<impl Iterator<Item = (String, Json<'_>)>, Fault> {
    Ok(notes.map(Json::object).transpose()?.into_iter().flat_map(Object::into_entries))
}
