//! Moves as cubers write them, with wide moves, slices and rotations kept as written.

mod grammar;
mod layer_turn;
mod notes;
mod remarks;
mod suffix;

pub(super) use grammar::remarks;
pub use grammar::{MAX_DEPTH, MAX_MOVES};
pub use layer_turn::{LayerTurn, Layers, face_turns, without_rotations};
pub(super) use notes::{is_time, parse, several_scrambles, skip_numbering};
pub use remarks::Remark;
pub(super) use remarks::comment_length;
