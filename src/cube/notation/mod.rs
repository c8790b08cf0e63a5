//! Parses moves as cubers write them. Wide moves, slices and rotations are kept as they were written.

mod annotations;
mod grammar;
mod layer_turn;
mod remarks;
mod suffix;

pub(super) use annotations::{is_time, parse, several_scrambles, skip_numbering};
pub(super) use grammar::remarks;
pub use grammar::{MAX_DEPTH, MAX_MOVES};
pub use layer_turn::{LayerTurn, Layers, face_turns, without_rotations};
pub use remarks::Remark;
pub(super) use remarks::without_comments;
