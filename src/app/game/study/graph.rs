//! The graph of who was ahead, move by move. A click goes to that move.

use egui::{Align2, Label, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use egui_plot::{HLine, Line, MarkerShape, Plot, Points, VLine};

use super::badge::badge;
use crate::app::action::Cx;
use crate::app::facts::Playable;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, regular, text_size};
use crate::coach::review::Review;
use crate::play::{Command, Table};
use crate::record::{Advantage, NodeId, Record, Severity};
use crate::rules::Side;
use crate::text::Message;

/// A long game is thinned to about this many points, which is as many as can be told apart.
const MOST_POINTS: usize = 400;
/// A level game should look level, not be stretched to fill the graph.
const SMALLEST_RANGE: f64 = 3.0;
/// The lead of a side that is sure to win, where a lead is a chance.
const CERTAINTY: f64 = 50.0;

/// A player's name, with their chance of winning in the position shown.
fn title(name: Message, side: Side, advantage: Option<Advantage>, sure: Option<Side>) -> String {
    match (advantage, advantage.and_then(|it| it.chance_of(side))) {
        _ if sure == Some(side) => tr!("graph-sure", side = name),
        (Some(Advantage::Den), Some(100)) => tr!("graph-den", side = name),
        (_, Some(percent)) => chance_title(name, percent),
        (_, None) => say(&name),
    }
}

fn chance_title(side: Message, percent: u8) -> String {
    tr!("graph-chance", side = side, percent = percent)
}

/// Who can force the whole game, if the round of the move into `node` ends with that advantage.
fn sure_winner<G: Playable>(
    record: &Record<G>,
    node: NodeId,
    advantage: Advantage,
) -> Option<Side> {
    let Advantage::Seeds(lead) = advantage else { return None };
    record.game().sure_winner(record.position(record.parent(node)?), lead)
}

pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    review: &Review,
    height: f32,
    cx: &mut Cx<'_>,
) {
    let palette = Palette::of(ui.ctx());
    let (judged, moves) = (review.judged(), review.nodes().len());
    let record = table.record();
    let verdict = |index: usize| record.verdict(*judged.get(index)?);
    let stride = |count: usize| count.div_ceil(MOST_POINTS).max(1);
    let leads = (0..judged.len()).step_by(stride(moves)).filter_map(verdict);
    let most = leads.map(|it| f64::from(it.after.lead().abs())).fold(SMALLEST_RANGE, f64::max);
    // Whoever can force the game is further ahead than any seeds could make them.
    let level = |index: usize, advantage: Advantage| {
        let lead = f64::from(advantage.lead());
        match sure_winner(record, judged[index], advantage) {
            Some(Side::First) => most + lead.max(0.0),
            Some(Side::Second) => lead.min(0.0) - most,
            None => lead,
        }
    };
    let point = |index| verdict(index).map(|it| [(index + 1) as f64, level(index, it.after)]);
    let start = verdict(0).map(|first| [0.0, level(0, first.before)]);
    let points = (0..judged.len()).step_by(stride(moves)).filter_map(point);
    let curve: Vec<_> = start.into_iter().chain(points).collect();
    let font = regular(text_size::TINY);
    let lay_out = |text| ui.painter().layout_no_wrap(text, font.clone(), palette.weak);
    let advantage = table.advantage();
    let player_names = table.player_names();
    let sure = advantage.and_then(|it| sure_winner(record, table.judged_move(), it));
    let titles = Side::BOTH
        .map(|side| lay_out(title(player_names.who(side).title(), side, advantage, sure)));
    // The curve starts to the right of the titles, and stays put as they change.
    let in_chances = verdict(0).is_some_and(|first| !matches!(first.after, Advantage::Seeds(_)));
    let width = |side| {
        let name = player_names.who(side).title();
        let widest = if in_chances {
            vec![chance_title(name.clone(), 100), tr!("graph-den", side = name)]
        } else {
            vec![tr!("graph-sure", side = name)]
        };
        widest.into_iter().map(|text| lay_out(text).size().x).fold(0.0, f32::max)
    };
    let margin = width(Side::First).max(width(Side::Second)) + 14.0;
    let margin = moves as f64 * f64::from(margin / (ui.available_width() - margin).max(1.0));
    let smallest = if in_chances { CERTAINTY } else { SMALLEST_RANGE };
    let range = curve.iter().map(|[_, y]| y.abs()).fold(smallest, f64::max) * 1.25;

    let plot = Plot::new("review")
        .height(height)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false);
    let plot = plot
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .sense(Sense::CLICK);
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(-margin..=moves as f64 + 0.5);
        plot.set_plot_bounds_y(-range..=range);
        plot.hline(HLine::new("", 0.0).color(palette.outline));
        let round = |index: usize| G::round(record.position(review.nodes()[index]));
        let marked = if moves <= MOST_POINTS { moves } else { 0 };
        for index in (1..marked).filter(|index| round(*index) != round(index - 1)) {
            plot.vline(VLine::new("", (index + 1) as f64).color(palette.outline));
        }
        let line = Line::new("", curve).color(palette.accent).width(2.0_f32);
        plot.line(line.fill(0.0_f32).fill_alpha(0.16_f32));
        let shown_move = record.move_number(table.judged_move()) as f64;
        plot.vline(VLine::new("", shown_move).color(palette.focus).width(1.5_f32));
        for (severity, shape) in
            [(Severity::Mistake, MarkerShape::Circle), (Severity::Blunder, MarkerShape::Diamond)]
        {
            let mistakes = review.mistakes().iter().step_by(stride(review.mistakes().len()));
            let marks: Vec<_> = mistakes
                .filter(|index| verdict(**index).is_some_and(|one| one.severity == severity))
                .filter_map(|index| point(*index))
                .collect();
            let colour = badge(severity, palette).map_or(palette.text, |(_, colour)| colour);
            plot.points(Points::new("", marks).shape(shape).radius(4.5_f32).color(colour));
        }
    });

    let inside = shown.response.rect.shrink2(vec2(6.0, 2.0));
    for (title, corner) in titles.into_iter().zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM]) {
        let rect = corner.align_size_within_rect(title.size(), inside);
        ui.new_child(UiBuilder::new().max_rect(rect)).add(Label::new(title).sense(Sense::empty()));
    }
    let name = if in_chances { tr!("review-graph-chances") } else { tr!("review-graph") };
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    if let Some(pointer) =
        shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())
    {
        let number = shown.transform.value_from_position(pointer).x.round() as usize;
        let node = match number.min(moves) {
            0 => record.root(),
            number => review.nodes()[number - 1],
        };
        cx.act(Command::GoTo(node));
    }
    shown.response.on_hover_text(tr!("help-marks-graph"));
}
