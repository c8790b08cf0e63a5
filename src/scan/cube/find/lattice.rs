//! Where a face's cells lie in a picture.

use crate::scan::least_squares::LeastSquares;
use glam::Vec2;

/// A perspective map from positions on a face to points in a picture. On the face, the middle is at 0
/// and neighbouring cells are 1 apart.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub centre: Vec2,
    /// The steps in the picture from the middle cell towards the next column and the next row.
    across: Vec2,
    down: Vec2,
    /// How much farther from the camera a step across and a step down lead.
    depth: Vec2,
}

/// The position of an item, counted in reading order, in a square grid that is centred on 0.
pub fn grid_position(index: usize, side: usize) -> Vec2 {
    Vec2::new((index % side) as f32, (index / side) as f32) - (side / 2) as f32
}

pub fn cell_position(cell: usize) -> Vec2 {
    grid_position(cell, 3)
}

impl Lattice {
    /// The lattice of a face seen square-on. `step` leads to any neighbouring cell, and the direction
    /// nearest to the picture's right becomes `across`.
    pub fn square(centre: Vec2, step: Vec2) -> Self {
        let horizontal = if step.x.abs() < step.y.abs() { step.perp() } else { step };
        let across = if horizontal.x < 0.0 { -horizontal } else { horizontal };
        Self { centre, across, down: across.perp(), depth: Vec2::ZERO }
    }

    /// The distance between neighbouring cells.
    pub fn pitch(&self) -> f32 {
        self.across.perp_dot(self.down).sqrt()
    }

    /// Whether a face seen roughly square-on can look like this.
    pub fn is_plausible(&self) -> bool {
        // The sum is twice the cell's area for a square, and grows as the cell is stretched or
        // skewed.
        self.across.length_squared() + self.down.length_squared() < 2.3 * self.pitch().powi(2)
            && self.depth.length_squared() < 0.03
    }

    pub fn to_picture(self, position: Vec2) -> Vec2 {
        self.centre
            + (self.across * position.x + self.down * position.y) / (1.0 + self.depth.dot(position))
    }

    /// The inverse of [`Self::to_picture`].
    pub fn to_face(self, point: Vec2) -> Vec2 {
        let offset = point - self.centre;
        let (across, down) =
            (self.across - offset * self.depth.x, self.down - offset * self.depth.y);
        Vec2::new(offset.perp_dot(down), across.perp_dot(offset)) / across.perp_dot(down)
    }

    /// The same lattice with its middle cell at `position`.
    pub fn moved_to(&self, position: Vec2) -> Self {
        Self { centre: self.to_picture(position), ..*self }
    }

    pub fn is_near(&self, other: &Self) -> bool {
        let area = self.across.perp_dot(self.down);
        self.centre.distance_squared(other.centre) < 0.06 * area
            && self.across.distance_squared(other.across) < 0.015 * area
    }

    /// The lattice that best maps the first of each pair, a position on the face, to the second, a
    /// point in the picture. Weak extra equations keep it square, flat and near this one.
    pub fn fitted(&self, pairs: &[(Vec2, Vec2)]) -> Self {
        let pitch = self.pitch();
        // The unknowns are x and y of four vectors: the centre's shift, `across`, `down` and `depth`.
        let mut equations = LeastSquares::new(8);
        for axis in 0..2 {
            for &(Vec2 { x, y }, point) in pairs {
                let seen = (point - self.centre)[axis] / pitch;
                let terms =
                    [(axis, 1.0), (2 + axis, x), (4 + axis, y), (6, -x * seen), (7, -y * seen)];
                equations.add_equation(&terms, seen, 1.0);
            }
            // These keep the centre and `across` near their present values, and `depth` near 0.
            equations.add_equation(&[(axis, 1.0)], 0.0, 0.001);
            equations.add_equation(&[(2 + axis, 1.0)], self.across[axis] / pitch, 0.01);
            equations.add_equation(&[(6 + axis, 1.0)], 0.0, 0.5);
        }
        // These two ask that `down` be `across` turned by a right angle.
        equations.add_equation(&[(2, 1.0), (5, -1.0)], 0.0, 0.1);
        equations.add_equation(&[(3, 1.0), (4, 1.0)], 0.0, 0.1);
        let found = &equations.solve()[..8];
        let pair = |at: usize| Vec2::new(found[at], found[at + 1]);
        let (shift, depth) = (pair(0) * pitch, pair(6));
        let (across, down) = (pair(2) * pitch - shift * depth.x, pair(4) * pitch - shift * depth.y);
        Self { centre: self.centre + shift, across, down, depth }
    }
}
