//! What study draws over the holes.

use crate::engine::{Candidate, Value};
use crate::rules::pallankuli::{Event, Halt, Hole};
use crate::scene::pallankuli::Layout;
use crate::scene::{Layer, Ring, Tone, Xy, xy};
use crate::text::{Message, msg};

/// The holes of a path that are drawn, counting back from its end. More would be a tangle.
const LONGEST_PATH: usize = 6 * Hole::COUNT;

/// A tag at each hole says how it compares with the best. Its value, a plain number beside a heap,
/// would be taken for a count of the seeds there.
pub(super) fn values(layer: &mut Layer, layout: Layout, ranked: &[Candidate<Hole>]) {
    let Some(best) = ranked.first() else { return };
    for candidate in ranked {
        let (ring, outward) = (layout.hole(candidate.mv), layout.outward(candidate.mv.owner()));
        let doubt = if best.exact && candidate.exact { "" } else { "~" };
        let (tone, text) = match shortfall(candidate, best) {
            Some(0) => (Tone::Good, format!("{doubt}★")),
            Some(seeds) => (Tone::Advice, format!("{doubt}▼{seeds}")),
            None => (Tone::Advice, format!("{doubt}▼")),
        };
        layer.tag(ring.at(xy(0.0, -0.86 * outward)), outward, 23.0, tone, &text);
    }
}

/// The same for a screen reader.
pub(super) fn remark(hole: Hole, ranked: &[Candidate<Hole>]) -> Option<Message> {
    let (best, candidate) = (ranked.first()?, ranked.iter().find(|it| it.mv == hole)?);
    let seeds = shortfall(candidate, best)?;
    let is_of_the_lead = seeds > 0 && matches!(best.value, Value::Lead { .. });
    Some(match (is_of_the_lead, best.exact && candidate.exact) {
        (true, true) => msg!("spot-lead-lost", seeds = seeds),
        (true, false) => msg!("spot-lead-lost-estimate", seeds = seeds),
        (false, true) => msg!("spot-shortfall", seeds = seeds),
        (false, false) => msg!("spot-shortfall-estimate", seeds = seeds),
    })
}

/// What it gives up against the best move by the end of the round, as the list of values and the
/// review count it: seeds or, with Kasis, seeds of the lead. `None` if it gives up none, and is
/// still worse for the game.
fn shortfall(candidate: &Candidate<Hole>, best: &Candidate<Hole>) -> Option<u16> {
    let worth = |candidate: &Candidate<Hole>| match candidate.value {
        Value::Lead { lead, .. } => lead,
        Value::Seeds(seeds) => seeds.into(),
        _ => 0,
    };
    let seeds = u16::try_from(worth(best) - worth(candidate)).ok()?;
    (seeds > 0 || candidate.forced == best.forced).then_some(seeds)
}

/// The path of a sowing, and what it takes. The path winds outwards lap by lap, with a dot at each
/// lift and the last handful in bold. `boldness` is 1 on a full-sized board, and more on a small one.
pub(super) fn preview(layer: &mut Layer, layout: Layout, events: &[Event], boldness: f32) {
    let Some(sower) = super::sowing::first_hole(events).map(Hole::owner) else { return };
    let (mut visits, mut gains) = (Vec::new(), [(0, 0); Hole::COUNT]);
    for event in events {
        match *event {
            Event::Lift { hole, .. } => visits.push((hole, true)),
            Event::Drop { hole } => visits.push((hole, false)),
            Event::Cow { hole, to, seeds } if to == sower => gains[hole.index()].0 += seeds,
            Event::Cow { hole, seeds, .. } => gains[hole.index()].1 += seeds,
            Event::Capture { hole, seeds, .. } => gains[hole.index()].0 += seeds,
            Event::Halt(Halt::EmptyHole { next } | Halt::Kasi { next }) => {
                layer.broken_ring(layout.hole(next), Tone::Plain)
            }
            Event::Claim { hole, by, .. } => layout.mark_claim(layer, hole, by),
            Event::Halt(_) | Event::Pass { .. } => {}
            Event::RoundEnd { .. } | Event::Payout { .. } | Event::Deal { .. } => break,
        }
    }

    let visits = &visits[visits.len().saturating_sub(LONGEST_PATH)..];
    let widening = (52.0 / visits.len() as f32).min(1.1);
    let place = |(step, &(hole, _)): (usize, &(Hole, bool))| {
        let out = (step as f32 - visits.len() as f32 / 2.0) * widening;
        let end = (f32::from(hole.number()) - 4.0) / 3.0 * layout.onward(hole.owner());
        layout.hole(hole).centre + xy(end, layout.outward(hole.owner())) * out
    };
    let path: Vec<Xy> = visits.iter().enumerate().map(place).collect();
    let last_lift = visits.iter().rposition(|(_, is_lift)| *is_lift).unwrap_or(0);
    if last_lift > 0 {
        layer.lines(&[rounded(&path[..=last_lift])], 2.5 * boldness, Tone::Advice);
    }
    layer.magnified_arrow(rounded(&path[last_lift..]), 6.0, boldness, Tone::Played);
    for (centre, _) in path.iter().zip(visits).filter(|(_, (_, is_lift))| *is_lift) {
        layer.dot(Ring { centre: *centre, radii: xy(8.0, 8.0) }, Tone::Advice);
    }

    for (hole, (won, lost)) in Hole::all().zip(gains) {
        for (seeds, sign, side, tone) in
            [(won, '+', 0.84, Tone::Played), (lost, '−', -0.84, Tone::Danger)]
        {
            if seeds > 0 {
                let at = layout.hole(hole).at(xy(-0.62, side * layout.outward(hole.owner())));
                layer.badge(at, 23.0 * boldness.min(2.0), tone, &format!("{sign}{seeds}"));
            }
        }
    }
}

/// A path with its corners curved.
fn rounded(path: &[Xy]) -> Vec<Xy> {
    let bend = |three: &[Xy]| {
        let (before, corner, after) =
            (three[1].towards(three[0], 0.16), three[1], three[1].towards(three[2], 0.16));
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| before.towards(corner, share).towards(corner.towards(after, share), share))
    };
    path.first()
        .copied()
        .into_iter()
        .chain(path.windows(3).flat_map(bend))
        .chain(path.last().copied())
        .collect()
}
