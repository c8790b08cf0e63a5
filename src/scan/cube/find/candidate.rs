//! Scores how much a *lattice*, a 3×3 grid laid over a picture, looks like the face of a cube. The
//! weights and thresholds were tuned on test pictures.

use super::Pyramid;
use super::cell::{Cell, FaceView, SIDES};
use super::lattice::{Lattice, cell_position};
use super::thumbnail::contrast;
use crate::scan::cube::CENTRE;
use crate::scan::statistics::{minimum, saturation};
use glam::Vec2;

/// The three cells along each of [`SIDES`].
const SIDE_CELLS: [[usize; 3]; 4] = [[2, 5, 8], [6, 7, 8], [0, 3, 6], [0, 1, 2]];

/// A lattice with its score.
pub struct Candidate<'a> {
    view: FaceView<'a>,
    /// About 1 for a face in good light. It is 0 for a lattice that is skewed, out of view or clearly
    /// no face.
    pub score: f32,
    cells: [Cell; 9],
    /// The highest red, green or blue value of any cell.
    brightest: f32,
    /// The share of the outer cells that have the same colour as what lies just outside them. It is
    /// high for tiles, and for a lattice that lies partly on the table.
    blending: f32,
}

/// What lies around a lattice.
pub enum Surroundings {
    Clear,
    Tiles,
    LargerCube,
}

impl<'a> Candidate<'a> {
    pub fn new(pyramid: &'a Pyramid, lattice: Lattice) -> Self {
        // The pitch is a cell's width in pixels. Large cells are read from a smaller thumbnail, so
        // that the fixed number of steps which look for a border skip no pixel.
        let pitch = lattice.pitch() / pyramid[0].scale;
        let thumbnail = &pyramid[usize::from(pitch > 32.0) + usize::from(pitch > 64.0)];
        let view = FaceView { thumbnail, lattice };
        let mut candidate =
            Self { view, score: 0.0, cells: [Cell::default(); 9], brightest: 40.0, blending: 0.0 };
        // Most lattices are no face. Each poor cell uses up some slack, so they are dropped early.
        let mut slack = 1.8;
        for (at, cell) in candidate.cells.iter_mut().enumerate() {
            if slack < 0.0 || !lattice.is_plausible() || !view.contains(1.1 * cell_position(at)) {
                return candidate;
            }
            *cell = view.cell(cell_position(at));
            // The centre may be uneven because of a logo.
            if at == CENTRE && cell.score < 0.5 {
                (cell.score, cell.middle) = (0.5, Vec2::ZERO);
            }
            slack += cell.score - 0.6;
            candidate.brightest = candidate.brightest.max(cell.colour.max_element());
        }
        candidate.blending = candidate.measure_blending();
        candidate.score = candidate.total_score();
        candidate
    }

    pub fn lattice(&self) -> Lattice {
        self.view.lattice
    }

    /// The positions just outside one side of the face that are in view, each with the cell beside it.
    fn outside(&self, side: usize) -> impl Iterator<Item = (Vec2, &Cell)> {
        let beside = |at: usize| (cell_position(at) + SIDES[side], &self.cells[at]);
        SIDE_CELLS[side].map(beside).into_iter().filter(|(outer, _)| self.view.contains(*outer))
    }

    fn measure_blending(&self) -> f32 {
        let (mut total, mut count) = (0.0, 0.0_f32);
        for (outer, cell) in (0..SIDES.len()).flat_map(|side| self.outside(side)) {
            total += (1.5 - contrast(self.view.at(outer), cell.colour) / 0.12).clamp(0.0, 1.0);
            count += 1.0;
        }
        total / count.max(4.0)
    }

    /// The sum of the cells' scores along each side.
    fn side_scores(&self) -> [f32; 4] {
        SIDE_CELLS.map(|side| side.iter().map(|&at| self.cell_score(&self.cells[at])).sum())
    }

    fn total_score(&self) -> f32 {
        let score =
            |cell: &Cell| 0.8 * self.cell_score(cell) + 0.2 * saturation(cell.colour).min(0.7);
        // The worst side counts extra, since a lattice that is off by one cell has one poor side.
        let worst_side = minimum(&self.side_scores()) / 3.0;
        self.cells.iter().map(score).sum::<f32>() / 9.0 + 0.2 * worst_side - 0.22 * self.blending
    }

    /// The lattice moved so that each cell lies midway between the borders that were found for it.
    pub fn centred(&self) -> Lattice {
        let lattice = self.lattice();
        let pair = |at: usize| (cell_position(at), lattice.to_picture(self.cells[at].middle));
        lattice.fitted(&std::array::from_fn::<_, 9, _>(pair))
    }

    /// Checks whether the pattern of cells goes on outside the face.
    pub fn surroundings(&self) -> Surroundings {
        let inside = self.side_scores().iter().sum::<f32>() / 4.0;
        let score = |(outer, _)| self.cell_score(&self.view.cell(self.view.cell(outer).middle));
        let [right, below, left, above] =
            [0, 1, 2, 3].map(|side| self.outside(side).map(score).sum::<f32>() / inside);
        let (across, down) = (left.max(right), above.max(below));
        if self.blending > 0.35 && across.max(down) > 0.7 {
            Surroundings::Tiles
        } else if across.min(down) > 0.6 && across + down > 1.6 {
            // Cells beyond only one side could be a second face of the same cube.
            Surroundings::LargerCube
        } else {
            Surroundings::Clear
        }
    }

    /// A cell's score, lowered if the cell is too dark for this face. No sticker is black or dark
    /// grey, though a blue one may be dark.
    fn cell_score(&self, cell: &Cell) -> f32 {
        let expected = self.brightest * (0.55 - saturation(cell.colour)).max(0.18);
        cell.score * (cell.colour.max_element() / expected).min(1.0)
    }
}
