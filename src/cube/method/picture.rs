//! The picture of a case. A person compares their cube with it, and so does the solver.

use crate::cube::Face;
use crate::cube::geometry::{STICKERS, face_of};
use crate::cube::goals::{StickerPermutation, bits, mask_of, places};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// Any colour.
    Blank,
    /// U and D are the colours of those centres. Each other face stands for any one colour, so all
    /// the stickers that have it must match.
    Colour(Face),
    /// The piece is not yet right: one of its stickers with this mark differs from its centre.
    Wrong,
}

pub struct Picture {
    marks: [Mark; STICKERS],
    /// The mask of the stickers that tell this case from the others.
    telling: u64,
}

impl Picture {
    /// Reads a list of places. `UF=DF` says that the place UF has the colour of D on its U side and
    /// that of F on its F side. `?` is any colour and `x` a wrong one, and `UF` alone is `UF=UF`.
    /// `background` lists in the same way what earlier stages have solved.
    pub fn read(background: &str, text: &str) -> Self {
        let mut marks = [Mark::Blank; STICKERS];
        let mut telling = 0;
        for (words, is_telling) in [(background, false), (text, true)] {
            for word in words.split_whitespace() {
                let (place, letters) = word.split_once('=').unwrap_or((word, word));
                let stickers = stickers_of(place).zip(letters.chars());
                for (sticker, letter) in stickers.filter(|&(_, letter)| letter != '?') {
                    marks[sticker] = Face::from_letter(letter).map_or(Mark::Wrong, Mark::Colour);
                    telling |= u64::from(is_telling) << sticker;
                }
            }
        }
        Self { marks, telling }
    }

    /// Whether a cube looks like this as it is held.
    pub fn fits(&self, cube: &StickerPermutation) -> bool {
        let homes = cube.inverse();
        let colour_at = |sticker| face_of(homes.position(sticker));
        // The colour that each face's letter stands for. The first sticker with a side's letter
        // fixes it.
        let mut meanings = Face::ALL.map(|face| matches!(face, Face::U | Face::D).then_some(face));
        let colours_agree = self.marks.iter().enumerate().all(|(sticker, &mark)| {
            let Mark::Colour(face) = mark else { return true };
            *meanings[face as usize].get_or_insert(colour_at(sticker)) == colour_at(sticker)
        });
        let marked_wrong = mask_of(STICKERS, |sticker| self.marks[sticker] == Mark::Wrong);
        let misplaced = mask_of(STICKERS, |sticker| colour_at(sticker) != face_of(sticker));
        colours_agree && places::under(marked_wrong & misplaced) == places::under(marked_wrong)
    }

    /// The 54 facelets, with `?` and `x` as in [`Self::read`].
    pub fn facelets(&self) -> String {
        let letter = |mark: &Mark| match *mark {
            Mark::Blank => '?',
            Mark::Colour(face) => face.letter(),
            Mark::Wrong => 'x',
        };
        self.marks.iter().map(letter).collect()
    }

    pub fn telling_stickers(&self) -> Vec<usize> {
        bits(self.telling).collect()
    }
}

/// The stickers of a place such as `UFR`, in the order of its letters.
fn stickers_of(place: &str) -> impl Iterator<Item = usize> {
    let faces = || place.chars().filter_map(Face::from_letter);
    let face_bits = faces().fold(0, |face_bits, face| face_bits | 1 << face as u8);
    faces().map(move |face| {
        let is_it =
            |&at: &usize| face_of(at) == face && places::faces(places::place_of(at)) == face_bits;
        (0..STICKERS).find(is_it).expect("the table names real places")
    })
}
