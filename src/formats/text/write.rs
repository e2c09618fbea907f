//! Writing a game as text.

use super::escape;
use super::heading::{info_tags, rules_tag, setting_tags};
use super::scan::plain;
use crate::record::{NodeId, Record};
use crate::rules::{Game, Outcome, Side};

/// Mail can quote a row of this length a few times before it must break it.
const WIDTH: usize = 72;

/// What is yet to be written, for a stack: variations nest too deep for recursion.
enum Unwritten {
    Node(NodeId),
    /// All that follows a node.
    After(NodeId),
    Open,
    Close,
}

impl<G: Game> Record<G> {
    /// The whole game, with all that a player can see of it.
    pub(crate) fn to_text(&self) -> String {
        let mut text =
            Wrapped::under(setting_tags(self).into_iter().chain(info_tags(G::KIND, self.info())));
        let mut tasks = vec![Unwritten::After(self.root()), Unwritten::Node(self.root())];
        while let Some(task) = tasks.pop() {
            match task {
                Unwritten::Node(node) => self.write_node(node, &mut text),
                Unwritten::After(node) => {
                    let children: Vec<_> = self.children(node).collect();
                    let Some((main, others)) = children.split_first() else { continue };
                    tasks.push(Unwritten::After(*main));
                    for other in others.iter().rev() {
                        tasks.extend([
                            Unwritten::Close,
                            Unwritten::After(*other),
                            Unwritten::Node(*other),
                            Unwritten::Open,
                        ]);
                    }
                    tasks.push(Unwritten::Node(*main));
                }
                Unwritten::Open => text.is_opening = true,
                Unwritten::Close => text.close(),
            }
        }
        text.add(match self.outcome(self.last()) {
            None => "*",
            Some(Outcome::Win(Side::First)) => "1-0",
            Some(Outcome::Win(Side::Second)) => "0-1",
            Some(Outcome::Draw) => "1/2-1/2",
        });
        text.finish()
    }

    /// The moves from the start to a node, under the tags that they need to make the same game.
    pub(crate) fn line_to_text(&self, node: NodeId) -> String {
        let mut text = Wrapped::under(setting_tags(self));
        self.step_texts(node).iter().for_each(|step| text.add(step));
        text.finish()
    }

    /// The position at a node, and any house rules.
    pub(crate) fn position_to_text(&self, node: NodeId) -> String {
        let rules = rules_tag(self.game()).map(|rules| format!("\n{}", tag(rules)));
        self.position(node).to_string() + &rules.unwrap_or_default()
    }

    /// The numbered moves from the start to a node, as [`AnyRecord::paste`](crate::record::AnyRecord::paste) reads them.
    pub fn moves_text(&self, node: NodeId) -> String {
        self.step_texts(node).join(" ")
    }

    fn step_texts(&self, node: NodeId) -> Vec<String> {
        let mut steps: Vec<_> =
            self.ancestry(node).filter_map(|node| self.step_text(node)).collect();
        steps.reverse();
        steps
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

    fn write_node(&self, node: NodeId, text: &mut Wrapped) {
        if let Some(step) = self.step_text(node) {
            text.add(&step);
        }
        for drawing in self.drawings(node) {
            text.add(&format!("[%{drawing}]"));
        }
        if !self.comment(node).is_empty() {
            text.add_words(&format!("{{{}}}", escape::in_comment(self.comment(node))));
        }
    }
}

fn tag((key, value): (String, String)) -> String {
    format!("[{key} \"{}\"]", escape::in_tag(&value))
}

/// Text that is broken into rows as it grows.
struct Wrapped {
    text: String,
    column: usize,
    /// A bracket goes before the next piece.
    is_opening: bool,
}

impl Wrapped {
    fn under(tags: impl IntoIterator<Item = (String, String)>) -> Self {
        let rows: String = tags.into_iter().map(|pair| tag(pair) + "\n").collect();
        Self { text: rows + "\n", column: 0, is_opening: false }
    }

    /// Adds something that is not to be broken.
    fn add(&mut self, piece: &str) {
        let bracket = if std::mem::take(&mut self.is_opening) { "(" } else { "" };
        let length = bracket.len() + piece.chars().count();
        if self.column > 0 {
            let fits = self.column + 1 + length <= WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.extend([bracket, piece]);
        self.column += length;
    }

    /// Breaks only where the reader will put the one space back, and not before a `>`, which would
    /// be taken for a mail's.
    fn add_words(&mut self, words: &str) {
        let is_solid = |c: char| !matches!(plain(c), ' ' | '>');
        let mut start = 0;
        for (space, _) in words.match_indices(' ') {
            if words[..space].ends_with(is_solid) && words[space + 1..].starts_with(is_solid) {
                self.add(&words[start..space]);
                start = space + 1;
            }
        }
        self.add(&words[start..]);
    }

    fn close(&mut self) {
        if self.column >= WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        self.text.push(')');
        self.column += 1;
    }

    fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }
}
