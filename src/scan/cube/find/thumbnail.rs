//! A shrunk copy of a picture, in which faces are looked for.

use crate::scan::{Picture, Rgb};
use glam::Vec2;

/// A thumbnail's pixel averages at most this many rows and columns, so large pictures take no longer.
const MAX_AVERAGED: usize = 4;

pub struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// The width of one of these pixels, in the picture's pixels. Points are always given in the
    /// picture's pixels.
    pub scale: f32,
    pub pixels: Vec<Rgb>,
}

impl Thumbnail {
    /// Shrinks a picture by the whole factor `scale`.
    pub fn of(picture: &Picture, scale: usize) -> Self {
        let (width, height, averaged) =
            (picture.width / scale, picture.height / scale, scale.min(MAX_AVERAGED));
        let share = 1.0 / (averaged * averaged) as f32;
        let mut pixels = vec![Rgb::ZERO; width * height];
        let mut line = vec![0; 4 * picture.width];
        for row in 0..height * averaged {
            (picture.read)(row * scale / averaged * line.len(), &mut line);
            for (x, pixel) in pixels[row / averaged * width..][..width].iter_mut().enumerate() {
                for column in 0..averaged {
                    let bytes = &line[4 * (x * scale + column * (scale / averaged))..][..3];
                    *pixel += share * Rgb::new(bytes[0].into(), bytes[1].into(), bytes[2].into());
                }
            }
        }
        Self { width, height, scale: scale as f32, pixels }
    }

    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let pixels = (0..width * height).map(|at| {
            let block = &self.pixels[2 * (at / width * self.width + at % width)..];
            0.25 * (block[self.width + 1] + block[self.width] + block[1] + block[0])
        });
        Self { width, height, scale: 2.0 * self.scale, pixels: pixels.collect() }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let Vec2 { x, y } = point / self.scale;
        x >= 0.0 && y >= 0.0 && x < self.width as f32 && y < self.height as f32
    }

    /// The colour of the nearest pixel.
    pub fn at(&self, point: Vec2) -> Rgb {
        let Vec2 { x, y } = point / self.scale;
        self.pixels
            [(y as usize).min(self.height - 1) * self.width + (x as usize).min(self.width - 1)]
    }
}

/// How different two colours are, from 0 to about 1, whatever the exposure. A difference only in
/// brightness counts half, since it may be a shadow.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let (change, sum) = (a - b, a + b);
    // `along` is the part of the change that is in brightness, and halving it takes away three
    // quarters of its square. The constant in `norm` keeps noise in dark colours from counting.
    let (norm, along) = (1.0 / (sum.length_squared() + 6000.0), change.dot(sum));
    (4.0 * (change.length_squared() - 0.75 * along * along * norm) * norm).sqrt()
}
