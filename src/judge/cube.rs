//! The formats of the cube problem. A case is a net of nine rows, and an answer is a list of turns,
//! each written as a face's number and `1` for clockwise or `-1` for anticlockwise.
//!
//! ```text
//!   U           4
//! L F R B     0 1 2 3
//!   D           5
//! ```

use super::file::CaseShape;
use crate::cube::geometry::STICKERS;
use crate::cube::{Cube, Face, Turn};

pub const SHAPE: CaseShape =
    CaseShape { items: STICKERS, rows: ROW_LENGTHS.len(), of_words: false };
/// A cube that needs more quarter turns than this has the answer -1.
pub const MAX_TURNS: usize = 5;

/// The faces, indexed by the contest's numbers for them.
pub const FACES: [Face; 6] = [Face::L, Face::F, Face::R, Face::B, Face::U, Face::D];

/// The quarter turns, by face number and then clockwise first. Of several shortest answers, the
/// judge prints the one that comes first in this order.
pub const TURNS: [Turn; 12] = {
    let mut turns = [Turn::from_index(0); 12];
    let mut index = 0;
    while index < turns.len() {
        turns[index] = Turn::new(FACES[index / 2], if index % 2 == 0 { 1 } else { 3 });
        index += 1;
    }
    turns
};

pub fn print_turn(turn: Turn, output: &mut String) {
    let face = FACES.iter().position(|&face| face == turn.face()).expect("every face has a number");
    output.push(char::from(b'0' + face as u8));
    output.push_str(if turn.quarters() == 1 { " 1\n" } else { " -1\n" });
}

/// For each sticker of a net in reading order, its index in the crate's usual order of stickers,
/// which goes through the faces U R F D L B.
const NET_ORDER: [u8; STICKERS] = {
    let mut order = [0; STICKERS];
    let mut at = 0;
    while at < STICKERS {
        let (face, within) = match at {
            ..9 => (Face::U, at),
            // Each of the three long rows has 12 stickers, three from each of L, F, R and B.
            9..45 => (FACES[(at - 9) % 12 / 3], (at - 9) / 12 * 3 + at % 3),
            _ => (Face::D, at - 45),
        };
        order[at] = (face as usize * 9 + within) as u8;
        at += 1;
    }
    order
};

/// The number of stickers in each row of a net.
const ROW_LENGTHS: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];
/// What stands before each short row of a net, to put it above or below the front face.
pub const NET_INDENT: &str = "      ";
/// The colours of the problem's sample, for the faces U R F D L B.
pub const SAMPLE_COLOURS: [char; 6] = ['w', 'b', 'g', 'y', 'r', 'o'];

/// A case as it is written in an input file. `colours` are those of the faces U R F D L B.
pub fn net_text(cube: &Cube, colours: [char; 6]) -> String {
    let facelets = cube.facelets();
    let mut stickers = NET_ORDER.iter();
    let mut text = String::new();
    for length in ROW_LENGTHS {
        text.push_str(if length == ROW_LENGTHS[0] { NET_INDENT } else { "" });
        for &sticker in stickers.by_ref().take(length) {
            text.push(colours[facelets[usize::from(sticker)] as usize]);
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}
