//! Where the 54 stickers lie in space. The effect of every turn in the crate is derived from this.
//!
//! The x axis points right, y up and z to the front, and each coordinate of a piece is -1, 0 or 1.
//! Stickers are numbered from 0, face by face in the order U R F D L B, and row by row on each face.

use super::Face;

pub type Vector = [i8; 3];

pub const STICKERS: usize = 54;

/// The unit vector that points out of a face.
pub const fn normal(face: Face) -> Vector {
    [[0, 1, 0], [1, 0, 0], [0, 0, 1], [0, -1, 0], [-1, 0, 0], [0, 0, -1]][face as usize]
}

/// The direction from one row of a face to the next.
const fn down(face: Face) -> Vector {
    normal(match face {
        Face::U => Face::F,
        Face::D => Face::B,
        _ => Face::D,
    })
}

pub const fn dot(a: Vector, b: Vector) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub const fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

const fn add_scaled(a: Vector, b: Vector, scale: i8) -> Vector {
    [a[0] + b[0] * scale, a[1] + b[1] * scale, a[2] + b[2] * scale]
}

pub const fn face_of(sticker: usize) -> Face {
    Face::ALL[sticker / 9]
}

/// The coordinates of the piece that carries a sticker.
pub const fn piece_of(sticker: usize) -> Vector {
    let face = face_of(sticker);
    let (row, column) = ((sticker % 9 / 3) as i8, (sticker % 3) as i8);
    let right = cross(normal(face), down(face));
    add_scaled(add_scaled(normal(face), down(face), row - 1), right, column - 1)
}

/// The sticker that the piece at `piece` shows on `face`.
pub const fn sticker_at(piece: Vector, face: Face) -> usize {
    let right = cross(normal(face), down(face));
    face as usize * 9 + (dot(piece, down(face)) + 1) as usize * 3 + (dot(piece, right) + 1) as usize
}

/// A vector after a clockwise quarter turn, as seen from `about`.
pub const fn rotate(vector: Vector, about: Face) -> Vector {
    let axis = normal(about);
    add_scaled(cross(vector, axis), axis, dot(vector, axis))
}

/// Where a face goes when the whole cube makes a clockwise quarter turn about another.
pub const fn rotate_face(face: Face, about: Face) -> Face {
    let turned = rotate(normal(face), about);
    let mut index = 0;
    while dot(normal(Face::ALL[index]), turned) != 1 {
        index += 1;
    }
    Face::ALL[index]
}

/// A sticker's layer, counted from `face`: 0 is the face's own layer and 2 the opposite one.
pub const fn layer_of(sticker: usize, face: Face) -> usize {
    (1 - dot(piece_of(sticker), normal(face))) as usize
}

/// Where a sticker goes when its layer makes a clockwise quarter turn about `about`.
pub const fn rotate_sticker(sticker: usize, about: Face) -> usize {
    sticker_at(rotate(piece_of(sticker), about), rotate_face(face_of(sticker), about))
}

/// Where a face appears in a mirror that exchanges left and right.
pub const fn mirror_face(face: Face) -> Face {
    if matches!(face, Face::R | Face::L) { face.opposite() } else { face }
}

/// Where a sticker appears in a mirror that exchanges left and right.
pub const fn mirror_sticker(sticker: usize) -> usize {
    let [x, y, z] = piece_of(sticker);
    sticker_at([-x, y, z], mirror_face(face_of(sticker)))
}

/// The sticker indexes of each place for a piece, given the faces that meet at that place.
const fn places<const FACES: usize, const COUNT: usize>(
    names: [[Face; FACES]; COUNT],
) -> [[usize; FACES]; COUNT] {
    let mut stickers = [[0; FACES]; COUNT];
    let mut index = 0;
    while index < COUNT * FACES {
        let name = names[index / FACES];
        let mut piece = [0; 3];
        let mut side = 0;
        while side < FACES {
            piece = add_scaled(piece, normal(name[side]), 1);
            side += 1;
        }
        stickers[index / FACES][index % FACES] = sticker_at(piece, name[index % FACES]);
        index += 1;
    }
    stickers
}

/// The stickers of the eight corners, in the order that Kociemba's solver uses. Each corner's are
/// listed clockwise, starting from its U or D sticker.
pub const CORNERS: [[usize; 3]; 8] = {
    use Face::*;
    places([[U, R, F], [U, F, L], [U, L, B], [U, B, R], [D, F, R], [D, L, F], [D, B, L], [D, R, B]])
};

/// The stickers of the twelve edges, in the order that Kociemba's solver uses. The first sticker of
/// each edge defines its orientation.
#[rustfmt::skip]
pub const EDGES: [[usize; 2]; 12] = {
    use Face::*;
    places([
        [U, R], [U, F], [U, L], [U, B],
        [D, R], [D, F], [D, L], [D, B],
        [F, R], [F, L], [B, L], [B, R],
    ])
};
