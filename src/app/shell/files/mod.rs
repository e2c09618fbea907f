//! Opening, saving and exporting.

mod browser;
mod chooser;
mod request;
mod turn;

use std::path::{Path, PathBuf};

use egui::{ColorImage, Context};

pub(crate) use chooser::{NativeDialog, native_dialog};
pub(crate) use request::Request;

use self::chooser::{Chooser, Chosen};
use super::session::Session;
use crate::app::App;
use crate::app::action::{Action, Cx, FolderUse, Origin, Output};
use crate::app::dialogs::{MessageBox, PuzzlePage};
use crate::app::i18n::{language, tr};
use crate::export;
use crate::formats::{check_not_a_stream, holds_text};
use crate::job::Job;
use crate::play::Document;
use crate::record::{AnyRecord, OpenError, SaveError, with_record};
use crate::text::{Explain, Message, msg};

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

enum Export {
    File(Output, PathBuf),
    /// For the clipboard.
    Picture(ColorImage),
}

/// What an export made, or why it could not.
type Exported = Result<Export, Message>;

/// What a file dialog is open for.
enum Purpose {
    Open,
    Write(Output),
    Folder(FolderUse),
}

/// The file work that is under way.
pub(crate) struct Files {
    native_dialog: NativeDialog,
    choosing: Option<(Chooser, Purpose)>,
    exports: Vec<Job<Exported>>,
}

impl Files {
    pub(crate) fn new(native_dialog: NativeDialog) -> Self {
        Self { native_dialog, choosing: None, exports: Vec::new() }
    }

    pub(crate) fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    pub(crate) fn is_exporting(&self) -> bool {
        !self.exports.is_empty()
    }

    pub(crate) fn show(&mut self, ctx: &Context, cx: &mut Cx<'_>) {
        if let Some((chooser, _)) = &mut self.choosing {
            chooser.show(ctx, cx);
        }
    }
}

impl Output {
    /// The usual one first.
    fn extensions(&self) -> &'static [&'static str] {
        match self {
            Self::Game { .. } => &["pasu", "json"],
            Self::Png | Self::TurnPicture => &["png"],
            Self::Svg => &["svg"],
            Self::WebPage | Self::PuzzlePage(_) | Self::TurnPage | Self::Worksheet => &["html"],
            Self::Text => &["txt"],
            Self::EmptyBoard => &["png", "svg"],
        }
    }

    /// `path`, with the usual extension added unless it has one that fits.
    fn complete(&self, path: &Path) -> PathBuf {
        if has_extension(path, self.extensions()) {
            path.to_owned()
        } else {
            path.with_added_extension(self.extensions()[0])
        }
    }
}

impl App {
    /// Asks for a file to write `output` to, or with none for a game to open.
    pub(crate) fn choose_file(&mut self, output: Option<Output>) {
        let own = self.session.as_ref().and_then(|session| session.document.path.as_ref());
        let folder = own
            .or(self.profile.settings.recent.first().map(|recent| &recent.0))
            .and_then(|path| path.parent());
        let stem = match own.and_then(|path| path.file_stem()) {
            _ if output == Some(Output::Worksheet) => tr!("worksheet"),
            _ if matches!(output, Some(Output::TurnPicture | Output::TurnPage)) => {
                self.turn_name().unwrap_or_default()
            }
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => self
                .session
                .as_ref()
                .map(|session| session.screen.kind().to_string())
                .unwrap_or_default(),
        };
        let request = Request {
            title: match output {
                None => tr!("open-title"),
                Some(Output::Game { .. }) => tr!("save-title"),
                Some(_) => tr!("export-title"),
            },
            folder: folder.filter(|folder| folder.is_dir()).map(Path::to_owned),
            extensions: output.as_ref().map_or(&["pasu", "json", "txt"], Output::extensions),
            new_name: output.as_ref().map(|output| format!("{stem}.{}", output.extensions()[0])),
        };
        self.ask_for(request, output.map_or(Purpose::Open, Purpose::Write));
    }

    pub(super) fn choose_folder(&mut self, purpose: FolderUse) {
        let title = match purpose {
            FolderUse::Import => tr!("library-import-title"),
            FolderUse::Export(_) => tr!("library-export-title"),
            FolderUse::Library => tr!("library-move-title"),
            FolderUse::Share => tr!("shared-choose-title"),
        };
        let request = Request { title, folder: None, extensions: &[], new_name: None };
        self.ask_for(request, Purpose::Folder(purpose));
    }

    fn ask_for(&mut self, request: Request, purpose: Purpose) {
        let chooser = Chooser::open(request, &self.files.native_dialog, &self.waker);
        self.files.choosing = Some((chooser, purpose));
    }

    pub(crate) fn poll_files(&mut self) {
        if let Some(chosen) = self.files.choosing.as_mut().and_then(|(chooser, _)| chooser.poll()) {
            if let (Chosen::Path { path, confirmed }, Some((_, purpose))) =
                (chosen, self.files.choosing.take())
            {
                match purpose {
                    Purpose::Open => self.open(&path),
                    Purpose::Write(output) => self.write_to_chosen(output, &path, confirmed),
                    Purpose::Folder(purpose) => self.use_folder(purpose, path),
                }
            }
            self.ctx.request_repaint();
        }
        for job in std::mem::take(&mut self.files.exports) {
            match job.poll() {
                Ok(None) => self.files.exports.push(job),
                exported => drop(self.report_export(exported.ok().flatten())),
            }
        }
    }

    /// Waits for the exports that are under way, and says whether they all succeeded.
    pub(crate) fn finish_exports(&mut self) -> bool {
        let mut succeeded = true;
        for job in std::mem::take(&mut self.files.exports) {
            succeeded &= self.report_export(job.wait());
        }
        succeeded
    }

    /// `None` is an export whose thread died. Says whether it succeeded.
    fn report_export(&mut self, exported: Option<Exported>) -> bool {
        let exported = exported.unwrap_or_else(|| Err(msg!("export-stopped")));
        match &exported {
            Ok(Export::File(Output::Worksheet, path)) => {
                let text = tr!("worksheet-saved", path = path.display().to_string());
                self.dialogs.open(MessageBox::new(tr!("worksheet"), text));
            }
            Ok(Export::Picture(picture)) => {
                self.ctx.copy_image(picture.clone());
                self.with_session(|session| session.screen.tell(tr!("to-phone-copied")));
            }
            Ok(Export::File(_, path)) => self.with_session(|session| {
                session.screen.tell(tr!("exported", name = file_name(path)))
            }),
            Err(trouble) => self.dialogs.open(MessageBox::notice(tr!("export-failed"), trouble)),
        }
        self.ctx.request_repaint();
        exported.is_ok()
    }

    /// A file that cannot be opened leaves the game on the table alone.
    pub(crate) fn open(&mut self, path: &Path) {
        if self.open_as_turn(path) {
            return;
        }
        if let Some(path) = self.librarian.folder().listed_as(path) {
            return self.open_kept(&path, None);
        }
        let origin = Origin::File(Document::at(path));
        match AnyRecord::open_without_waiting(path) {
            Ok(record) if holds_text(path) => self.start(self.start_of(record, Origin::Unsaved)),
            Ok(record) => {
                self.join_beside(&record, path);
                self.start(self.start_of(record, origin));
            }
            Err(error) => self.offer_what_can_be_read(error),
        }
    }

    pub(super) fn offer_what_can_be_read(&mut self, error: OpenError) {
        let question = MessageBox::notice(tr!("open-failed"), &error.explain());
        self.dialogs.open(match error.into_partial() {
            Some(record) => question
                .answer(tr!("open-partial"), Action::Start(self.start_of(record, Origin::Unsaved))),
            None => question,
        });
    }

    pub(crate) fn write(&mut self, output: Output) {
        let is_puzzle = |session: &Session| with_record!(&session.screen.record(), record => record.info().puzzle.is_some());
        if output == Output::WebPage && self.session.as_ref().is_some_and(is_puzzle) {
            return self.dialogs.open(PuzzlePage::new());
        }
        match self.session.as_ref().and_then(|session| session.document.path.clone()) {
            Some(path) if matches!(output, Output::Game { .. }) => self.write_to(output, path),
            _ => self.choose_file(Some(output)),
        }
    }

    /// A system dialog asks about replacing the name that was typed, not that name with an
    /// extension.
    fn write_to_chosen(&mut self, output: Output, typed: &Path, confirmed: bool) {
        let path = output.complete(typed);
        if path.exists() && !(confirmed && path == typed) {
            let text = tr!("replace-text", name = file_name(&path));
            self.dialogs.open(
                MessageBox::new(tr!("replace-title"), text)
                    .risk(tr!("replace"), Action::Overwrite(output, path)),
            );
        } else {
            self.write_to(output, path);
        }
    }

    fn write_to(&mut self, output: Output, path: PathBuf) {
        if self
            .session
            .as_ref()
            .is_some_and(|session| session.document.would_overwrite_changes(&path))
        {
            let question =
                MessageBox::new(tr!("changed-title"), tr!("changed-text", name = file_name(&path)));
            let question = question.answer(tr!("menu-save-as"), Action::SaveAs);
            self.dialogs.open(question.risk(tr!("replace"), Action::Overwrite(output, path)));
        } else {
            self.overwrite(output, path);
        }
    }

    pub(crate) fn overwrite(&mut self, output: Output, path: PathBuf) {
        if let Err(fault) = check_not_a_stream(&path) {
            let error = SaveError::new(&path, fault);
            return self.dialogs.open(MessageBox::notice(tr!("save-failed"), &error.explain()));
        }
        if output == Output::Worksheet {
            let (worksheet, language) = (self.profile.worksheet().clone(), language());
            return self.in_background(output, path, move |path| {
                export::write_worksheet(&worksheet, path, language)
            });
        }
        if matches!(output, Output::TurnPicture | Output::TurnPage) {
            return self.export_turn(output, path);
        }
        let Some(session) = &mut self.session else { return };
        let record = session.record_to_save();
        let Output::Game { then } = output else { return self.export(record, output, path) };
        let is_new = session.document.path.as_ref() != Some(&path);
        if let Err(error) = with_record!(&record, record => record.save(&path)) {
            let question = MessageBox::notice(tr!("save-failed"), &error.explain());
            return self.dialogs.open(question.answer(tr!("menu-save-as"), Action::SaveAs));
        }
        if let Some(listed) = self.librarian.folder().listed_as(&path) {
            // The library keeps that file up to date from now on.
            self.clear_table();
            self.open_kept(&listed, None);
        } else {
            session.saved_to(&path);
            self.profile.remember_file(&path);
        }
        self.with_session(|session| session.screen.tell(tr!("saved", name = file_name(&path))));
        match then {
            Some(action) => self.apply(*action),
            None if is_new => self.offer_to_share(&path),
            None => {}
        }
    }

    fn export(&mut self, record: AnyRecord, output: Output, path: PathBuf) {
        let look = self.profile.settings.board;
        let view = export::View {
            language: if let Output::PuzzlePage(readers) = output { readers } else { language() },
            flipped: self.session.as_ref().is_some_and(|session| session.screen.is_flipped()),
            tilted: look.tilted,
            seeds: look.seeds,
        };
        if matches!(output, Output::PuzzlePage(_)) {
            self.with_session(|session| session.screen.tell(tr!("puzzle-page-making")));
        }
        self.in_background(output.clone(), path, move |path| {
            with_record!(&record, record => match output {
                Output::EmptyBoard => export::write_board(record.game(), path),
                _ => export::write(record, record.cursor(), path, view),
            })
        });
    }

    fn in_background(
        &mut self,
        output: Output,
        path: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), SaveError> + Send + 'static,
    ) {
        self.files.exports.push(Job::spawn(&self.waker, move |worker| {
            worker.report(
                write(&path).map(|()| Export::File(output, path)).map_err(|error| error.explain()),
            );
        }));
    }
}
