//! Making pictures, pages and texts on other threads.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use egui::ColorImage;

use super::clipboard::Clip;
use super::library::FAILURES_NAMED;
use super::waiting::Quitting;
use crate::app::App;
use crate::app::action::{Action, Output};
use crate::app::dialogs::{MessageBox, Share};
use crate::app::i18n::{language, sentence, tr};
use crate::app::widgets::chat_image;
use crate::export::{self, Contents, Form, Parcel, Turn, View, Watch};
use crate::job::{Ended, Job};
use crate::play::{Command, FarCommand};
use crate::record::{AnyRecord, with_record};
use crate::scene::Scene;
use crate::session::{Replacing, file_name};
use crate::store::{SaveError, disk};
use crate::text::{Explain, Language, Message, msg, printable};

enum Made {
    /// With what is wrong with each game that it lacks.
    File(Output, PathBuf, Vec<Message>),
    /// Nothing, as the player has yet to agree to replace that file.
    Nothing(Output, PathBuf),
    /// For the clipboard.
    Picture(ColorImage),
}

/// Dropping it stops the work, and then no file is written.
pub(crate) struct Export {
    job: Job<Result<Made, Message>>,
    /// If it is a turn, the revision of its game. The turn is sent only once it has left.
    turn: Option<u64>,
    pub(super) began: Instant,
    percent_done: Arc<AtomicU8>,
}

impl Export {
    pub(super) fn percent_done(&self) -> u8 {
        self.percent_done.load(Relaxed)
    }
}

impl App {
    pub(super) fn share_game(&mut self) {
        let Some(game) = self.session.game() else { return };
        let (record, flipped) = (game.record_to_save(), game.screen.is_flipped());
        let form = if record.info().puzzle.is_some() { Form::Page } else { Form::Picture };
        self.share(Contents::Game(record), form, flipped);
    }

    pub(super) fn share(&mut self, contents: Contents, form: Form, flipped: bool) {
        let look = self.profile.settings.board;
        let view = View { language: language(), flipped, tilted: look.tilted, seeds: look.seeds };
        self.dialogs.open(Share::new(Parcel { contents, form, view }, &self.waker));
    }

    pub(super) fn export_to(&mut self, output: Output, path: PathBuf, replacing: Replacing) {
        let Some(write) = self.writer(&output) else { return };
        let is_turn = matches!(output, Output::TurnPicture | Output::TurnPage);
        self.in_background(is_turn, move |watch| {
            let failure = |fault| SaveError::new(&path, fault).explain();
            disk::check_not_a_stream(&path).map_err(failure)?;
            if replacing == Replacing::Nothing && disk::is_there(&path).map_err(failure)? {
                return Ok(Made::Nothing(output, path));
            }
            let left_out = write(&path, watch).map_err(|error| error.explain())?;
            Ok(Made::File(output, path, left_out))
        });
    }

    /// Takes a copy of all that an export needs.
    fn writer(&self, output: &Output) -> Option<Writer> {
        Some(match output.clone() {
            Output::Parcel(parcel) => Box::new(move |path, watch| parcel.write(path, watch)),
            Output::Worksheet => {
                let (sheet, language) = (self.profile.worksheet().clone(), language());
                Box::new(move |path, watch| {
                    export::write_worksheet(&sheet, path, language, watch).map(|()| Vec::new())
                })
            }
            output @ (Output::TurnPicture | Output::TurnPage) => {
                let ((record, language), look) =
                    (self.turn_as_sent()?, self.profile.settings.board);
                Box::new(move |path, watch| {
                    with_record!(&record, record => match Turn::of(record, language, look.seeds) {
                        Some(turn) if output == Output::TurnPage => turn.write_page(path, watch),
                        Some(turn) => turn.write_picture(path, watch),
                        None => Ok(()),
                    })?;
                    Ok(Vec::new())
                })
            }
        })
    }

    pub(super) fn copy_picture(&mut self, parcel: Parcel) {
        self.in_background(false, move |_| for_clipboard(parcel.preview().picture));
    }

    pub(super) fn copy_turn_picture(&mut self) {
        let Some((record, language)) = self.turn_as_sent() else { return };
        let seeds = self.profile.settings.board.seeds;
        self.in_background(true, move |_| {
            for_clipboard(with_record!(&record, record => {
                Turn::of(record, language, seeds).map(|turn| turn.picture())
            }))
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
        make: impl FnOnce(&Watch<'_>) -> Result<Made, Message> + Send + 'static,
    ) {
        let turn = self.session.game().filter(|_| is_turn).map(|game| game.screen.revision());
        let percent_done = Arc::new(AtomicU8::new(0));
        let percent = percent_done.clone();
        let hear = move |share: f32| _ = percent.fetch_max((100.0 * share) as u8, Relaxed);
        let job = Job::run(&self.waker, move |worker| {
            make(&Watch { limits: worker.limits(), hear: &hear })
        });
        self.exports.push(Export { job, turn, began: Instant::now(), percent_done });
    }

    pub(crate) fn poll_exports(&mut self) {
        if let Some(Ok(Some(page))) = self.browsing.as_ref().map(Job::poll) {
            let advice = tr!("browse-failed-text", path = printable(&page.to_string_lossy()));
            self.dialogs.open(MessageBox::new(tr!("browse-failed"), advice));
        }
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
            Ok(Made::File(output, path, left_out)) => {
                let news = tr!("exported", name = file_name(&path));
                self.offer_page(&output, path, &news);
                if !left_out.is_empty() {
                    let named = Vec::from_iter(left_out.iter().take(FAILURES_NAMED).map(sentence));
                    let title = tr!("share-left-out", count = left_out.len());
                    self.dialogs.open(MessageBox::new(title, named.join("\n")));
                }
                news
            }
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

    /// Offers to open what has been saved, if it is a page for its maker to see.
    fn offer_page(&mut self, output: &Output, path: PathBuf, news: &str) {
        let (title, advice) = match output {
            Output::Worksheet => (tr!("worksheet"), tr!("worksheet-saved")),
            Output::Parcel(_) if output.form() == Form::Page => {
                (tr!("share"), tr!("share-page-saved"))
            }
            _ => return,
        };
        // A window that is waiting to close would stay open to show it.
        if self.quitting == Quitting::No {
            let notice = MessageBox::new(title, format!("{news} {advice}"));
            self.dialogs.open(notice.offer(tr!("open"), Action::Browse(path)));
        }
    }

    pub(super) fn browse(&mut self, page: PathBuf) {
        let open = self.browser;
        self.browsing = Some(Job::seek(&self.waker, move |_| (!open(&page)).then_some(page)));
    }
}

fn for_clipboard(picture: Option<Scene>) -> Result<Made, Message> {
    let picture = picture.ok_or_else(|| msg!("job-died"))?;
    chat_image(&picture).map(Made::Picture).map_err(|fault| fault.explain())
}

/// Returns what is wrong with each game that it has left out.
type Writer = Box<dyn FnOnce(&Path, &Watch<'_>) -> Result<Vec<Message>, SaveError> + Send>;
