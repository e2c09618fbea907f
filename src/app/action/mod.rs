//! Everything that a view can ask for. Menu, key, click and screen reader all yield the same
//! action, and `App::apply` alone carries it out.

mod digits;
mod far;
pub(crate) mod key_names;
mod library;
pub(super) mod shortcuts;

use std::path::PathBuf;
use std::time::Duration;

use egui::Response;

pub(crate) use far::FarAction;
pub(crate) use library::{FolderUse, LibraryAction};

use crate::app::board::Look;
use crate::app::profile::Profile;
use crate::app::profile::settings::{Settings, Zoom};
use crate::app::sound::Sound;

use crate::coach::Idea;
use crate::coach::puzzles::{Worksheet, WorksheetEdit};
use crate::engine::Level;
use crate::export::{Form, Parcel};
use crate::library::Catalog;
use crate::play::{Command, GameResult, Mode, OwnMistakes, Progress, Topic};
use crate::record::{AnyRecord, Pen};
use crate::rules::GameKind;
pub(crate) use crate::session::{Origin, Request};
use crate::session::{Replacing, Start};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Home,
    /// Back to the game.
    Continue,
    Show(DialogKind),
    Begin(ActivityKind),
    Session(Request),
    Library(LibraryAction),
    Far(FarAction),

    Game(Command),
    Board(BoardCommand),
    AskToResign,
    /// The next game of the players at the table or, given a level, a game against that.
    PlayAgain(Option<Level>),
    /// The first unsolved puzzle after the one on the table, which is from the list.
    NextPuzzle,
    /// Reads the library's reviews again, for the list of one's own mistakes.
    FindMistakes,
    /// Adds the position on the table to the worksheet.
    AddToWorksheet,
    EditWorksheet(WorksheetEdit),

    /// Asks for a file to open.
    Open,
    /// Asks where to export something.
    Export(Output),
    ExportTo(Output, PathBuf, Replacing),
    StopExports,
    /// Opens a page that has been exported, in the system's browser.
    Browse(PathBuf),

    Copy(Clipping),
    CopyText(String),
    CopyPicture(Box<Parcel>),
    /// Asks the system for the clipboard, which arrives as [`Action::Paste`].
    RequestPaste,
    Paste(String),

    Configure(Box<Settings>),
    Zoom(Zoom),
    ToggleFullScreen,
    Achieve(Achievement),
    /// Notes that a person missed an idea in a game, so that Learn can offer it.
    CountMiss(Idea),
    Sound(Sound),
    /// Says something to a screen reader.
    Announce(String),
    /// Keeps the second half of a double click from whatever appears under the pointer.
    ShieldClick,
    /// Once the work under way is done, and asking first if that would lose anything.
    Quit,
    /// Without waiting for that work.
    QuitNow,
}

/// A dialog that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogKind {
    NewGame(Option<GameKind>),
    Details,
    Share,
    Settings,
    /// A game's course.
    Learn(Option<GameKind>),
    Puzzles(Idea),
    OwnMistakes(GameKind),
    /// The list of puzzles, to pick some for the worksheet.
    PickPuzzles,
    Worksheet,
    Help,
    About,
}

/// An activity that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActivityKind {
    Lesson(Topic),
    Drill,
    /// Going over the game on the table.
    Recap,
    Editor,
}

/// What changes the picture of the board and not the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardCommand {
    Flip,
    TogglePause,
    StepAnimation,
    SkipAnimation,
    CloseBanner,
    /// Opens or closes the list of moves in Play, with which the coordinates stand out or recede.
    ShowNotation(bool),
    /// Takes up the pen, so that a click draws and does not move, or puts it down.
    TogglePen,
    ChoosePen(Pen),
}

/// Something to export.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Output {
    Parcel(Box<Parcel>),
    /// A turn of a game against someone far away.
    TurnPicture,
    TurnPage,
    Worksheet,
}

impl Output {
    pub(crate) fn form(&self) -> Form {
        match self {
            Self::Parcel(parcel) => parcel.form,
            Self::TurnPicture => Form::Picture,
            Self::TurnPage | Self::Worksheet => Form::Page,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clipping {
    Game,
    Moves,
    Position,
}

impl Action {
    pub(crate) fn start(record: impl Into<AnyRecord>, mode: Mode, origin: Origin) -> Self {
        Request::Start(Box::new(Start { record: record.into(), mode, origin })).into()
    }

    /// Opens the lesson on an idea.
    pub(crate) fn learn(idea: Idea) -> Self {
        Self::Begin(ActivityKind::Lesson(Topic::Idea(idea)))
    }

    /// Starts a puzzle from the list.
    pub(crate) fn solve(name: &str, record: &AnyRecord) -> Self {
        Self::start(record.clone(), Mode::Puzzle, Origin::Puzzle(name.to_owned()))
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Self::Session(request)
    }
}

impl From<WorksheetEdit> for Action {
    fn from(edit: WorksheetEdit) -> Self {
        Self::EditWorksheet(edit)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Game(command)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    Game(GameResult),
    /// The puzzle on the table is solved.
    Puzzle,
    Lesson(Topic),
    DrillStreak(u32),
}

/// What every view is given: the state that it may read, and a place for its actions.
pub(crate) struct Cx<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) progress: &'a Progress,
    pub(crate) worksheet: &'a Worksheet,
    pub(crate) mistakes: &'a OwnMistakes,
    pub(crate) catalog: &'a Catalog,
    /// Since the window opened.
    pub(crate) now: Duration,
    pub(super) actions: &'a mut Vec<Action>,
}

impl<'a> Cx<'a> {
    pub(super) fn new(
        profile: &'a Profile,
        mistakes: &'a OwnMistakes,
        catalog: &'a Catalog,
        now: Duration,
        actions: &'a mut Vec<Action>,
    ) -> Self {
        let (settings, progress) = (&profile.settings, profile.progress());
        Self { settings, progress, worksheet: profile.worksheet(), mistakes, catalog, now, actions }
    }

    pub(crate) fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    pub(crate) fn on_click(&mut self, control: &Response, action: impl Into<Action>) {
        if control.clicked() {
            self.act(action);
        }
    }

    /// Asks for a change to the settings, if `change` makes one.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        change(&mut settings);
        if settings != *self.settings {
            self.act(Action::Configure(Box::new(settings)));
        }
    }

    /// How boards are to be drawn.
    pub(crate) fn look(&self) -> Look {
        Look {
            high_contrast: self.settings.theme == crate::app::theme::Theme::HighContrast,
            ..self.settings.board
        }
    }
}
