//! Coordinates: aspects of a cube as small numbers, with move tables that turn them and symmetry
//! tables that rotate and mirror them. The pruning tables are indexed by these numbers.
//!
//! The *domino subgroup* is the set of cubes that `U D R2 L2 F2 B2` can solve. Phase one of
//! Kociemba's method brings a cube into it, and phase two solves the cube without leaving it.
//!
//! A few functions of the cube's solvers have `inline` attributes, whose effect docs/performance.md
//! gives. `always` marks those that run for every node and that the compiler, which optimises for
//! size, would otherwise call. `never` keeps loops and set-up code in functions of their own: a
//! JavaScript engine optimises a whole function at a time, so large ones slow a cold start.

mod corners;
mod coset;
mod near_solved;
mod numbering;
mod packed;
mod phase_two;
mod simd;
mod symmetry;
mod tetrads;
mod turn_on_axis;
mod turn_set;

pub use corners::CornerCoordinate;
pub use coset::{
    ClassTransition, Coset, CosetCoordinate, CosetIndex, FLIPS, SLICES, TWIST_CLASSES, TWISTS,
};
pub use near_solved::NearSolvedFilter;
pub use numbering::SymCoordinate;
pub use packed::PackedCube;
pub use phase_two::{PermutationCoordinate, PieceKind, SliceCoordinate};
pub use simd::U8x16;
pub use symmetry::{AXES, Symmetries, UD_SYMMETRIES};
pub use tetrads::{CODES, CornerPlaces, TetradCoordinate};
pub use turn_on_axis::{Side, TurnOnAxis, TurnsOnAxes};
pub use turn_set::TurnSet;

/// The move and symmetry tables that every search needs. They are the same in both metrics.
pub struct Coordinates {
    pub symmetries: Symmetries,
    pub cosets: CosetCoordinate,
    pub corners: PermutationCoordinate,
    pub edges: PermutationCoordinate,
    pub near_solved: NearSolvedFilter,
    pub turns_on_axes: TurnsOnAxes,
}

impl Coordinates {
    /// An upper bound on [`Self::bytes`], for use before the tables exist.
    pub const MAX_BYTES: usize = 710_000 + NearSolvedFilter::BYTES;

    #[inline(never)]
    pub fn new() -> Self {
        let symmetries = Symmetries::new();
        Self {
            cosets: CosetCoordinate::new(&symmetries),
            corners: PermutationCoordinate::new(PieceKind::Corners, &symmetries),
            edges: PermutationCoordinate::new(PieceKind::Edges, &symmetries),
            near_solved: NearSolvedFilter::new(&symmetries),
            turns_on_axes: TurnsOnAxes::new(&symmetries),
            symmetries,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + NearSolvedFilter::BYTES
            + self.cosets.bytes()
            + self.corners.bytes()
            + self.edges.bytes()
            + self.turns_on_axes.bytes()
    }
}

#[cfg(test)]
pub mod tests;
