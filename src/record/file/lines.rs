//! Reading a file's lines of play: the main line, and the variations that branch from it and each
//! other.

use std::collections::HashMap;

use super::json::{Object, Value, whole_number};
use super::{Field, Foreign};
use crate::record::limits::{MOST_MOVES, check_comment, too_many_moves};
use crate::record::{Ending, Mark, NodeId, Record, Replay};
use crate::rules::Game;
use crate::text::{Message, excerpt, msg};

/// The main line or a variation, as the file gives it.
struct Line<'a> {
    /// 0 for the main line.
    id: usize,
    /// The moves of the game before its first.
    after: usize,
    moves: Vec<Value<'a>>,
    ending: Option<Value<'a>>,
    comments: Option<Value<'a>>,
    marks: Option<Value<'a>>,
    foreign: Vec<Field>,
    /// The lines that branch from it, as indices in the list of lines.
    branches: Vec<usize>,
}

/// Plays all of a file's lines into `record`. A line stops at a move that cannot be played, and a
/// faulty note is left out; the first such refusal is returned with the record.
pub(super) fn replay<G: Game>(
    record: Record<G>,
    file: &mut Object<'_>,
    foreign: &mut Foreign,
) -> Result<(Record<G>, Option<Message>), Message> {
    let mut lines = read_lines(file)?;
    let mut replay = Replay::new(record);
    let mut refusal = None;
    // Depth first and latest branch first, so that reaching a line only ever means going back.
    let mut pending = vec![0];
    while let Some(index) = pending.pop() {
        let line = &lines[index];
        replay.rewind(line.after);
        let played = line.play(&mut replay);
        if let (Err((value, cause)), None) = (&played, &refusal) {
            refusal = Some(value.fault(line.name_in(cause.clone())));
        }
        refusal = refusal.or(line.annotate(&mut replay, played.ok().flatten())?);

        let reached = |branch: &usize| replay.node_after(lines[*branch].after).is_some();
        let mut branches: Vec<_> = line.branches.iter().copied().filter(reached).rev().collect();
        branches.sort_by_key(|branch| lines[*branch].after);
        pending.extend(branches);

        if !line.foreign.is_empty() {
            let first = replay.node_after(line.after + 1).unwrap_or(replay.record.cursor());
            foreign
                .variations
                .entry(first)
                .or_default()
                .push(std::mem::take(&mut lines[index].foreign));
        }
    }
    Ok((replay.finish(), refusal))
}

/// The main line, then the variations. The limit on moves is checked before any is played.
fn read_lines<'a>(file: &mut Object<'a>) -> Result<Vec<Line<'a>>, Message> {
    let mut lines = vec![Line::read(file, 0, 0)?];
    let mut index_of_id = HashMap::from([(0, 0)]);
    let mut moves = lines[0].moves.len();
    for value in file.take("variations")?.map_or_else(|| Ok(Vec::new()), Value::list)? {
        let index = lines.len();
        let mut variation = value.object()?;
        let id = variation.take("id")?.map_or(Ok(index), Value::number)?;
        let from: usize = variation.take("from")?.map_or(Ok(0), Value::number)?;
        let after = variation.require("after")?.number()?;
        let parent = index_of_id
            .get(&from)
            .ok_or_else(|| value.fault(msg!("file-no-such-line", id = from)))?;
        let parent = &mut lines[*parent];
        let (first, last) = (parent.after, parent.last());
        if !(first..=last).contains(&after) {
            return Err(value.fault(msg!(
                "file-branch-outside",
                after = after,
                first = first,
                last = last
            )));
        }
        parent.branches.push(index);
        if index_of_id.insert(id, index).is_some() {
            return Err(value.fault(msg!("file-id-twice", id = id)));
        }
        let line = Line::read(&mut variation, id, after)?;
        moves += line.moves.len();
        if moves > MOST_MOVES {
            return Err(too_many_moves());
        }
        lines.push(Line { foreign: variation.into_foreign(), ..line });
    }
    Ok(lines)
}

impl<'a> Line<'a> {
    fn read(object: &mut Object<'a>, id: usize, after: usize) -> Result<Self, Message> {
        Ok(Self {
            id,
            after,
            moves: object.require("moves")?.list()?,
            ending: object.take("ending")?,
            comments: object.take("comments")?,
            marks: object.take("marks")?,
            foreign: Vec::new(),
            branches: Vec::new(),
        })
    }

    /// The number of its last move.
    fn last(&self) -> usize {
        self.after + self.moves.len()
    }

    fn name_in(&self, cause: Message) -> Message {
        if self.id == 0 { cause } else { msg!("in-variation", id = self.id, cause = cause) }
    }

    /// Returns the node of its ending if it has one, or else the value that was refused and why.
    fn play<G: Game>(
        &self,
        replay: &mut Replay<G>,
    ) -> Result<Option<NodeId>, (Value<'a>, Message)> {
        for value in &self.moves {
            replay.play(&value.as_written()).map_err(|cause| (*value, cause))?;
        }
        let Some(value) = self.ending.filter(|value| !value.as_written().is_empty()) else {
            return Ok(None);
        };
        let ending = Ending::named(G::KIND, &value.as_written()).ok_or_else(|| {
            let known: Vec<_> = Ending::all(G::KIND).map(|ending| ending.name(G::KIND)).collect();
            msg!(
                "file-not-ending",
                found = value.excerpt(),
                game = G::KIND.title(),
                known = known.join(", ")
            )
        });
        ending.and_then(|ending| replay.end(ending)).map(Some).map_err(|cause| (value, cause))
    }

    /// Adds the comments and marks of as much of the line as was played. A faulty one is left out,
    /// and the first such is returned.
    fn annotate<G: Game>(
        &self,
        replay: &mut Replay<G>,
        ending: Option<NodeId>,
    ) -> Result<Option<Message>, Message> {
        let mut fault = None;
        for (key, value) in entries(self.comments)? {
            fault = fault.or(self.add_comment(replay, &key, value, ending).err());
        }
        for (key, value) in entries(self.marks)? {
            fault = fault.or(self.add_mark(replay, &key, value).err());
        }
        Ok(fault)
    }

    fn add_comment<G: Game>(
        &self,
        replay: &mut Replay<G>,
        key: &str,
        value: Value<'_>,
        ending: Option<NodeId>,
    ) -> Result<(), Message> {
        let node = match key.trim() {
            key if key.eq_ignore_ascii_case("ending") && self.ending.is_some() => ending,
            key => replay.node_after(self.move_number(key, self.after, value)?),
        };
        let Some(node) = node else { return Ok(()) };
        // Two lines of a file may share a move, and each may comment on it.
        let comment = match (replay.record.comment(node), value.text()?) {
            (earlier, comment) if earlier.is_empty() || earlier == comment => comment,
            (earlier, comment) => format!("{earlier}\n\n{comment}").into(),
        };
        check_comment(&comment).map_err(|cause| value.fault(cause))?;
        replay.record.tree.set_comment(node, &comment);
        Ok(())
    }

    fn add_mark<G: Game>(
        &self,
        replay: &mut Replay<G>,
        key: &str,
        value: Value<'_>,
    ) -> Result<(), Message> {
        let number = self.move_number(key, self.after + 1, value)?;
        let mark = Mark::of_sign(&value.text()?);
        let mark =
            mark.ok_or_else(|| value.fault(msg!("file-not-mark", found = value.excerpt())))?;
        if let Some(node) = replay.node_after(number) {
            replay.record.tree.set_mark(node, Some(mark));
        }
        Ok(())
    }

    /// The number that is the key of a comment or a mark.
    fn move_number(&self, key: &str, first: usize, note: Value<'_>) -> Result<usize, Message> {
        let number = whole_number(key).and_then(|number| usize::try_from(number).ok());
        let outside = || note.fault(self.name_in(msg!("file-note-outside", key = excerpt(key))));
        number.filter(|number| (first..=self.last()).contains(number)).ok_or_else(outside)
    }
}

fn entries(notes: Option<Value<'_>>) -> Result<impl Iterator<Item = (String, Value<'_>)>, Message> {
    Ok(notes.map(Value::object).transpose()?.into_iter().flat_map(Object::into_entries))
}
