//! Stickers packed for quick turning, whether or not they make a cube.

use crate::cube::geometry::{layer_of, rotate_face};
use crate::cube::{Face, Stickers, Turn};

/// A face's stickers clockwise around its centre.
const RING: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
const STICKER_BITS: u32 = 4;
const STRIP: u32 = (1 << (3 * STICKER_BITS)) - 1;
const EVERY_STICKER: u32 = 0x1111_1111;

/// For each face, the four strips that its turn takes each to the next: a neighbour, and the bit
/// at which the strip begins in that neighbour's ring.
const STRIPS: [[(u8, u8); 4]; 6] = {
    let mut strips = [[(0, 0); 4]; 6];
    let mut index = 0;
    while index < strips.len() {
        let (face, mut neighbour) = (Face::ALL[index], Face::ALL[(index + 1) % 6]);
        let mut side = 0;
        while side < 4 {
            let mut start = 0;
            while layer_of(neighbour as usize * 9 + RING[start + 1], face) != 0 {
                start += 2;
            }
            strips[index][side] = (neighbour as u8, start as u8 * STICKER_BITS as u8);
            neighbour = rotate_face(neighbour, face);
            side += 1;
        }
        index += 1;
    }
    strips
};

/// One word a face. A colour is the number of the first face whose centre has it.
#[derive(Clone, Copy)]
pub struct Rings([u32; 6]);

impl Rings {
    /// The stickers as they are and as they must become; `None` if a colour is on no centre.
    pub fn of(stickers: &Stickers<char>) -> Option<(Self, Self)> {
        let centres = stickers.centres();
        let number = |colour| Some(centres.iter().position(|&centre| centre == colour)? as u32);
        let (mut start, mut goal) = ([0; 6], [0; 6]);
        for (face, colours) in stickers.0.chunks_exact(9).enumerate() {
            goal[face] = number(centres[face])? * EVERY_STICKER;
            for &sticker in RING.iter().rev() {
                start[face] = start[face] << STICKER_BITS | number(colours[sticker])?;
            }
        }
        Some((Self(start), Self(goal)))
    }

    /// Written out without loops, because it runs before the browser has optimised anything.
    #[inline(always)]
    pub fn turn(&self, turn: Turn) -> Self {
        let (face, quarters) = (turn.index() / 3, turn.index() % 3 + 1);
        let strips = &STRIPS[face];
        let mut turned = *self;
        turned.0[face] = self.0[face].rotate_left(2 * STICKER_BITS * quarters as u32);
        turned.take_strip(self, strips[0], strips[quarters]);
        turned.take_strip(self, strips[1], strips[(1 + quarters) % 4]);
        turned.take_strip(self, strips[2], strips[(2 + quarters) % 4]);
        turned.take_strip(self, strips[3], strips[(3 + quarters) % 4]);
        turned
    }

    #[inline(always)]
    fn take_strip(&mut self, source: &Self, (from, from_bit): (u8, u8), (to, to_bit): (u8, u8)) {
        let strip = source.0[usize::from(from)].rotate_right(from_bit.into()) & STRIP;
        let ring = &mut self.0[usize::from(to)];
        *ring = (ring.rotate_right(to_bit.into()) & !STRIP | strip).rotate_left(to_bit.into());
    }

    /// Well mixed in its high bits. Five faces nearly always settle the sixth.
    #[inline(always)]
    pub fn hash(&self) -> u32 {
        const MULTIPLIER: u32 = 0x9E37_79B9;
        let mix = |hash: u32, ring: u32| (hash.rotate_left(13) ^ ring).wrapping_mul(MULTIPLIER);
        let [up, right, front, down, left, _] = self.0;
        mix(mix(mix(mix(mix(0, up), right), front), down), left)
    }
}

/// Word by word, since the derived comparison calls `memcmp`, which is slow in WebAssembly.
impl PartialEq for Rings {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| own == other)
    }
}

/// Whether the turns leave each face with one colour.
pub fn solves(stickers: &Stickers<char>, turns: &[Turn]) -> bool {
    Rings::of(stickers).is_some_and(|(start, goal)| {
        turns.iter().fold(start, |rings, &turn| rings.turn(turn)) == goal
    })
}
