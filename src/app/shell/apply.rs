//! The one place where actions are carried out.

use egui::ViewportCommand;

use super::files::FileUse;
use crate::app::action::{
    Achievement, Action, ActivityKind, BoardCommand, DialogKind, LibraryAction, Output, Request,
};
use crate::app::activity::{Activity, ActivityPage, Drill, Editor, Lesson, RecapScreen};
use crate::app::dialogs::{
    About, ChosenRules, Details, Learn, MessageBox, NewGame, Puzzles, SettingsDialog,
    WorksheetDialog,
};
use crate::app::game::Screen;
use crate::app::help::Help;
use crate::app::i18n::tr;
use crate::app::{App, Page};
use crate::play::{Command, Mode};
use crate::record::{AnyRecord, Ending, with_record};
use crate::rules::{GameKind, Side, with_game};
use crate::session::OpenGame;

fn resign(side: Side) -> Command {
    Command::End(Ending::Resigned(side))
}

impl App {
    pub(crate) fn allows(&self, action: &Action) -> bool {
        match action {
            Action::Game(command) => self.game().is_some_and(|game| game.screen.allows(command)),
            Action::Begin(ActivityKind::Recap) => self.allows(&Command::StartReview.into()),
            Action::AskToResign => self.game().is_some_and(|OpenGame { screen, .. }| {
                screen.allows(&resign(screen.person_to_act()))
            }),
            Action::Board(BoardCommand::TogglePen) => {
                self.game().is_some_and(|game| game.screen.mode() == Mode::Study)
            }
            Action::Board(_)
            | Action::Copy(_)
            | Action::Show(DialogKind::Details | DialogKind::Share) => self.game().is_some(),
            Action::AddToWorksheet => self.exercise_on_table().is_some(),
            Action::Export(Output::Worksheet) => !self.profile.worksheet().exercises.is_empty(),
            Action::Continue => self.session.game().is_some(),
            Action::Session(request) => self.session.allows(request),
            Action::Library(action) => self.allows_in_library(action),
            Action::Far(action) => self.allows_far(action),
            _ => true,
        }
    }

    pub(crate) fn apply(&mut self, action: Action) {
        if !self.allows(&action) {
            return;
        }
        match action {
            Action::Home => {
                self.session.request(Request::LookAgain);
                self.page = Page::Home;
            }
            Action::Continue => {
                self.session.request(Request::LookAgain);
                self.show_game();
            }
            Action::Show(dialog) => self.open_dialog(dialog),
            Action::Begin(kind) => self.begin(kind),
            Action::Session(request) => {
                self.session.request(request);
                self.hear_session();
            }
            Action::Library(action) => self.apply_to_library(action),
            Action::Far(action) => self.apply_far(action),

            Action::Game(command) => self.with_game(|game| game.apply(command)),
            Action::Board(command) => self.with_game(|game| game.screen.apply_to_board(command)),
            Action::AskToResign => self.ask_to_resign(),
            Action::PlayAgain(level) => self.play_again(level),
            Action::NextPuzzle => self.next_puzzle(),
            Action::FindMistakes => {
                self.mistakes.search(self.session.librarian().catalog(), &self.waker)
            }
            Action::AddToWorksheet => self.add_to_worksheet(),
            Action::EditWorksheet(edit) => self.profile.edit_worksheet(edit),

            Action::Open => self.choose(FileUse::Open),
            Action::Export(output) => self.choose(FileUse::Export(output)),
            Action::ExportTo(output, path, replacing) => self.export_to(output, path, replacing),
            Action::StopExports => self.exports.clear(),
            Action::Browse(page) => self.browse(page),

            Action::Copy(clipping) => self.copy(clipping),
            Action::CopyText(text) => self.copy_text(text),
            Action::CopyPicture(parcel) => self.copy_picture(*parcel),
            Action::RequestPaste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Action::Paste(text) => self.paste(text),

            Action::Configure(settings) => self.profile.settings = *settings,
            Action::Zoom(zoom) => self.profile.settings.zoom = zoom,
            Action::ToggleFullScreen => {
                let full_screen = self.ctx.input(|input| input.viewport().fullscreen);
                self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(full_screen != Some(true)));
            }
            Action::Achieve(achievement) => self.achieve(achievement),
            Action::CountMiss(idea) => {
                self.profile.achieve(move |progress| progress.count_miss(idea))
            }
            Action::Sound(sound) => {
                if !self.profile.settings.muted
                    && let Some(speaker) = &mut self.speaker
                {
                    speaker.play(sound);
                }
            }
            Action::Announce(text) => self.announcer.announce(&text),
            Action::ShieldClick => self.click_shield.raise(&self.ctx),
            Action::Quit => self.quit(),
            Action::QuitNow => self.quit_now(),
        }
    }

    pub(super) fn with_game(&mut self, change: impl FnOnce(&mut OpenGame<dyn Screen>)) {
        if let Some(game) = self.session.game_mut() {
            change(game);
        }
    }

    fn open_dialog(&mut self, dialog: DialogKind) {
        let (kind, settings, catalog) =
            (self.current_kind(), &self.profile.settings, self.session.librarian().catalog());
        match dialog {
            DialogKind::NewGame(chosen) => {
                self.dialogs.open(NewGame::new(chosen.unwrap_or(kind), settings, catalog))
            }
            DialogKind::Details => {
                if let Some(game) = self.session.game() {
                    self.dialogs.open(Details::of(&game.screen.record(), game.screen.mode()));
                }
            }
            DialogKind::Share => self.share_game(),
            DialogKind::Settings => self.dialogs.open(SettingsDialog),
            DialogKind::Learn(chosen) => self.dialogs.open(Learn::new(chosen.unwrap_or(kind))),
            DialogKind::Puzzles(idea) => self.dialogs.open(Puzzles::on(idea)),
            DialogKind::OwnMistakes(kind) => self.dialogs.open(Puzzles::own_mistakes(kind)),
            DialogKind::PickPuzzles => self.dialogs.open(Puzzles::to_pick(kind)),
            DialogKind::Worksheet => {
                let on_table = self.exercise_on_table();
                self.dialogs.open(WorksheetDialog::new(self.profile.worksheet(), on_table));
            }
            DialogKind::Help => {
                let in_use = match &self.page {
                    Page::Activity(page) => page.activity.rules(),
                    Page::Home | Page::Game | Page::Library => self.current_game(kind),
                };
                let game = |kind| {
                    if kind == in_use.kind() { in_use.clone() } else { self.current_game(kind) }
                };
                self.dialogs.open(Help::new(in_use.kind(), game));
            }
            DialogKind::About => self.dialogs.open(About),
        }
    }

    fn begin(&mut self, kind: ActivityKind) {
        let activity: Box<dyn Activity> = match kind {
            ActivityKind::Lesson(topic) => {
                let record = self.current_game(topic.game());
                with_record!(record, record => Box::new(Lesson::new(topic, &record)))
            }
            ActivityKind::Drill => {
                let record = self.current_game(GameKind::Pallankuli);
                let game = record.of().map(|record| *record.game()).unwrap_or_default();
                let name = record.info().rules_name.clone();
                let seed = self.ctx.input(|input| input.time.to_bits());
                Box::new(Drill::new(game, name, seed))
            }
            ActivityKind::Recap => {
                let record = self.current_game(self.current_kind());
                with_record!(record, record => Box::new(RecapScreen::new(record, &self.waker)))
            }
            ActivityKind::Editor => {
                Box::new(Editor::new(self.current_kind(), |kind| self.current_game(kind)))
            }
        };
        let leave = match &self.page {
            Page::Home => Action::Home,
            Page::Game => Action::Continue,
            Page::Library => LibraryAction::ShowGames.into(),
            Page::Activity(page) => page.leave.clone(),
        };
        self.page = Page::Activity(ActivityPage { activity, leave });
    }

    fn current_kind(&self) -> GameKind {
        self.session.game().map_or(GameKind::Pallankuli, |game| game.screen.kind())
    }

    /// The game on the table if it is of this kind, and otherwise the one that New Game would
    /// offer.
    fn current_game(&self, kind: GameKind) -> AnyRecord {
        match self.session.game() {
            Some(game) if game.screen.kind() == kind => game.screen.record(),
            _ => {
                with_game!(kind, G => ChosenRules::usual(kind, &self.profile.settings).new_record::<G>().into())
            }
        }
    }

    fn ask_to_resign(&mut self) {
        let Some(game) = self.session.game() else { return };
        let side = game.screen.person_to_act();
        let record = game.screen.record();
        let text = if with_record!(&record, record => record.far().is_some()) {
            tr!("far-end-text")
        } else {
            let counts = record.info().seats.duel().is_some() && game.screen.counts();
            let undo = if counts { tr!("resign-counts") } else { tr!("resign-undo") };
            format!("{} {undo}", tr!("resign-text", side = game.screen.player_names().who(side)))
        };
        self.dialogs.open(
            MessageBox::new(tr!("resign-title"), text).risk(tr!("resign"), resign(side).into()),
        );
    }

    fn achieve(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::Game(result) => self.with_game(|game| game.count(result)),
            Achievement::Puzzle => {
                if let Some(OpenGame { puzzle: Some(name), screen, .. }) = self.session.game() {
                    let (name, kind) = (name.clone(), screen.kind());
                    self.profile.achieve(move |progress| progress.solve(kind, &name));
                }
            }
            Achievement::Lesson(topic) => {
                self.profile.settings.coach.follow_lesson();
                self.profile.achieve(move |progress| progress.finish_lesson(topic));
            }
            Achievement::DrillStreak(streak) => {
                self.profile.achieve(move |progress| {
                    progress.drill_streak = progress.drill_streak.max(streak)
                });
            }
        }
    }
}
