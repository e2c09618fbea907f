//! The players: what they are called, and their cards in the sidebar.

use egui::{
    Align, Color32, Frame, Label, Layout, RichText, Role, Sense, TextStyle, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::Playable;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, margin, space, text_size};
use crate::app::widgets;
use crate::engine::Level;
use crate::library::{Entry, Participant};
use crate::play::{Seat, Table};
use crate::record::NodeId;
use crate::rules::{Outcome, Side};
use crate::text::excerpt;

pub(crate) fn level_title(level: Level) -> String {
    tr!("level-title", number = level.number(), name = level.title())
}

pub(crate) fn participant_title(player: &Participant) -> String {
    match player {
        Participant::You => tr!("you"),
        Participant::Named(_) => player.name().unwrap_or_default().to_owned(),
        Participant::Computer(level) => tr!("library-computer", level = level.number()),
        Participant::Unknown => tr!("library-unnamed"),
    }
}

/// One who gave no name goes by their side.
pub(crate) fn player_title(entry: &Entry, side: Side) -> String {
    match &entry.players[side] {
        Participant::Unknown => say(&entry.summary.kind.side_title(side)),
        player => participant_title(player),
    }
}

pub(crate) fn seat_title(seat: Seat) -> String {
    seat.level().map_or_else(
        || tr!("seat-person"),
        |level| tr!("seat-computer", level = level_title(level)),
    )
}

/// What a player is called, other than by their side.
pub(super) fn name<G: Playable>(table: &Table<G>, side: Side) -> Option<String> {
    match (table.cast().who(side), table.seats()[side].level()) {
        (who, _) if who != G::KIND.who(side) => Some(say(&who.title())),
        // Two computers go by their levels.
        (_, Some(level)) => Some(say(&level.title())),
        // Two people of one name keep it on their cards.
        (_, None) => Some(excerpt(table.record().info().player(side))).filter(|it| !it.is_empty()),
    }
}

pub(super) fn name_or_side<G: Playable>(table: &Table<G>, side: Side) -> String {
    name(table, side).unwrap_or_else(|| say(&G::KIND.side_title(side)))
}

/// Who won, as a headline.
pub(super) fn outcome_text<G: Playable>(table: &Table<G>, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else { return tr!("outcome-draw") };
    let cast = table.cast();
    match table.reader() {
        // No cheering at the loser.
        Some(reader) if reader != winner => tr!("outcome-loss", winner = cast.who(winner)),
        _ => tr!("outcome-win", winner = cast.who(winner)),
    }
}

fn status<G: Playable>(table: &Table<G>, node: NodeId, side: Side) -> Option<String> {
    match table.record().outcome(node) {
        Some(outcome) => (outcome == Outcome::Win(side)).then(|| tr!("status-winner")),
        None => (table.mover_at(node) == side).then(|| tr!("status-to-move")),
    }
}

/// Both players at `node` in a line each, side by side where there is room.
pub(super) fn in_brief<G: Playable>(ui: &mut Ui, table: &Table<G>, node: NodeId) {
    if ui.available_width() > 1.5 * control::NAMED_BUTTON {
        ui.columns_const(|[left, right]| {
            brief_card(left, table, node, Side::First);
            brief_card(right, table, node, Side::Second);
        });
    } else {
        Side::BOTH.into_iter().for_each(|side| brief_card(ui, table, node, side));
    }
}

fn brief_card<G: Playable>(ui: &mut Ui, table: &Table<G>, node: NodeId, side: Side) {
    let (record, status) = (table.record(), status(table, node, side));
    let (number, unit) = record.game().tally(record.position(node), side);
    let card = card_frame(ui, status.is_some(), vec2(space::LARGE, space::SMALL)).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = control::TEXT_ROW;
        ui.horizontal(|ui| {
            let (token, _) = ui.allocate_exact_size(Vec2::splat(control::TEXT_ROW), Sense::hover());
            G::paint_token(ui.painter(), token, side);
            let name = RichText::new(name_or_side(table, side)).font(bold(text_size::NOTE));
            // Numbers that count different things would read as a score. The trays show them.
            let are_alike = unit == record.game().tally(record.position(node), !side).1;
            let count = if are_alike { number.to_string() } else { String::new() };
            row(ui, name, RichText::new(count).font(bold(text_size::BODY)));
        });
    });
    let details =
        [Some(say(&G::KIND.side_title(side))), Some(format!("{number} {}", say(&unit))), status];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    card.response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &details));
    card.response.on_hover_text(details);
}

/// A heavy edge takes its extra width from the margin, so that nothing moves.
fn card_frame(ui: &Ui, is_heavy: bool, padding: Vec2) -> Frame {
    let palette = Palette::of(ui.ctx());
    let (edge, colour) = if is_heavy { (2.0, palette.accent) } else { (1.0, palette.line) };
    widgets::card(ui)
        .stroke((edge, colour))
        .inner_margin(margin(padding.x - edge, padding.y - edge))
}

/// A player's card at `node`. The mover's has a heavy edge and says so.
pub(super) fn card<G: Playable>(ui: &mut Ui, table: &Table<G>, node: NodeId, side: Side) {
    let (palette, record) = (Palette::of(ui.ctx()), table.record());
    let position = record.position(node);
    let status = status(table, node, side);
    let frame = card_frame(ui, status.is_some(), vec2(space::PANEL, space::MEDIUM + 1.0));
    let name = name(table, side);
    let side_title = name.is_some().then(|| say(&G::KIND.side_title(side)));
    // Two computers already go by their levels.
    let level = table.seats()[side].level().filter(|_| table.seats().has_person());
    let level = level.map(|level| say(&level.title()));
    let note = G::side_note(position, side).map(|note| say(&note));
    let (number, unit) = record.game().tally(position, side);

    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::LARGE, 0.0);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            let (token, _) = ui.allocate_exact_size(Vec2::new(34.0, 42.0), Sense::hover());
            let token = egui::Rect::from_center_size(token.center(), Vec2::splat(token.width()));
            G::paint_token(ui.painter(), token, side);
            ui.vertical(|ui| {
                let name = RichText::new(name_or_side(table, side)).font(bold(text_size::BODY));
                row(ui, name, RichText::new(number.to_string()).font(bold(text_size::HEADLINE)));
                let unit = say(&unit);
                let colour = if status.is_some() { palette.accent } else { palette.weak };
                let details = status.into_iter().chain(level).chain(side_title).collect();
                let details = as_many_as_fit(ui, details, &unit);
                row(
                    ui,
                    RichText::new(details).small().color(colour),
                    RichText::new(unit).small().weak(),
                );
                if let Some(note) = note {
                    ui.label(RichText::new(note).small().weak());
                }
            });
        });
    });
}

/// The first of `details`, and as many more as fit on a line of small text beside `other`.
fn as_many_as_fit(ui: &Ui, mut details: Vec<String>, other: &str) -> String {
    let font = TextStyle::Small.resolve(ui.style());
    let width =
        |text| ui.painter().layout_no_wrap(text, font.clone(), Color32::PLACEHOLDER).size().x;
    while details.len() > 1
        && width(format!("{}   {other}", details.join(" · "))) > ui.available_width()
    {
        details.pop();
    }
    details.join(" · ")
}

fn row(ui: &mut Ui, left: RichText, right: RichText) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(right);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(left).truncate())
            });
        });
    });
}
