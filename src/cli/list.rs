//! The `list` command.

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use super::Failure;
use super::json::escaped;
use crate::library::{
    Catalog, Entry, Index, Library, Participant, PositionKey, Query, Sorting, cannot_list,
};
use crate::record::result_name;
use crate::rules::Side;
use crate::store::{Folders, disk};
use crate::text::{Explain, msg, printable};

#[derive(Args)]
pub(super) struct List {
    /// A folder of game files, or a text with several games [default: the library]
    folder: Option<PathBuf>,

    /// Only the games of the player with this whole name, however it is typed
    #[arg(long, value_name = "NAME")]
    player: Option<String>,

    /// Only the games whose main line passes through this position
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// Print a list of objects
    #[arg(long)]
    json: bool,
}

impl List {
    pub(super) fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let position = self.position.as_deref().map(PositionKey::parse).transpose()?;
        let player = self.player.as_deref().map(Participant::person);
        // Freeing it piece by piece, just before the program ends, would take a tenth of the time.
        let catalog = ManuallyDrop::new(self.catalog()?);
        for damaged in catalog.damaged() {
            let warning = format!("{}: {}", damaged.path.display(), damaged.cause);
            let label = if damaged.may_pass { "unreadable" } else { "damaged" };
            writeln!(io::stderr(), "{label}: {}", printable(&warning)).ok();
        }
        let mut games = Query::default().run(&catalog, Sorting::default());
        // By the names in the file, so that "Pasu level 3" is found too.
        let has_player = |entry: &Entry| {
            let mut names = entry.summary.names.0.iter();
            player
                .as_ref()
                .is_none_or(|player| names.any(|name| Participant::person(name) == *player))
        };
        let has_position =
            |entry: &Entry| position.is_none_or(|position| entry.summary.passes_through(position));
        games.retain(|game| game.files().any(|it| has_player(it) && has_position(it)));

        for game in games.iter().filter(|game| game.summary.seems_cut_short) {
            let warning = format!("{}: {}", place(game), msg!("transcript-no-end"));
            writeln!(io::stderr(), "warning: {}", printable(&warning)).ok();
        }
        let mut out = BufWriter::new(out);
        if self.json {
            writeln!(out, "{}", escaped(&games.iter().map(|entry| object(entry)).collect()))?;
        } else {
            for game in &games {
                writeln!(out, "{}", line(game))?;
                if let Some(doubt) = game.date.doubt() {
                    let warning = format!("{}: {}: {}", place(game), game.date, doubt.explain());
                    writeln!(io::stderr(), "unclear date: {}", printable(&warning)).ok();
                }
            }
        }
        Ok(out.flush()?)
    }

    fn catalog(&self) -> Result<Catalog, Failure> {
        let Some(folder) = &self.folder else {
            return Ok(Library::list(&Folders::of_user()).map_err(|obstacle| obstacle.explain())?);
        };
        if !folder.is_file() {
            disk::list(folder).map_err(|fault| cannot_list(folder, &fault))?;
        }
        let mut index = Index::new(folder, None);
        index.scan(|_, _, _| true)?;
        Ok(index.listing().into_catalog())
    }
}

/// For a warning.
fn place(Entry { path, number, .. }: &Entry) -> String {
    match number {
        Some(number) => format!("{}: game {number}", path.display()),
        None => path.display().to_string(),
    }
}

/// With tabs between the fields.
fn line(Entry { path, number, summary, date, .. }: &Entry) -> String {
    let name =
        |side| Some(summary.names[side].trim()).filter(|name| !name.is_empty()).unwrap_or("-");
    let fields = [
        &date.to_string(),
        &summary.kind.to_string(),
        name(Side::First),
        name(Side::Second),
        result_name(summary.kind, summary.outcome()),
        &path.to_string_lossy(),
    ];
    let line = fields.map(printable).join("\t");
    match number {
        Some(number) => format!("{line}\t{number}"),
        None => line,
    }
}

fn object(game: &Entry) -> Value {
    let Entry { path, summary, date, .. } = game;
    let others: Vec<_> = game.files().skip(1).map(|it| it.path.to_string_lossy()).collect();
    let kind = summary.kind;
    let players =
        Side::BOTH.map(|side| (kind.side_name(side).to_owned(), json!(summary.names[side])));
    let rules = summary.rules.0.iter().map(|(key, value)| {
        (key.clone(), value.parse::<u16>().map_or_else(|_| json!(value), Value::from))
    });
    json!({
        "path": path.to_string_lossy(),
        "number": game.number,
        "other_versions": others,
        "id": summary.notes.as_ref().map(|notes| notes.id),
        "game": kind,
        "title": summary.title,
        "date": summary.date,
        "played": (summary.date.is_some() && date.doubt().is_none()).then(|| date.to_string()),
        "date_problem": date.doubt().map(|doubt| doubt.explain().to_string()),
        "players": Map::from_iter(players),
        "rules": Map::from_iter(rules),
        "length": summary.length,
        "result": result_name(kind, summary.outcome()),
        "coached": summary.is_coached,
    })
}
