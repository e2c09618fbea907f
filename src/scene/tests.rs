use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

use super::*;
use crate::rules::deviyan::Point;
use crate::rules::pallankuli::{Hole, Setup};
use crate::rules::{Deviyan, Pallankuli};
use crate::text::Explain;

fn diagram<G: Depict>(position: &str, style: &DiagramStyle) -> Scene {
    let game = G::default();
    game.diagram(&game.parse_position(position).unwrap(), &[], style)
}

fn poses(layer: &Layer, wanted: &[Art]) -> Vec<Pose> {
    let pose = |shape: &Shape| match shape {
        Shape::Sprite { art, pose } if wanted.contains(art) => Some(*pose),
        _ => None,
    };
    layer.shapes().iter().filter_map(pose).collect()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(str::to_owned)).collect()
}

fn named(first: &str, second: &str) -> DiagramStyle {
    DiagramStyle { names: BySide([first, second].map(str::to_owned)), ..DiagramStyle::default() }
}

const COWRIES: [Art; 2] = [Art::CowrieBack, Art::CowrieMouth];
const SOWN: &str = "6,6,6,6,6,6,6/6,6,6,6,3,x,x 15-0 N N";
const HUNT: &str = "c5,e5/d4,e6,f6 19 L 0";

#[test]
fn every_seed_and_stick_is_drawn() {
    let scene = diagram::<Pallankuli>(SOWN, &DiagramStyle::default());
    assert_eq!(poses(&scene.layer, &COWRIES).len(), 84);
    assert_eq!(poses(&scene.layer, &[Art::Stick]).len(), 2);
}

#[test]
fn every_cow_is_on_the_board_or_in_a_tray() {
    let scene = diagram::<Deviyan>(HUNT, &DiagramStyle::default());
    assert_eq!(poses(&scene.layer, &[Art::Cow]).len(), 24);
    assert_eq!(poses(&scene.layer, &[Art::Leopard]).len(), 2);
    assert!(texts(&scene.to_svg()).contains(&"2/8".to_owned()));
}

#[test]
fn seeds_lie_inside_their_hole_and_stay_where_they_fell() {
    let (game, style) = (Pallankuli::default(), DiagramStyle::default());
    let layout = pallankuli::Layout::new(&game, &style);
    for hole in Hole::all() {
        let heap = |seeds| {
            let mut setup = Setup { holes: [Some(0); Hole::COUNT], ..Setup::from(&game.start()) };
            setup.holes[hole.index()] = Some(seeds);
            let mut layer = Layer::default();
            layout.draw_arrangement(
                &mut layer,
                &pallankuli::SeedArrangement::from(&setup),
                &pallankuli::Motion::default(),
                &style,
            );
            poses(&layer, &COWRIES)
        };
        let most = heap(u8::MAX);
        assert!(most.starts_with(&heap(9)));
        let reach = |seeds: &[Pose]| {
            seeds.iter().map(|seed| layout.hole(hole).distance(seed.at)).fold(0.0, f32::max)
        };
        assert!(reach(&most[..31]) < 0.8, "{hole}");
        // A great heap brims, and grows all the way, but is still this hole's.
        assert!(
            reach(&most[..40]) < reach(&most[..80]) && reach(&most[..80]) < reach(&most[..160])
        );
        assert!(most.iter().all(|seed| layout.pick(seed.at) == Some(hole)), "{hole}");
    }
}

#[test]
fn a_kasi_and_its_claims_show_in_every_picture() {
    let game = Pallankuli::SMALL_KASI;
    let position = game.parse_position("1,0,0,9sn,0,0,1/1,0,0,1n,0,0,1 30-30 S S").unwrap();
    let diagram = game.diagram(&position, &[], &DiagramStyle::default());
    assert_eq!(poses(&diagram.board, &[Art::Kasi]).len(), 2);
    for scene in [diagram, game.in_ink(&position, Language::English)] {
        let pennants = texts(&scene.to_svg()).into_iter().filter(|text| text == "S" || text == "N");
        assert_eq!(pennants.collect::<String>(), "SNN");
    }
    assert_ne!(game.printable(), Pallankuli { kasi: false, ..game }.printable());
}

#[test]
fn holes_show_numerals_only_when_asked() {
    let has_six =
        |style| texts(&diagram::<Pallankuli>(SOWN, style).to_svg()).contains(&"6".to_owned());
    let (plain, counted) =
        (DiagramStyle::default(), DiagramStyle { counts: true, ..DiagramStyle::default() });
    assert!(!has_six(&plain) && has_six(&counted));
}

#[test]
fn the_first_hole_is_at_its_owners_right_hand_unless_sowing_is_anticlockwise() {
    let corner = |direction, flipped| {
        let game = Pallankuli::default().with_rule("direction", direction).unwrap();
        let layout =
            pallankuli::Layout::new(&game, &DiagramStyle { flipped, ..DiagramStyle::default() });
        let offset = layout.hole("S1".parse().unwrap()).centre - pallankuli::Layout::SIZE * 0.5;
        (if offset.y > 0.0 { "near" } else { "far" }, if offset.x > 0.0 { "right" } else { "left" })
    };
    assert_eq!(corner("clockwise", false), ("near", "right"));
    assert_eq!(corner("clockwise", true), ("far", "left"));
    assert_eq!(corner("anticlockwise", false), ("near", "left"));
}

#[test]
fn in_every_view_a_point_is_picked_by_its_dot_and_a_piece_by_its_body() {
    let game = Deviyan::default();
    for (tilted, flipped) in [(false, false), (false, true), (true, false), (true, true)] {
        let layout = deviyan::Layout::new(
            &game,
            &DiagramStyle { tilted, flipped, ..DiagramStyle::default() },
        );
        for cow in Point::all() {
            let setup = format!("-/{cow} 0 L 0").parse().unwrap();
            let arrangement = deviyan::PieceArrangement::from(&setup);
            assert_eq!(layout.pick(&arrangement, layout.body(cow).at(xy(0.0, -0.9))), Some(cow));
            for point in Point::all() {
                assert_eq!(
                    layout.pick(&arrangement, layout.point(point).centre),
                    Some(point),
                    "with {cow}"
                );
            }
        }
    }
}

#[test]
fn names_stay_text_whatever_they_contain() {
    let svg = diagram::<Pallankuli>(SOWN, &named("</text><a &'\"", "மீனா\u{0}\u{ffff}ශ්‍රී")).to_svg();
    let texts = texts(&svg);
    assert!(texts.contains(&"</text><a &'\"".to_owned()), "{texts:?}");
    assert!(texts.contains(&"மீனா  ශ්‍රී".to_owned()), "{texts:?}");
}

#[test]
fn a_long_name_is_cut_to_fit() {
    let svg = diagram::<Deviyan>(HUNT, &named(&"Kumari ".repeat(999), "")).to_svg();
    let name = texts(&svg).into_iter().find(|text| text.starts_with("Kumari")).unwrap();
    assert!(name.ends_with('…') && name.len() < 24, "{name}");
}

#[test]
fn a_trays_own_lettering_fits_in_every_language() {
    for language in Language::ALL {
        let svg = diagram::<Deviyan>(HUNT, &DiagramStyle { language, ..DiagramStyle::default() })
            .to_svg();
        assert!(!svg.contains('…'), "{language:?}");
    }
    assert!(!diagram::<Deviyan>(HUNT, &named("சிறுத்தைகள்", "ගවයෝ")).to_svg().contains('…'));
}

#[test]
fn the_bare_board_defines_all_that_any_layer_uses() {
    fn check<G: Depict>(position: &str) {
        let (game, style) = (G::default(), DiagramStyle::default());
        let start = game.diagram(&game.start(), &[], &style);
        let board = start.board_svg(start.whole());
        let layer = diagram::<G>(position, &style).layer.svg_parts().concat();
        let page = board.replace(r#"<g id="layer">"#, &format!(r#"<g id="layer">{layer}"#));
        let document = Document::parse(&page).unwrap();
        for link in document.descendants().filter_map(|node| node.attribute("href")) {
            let is_target = |id: &&str| link.strip_prefix('#') == Some(id);
            let ids = document.descendants().filter_map(|node| node.attribute("id"));
            assert_eq!(ids.filter(is_target).count(), 1, "{link}");
        }
    }
    check::<Pallankuli>(SOWN);
    check::<Deviyan>(HUNT);
}

#[test]
fn all_art_draws_something_within_its_bounds_and_keeps_to_its_own_ids() {
    for &art in Art::ALL {
        let ([width, _], pixels) = art.pixels(200).unwrap();
        let rows: Vec<Vec<u8>> = pixels
            .chunks(4 * width)
            .map(|row| row.chunks(4).map(|rgba| rgba[3]).collect())
            .collect();
        assert!(rows.iter().flatten().any(|opacity| *opacity > 128), "{art:?}");
        let sides = rows.iter().flat_map(|row| [&row[0], &row[width - 1]]);
        assert!(
            sides.chain(&rows[0]).chain(&rows[rows.len() - 1]).all(|opacity| *opacity < 64),
            "{art:?}"
        );

        let document = Document::parse(art.document()).unwrap();
        let mut ids = document.descendants().filter_map(|node| node.attribute("id"));
        assert!(ids.all(|id| id.starts_with(&format!("{}-", art.name()))), "{art:?}");
    }
}

#[test]
fn a_png_shows_tamil_and_sinhala_names_alone_or_mixed_with_other_signs() {
    let png = |name| {
        let scene =
            diagram::<Pallankuli>(SOWN, &DiagramStyle { high_contrast: true, ..named(name, "") });
        scene.to_png(250).unwrap()
    };
    // Missing glyphs would make the same boxes of any two names of one length.
    assert!(png("கமல") != png("பரத"));
    assert!(png("කමල") != png("පරත"));
    for (one, other) in [("கோகி 🐄", "கோபி 🐄"), ("🐄 கோகி", "🐘 கோகி"), ("Al කො கோ", "Al පො கோ")]
    {
        assert!(png(one) != png(other), "{one}");
    }
}

#[test]
fn a_board_to_print_is_black_on_white() {
    for scene in [
        Pallankuli::default().printable(),
        Pallankuli::KASI.printable(),
        Deviyan::default().printable(),
    ] {
        let picture = Pixmap::decode_png(&scene.to_png(300).unwrap()).unwrap();
        assert_eq!(picture.width(), 300);
        assert!(
            picture.pixels().iter().all(|pixel| pixel.red() == pixel.blue() && pixel.is_opaque())
        );
        let inked = picture.pixels().iter().filter(|pixel| pixel.red() < 200).count();
        assert!((1..15).contains(&(100 * inked / picture.pixels().len())));
    }
}

#[test]
fn an_impossible_width_is_refused() {
    for width in [0, u32::MAX] {
        let error = Deviyan::default().printable().to_png(width).unwrap_err();
        assert_eq!(
            error.explain().to_string(),
            format!("a picture can be 1 to 8192 pixels wide, not {width}")
        );
    }
}
