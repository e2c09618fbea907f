//! Adding pasted moves and notes to the game.

use super::{Happening, Table};
use crate::coach::Coach;
use crate::formats::Transcript;
use crate::play::{CurrentLine, Mode, Seat};
use crate::record::NodeId;
use crate::text::Explain;

impl<G: Coach> Table<G> {
    pub(super) fn paste(&mut self, from: NodeId, transcript: &Transcript) {
        let grown = match transcript.add_to(&self.record, from) {
            Ok(grown) => grown,
            Err(misplay) => return self.refuse(misplay.fault.explain()),
        };
        let earlier = std::mem::replace(&mut self.record, grown);
        let end = self.cursor();
        let is_persons = |node: NodeId| {
            self.record.mover_into(node).is_some_and(|side| self.seats()[side] == Seat::Person)
        };
        let not_played =
            self.record.nodes().filter(|node| !earlier.contains(*node) && !is_persons(*node));
        self.eligibility.exclude(not_played.collect::<Vec<_>>());
        self.line = CurrentLine::through(&self.record, end);

        if self.mode() == Mode::Study && self.record.revision() != earlier.revision() {
            self.changes.added(self.record.undoing_additions(&earlier), earlier.cursor(), end);
        }
        if earlier.contains(end) {
            self.jump(end);
            self.go_on_if_at_end();
        } else if self.mode() == Mode::Study {
            self.arrive(end, Happening::Played(end));
        } else {
            self.advance(Ok(end));
        }
        self.happenings.extend(self.record.warning().map(Happening::Refused));
    }
}
