//! Writing a game as text.

use super::escape;
use super::heading::{puzzle_text, seat_text};
use super::scan::plain;
use super::tag::{EVENT, TagKey};
use crate::record::{AnyRecord, Ending, NodeId, Record, Seat, with_record};
use crate::rules::{BySide, Game, Outcome, Side};

/// Mail can quote a row of this length a few times before it must break it.
const WIDTH: usize = 72;

/// What is yet to be written, for a stack: variations nest too deep for recursion.
enum Unwritten {
    Node(NodeId),
    /// All that follows a node.
    After(NodeId),
    Open,
    Close,
    /// The words that follow the variations of a node.
    Afterword(NodeId),
}

/// Several games in one text, each under its own tags.
pub(crate) fn games_to_text<'a>(games: impl IntoIterator<Item = &'a AnyRecord>) -> String {
    let texts = games.into_iter().map(|game| with_record!(game, record => record.to_text()));
    Vec::from_iter(texts).join("\n")
}

impl<G: Game> Record<G> {
    /// The whole game, with all that a player can see of it.
    pub(crate) fn to_text(&self) -> String {
        let mut text = Wrapped::under(self.setting_tags() + &self.info_tags());
        let mut tasks = vec![Unwritten::After(self.root()), Unwritten::Node(self.root())];
        while let Some(task) = tasks.pop() {
            match task {
                Unwritten::Node(node) => self.write_node(node, &mut text),
                Unwritten::After(node) => {
                    let children: Vec<_> = self.children(node).collect();
                    let Some((main, others)) = children.split_first() else { continue };
                    tasks.extend([Unwritten::After(*main), Unwritten::Afterword(*main)]);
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
                Unwritten::Afterword(node) => text.add_comment(self.placed_comment(node).after),
            }
        }
        text.finish(self.outcome(self.last()))
    }

    /// The moves from the start to a node, under the tags that they need to make the same game.
    pub(crate) fn line_to_text(&self, node: NodeId) -> String {
        let mut text = Wrapped::under(self.setting_tags());
        self.step_texts(node).iter().for_each(|step| text.add(step));
        text.finish(self.outcome(node))
    }

    /// The position at a node, and any house rules under which it goes on as this game would.
    pub(crate) fn position_to_text(&self, node: NodeId) -> String {
        let position = self.position(node);
        let rules = rules_tag(&self.game().rules_from(position));
        format!("{position}\n{rules}").trim_end().to_owned()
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
        let comment = self.placed_comment(node);
        match self.marked_move(node) {
            // Before the number, the words would be taken for those of the move before.
            Some(mv) if !comment.before.is_empty() && !self.starts_variation(node) => {
                text.add(&format!("{}.", self.move_number(node)));
                text.add_comment(comment.before);
                text.add(&mv);
            }
            _ => {
                text.add_comment(comment.before);
                self.step_text(node).inspect(|step| text.add(step));
            }
        }
        for drawing in self.drawings(node) {
            text.add(&format!("[%{drawing}]"));
        }
        text.add_comment(comment.on);
    }

    /// The tags without which the moves would make another game.
    fn setting_tags(&self) -> String {
        let tags = [
            tag("Game", Some(&G::KIND.to_string())),
            rules_tag(self.game()),
            tag("Ruleset", self.rules_name().map(|name| name.as_str())),
            tag("Start", self.start()),
        ];
        tags.concat()
    }

    fn info_tags(&self) -> String {
        let info = self.info();
        // With no title of its own, a game is called after its event.
        let has_own_title = info.title != info.tags.get(EVENT).map_or("", String::as_str);
        let mut tags = tag("Title", has_own_title.then_some(&info.title));
        tags += &tag("Date", info.date.as_deref());
        for side in Side::BOTH {
            let name = Some(info.player(side)).filter(|name| !name.is_empty());
            tags += &tag(&G::KIND.side_title(side).to_string(), name);
        }
        let implied = BySide::from_fn(|side| Seat::implied_by(info.player(side)));
        if info.seats.0.map(Seat::level) != implied.0.map(Seat::level) {
            tags += &tag("Seats", Some(&info.seats.0.map(seat_text).join(", ")));
        }
        tags += &tag("Puzzle", info.puzzle.map(puzzle_text).as_deref());
        tags.extend(info.tags.iter().map(|(name, value)| tag(name, Some(value))));
        if let Some(Ending::Awarded(winner)) = self.ending(self.last()) {
            tags += &tag("Result", Some(result(Some(Outcome::Win(winner)))));
        }
        tags
    }
}

fn rules_tag(game: &impl Game) -> String {
    let rules = game.house_rules().into_iter().map(|(key, value)| format!("{key}={value}"));
    let rules = Vec::from_iter(rules).join(" ");
    tag("Rules", (!rules.is_empty()).then_some(&rules))
}

/// A whole row, or nothing if there is no value.
fn tag(name: &str, value: Option<&str>) -> String {
    let Some(mut value) = value.map(escape::in_tag) else { return String::new() };
    if TagKey::named(name).is_blank(&value) {
        value = value.replacen('?', r"\u003f", 1);
    }
    format!("[{name} \"{value}\"]\n")
}

fn result(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "*",
        Some(Outcome::Win(Side::First)) => "1-0",
        Some(Outcome::Win(Side::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
    }
}

/// Text that is broken into rows as it grows.
struct Wrapped {
    text: String,
    column: usize,
    /// A bracket goes before the next piece.
    is_opening: bool,
}

impl Wrapped {
    fn under(tags: String) -> Self {
        Self { text: tags + "\n", column: 0, is_opening: false }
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
    fn add_comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let words = format!("{{{}}}", escape::in_comment(comment));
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

    fn finish(mut self, outcome: Option<Outcome>) -> String {
        self.add(result(outcome));
        self.text + "\n"
    }
}
