//! Making pictures, pages and texts on other threads.

use std::path::{Path, PathBuf};

use egui::ColorImage;

use super::clipboard::Clip;
use super::files::FileUse;
use crate::app::App;
use crate::app::action::{Action, Output};
use crate::app::dialogs::{MessageBox, PuzzlePage};
use crate::app::i18n::{language, tr};
use crate::export::{self, Turn};
use crate::job::{Ended, Job, Worker};
use crate::play::{Command, FarCommand};
use crate::record::{AnyRecord, with_record};
use crate::session::{Replacing, file_name};
use crate::store::{SaveError, disk};
use crate::text::{Explain, Language, Message, msg};

enum Made {
    File(Output, PathBuf),
    /// Nothing, as the player has yet to agree to replace that file.
    Nothing(Output, PathBuf),
    /// For the clipboard.
    Picture(ColorImage),
}

pub(crate) struct Export {
    job: Job<Result<Made, Message>>,
    /// If it is a turn, the revision of its game. The turn is sent only once it has left.
    turn: Option<u64>,
}

impl App {
    pub(super) fn export(&mut self, output: Output) {
        let is_puzzle =
            |record: AnyRecord| with_record!(record, record => record.info().puzzle.is_some());
        if output == Output::WebPage
            && self.session.game().is_some_and(|game| is_puzzle(game.screen.record()))
        {
            self.dialogs.open(PuzzlePage::new());
        } else {
            self.choose(FileUse::Export(output));
        }
    }

    pub(super) fn export_to(&mut self, output: Output, path: PathBuf, replacing: Replacing) {
        let Some(write) = self.writer(&output) else { return };
        if matches!(output, Output::PuzzlePage(_)) {
            self.tell(tr!("puzzle-page-making"));
        }
        let is_turn = matches!(output, Output::TurnPicture | Output::TurnPage);
        self.in_background(is_turn, move |_| {
            let failure = |fault| SaveError::new(&path, fault).explain();
            disk::check_not_a_stream(&path).map_err(failure)?;
            if replacing == Replacing::Nothing && disk::is_there(&path).map_err(failure)? {
                return Ok(Made::Nothing(output, path));
            }
            write(&path).map_err(|error| error.explain())?;
            Ok(Made::File(output, path))
        });
    }

    /// Takes a copy of all that an export needs.
    fn writer(&self, output: &Output) -> Option<Writer> {
        let look = self.profile.settings.board;
        Some(match output.clone() {
            Output::Worksheet => {
                let (worksheet, language) = (self.profile.worksheet().clone(), language());
                Box::new(move |path| export::write_worksheet(&worksheet, path, language))
            }
            output @ (Output::TurnPicture | Output::TurnPage) => {
                let (record, language) = self.turn_as_sent()?;
                Box::new(move |path| {
                    with_record!(&record, record => match Turn::of(record, language, look.seeds) {
                        Some(turn) if output == Output::TurnPage => turn.write_page(path),
                        Some(turn) => turn.write_picture(path),
                        None => Ok(()),
                    })
                })
            }
            output => {
                let game = self.session.game()?;
                let record = game.record_to_save();
                let view = export::View {
                    language: if let Output::PuzzlePage(readers) = output {
                        readers
                    } else {
                        language()
                    },
                    flipped: game.screen.is_flipped(),
                    tilted: look.tilted,
                    seeds: look.seeds,
                };
                Box::new(move |path| {
                    with_record!(&record, record => match output {
                        Output::EmptyBoard => export::write_board(record.game(), path),
                        _ => export::write(record, record.cursor(), path, view),
                    })
                })
            }
        })
    }

    pub(super) fn copy_turn_picture(&mut self) {
        let Some((record, language)) = self.turn_as_sent() else { return };
        let seeds = self.profile.settings.board.seeds;
        self.in_background(true, move |_| {
            let pixels = with_record!(&record, record => Turn::of(record, language, seeds).map(|turn| turn.pixels()));
            let (size, rgba) = pixels.ok_or_else(|| msg!("job-died"))?.map_err(|fault| fault.explain())?;
            Ok(Made::Picture(ColorImage::from_rgba_premultiplied(size, &rgba)))
        });
    }

    /// The game as it will be once its turn is sent, and the language that the other player reads.
    fn turn_as_sent(&self) -> Option<(AnyRecord, Language)> {
        let mut record = self.session.game()?.screen.record();
        let chosen = with_record!(&mut record, record => {
            record.send();
            record.far()?.language
        });
        Some((record, chosen.unwrap_or(language())))
    }

    fn in_background(
        &mut self,
        is_turn: bool,
        make: impl FnOnce(&Worker<Result<Made, Message>>) -> Result<Made, Message> + Send + 'static,
    ) {
        let turn = self.session.game().filter(|_| is_turn).map(|game| game.screen.revision());
        let job = Job::run(&self.waker, make);
        self.exports.push(Export { job, turn });
    }

    pub(crate) fn poll_exports(&mut self) {
        for export in std::mem::take(&mut self.exports) {
            match export.job.poll() {
                Ok(None) => self.exports.push(export),
                Ok(Some(made)) => self.report_export(made, export.turn),
                Err(Ended) => self.report_export(Err(msg!("job-died")), None),
            }
        }
    }

    fn report_export(&mut self, made: Result<Made, Message>, turn: Option<u64>) {
        self.ctx.request_repaint();
        let news = match made {
            Ok(Made::File(Output::Worksheet, path)) => {
                let text = tr!("worksheet-saved", path = path.display().to_string());
                return self.dialogs.open(MessageBox::new(tr!("worksheet"), text));
            }
            Ok(Made::File(_, path)) => tr!("exported", name = file_name(&path)),
            Ok(Made::Picture(picture)) => {
                if !self.put_on_clipboard(Clip::Picture(picture)) {
                    return;
                }
                tr!("to-phone-copied")
            }
            Ok(Made::Nothing(output, path)) => {
                let question = MessageBox::new(
                    tr!("replace-title"),
                    tr!("replace-text", name = file_name(&path)),
                );
                let replace = Action::ExportTo(output, path, Replacing::Anything);
                return self.dialogs.open(question.risk(tr!("replace"), replace));
            }
            Err(trouble) => {
                return self.dialogs.open(MessageBox::notice(tr!("export-failed"), &trouble));
            }
        };
        if let Some(game) =
            self.session.game_mut().filter(|game| Some(game.screen.revision()) == turn)
        {
            game.screen.apply(Command::Far(FarCommand::Send));
        }
        self.tell(news);
    }
}

type Writer = Box<dyn FnOnce(&Path) -> Result<(), SaveError> + Send>;
