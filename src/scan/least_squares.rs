//! Weighted linear least squares, for fitting a lattice to points and a lighting to colours.

/// A system of equations that is built up one at a time. Only its normal equations are kept.
pub struct LeastSquares {
    unknowns: usize,
    /// The augmented matrix: one row for each unknown, ending with the right-hand side.
    rows: Vec<f64>,
}

impl LeastSquares {
    pub fn new(unknowns: usize) -> Self {
        Self { unknowns, rows: vec![0.0; unknowns * (unknowns + 1)] }
    }

    /// Asks that the sum of `terms` be `value`. A term is an unknown's index and its coefficient.
    pub fn add_equation(&mut self, terms: &[(usize, f32)], value: f32, weight: f32) {
        for &(unknown, coefficient) in terms {
            let row = unknown * (self.unknowns + 1);
            let weighted = f64::from(coefficient) * f64::from(weight);
            for &(other, other_coefficient) in terms {
                self.rows[row + other] += weighted * f64::from(other_coefficient);
            }
            self.rows[row + self.unknowns] += weighted * f64::from(value);
        }
    }

    /// Solves by Gauss–Jordan elimination. The equations must determine every unknown, and then the
    /// matrix is positive definite and needs no pivoting.
    pub fn solve(self) -> Vec<f32> {
        let Self { unknowns, mut rows } = self;
        let width = unknowns + 1;
        for pivot in 0..unknowns {
            for row in 0..unknowns {
                let factor = rows[row * width + pivot] / rows[pivot * width + pivot];
                if row != pivot && factor != 0.0 {
                    for column in pivot..width {
                        rows[row * width + column] -= factor * rows[pivot * width + column];
                    }
                }
            }
        }
        rows.chunks(width).enumerate().map(|(at, row)| (row[unknowns] / row[at]) as f32).collect()
    }
}
