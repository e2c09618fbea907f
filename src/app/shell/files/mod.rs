//! Asking the player for a file or a folder, and passing the answer on.

mod browser;
mod chooser;
mod wanted;

use std::path::{Path, PathBuf};

use egui::Context;

pub(crate) use chooser::{NativeDialog, native_dialog};

use self::chooser::{Chosen, FileChooser};
use self::wanted::Wanted;
use crate::app::App;
use crate::app::action::{Action, Cx, FolderUse, Output, Request};
use crate::app::i18n::tr;
use crate::export::{Contents, Form};
use crate::formats::{GAME_EXTENSIONS, has_extension};
use crate::library::{Batch, file_stem};
use crate::record::with_record;
use crate::session::Replacing;

/// What a file dialog is open for.
pub(super) enum FileUse {
    Open,
    /// With what to do once the game is saved.
    Save(Option<Box<Request>>),
    Export(Output),
    Folder(FolderUse),
}

impl FileUse {
    /// The usual one first.
    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Open => GAME_EXTENSIONS,
            Self::Save(_) => Form::GameFile.extensions(),
            Self::Export(output) => output.form().extensions(),
            Self::Folder(_) => &[],
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Open => tr!("open-title"),
            Self::Save(_) => tr!("save-title"),
            Self::Export(_) => tr!("export-title"),
            Self::Folder(FolderUse::Import) => tr!("library-import-title"),
            Self::Folder(FolderUse::Export(_)) => tr!("library-export-title"),
            Self::Folder(FolderUse::Library) => tr!("library-move-title"),
            Self::Folder(FolderUse::Share) => tr!("shared-choose-title"),
        }
    }

    /// `confirmed` is whether the dialog asked about replacing the name that was typed. It did not
    /// ask about that name with an extension.
    fn action(self, typed: PathBuf, confirmed: bool) -> Action {
        let (path, replacing) = match self.extensions() {
            [usual, ..] if !has_extension(&typed, self.extensions()) => {
                (typed.with_added_extension(usual), Replacing::Nothing)
            }
            _ => (typed.clone(), if confirmed { Replacing::File } else { Replacing::Nothing }),
        };
        Action::Session(match self {
            Self::Open => Request::Open(typed),
            Self::Save(then) => Request::SaveTo(path, replacing, then),
            Self::Export(output) => return Action::ExportTo(output, path, replacing),
            Self::Folder(FolderUse::Import) => Request::Begin(Batch::Import(typed)),
            Self::Folder(FolderUse::Export(games)) => {
                Request::Begin(Batch::Export { games, target: typed })
            }
            Self::Folder(FolderUse::Library) => Request::MoveLibrary(typed),
            Self::Folder(FolderUse::Share) => Request::ShareThrough(typed),
        })
    }
}

/// A file dialog that is open.
pub(crate) struct Choosing(FileChooser, FileUse);

impl Choosing {
    pub(crate) fn show(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        self.0.show(ctx, cx);
    }

    #[cfg(test)]
    pub(crate) fn is_looking(&self) -> bool {
        matches!(&self.0, FileChooser::Own(browser) if browser.is_looking())
    }
}

impl App {
    pub(super) fn choose(&mut self, purpose: FileUse) {
        let own = self.session.game().and_then(|game| Some(game.file()?.0));
        let mut recent = self.profile.settings.recent.iter().map(|recent| &recent.0);
        let recent = recent.find(|path| !self.session.missing_files().contains(path));
        let last = self.last_export.as_deref().filter(|_| matches!(purpose, FileUse::Export(_)));
        let folder = last.or(own).or(recent.map(PathBuf::as_path)).and_then(Path::parent);
        let wanted = Wanted {
            title: purpose.title(),
            folder: folder.filter(|_| !matches!(purpose, FileUse::Folder(_))).map(Path::to_owned),
            extensions: purpose.extensions(),
            new_name: self
                .new_stem(&purpose)
                .map(|stem| format!("{stem}.{}", purpose.extensions()[0])),
        };
        self.choosing =
            Some(Choosing(FileChooser::open(wanted, &self.native_dialog, &self.waker), purpose));
    }

    /// The name to offer for a new file.
    fn new_stem(&self, purpose: &FileUse) -> Option<String> {
        let (game, today) = (self.session.game(), chrono::Local::now().date_naive());
        match purpose {
            FileUse::Open | FileUse::Folder(_) => None,
            FileUse::Export(Output::Worksheet) => Some(tr!("worksheet")),
            FileUse::Export(Output::Parcel(parcel))
                if matches!(parcel.contents, Contents::Files(_)) =>
            {
                Some(format!("{today} {}", tr!("my-games")))
            }
            // Such as `Pasu KMT7 14`, which the turn before did not have.
            FileUse::Export(Output::TurnPicture | Output::TurnPage) => {
                let prefix = with_record!(game?.screen.record(), record => record.far_game()?.reply_prefix());
                Some(prefix.trim_end_matches('.').to_owned())
            }
            _ => Some(match game?.file().and_then(|(path, _)| path.file_stem()) {
                Some(stem) => stem.to_string_lossy().into_owned(),
                None => file_stem(&game?.screen.record(), today),
            }),
        }
    }

    pub(crate) fn poll_chooser(&mut self) {
        let Some(chosen) = self.choosing.as_mut().and_then(|choosing| choosing.0.poll(&self.waker))
        else {
            return;
        };
        if let (Chosen::Path { path, confirmed }, Some(Choosing(_, purpose))) =
            (chosen, self.choosing.take())
        {
            if matches!(purpose, FileUse::Export(_)) {
                self.last_export = Some(path.clone());
            }
            self.apply(purpose.action(path, confirmed));
        }
        self.ctx.request_repaint();
    }
}
