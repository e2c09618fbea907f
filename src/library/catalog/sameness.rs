//! Which files hold one and the same game.
//!
//! An id says so, where there is one. A game that has none, or that got its id only on arriving from
//! elsewhere, is known by its players, its date and its moves. Two games that Pasu saw start are
//! never taken for one, however alike they are.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::entry::Entry;
use super::spelling::label_words;
use super::summary::GameSummary;
use crate::export::Listed;
use crate::far::FarId;
use crate::library::notes::LibraryNotes;
use crate::record::{AnyRecord, ClockTime, GameDate, GameId, Record, with_record};
use crate::rules::{Game, Side};

/// Two games can begin with fewer moves than this in common by chance, or from habit.
const TELLING_MOVES: usize = 10;
/// How many of the entries that sort after it an entry is compared with, so that the work stays
/// linear among thousands of games that are alike.
const NEIGHBOURS: usize = 16;

/// The notes for a game that comes without any, from a file or the clipboard. A copy of one of `kept`
/// gets that game's, so that the two are still one when a name is corrected in either.
pub(crate) fn notes_on_arrival<'a>(
    record: &AnyRecord,
    kept: impl IntoIterator<Item = &'a Arc<Entry>>,
) -> LibraryNotes {
    let new = Entry::ageless(PathBuf::new(), record.clone());
    let (summary, identity) = (&new.summary, Identity::of(&new));
    let is_twin = |kept: &&Arc<Entry>| {
        kept.summary.moves == summary.moves
            && kept.summary.far.is_none()
            && identity.is_earlier(&Identity::of(kept))
    };
    let mut twins = kept.into_iter().filter(is_twin).filter_map(|kept| kept.notes());
    match summary.fingerprint {
        _ if summary.length == 0 => LibraryNotes::new(GameId::random()),
        Some(id) if summary.is_particular() => {
            twins.next().map_or(LibraryNotes::new(id), |notes| notes.clone().portable())
        }
        bare => LibraryNotes {
            fingerprints: Vec::from_iter(bare),
            ..LibraryNotes::new(GameId::adopted(rand::random()))
        },
    }
}

impl LibraryNotes {
    /// Keeps a text that was shared before a name or a title changed from passing for another game.
    pub(crate) fn note_correction(&mut self, before: AnyRecord, after: AnyRecord) {
        let [before, after] = [before, after].map(|record| GameSummary::of(record).fingerprint);
        let is_new = |old: &GameId| before != after && !self.fingerprints.contains(old);
        self.fingerprints.extend(before.filter(is_new));
    }
}

impl Entry {
    /// A game takes its id along, unless that would part it from its copies: each player of a game by
    /// message has an id of their own, and so has what only seems to have been started in Pasu.
    pub(crate) fn to_share(&self) -> Listed {
        let Identity { id, far, claims, .. } = Identity::of(self);
        let id = id.filter(|id| far.is_none() && (claims.was_started_in_pasu || id.is_adopted()));
        Listed { address: self.address(), id }
    }
}

/// What tells the game in an entry from others.
struct Identity<'a> {
    entry: &'a Entry,
    id: Option<GameId>,
    /// Its own or, if it has an id, those in its notes.
    fingerprints: &'a [GameId],
    far: Option<FarId>,
    claims: Claims<'a>,
}

/// What some versions say of their game, which another must not contradict to be one of them.
#[derive(Clone, Copy)]
struct Claims<'a> {
    was_started_in_pasu: bool,
    date: Option<&'a GameDate>,
    time: Option<ClockTime>,
    title: Option<&'a str>,
    round: Option<&'a str>,
}

impl Claims<'_> {
    fn reconciled(self, other: Self) -> Option<Self> {
        if self.was_started_in_pasu && other.was_started_in_pasu {
            return None;
        }
        let date = match (self.date, other.date) {
            (Some(ours), Some(theirs)) => Some(ours.reconciled(theirs)?),
            (ours, theirs) => ours.or(theirs),
        };
        let differ = |(ours, theirs)| ours != theirs && label_words(ours) != label_words(theirs);
        if [self.title.zip(other.title), self.round.zip(other.round)]
            .into_iter()
            .flatten()
            .any(differ)
            || self.time.zip(other.time).is_some_and(|(ours, theirs)| ours != theirs)
        {
            return None;
        }
        Some(Self { date, ..self.or(other) })
    }

    fn or(self, other: Self) -> Self {
        Self {
            was_started_in_pasu: self.was_started_in_pasu || other.was_started_in_pasu,
            date: self.date.or(other.date),
            time: self.time.or(other.time),
            title: self.title.or(other.title),
            round: self.round.or(other.round),
        }
    }
}

impl<'a> Identity<'a> {
    fn of(entry: &'a Entry) -> Self {
        let summary = &entry.summary;
        // A copy that was forked off after the game had counted may have another id of its own.
        let id = entry.notes().map(|notes| notes.counted.map_or(notes.id, |counted| counted.id));
        let far = summary.far.map(|(id, _)| id);
        let given = |text: &'a str| Some(text.trim()).filter(|text| !["", "-"].contains(text));
        // Older libraries gave a pasted or imported game an id like any other. Only a game against
        // the computer shows what it is, by not having counted.
        let seems_a_copy = summary.was_not_counted
            && !summary.has_own_start
            && summary.length >= TELLING_MOVES
            && !entry.notes().is_some_and(|notes| notes.tagged);
        let claims = Claims {
            was_started_in_pasu: far.is_some()
                || id.is_some_and(|id| !id.is_adopted() && !seems_a_copy),
            date: summary.date.is_some().then_some(&entry.date),
            time: summary.date.as_deref().and_then(ClockTime::in_date),
            title: given(&summary.title),
            round: given(&summary.round),
        };
        let own = &summary.fingerprint;
        let (id, fingerprints) = match entry.notes() {
            Some(notes) => (id, notes.fingerprints.as_slice()),
            None => (own.filter(|_| summary.is_particular()), own.as_slice()),
        };
        Self { entry, id, fingerprints, far, claims }
    }

    /// Sorted by this, an earlier save comes just before the games that go on from it.
    fn line(&self) -> (&'a str, bool) {
        (&self.entry.summary.moves, self.entry.summary.outcome().is_some())
    }

    fn heading(&self) -> (u64, Option<u64>) {
        (self.entry.summary.setting, self.claims.date.map(|date| FxBuildHasher.hash_one(date)))
    }

    /// Whether `later` has this one's main line, and ends as it does if this one has ended.
    fn leads_to(&self, later: &Self) -> bool {
        let (ours, theirs) = (&self.entry.summary, &later.entry.summary);
        let Some(rest) = theirs.moves.strip_prefix(&ours.moves) else { return false };
        // A game against the computer can be played out after one side has given up.
        let is_played_out = rest.starts_with(' ') && later.entry.counted().is_some();
        match ours.outcome() {
            Some(outcome) => {
                (rest.is_empty() || is_played_out) && theirs.outcome() == Some(outcome)
            }
            None => rest.is_empty() || rest.starts_with(' ') || ours.length == 0,
        }
    }

    /// Whether the two go so far alike that it is hardly by chance.
    fn looks_like_earlier(&self, later: &Self) -> bool {
        let (ours, theirs) = (&self.entry.summary, &later.entry.summary);
        let is_telling = ours.outcome().is_some()
            || ours.length >= TELLING_MOVES
            || (ours.length > 0 && ours.date.is_some() && theirs.date.is_some());
        let is_plain_copy = || self.line() == later.line();
        ours.setting == theirs.setting && self.leads_to(later) && (is_telling || is_plain_copy())
    }

    /// Whether this is the very file that `later` was played on or corrected from. Two games that
    /// went on from the same bare moves are still two.
    fn is_source_of(&self, later: &Self) -> bool {
        self.entry.notes().is_none()
            && self.fingerprints.iter().any(|own| later.fingerprints.contains(own))
            && self.leads_to(later)
    }

    /// Whether this is `later`, or an earlier save of it.
    fn is_earlier(&self, later: &Self) -> bool {
        let has_same_id = (self.id.is_some() && self.id == later.id)
            || (self.far.is_some() && self.far == later.far);
        // Only its id can show that the library has a game that Pasu saw start.
        let may_go_by_looks = !self.claims.was_started_in_pasu;
        (has_same_id && self.leads_to(later))
            || self.is_source_of(later)
            || (may_go_by_looks
                && self.looks_like_earlier(later)
                && self.claims.reconciled(later.claims).is_some())
    }
}

/// Entries, as they are being gathered into games: a union-find forest.
struct Gathering<'a> {
    identities: &'a [Identity<'a>],
    parents: Vec<usize>,
    /// A root's are those of its whole game.
    claims: Vec<Claims<'a>>,
}

impl<'a> Gathering<'a> {
    fn root(&mut self, mut entry: usize) -> usize {
        while self.parents[entry] != entry {
            self.parents[entry] = self.parents[self.parents[entry]];
            entry = self.parents[entry];
        }
        entry
    }

    /// Among the entries with one key, joins each to the first after it that `link` accepts. That
    /// is given the two entries and the claims of their games, and returns the claims of the whole.
    fn join<Keys: IntoIterator<Item: Eq + Hash>>(
        &mut self,
        keys: impl Fn(&Identity<'a>) -> Keys,
        link: impl Fn([&Identity<'a>; 2], [Claims<'a>; 2]) -> Option<Claims<'a>>,
    ) {
        let all = self.identities;
        let (mut firsts, mut shared) = (FxHashMap::default(), BTreeMap::<_, Vec<_>>::new());
        for (at, identity) in all.iter().enumerate() {
            for (nth, key) in keys(identity).into_iter().enumerate() {
                let first = *firsts.entry(key).or_insert((at, nth));
                if first.0 != at {
                    shared.entry(first).or_insert_with(|| vec![first.0]).push(at);
                }
            }
        }
        for mut alike in shared.into_values() {
            alike.sort_by_key(|at| all[*at].line());
            for (place, &earlier) in alike.iter().enumerate() {
                for &later in alike[place + 1..].iter().take(NEIGHBOURS) {
                    let roots = [earlier, later].map(|entry| self.root(entry));
                    let claims = roots.map(|root| self.claims[root]);
                    if let Some(claims) = link([&all[earlier], &all[later]], claims) {
                        self.parents[roots[0]] = roots[1];
                        self.claims[roots[1]] = claims;
                        break;
                    }
                }
            }
        }
    }
}

/// One entry for each game, with any other versions inside it. They keep the order of `entries`, in
/// which a game stands where its first version did.
pub(super) fn games_among(entries: &[Arc<Entry>]) -> Vec<Arc<Entry>> {
    let identities: Vec<_> = entries.iter().map(|entry| Identity::of(entry)).collect();
    let mut gathering = Gathering {
        identities: &identities,
        parents: (0..entries.len()).collect(),
        claims: identities.iter().map(|identity| identity.claims).collect(),
    };
    let surely = |_: [&Identity<'_>; 2], [one, other]: [_; 2]| Some(Claims::or(one, other));
    gathering.join(|it| it.far, surely);
    gathering.join(|it| Some(it.entry.counted()?.id), surely);
    // With both another heading and other moves, a file was only the pattern for a new game.
    gathering.join(|it| Some((it.id?, it.heading())), surely);
    gathering.join(
        |it| it.id,
        |[earlier, later], [one, other]| earlier.leads_to(later).then(|| one.or(other)),
    );
    gathering.join(
        |it| it.fingerprints,
        |[earlier, later], [one, other]| earlier.is_source_of(later).then(|| one.or(other)),
    );
    let by_looks = |[earlier, later]: [&Identity<'_>; 2], [one, other]: [_; 2]| {
        earlier.looks_like_earlier(later).then(|| Claims::reconciled(one, other))?
    };
    // Only a game from elsewhere has to be known by its looks.
    let strangers = identities.iter().filter(|it| !it.claims.was_started_in_pasu);
    let settings: FxHashSet<_> = strangers.map(|it| it.entry.summary.setting).collect();
    let setting = |it: &Identity<'_>| settings.get(&it.entry.summary.setting);
    // Those whose dates, titles and rounds are the same find each other first, however many others there are.
    gathering
        .join(|it| setting(it).map(|_| (it.heading(), it.claims.title, it.claims.round)), by_looks);
    gathering.join(setting, by_looks);

    let (mut games, mut places) = (Vec::<Vec<_>>::new(), vec![None; entries.len()]);
    for (at, entry) in entries.iter().enumerate() {
        let place = *places[gathering.root(at)].get_or_insert_with(|| {
            games.push(Vec::new());
            games.len() - 1
        });
        games[place].push(entry.clone());
    }
    games.into_iter().map(with_fullest_in_front).collect()
}

/// Of versions that are equally full, the first stands for the game.
fn with_fullest_in_front(mut files: Vec<Arc<Entry>>) -> Arc<Entry> {
    if files.len() == 1 {
        return files.remove(0);
    }
    files.sort_by_key(|entry| {
        let summary = &entry.summary;
        // What was really played comes before whatever has been tried out in a copy.
        let is_real = (summary.far.is_some(), entry.counted().is_some());
        let is_over = summary.outcome().is_some();
        let notes = (summary.positions.len(), summary.words.len(), summary.is_reviewed());
        let is_dated = summary.date.is_some() && entry.date.doubt().is_none();
        Reverse((is_real, is_over, summary.length, notes, is_dated, entry.number.is_none()))
    });
    let (mut versions, mut places) = (Vec::<Entry>::new(), FxHashMap::default());
    for file in &files {
        let GameSummary { positions, words, annotations, result, accuracy, far, .. } =
            &file.summary;
        let far_status = far.map(|(_, status)| discriminant(&status));
        let contents = (positions, words, annotations, result, accuracy.0, far_status);
        let place = *places.entry(contents).or_insert(versions.len());
        match versions.get_mut(place) {
            Some(version) => version.copies.push(file.clone()),
            None => versions.push(Entry::clone(file)),
        }
    }
    let fullest = versions.remove(0);
    Entry { other_versions: versions.into_iter().map(Arc::new).collect(), ..fullest }.into()
}

/// Whether one of `kept` is the game in `record`, with everything that it has. `read` opens an entry's game.
pub(in crate::library) fn has_all_of<'a>(
    kept: impl IntoIterator<Item = &'a Arc<Entry>>,
    record: &AnyRecord,
    mut read: impl FnMut(&Entry) -> Option<AnyRecord>,
) -> bool {
    let new = &Entry::ageless(PathBuf::new(), record.clone());
    let identity = Identity::of(new);
    let is_candidate = |kept: &&Arc<Entry>| {
        identity.is_earlier(&Identity::of(kept)) && has_particulars_of(kept, new)
    };
    let mut candidates = kept.into_iter().filter(is_candidate).filter_map(|kept| read(kept));
    candidates.any(|kept| with_record!(&kept, kept => has_moves_and_notes_of(kept, record)))
}

/// A name, a title or a date that the library has in other words was corrected there.
fn has_particulars_of(kept: &Entry, new: &Entry) -> bool {
    let given = |entry: &Entry| {
        let summary = &entry.summary;
        let [first, second] = Side::BOTH.map(|side| !summary.names[side].is_empty());
        let has_title = !summary.title.is_empty();
        [first, second, has_title, summary.date.is_some(), entry.counted().is_some()]
    };
    given(kept).into_iter().zip(given(new)).all(|(is_kept, is_new)| is_kept || !is_new)
}

fn has_moves_and_notes_of<G: Game>(kept: &Record<G>, other: &AnyRecord) -> bool {
    let setting = |record: &Record<G>| (record.setting(), record.info().puzzle);
    let Some(other) = other.of::<G>().filter(|other| setting(other) == setting(kept)) else {
        return false;
    };
    if !other.info().tags.iter().all(|(name, value)| kept.info().tags.get(name) == Some(value)) {
        return false;
    }
    let mut twins = vec![(kept.root(), other.root())];
    while let Some((ours, theirs)) = twins.pop() {
        let has_notes = kept.comment(ours).contains(other.comment(theirs))
            && other.mark(theirs).is_none_or(|mark| kept.mark(ours) == Some(mark))
            && other.drawings(theirs).iter().all(|drawing| kept.drawings(ours).contains(drawing));
        if !has_notes {
            return false;
        }
        for child in other.children(theirs) {
            let Some(twin) = kept.children(ours).find(|own| kept.step(*own) == other.step(child))
            else {
                return false;
            };
            twins.push((twin, child));
        }
    }
    true
}
