//! Colour schemes, and how to tell a mirrored picture by its scheme.
//!
//! Front cameras often save mirrored pictures. Those show a perfectly legal cube, whose scheme is the
//! mirror image of the real one. Cubes are hardly ever made in that scheme.

use super::MARGIN;
use crate::cube::geometry::{mirror_face, mirror_sticker};
use crate::cube::{Colour, Face, Scheme, Stickers};

/// The cost of a rare colour scheme, and of a twist, a flip or a swap. It is just enough for an
/// ordinary cube that fits equally well to be read without a doubt.
pub const RARITY: f32 = MARGIN + 0.5;
/// The cost of supposing that the pictures are mirrored, which is odds of about 1 to 20.
const MIRRORING: f32 = 3.0;

/// The one other scheme that is widely sold. It has blue opposite white.
const JAPANESE: Scheme =
    [Colour::White, Colour::Red, Colour::Green, Colour::Blue, Colour::Orange, Colour::Yellow];

/// The 30 different schemes, starting with the usual one. Each has white up and green in front, or
/// red in front if green is opposite white.
pub fn all() -> impl Iterator<Item = Scheme> {
    Colour::permutations().filter(|scheme| {
        let [up, down, front] = [Face::U, Face::D, Face::F].map(|face| scheme[face as usize]);
        up == Colour::White
            && front == if down == Colour::Green { Colour::Red } else { Colour::Green }
    })
}

/// How unlikely pictures are to show this scheme.
pub fn cost(scheme: Scheme) -> f32 {
    match scheme {
        Colour::ALL => 0.0,
        _ if mirror_scheme(scheme) == Colour::ALL => MIRRORING,
        _ => RARITY,
    }
}

/// Whether a scheme is the mirror image of one that cubes are sold in.
pub fn is_mirrored(scheme: Scheme) -> bool {
    [Colour::ALL, JAPANESE].contains(&mirror_scheme(scheme))
}

fn mirror_scheme(scheme: Scheme) -> Scheme {
    Face::ALL.map(|face| scheme[mirror_face(face) as usize])
}

/// The cube as it appears in a mirror that exchanges left and right.
pub fn mirror(stickers: Stickers) -> Stickers {
    Stickers(std::array::from_fn(|at| stickers.0[mirror_sticker(at)]))
}
