//! Setting up a position, to play or analyse from it.

mod deviyan;
mod draft;
mod pallankuli;

use std::fmt::Display;
use std::str::FromStr;

use egui::emath::Numeric;
use egui::{Align, ComboBox, DragValue, Label, Layout, RichText, Ui, vec2};

use self::draft::PositionDraft;
use crate::app::action::{Action, Cx, Origin};
use crate::app::activity::{Activity, footer, shortcut_pressed};
use crate::app::board::{BoardAction, BoardOptions, BoardView, Input, Look};
use crate::app::dialogs::{HouseRules, rules_title, seat_players};
use crate::app::facts::Playable;
use crate::app::i18n::{say, tr};
use crate::app::sound::Sound;
use crate::app::theme::{Palette, space};
use crate::app::titles::seat_title;
use crate::app::widgets::{self, Icon, IconButton};

use crate::formats::pasted_position;
use crate::play::{Command, Mode, Seat, Seats};
use crate::record::{AnyRecord, Record, RulesName, with_record};
use crate::rules::{BySide, GameKind, PositionError, Side, with_game};
use crate::text::Message;

/// What the editor needs to know of a game.
trait Editable:
    Playable<
    Setup: Copy
               + PartialEq
               + Display
               + FromStr<Err = PositionError>
               + for<'a> From<&'a Self::Position>,
>
{
    /// What a click can do. The first is chosen at the start.
    type Tool: Copy + PartialEq;

    fn tools() -> Vec<(Self::Tool, Message)>;

    /// `reverse` is the other mouse button, which takes away.
    fn use_tool(&self, setup: &mut Self::Setup, tool: Self::Tool, spot: Self::Spot, reverse: bool);

    fn clear(&self, setup: &mut Self::Setup);

    /// The controls for all that is not on the board.
    fn fields(&self, ui: &mut Ui, setup: &mut Self::Setup);
}

/// The editor, which keeps a draft for each game.
pub(crate) struct Editor {
    kind: GameKind,
    editors: [Box<dyn Activity>; GameKind::ALL.len()],
}

impl Editor {
    /// Each game starts from the position and the rules that `current` gives for it.
    pub(crate) fn new(kind: GameKind, current: impl Fn(GameKind) -> AnyRecord) -> Self {
        let editor = |kind| -> Box<dyn Activity> {
            with_record!(current(kind), record => Box::new(GameEditor::new(&record)))
        };
        Self { kind, editors: GameKind::ALL.map(editor) }
    }

    fn current(&mut self) -> &mut dyn Activity {
        self.editors[self.kind as usize].as_mut()
    }
}

impl Activity for Editor {
    fn title(&self) -> String {
        self.editors[self.kind as usize].title()
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::choices(ui, &mut self.kind, GameKind::ALL.map(|kind| (kind, say(&kind.title()))));
        ui.push_id(self.kind, |ui| self.current().body(ui, cx));
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.current().buttons(ui, cx);
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.current().board(ui, cx);
    }

    fn rules(&self) -> AnyRecord {
        self.editors[self.kind as usize].rules()
    }

    /// A position goes to the game whose notation it is in.
    fn paste(&mut self, text: &str) -> bool {
        let text = &pasted_position(text).unwrap_or_else(|| text.to_owned());
        let reads = |kind: &GameKind| with_game!(*kind, G => PositionDraft::<G>::can_read(text));
        self.kind = GameKind::ALL.into_iter().find(reads).unwrap_or(self.kind);
        self.current().paste(text)
    }
}

/// The editor for one game.
struct GameEditor<G: Editable> {
    draft: PositionDraft<G>,
    rules_name: Option<RulesName>,
    view: G::View,
    tool: G::Tool,
    opponent: Seat,
    /// There while it is open.
    rules_dialog: Option<HouseRules>,
    /// The status that a screen reader last heard.
    said: String,
}

impl<G: Editable> GameEditor<G> {
    fn new(record: &Record<G>) -> Self {
        let position = record.position(record.cursor());
        let game = record.game().rules_from(position);
        Self {
            draft: PositionDraft::new(game, position.into()),
            rules_name: record.rules_name().cloned(),
            view: G::View::new(game, *position),
            tool: G::tools()[0].0,
            opponent: record
                .info()
                .seats
                .duel()
                .map_or(Seat::Person, |(_, level)| Seat::Computer(level)),
            rules_dialog: None,
            said: String::new(),
        }
    }

    /// Clear, Reset and Undo.
    fn start_over(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        if ui.button(tr!("editor-clear")).clicked() {
            self.draft.edit(G::clear);
        }
        if ui.button(tr!("editor-reset")).clicked() {
            self.draft.reset();
        }
        let undo = ui.add_enabled(self.draft.can_undo(), IconButton::new(Icon::Undo, tr!("undo")));
        if undo.clicked() || shortcut_pressed(ui, cx, &Command::Undo.into()) {
            self.draft.undo();
        }
    }

    fn choose_rules(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let rules = rules_title(&self.draft.game(), self.rules_name.as_ref());
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!("editor-rules")).clicked() {
                self.rules_dialog =
                    Some(HouseRules::new(&self.draft.game(), self.rules_name.clone()));
            }
            widgets::note(ui, rules);
        });
        if let Some(rules) = HouseRules::ask(&mut self.rules_dialog, ui, cx) {
            let game: G = rules.game();
            self.rules_name = rules.name().cloned();
            self.draft.set_game(game);
            self.view = G::View::new(game, game.start());
            ui.ctx().request_repaint();
        }
    }

    fn choose_opponent(&mut self, ui: &mut Ui) {
        let title =
            |seat| if seat == Seat::Person { tr!("opponent-friend") } else { seat_title(seat) };
        let list = ComboBox::from_id_salt("opponent").width(ui.available_width()).truncate();
        list.selected_text(title(self.opponent)).show_ui(ui, |ui| {
            for seat in Seat::all() {
                ui.selectable_value(&mut self.opponent, seat, title(seat));
            }
        });
        if self.opponent != Seat::Person {
            widgets::note(ui, tr!("editor-you-move"));
        }
    }

    /// Whether the position is possible, and its notation.
    fn status(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let palette = Palette::of(ui.ctx());
        let (status, colour) = match self.draft.record() {
            Ok(record) => {
                let side = G::KIND.side_title(record.state(record.root()).mover());
                (tr!("editor-possible", side = side), palette.good)
            }
            Err(fault) => (say(&fault), palette.bad),
        };
        // Two lines are set aside, so that the board keeps still.
        let (size, layout) =
            (vec2(ui.available_width(), 46.0), Layout::left_to_right(Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.add(Label::new(RichText::new(&status).color(colour)).wrap())
        });
        if status != self.said {
            cx.act(Action::Announce(status.clone()));
            self.said = status;
        }
        let mut text = self.draft.text().to_owned();
        let field =
            widgets::text_field(&mut text).id_salt("notation").hint_text(tr!("editor-notation"));
        if ui.add(field).accessible_name(tr!("editor-notation")).changed() {
            self.draft.write(&text);
            ui.ctx().request_repaint();
        }
    }
}

impl<G: Editable> Activity for GameEditor<G> {
    fn title(&self) -> String {
        tr!("editor")
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        widgets::note(ui, tr!("editor-tool-note"));
        ui.horizontal_wrapped(|ui| self.start_over(ui, cx));
        self.choose_rules(ui, cx);
        ui.separator();
        self.draft.edit(|game, setup| game.fields(ui, setup));
        ui.separator();
        stacked(ui, tr!("opponent"), |ui| self.choose_opponent(ui));
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let record = self.draft.record().ok();
        if record.is_none() {
            ui.disable();
        }
        let play = widgets::primary_button(ui, tr!("editor-play")).clicked();
        let analyse = ui.button(tr!("editor-analyse")).clicked();
        if let Some(record) = record.filter(|_| play || analyse) {
            let mut seats = Seats::default();
            if play {
                seats[!record.state(record.root()).mover()] = self.opponent;
            }
            let mode = if play { Mode::Play } else { Mode::Study };
            cx.act(Action::start(
                seat_players(
                    record.with_rules_name(self.rules_name.clone()),
                    seats,
                    &BySide::default(),
                ),
                mode,
                Origin::Unsaved,
            ));
        }
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.add_space(space::TINY);
        widgets::choices(
            ui,
            &mut self.tool,
            G::tools().into_iter().map(|(tool, title)| (tool, say(&title))),
        );
        footer(ui, "notation", |ui| self.status(ui, cx));
        self.view.show_setup(self.draft.setup());
        let options = BoardOptions {
            input: Input::Spots,
            ..BoardOptions::new(Look { counts: true, ..cx.look() })
        };
        if let Some(BoardAction::Pick { spot, secondary }) = self.view.show(ui, &options).action {
            self.draft.edit(|game, setup| game.use_tool(setup, self.tool, spot, secondary));
            cx.act(Action::Sound(Sound::Drop));
        }
    }

    fn rules(&self) -> AnyRecord {
        Record::new(self.draft.game()).with_rules_name(self.rules_name.clone()).into()
    }

    fn paste(&mut self, text: &str) -> bool {
        self.draft.write(text.trim());
        true
    }
}

/// Controls under their name, as the panel is too narrow for both on a line.
fn stacked(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui)) {
    let name = ui.add(Label::new(name).wrap());
    ui.label_inputs_by(name.id, controls);
    ui.add_space(space::SMALL);
}

fn side_field(ui: &mut Ui, name: String, kind: GameKind, side: &mut Side) {
    stacked(ui, name, |ui| {
        widgets::choices(ui, side, Side::BOTH.map(|side| (side, say(&kind.side_title(side)))));
    });
}

/// Says whether the player changed the number. One that was typed in the notation may be above
/// `most`.
fn number_field<N: Numeric>(ui: &mut Ui, name: String, number: &mut N, most: N) -> bool {
    let before = *number;
    widgets::field(ui, name, |ui| {
        let range = N::from_f64(0.0)..=most;
        ui.add(
            DragValue::new(number)
                .range(range)
                .clamp_existing_to_range(false)
                .update_while_editing(false)
                .speed(0.1),
        );
    });
    *number != before
}
