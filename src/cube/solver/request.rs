use crate::cube::{Cube, Metric};
use crate::search::MIB;

/// What to solve, and within which limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub cube: Cube,
    pub metric: Metric,
    /// Stop as soon as a solution this short is found.
    pub target_length: Option<u32>,
    /// Accept no longer solution.
    pub max_length: Option<u32>,
    /// For the tables of both metrics and this search together.
    pub memory_bytes: usize,
    /// If false, a large table is used where there is one, but none is built.
    pub build_large_tables: bool,
    pub share: Share,
}

impl Request {
    pub const DEFAULT_MEMORY_MB: usize = 128;

    pub fn new(cube: Cube) -> Self {
        Self {
            cube,
            metric: Metric::Half,
            target_length: None,
            max_length: None,
            memory_bytes: Self::DEFAULT_MEMORY_MB * MIB,
            build_large_tables: true,
            share: Share::WHOLE,
        }
    }
}

/// One of `count` parts of a search, numbered from 0.
///
/// A share's lower bound, and so its `optimal` and `none_within`, hold for its own part alone:
/// [`SearchProgress::join`](super::Standing::join) gives the cube's. The parts depend on the cube and the metric but
/// not on the tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub index: u32,
    pub count: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, count: 1 };
}
