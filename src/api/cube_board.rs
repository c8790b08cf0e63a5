//! `read_cube`, and what the page needs to draw a cube along a list of moves.

use super::inputs::check_move_count;
use super::options::options;
use crate::cube::goals::Counting;
use crate::cube::notation::LayerTurn;
use crate::cube::{self, Face, Format as CubeFormat, Metric, Stickers};
use crate::error::Result;
use serde::Serialize;

options! {
    pub struct ReadCubeOptions {
        format: CubeFormat,
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeReading {
    /// The 54 stickers in the order U R F D L B. Each is the letter of the face whose centre has
    /// its colour.
    pub position: String,
    /// How the input was read. A link is read as moves.
    pub format: CubeFormat,
    /// 54 letters of `WYGBRO`: the input's own colours if it named them, else the usual ones.
    pub colours: String,
    /// The moves as read, with groups expanded; `null` if the input was stickers.
    pub moves: Option<Vec<LayerTurn>>,
}

pub fn read_cube(cube: &str, options: ReadCubeOptions) -> Result<CubeReading> {
    let cube::Reading { cube, format, colours, moves, .. } = cube::read(cube, options.format)?;
    Ok(CubeReading { position: cube.to_string(), format, colours: colours.to_string(), moves })
}

/// A move, with what it takes to draw it and to count it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CountedMove {
    pub name: LayerTurn,
    pub face: Face,
    /// The first and the last layer that turn, counted from `face`: 0 to 2.
    pub layers: [usize; 2],
    /// Clockwise as seen from `face`, and as written: -3 to 3, never 0.
    pub quarters: i8,
    pub length: MoveLength,
}

/// What a move counts in each metric. A rotation counts nothing, a wide move as one face, and a slice
/// as two faces except in the slice metric.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MoveLength {
    pub half: u32,
    pub quarter: u32,
    pub slice: u32,
}

impl From<LayerTurn> for CountedMove {
    fn from(name: LayerTurn) -> Self {
        let length = MoveLength {
            half: name.length(Metric::Half),
            quarter: name.length(Metric::Quarter),
            slice: Counting::Slices.length(&[name]),
        };
        Self { name, face: name.face, layers: name.depths(), quarters: name.quarters, length }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeBoard {
    pub colours: String,
    pub position: String,
    /// For each sticker, where it lay on the first board.
    pub homes: Vec<usize>,
    pub solved: bool,
}

/// There is one more board than there are moves.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeReplay {
    pub moves: Vec<CountedMove>,
    pub boards: Vec<CubeBoard>,
}

/// Every board along `moves`, from the cube whose stickers are the 54 letters of `colours`.
pub fn replay_cube(colours: &str, moves: &str) -> Result<CubeReplay> {
    let start: Stickers = colours.parse()?;
    let moves = cube::read_moves(moves)?;
    check_move_count(moves.len())?;
    let mut homes = std::array::from_fn(|sticker| sticker);
    let mut boards = Vec::with_capacity(moves.len() + 1);
    for step in 0..=moves.len() {
        let stickers = Stickers(homes.map(|home| start.0[home]));
        boards.push(CubeBoard {
            colours: stickers.to_string(),
            position: stickers.to_cube()?.to_string(),
            homes: homes.to_vec(),
            solved: stickers.is_solved(),
        });
        homes = moves.get(step).map_or(homes, |next| next.apply(&homes));
    }
    Ok(CubeReplay { moves: moves.into_iter().map(CountedMove::from).collect(), boards })
}
