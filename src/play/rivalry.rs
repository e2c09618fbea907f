//! One more game between the same two players, and the score between them.

use crate::engine::Level;
use crate::library::{Catalog, Entry, Participant};
use crate::record::{Edit, Info, Record, Seat};
use crate::rules::{BySide, Game, Outcome, Side};

/// The library cannot follow people with no names from game to game. Each of their games has this
/// tag, with the wins of its first side and of its second before it began: `2-1`.
const SERIES: &str = "Series";

/// A new game with the same players and rules, and the sides changed. Given a `level`, the computer
/// plays at that.
pub(crate) fn rematch<G: Game>(record: &Record<G>, level: Option<Level>) -> Record<G> {
    let mut next = Record::new(*record.game()).with_rules_name(record.rules_name().cloned());
    let today = chrono::Local::now().date_naive();
    let mut info = Info { date: Some(today.to_string()), ..next.info().clone() };
    for side in Side::BOTH {
        let seat = match record.info().seats[side] {
            Seat::Computer(same) => Seat::Computer(level.unwrap_or(same)),
            person => person,
        };
        info.set_seat(!side, seat, record.info().player(side));
    }
    if !are_known(record.info()) {
        let BySide([first, second]) = series(record);
        info.tags.insert(SERIES.to_owned(), format!("{second}-{first}"));
    }
    // It holds no more than a game that is within a file's limits.
    next.apply(Edit::Info(info)).ok();
    if let (Some(far), Some(there)) = (record.far(), record.far_side()) {
        next.begin_far(there, far.mine.hints);
        far.language.into_iter().for_each(|language| next.set_far_language(language));
    }
    next
}

/// The games that the player of each side has won against the other, with the one that ends at the
/// cursor. `None` until the library has that game, as the score would be out of date.
pub(crate) fn score<G: Game>(record: &Record<G>, catalog: &Catalog) -> Option<BySide<u32>> {
    let info = record.info();
    if !are_known(info) {
        return Some(series(record));
    }
    let end = record.position(record.cursor()).to_string();
    let is_this = |Entry { summary, .. }: &Entry| {
        summary.position == end
            && summary.names == info.players
            && summary.outcome() == record.outcome(record.cursor())
    };
    let players = &catalog.games().find(|entry| is_this(entry))?.summary.players;
    let side = Side::BOTH.into_iter().find(|side| players[*side].is_person())?;
    let tally = catalog.results(&players[side])?.against(G::KIND, &players[!side]);
    Some(BySide::from_fn(|one| if one == side { tally.won } else { tally.lost }))
}

/// Whether the library keeps the results between these two.
fn are_known(info: &Info) -> bool {
    let [first, second] = Side::BOTH.map(|side| Participant::person(info.player(side)));
    let have_names = first.name().is_some() && second.name().is_some() && first != second;
    info.seats.duel().is_some() || (have_names && info.seats.has_person())
}

/// The score in the game's own tag, and its result at the cursor.
fn series<G: Game>(record: &Record<G>) -> BySide<u32> {
    let read = |tag: &String| {
        let (first, second) = tag.split_once('-')?;
        Some(BySide([first.parse().ok()?, second.parse().ok()?]))
    };
    let mut wins: BySide<u32> = record.info().tags.get(SERIES).and_then(read).unwrap_or_default();
    if let Some(Outcome::Win(winner)) = record.outcome(record.cursor()) {
        wins[winner] = wins[winner].saturating_add(1);
    }
    wins
}
