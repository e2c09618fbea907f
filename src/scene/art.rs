//! The pieces and carvings in `assets/art`.

use super::{Area, xy};

macro_rules! gallery {
    ($($art:ident = $name:literal),+ $(,)?) => {
        /// A drawing that is placed whole. Each is an SVG file, in the units of a scene, whose ids start
        /// with its own name so that any of them can share a document.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum Art {
            $($art),+
        }

        impl Art {
            #[cfg(test)]
            pub(super) const ALL: &[Self] = &[$(Self::$art),+];

            pub(super) fn name(self) -> &'static str {
                match self {
                    $(Self::$art => $name),+
                }
            }

            pub(super) fn document(self) -> &'static str {
                match self {
                    $(Self::$art => include_str!(concat!("../../assets/art/", $name, ".svg"))),+
                }
            }
        }
    };
}

gallery! {
    Cow = "cow",
    CowrieBack = "cowrie",
    CowrieMouth = "mouth",
    Elephant = "elephant",
    Hand = "hand",
    Hare = "hare",
    Hinge = "hinge",
    Hollow = "hollow",
    InkCow = "ink-cow",
    InkLeopard = "ink-leopard",
    Jackal = "jackal",
    Kasi = "kasi",
    Leopard = "leopard",
    Lid = "lid",
    Lotus = "lotus",
    Monkey = "monkey",
    Parrot = "parrot",
    Shadow = "shadow",
    Squirrel = "squirrel",
    Stick = "stick",
    Tamarind = "tamarind",
    Trough = "trough",
}

impl Art {
    /// The part of its plane that it covers.
    pub(crate) fn bounds(self) -> Area {
        let view_box = self.document().split("viewBox=\"").nth(1).unwrap_or_default();
        let mut numbers = view_box.split([' ', '"']).map_while(|number| number.parse().ok());
        let [left, top, width, height] = std::array::from_fn(|_| numbers.next().unwrap_or(1.0));
        let reach = xy(width, height) * 0.5;
        Area { centre: xy(left, top) + reach, reach }
    }

    /// What lies inside its `svg` element.
    pub(super) fn markup(self) -> &'static str {
        let (_, inside) = self.document().split_once('>').unwrap_or_default();
        inside.trim_end().trim_end_matches("</svg>")
    }
}
