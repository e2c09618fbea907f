//! What a player chooses to share, and a look at it beforehand.

use std::path::Path;

use super::markup::{heading, name, task_or_status};
use super::player::browse::opening;
use super::view::{View, diagram};
use super::{Watch, picture};
use crate::coach::Coach;
use crate::formats::{Address, GameReader, games_to_text};
use crate::record::{AnyRecord, GameId, OpenError, Record, SaveError, with_record};
use crate::scene::{Handheld, Scene};
use crate::text::{Explain, Message, excerpt, msg};

const GAMES_PREVIEWED: usize = 8;
const LINES_PREVIEWED: usize = 30;
/// In characters. Only a comment or a tag without spaces makes a longer one.
const LONGEST_LINE: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parcel {
    pub(crate) contents: Contents,
    pub(crate) form: Form,
    pub(crate) view: View,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Contents {
    /// With its cursor at the position to show.
    Game(AnyRecord),
    /// Game files, which go only as a page or as text.
    Files(Vec<Listed>),
}

/// One of several games that go together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub(crate) address: Address,
    /// It goes into a text, where nothing else tells a game from a replay of it on the same day.
    pub(crate) id: Option<GameId>,
}

impl Listed {
    fn read(&self, reader: &mut GameReader) -> Result<AnyRecord, OpenError> {
        let game = reader.read(&self.address)?;
        let Some(id) = self.id else { return Ok(game) };
        Ok(with_record!(game, record => {
            let info = record.info().clone().with_id(id);
            record.with_info(info).into()
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Picture,
    Page,
    Text,
    /// The session saves it, as it does any game file.
    GameFile,
    /// The picture as SVG.
    Drawing,
    /// To print and play on.
    EmptyBoard,
}

impl Form {
    /// The usual one first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["png"],
            Self::Page => &["html"],
            Self::Text => &["txt"],
            Self::GameFile => &["pasu", "json"],
            Self::Drawing => &["svg"],
            Self::EmptyBoard => &["png", "svg"],
        }
    }
}

/// How a parcel begins. Any part can be empty.
#[derive(Default)]
pub(crate) struct Preview {
    pub(crate) title: String,
    pub(crate) picture: Option<Scene>,
    pub(crate) lines: Vec<String>,
}

impl Parcel {
    /// Returns what is wrong with each game that could not be read, and so is left out.
    pub(crate) fn write(&self, path: &Path, watch: &Watch<'_>) -> Result<Vec<Message>, SaveError> {
        let game = match &self.contents {
            Contents::Game(game) => game,
            Contents::Files(files) => return self.write_files(files, path, watch),
        };
        with_record!(game, record => match self.picture(record) {
            Some(picture) => super::write_picture(&picture, path, msg!("export-unknown-kind"), watch),
            None => super::write(record, record.cursor(), path, self.view, watch),
        })?;
        Ok(Vec::new())
    }

    fn write_files(
        &self,
        files: &[Listed],
        path: &Path,
        watch: &Watch<'_>,
    ) -> Result<Vec<Message>, SaveError> {
        super::check_count(files.len(), path)?;
        let (mut games, mut left_out) = (Vec::new(), Vec::new());
        let mut reader = GameReader::default();
        // Reading the games is nearly all the work of a text, and next to none of a page.
        let total = if self.form == Form::Text { files.len() } else { usize::MAX };
        for (_, file) in
            (0..).zip(files).take_while(|(done, _)| watch.reach(*done, total).is_some())
        {
            match file.read(&mut reader) {
                Ok(game) => games.push(game),
                Err(error) if games.is_empty() && left_out.len() + 1 == files.len() => {
                    return Err(SaveError::new(path, error.into_fault()));
                }
                Err(error) => left_out.push(error.in_file(&file.address.path).explain()),
            }
        }
        super::write_games(&games, path, self.view, watch)?;
        Ok(left_out)
    }

    /// `None` unless its form is a picture.
    fn picture<G: Handheld>(&self, record: &Record<G>) -> Option<Scene> {
        match self.form {
            Form::Picture | Form::Drawing => Some(picture::to_send(record, self.view)),
            Form::EmptyBoard => Some(record.game().printable()),
            Form::Page | Form::Text | Form::GameFile => None,
        }
    }

    /// The preview of a picture is the whole of it.
    pub(crate) fn preview(&self) -> Preview {
        let files = match &self.contents {
            Contents::Game(game) if self.form == Form::Text => return opening_lines([game]),
            Contents::Game(game) => return with_record!(game, record => self.preview_of(record)),
            Contents::Files(files) => files,
        };
        let (first, mut reader) = (files.iter().take(GAMES_PREVIEWED), GameReader::default());
        let games: Vec<_> = first.filter_map(|it| it.read(&mut reader).ok()).collect();
        if self.form == Form::Text {
            return opening_lines(&games);
        }
        let language = self.view.language;
        let line = |(game, number): (&AnyRecord, usize)| {
            let name = with_record!(game, record => name(record, language));
            format!("{number}. {name}")
        };
        let more = (files.len() > GAMES_PREVIEWED).then(|| "…".to_owned());
        Preview {
            title: msg!("library-count", count = files.len()).in_language(language),
            picture: None,
            lines: games.iter().zip(1..).map(line).chain(more).collect(),
        }
    }

    fn preview_of<G: Handheld + Coach>(&self, record: &Record<G>) -> Preview {
        if let picture @ Some(_) = self.picture(record) {
            return Preview { picture, ..Preview::default() };
        }
        let (language, style) = (self.view.language, self.view.on_a_phone(record));
        let cursor = record.cursor();
        let node = if self.form == Form::Page { opening(record, cursor) } else { cursor };
        let board = match record.info().puzzle {
            Some(_) => record.game().diagram(record.position(record.root()), &[], &style),
            None => diagram(record, node, &style),
        };
        Preview {
            title: excerpt(&heading(record, language).0),
            picture: Some(board.cropped(record.game().close_up(&style))),
            lines: vec![task_or_status(record, node, language)],
        }
    }
}

fn opening_lines<'a>(games: impl IntoIterator<Item = &'a AnyRecord>) -> Preview {
    let text = games_to_text(games);
    let lines = text.lines().take(LINES_PREVIEWED);
    let lines = lines.map(|line| line.chars().take(LONGEST_LINE).collect());
    Preview { lines: lines.collect(), ..Preview::default() }
}
