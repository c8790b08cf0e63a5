//! Reads a net, which is a cube unfolded into a cross: three rows of U, three rows of L F R B side by
//! side, and three rows of D.

use super::symbols::Symbols;
use crate::cube::{Face, Stickers};
use crate::error::{Cause, Result};
use crate::text::Span;

const NARROW: usize = 3;
const WIDE: usize = 12;
const ROW_LENGTHS: [usize; 9] = [NARROW, NARROW, NARROW, WIDE, WIDE, WIDE, NARROW, NARROW, NARROW];

/// Whether there are nine rows, of which at most one has the wrong length for a net.
pub(super) fn is_nearly_exact(symbols: &Symbols) -> bool {
    let rows = &symbols.row_lengths;
    rows.len() == ROW_LENGTHS.len()
        && rows.iter().zip(ROW_LENGTHS).filter(|(found, expected)| *found != expected).count() <= 1
}

/// Whether the rows look like a net, perhaps with a few mistakes or with its end cut off.
pub(super) fn has_shape(symbols: &Symbols) -> bool {
    let rows = &symbols.row_lengths;
    let count = |length| rows.iter().filter(|&&other| other == length).count();
    let (narrow, wide) = (count(NARROW), count(WIDE));
    // Some programs draw B below D, and so have shorter middle rows.
    let is_tall = rows.len() > ROW_LENGTHS.len() && rows[..3] == ROW_LENGTHS[..3] && rows[3] == 9;
    // The first rows are those of a net, or at least six rows are narrow or wide and at most three
    // are neither.
    rows.starts_with(&ROW_LENGTHS[..4])
        || is_tall
        || narrow >= 3 && wide >= 1 && narrow + wide >= 6 && rows.len() <= narrow + wide + 3
}

pub(super) fn read(text: Span, symbols: &Symbols) -> Result<Stickers<char>> {
    let rows = &symbols.row_lengths;
    if rows.len() <= 1 {
        return symbols.stickers(text).map(|written| from_rows(&written));
    }
    let row_start = |row: usize| Span(&symbols.glyphs).skip(rows[..row].iter().sum());
    if rows.len() != ROW_LENGTHS.len() {
        return Err(row_start((rows.len() - 1).min(ROW_LENGTHS.len()))
            .refusal(Cause::NetRowCount { found: rows.len() }));
    }
    if let Some(row) = (0..rows.len()).find(|&row| rows[row] != ROW_LENGTHS[row]) {
        return Err(row_start(row).refusal(Cause::NetRowLength {
            row: row + 1,
            found: rows[row],
            expected: ROW_LENGTHS[row],
        }));
    }
    symbols.stickers(text).map(|written| from_rows(&written))
}

/// Rearranges symbols from the reading order of a net into the order of facelets.
pub(super) fn from_rows(written: &Stickers<char>) -> Stickers<char> {
    use Face::*;
    let mut stickers = *written;
    let mut triples = written.0.chunks(NARROW);
    for band in [&[U][..], &[L, F, R, B], &[D]] {
        for row in 0..NARROW {
            for (&face, triple) in band.iter().zip(&mut triples) {
                stickers.face_mut(face)[row * NARROW..][..NARROW].copy_from_slice(triple);
            }
        }
    }
    stickers
}
