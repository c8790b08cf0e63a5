//! One metric's tables, and the order in which they are built.

use super::corners::CornerTable;
use super::domino::DominoTable;
use super::far::{BLOCK_BYTES, Block, Far};
use super::near::Ball;
use super::{Refused, Work};
use crate::cube::Metric;
use crate::cube::coordinates::{Columns, Coordinates, Pieces};
use std::collections::BTreeMap;

/// Phase two's tables, as indices of [`Shelf::domino`].
pub const NARROW_CORNERS: usize = 0;
pub const NARROW_EDGES: usize = 1;
pub const WIDE_CORNERS: usize = 2;
pub const WIDE_EDGES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Domino(usize),
    Ball(u8),
    Far,
    Corners,
}

/// The radius of the largest ball. A quarter turn reaches fewer cosets than any face turn does.
pub const fn full_radius(metric: Metric) -> u8 {
    match metric {
        Metric::Half => 7,
        Metric::Quarter => 8,
    }
}

/// The radius of the largest ball that a first answer waits for.
pub const fn base_radius(metric: Metric) -> u8 {
    full_radius(metric) - 2
}

impl Stage {
    pub fn all(metric: Metric) -> &'static [Self] {
        use Stage::*;
        #[rustfmt::skip]
        const HALF: &[Stage] = &[
            Domino(NARROW_CORNERS), Domino(NARROW_EDGES),
            Ball(0), Ball(1), Ball(2), Ball(3), Ball(4), Ball(5), Ball(6), Ball(7),
            Domino(WIDE_CORNERS), Domino(WIDE_EDGES), Far, Corners,
        ];
        #[rustfmt::skip]
        const QUARTER: &[Stage] = &[
            Domino(NARROW_CORNERS), Domino(NARROW_EDGES),
            Ball(0), Ball(1), Ball(2), Ball(3), Ball(4), Ball(5), Ball(6), Ball(7), Ball(8),
            Domino(WIDE_CORNERS), Domino(WIDE_EDGES), Far, Corners,
        ];
        if metric == Metric::Half { HALF } else { QUARTER }
    }

    /// No search starts without the base stages, and no ceiling evicts them.
    pub fn is_base(self, metric: Metric) -> bool {
        match self {
            Self::Domino(index) => index < WIDE_CORNERS,
            Self::Ball(radius) => radius <= base_radius(metric),
            Self::Far | Self::Corners => false,
        }
    }

    #[inline(never)]
    pub fn base_bytes(metric: Metric) -> usize {
        let base = Self::all(metric).iter().filter(|stage| stage.is_base(metric));
        base.map(|stage| stage.max_bytes(metric)).sum()
    }

    /// At least the bytes that the stage holds when it is complete.
    #[inline(never)]
    pub fn max_bytes(self, metric: Metric) -> usize {
        const HALF_BALL_KIB: [usize; 8] = [12, 12, 12, 12, 16, 90, 945, 10_670];
        const QUARTER_BALL_KIB: [usize; 9] = [12, 12, 12, 12, 12, 35, 235, 1_990, 16_850];
        match (self, metric) {
            (Self::Domino(WIDE_CORNERS..), _) => 2_440 << 10,
            (Self::Domino(_), _) => 36 << 10,
            (Self::Ball(radius), Metric::Half) => HALF_BALL_KIB[usize::from(radius)] << 10,
            (Self::Ball(radius), Metric::Quarter) => QUARTER_BALL_KIB[usize::from(radius)] << 10,
            (Self::Far, _) => Far::BYTES,
            (Self::Corners, _) => CornerTable::BYTES,
        }
    }

    /// [`Self::max_bytes`] with all that comes before the stage.
    #[inline(never)]
    pub fn total_bytes(self, metric: Metric) -> usize {
        let before = Self::all(metric).iter().take_while(|&&stage| stage != self);
        let before: usize = before.map(|stage| stage.max_bytes(metric)).sum();
        Coordinates::MAX_BYTES + before + self.max_bytes(metric)
    }

    /// About what it costs to build.
    pub fn work(self, metric: Metric) -> Work {
        let work_per_byte = match self {
            Self::Domino(_) => 90,
            Self::Ball(_) => 7,
            Self::Corners => 40,
            Self::Far => return Far::work(metric),
        };
        self.max_bytes(metric) as Work * work_per_byte
    }
}

/// What is held for one metric. Of each list, only the last may be unfinished.
#[derive(Default)]
pub struct Shelf {
    pub domino: Vec<DominoTable>,
    pub balls: Vec<Ball>,
    pub far: Far,
    /// Blocks of a saved large table, which nothing reads until all are here and checked.
    pub arriving: BTreeMap<usize, Block>,
    pub corners: Option<CornerTable>,
    /// Work that searches have earned for building.
    pub credit: Work,
}

impl Shelf {
    #[inline(never)]
    pub fn bytes(&self) -> usize {
        self.domino.iter().map(DominoTable::bytes).sum::<usize>()
            + self.balls.iter().map(Ball::bytes).sum::<usize>()
            + self.large_bytes()
            + self.corners.as_ref().map_or(0, |_| CornerTable::BYTES)
    }

    pub fn large_bytes(&self) -> usize {
        (self.far.blocks.len() + self.arriving.len()) * BLOCK_BYTES
    }

    /// How much of a stage is built: exactly 1 when it is complete.
    pub fn fraction(&self, stage: Stage) -> f64 {
        match stage {
            Stage::Domino(index) => self.domino.get(index).map_or(0.0, DominoTable::fraction),
            Stage::Ball(radius) => self.balls.get(usize::from(radius)).map_or(0.0, Ball::fraction),
            Stage::Far => self.far.fraction(),
            Stage::Corners => self.corners.as_ref().map_or(0.0, CornerTable::fraction),
        }
    }

    #[inline(never)]
    pub fn is_complete(&self, stage: Stage) -> bool {
        match stage {
            Stage::Domino(index) => self.domino.get(index).is_some_and(DominoTable::is_complete),
            Stage::Ball(radius) => {
                self.balls.get(usize::from(radius)).is_some_and(Ball::is_complete)
            }
            Stage::Far => self.far.is_complete(),
            Stage::Corners => self.corners.as_ref().is_some_and(CornerTable::is_complete),
        }
    }

    /// Does one step of a stage. All stages before it must be complete.
    #[inline(never)]
    pub fn grow(
        &mut self,
        stage: Stage,
        metric: Metric,
        coordinates: &Coordinates,
    ) -> Result<Work, Refused> {
        match stage {
            Stage::Domino(index) => {
                let (pieces, rows) = match index {
                    NARROW_CORNERS | WIDE_CORNERS => (Pieces::Corners, &coordinates.corners),
                    _ => (Pieces::Edges, &coordinates.edges),
                };
                if index == self.domino.len() {
                    let columns =
                        Columns::new(pieces, !stage.is_base(metric), &coordinates.symmetries);
                    self.domino.push(DominoTable::new(columns));
                }
                self.domino[index].grow(rows, metric)
            }
            Stage::Ball(radius) => {
                if usize::from(radius) == self.balls.len() {
                    self.balls.push(Ball::new(radius));
                }
                let (inner, outer) = self.balls.split_at_mut(radius.into());
                outer[0].grow(inner.last(), metric, coordinates)
            }
            Stage::Far => {
                self.arriving.clear();
                self.far.grow(&self.balls[usize::from(full_radius(metric))], metric, coordinates)
            }
            Stage::Corners => {
                let corners = match &mut self.corners {
                    Some(corners) => corners,
                    None => self.corners.insert(CornerTable::new(metric, coordinates)?),
                };
                Ok(corners.grow(metric, coordinates))
            }
        }
    }

    /// Frees the last stage that holds memory, unless only base stages do.
    #[inline(never)]
    pub fn evict(&mut self, metric: Metric) -> bool {
        let held = self.bytes();
        Stage::all(metric).iter().rev().take_while(|stage| !stage.is_base(metric)).any(|&stage| {
            match stage {
                Stage::Domino(index) => self.domino.truncate(index),
                Stage::Ball(radius) => self.balls.truncate(radius.into()),
                Stage::Far => (self.far, self.arriving) = Default::default(),
                Stage::Corners => self.corners = None,
            }
            self.bytes() < held
        })
    }
}
