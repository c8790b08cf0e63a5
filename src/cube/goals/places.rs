//! The 26 *places* at which a piece can lie: the corners, edges and centres, in Kociemba's order. A
//! piece has the number of the place where it belongs.

use super::bits;
use crate::cube::Face;
use crate::cube::geometry::{CORNERS, EDGES, STICKERS, face_of};
use crate::cube::stickers::{centre_of, place_name};

/// A set of places, or of the pieces that belong there, with one bit for each.
pub type Places = u64;

pub const COUNT: usize = 26;
pub const ALL_CORNERS: Places = 0xFF;
pub const ALL_EDGES: Places = 0xFFF << 8;
pub const ALL_CENTRES: Places = 0x3F << 20;
pub const CORNERS_AND_EDGES: Places = ALL_CORNERS | ALL_EDGES;

pub const TOP_CORNERS: Places = 0xF;
pub const TOP_EDGES: Places = 0xF << 8;
pub const TOP: Places = TOP_CORNERS | TOP_EDGES;
/// The four edges of the bottom face.
pub const CROSS: Places = 0xF << 12;
pub const MIDDLE: Places = 0xF << 16;
/// The first two layers: the bottom and the middle.
pub const F2L: Places = CORNERS_AND_EDGES & !TOP;

pub const DFR: Places = 1 << 4;
pub const DFL: Places = 1 << 5;
pub const DBL: Places = 1 << 6;
pub const DF: Places = 1 << 13;
pub const DL: Places = 1 << 14;
pub const DB: Places = 1 << 15;
pub const FR: Places = 1 << 16;
pub const FL: Places = 1 << 17;
pub const BL: Places = 1 << 18;

const CENTRES: [[usize; 1]; 6] = {
    use Face::*;
    [[centre_of(U)], [centre_of(R)], [centre_of(F)], [centre_of(D)], [centre_of(L)], [centre_of(B)]]
};

/// A place's stickers. The first defines the orientation of the piece that lies there.
pub const fn stickers(place: usize) -> &'static [usize] {
    match place {
        0..8 => &CORNERS[place],
        8..20 => &EDGES[place - 8],
        _ => &CENTRES[place - 20],
    }
}

/// For each sticker: its place, and which of that place's stickers it is.
static LOCATIONS: [[u8; 2]; STICKERS] = {
    let mut locations = [[0; 2]; STICKERS];
    let mut index = 0;
    while index < 3 * COUNT {
        let (place, side) = (index / 3, index % 3);
        if side < stickers(place).len() {
            locations[stickers(place)[side]] = [place as u8, side as u8];
        }
        index += 1;
    }
    locations
};

/// For each place, the mask of its stickers.
static MASKS: [u64; COUNT] = {
    let mut masks = [0; COUNT];
    let mut sticker = 0;
    while sticker < STICKERS {
        masks[LOCATIONS[sticker][0] as usize] |= 1 << sticker;
        sticker += 1;
    }
    masks
};

pub fn place_of(sticker: usize) -> usize {
    LOCATIONS[sticker][0].into()
}

/// Which of its place's stickers this is, as an index into [`stickers`].
pub fn side_of(sticker: usize) -> usize {
    LOCATIONS[sticker][1].into()
}

/// The places that have at least one sticker of a mask.
pub fn under(stickers: u64) -> Places {
    bits(stickers).fold(0, |places, sticker| places | 1 << place_of(sticker))
}

/// The mask of all stickers on these places.
pub fn stickers_on(places: Places) -> u64 {
    let places = bits(places & (CORNERS_AND_EDGES | ALL_CENTRES));
    places.fold(0, |mask, place| mask | MASKS[place])
}

/// A bit for each face that a place lies on.
pub fn faces(place: usize) -> u8 {
    stickers(place).iter().fold(0, |faces, &sticker| faces | 1 << face_of(sticker) as u8)
}

/// The usual name of a place, such as `DF` or `URF`.
pub fn name(place: usize) -> String {
    place_name(stickers(place))
}
