//! `scan_cube`, and the two steps with which the page does the same work one camera frame at a time.

use super::results::ErrorFields;
use crate::cube::Colour;
use crate::error::Error;
use crate::scan::Picture;
use crate::scan::cube::{self as scan, CENTRE, Decision, FoundFace, Reading, Samples};
use serde::Serialize;

/// A face's four corners as `[x, y]` in pixels, clockwise from the top left.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CubeScan {
    /// `read`: one legal cube fits clearly best. `incomplete`: fewer than six faces were found.
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""read" | "unsure" | "incomplete""#))]
    pub status: &'static str,
    /// The legal cube that fits best, as canonical text.
    pub position: Option<String>,
    /// The same cube as 54 letters of `WYGBRO`, with white up and green in front.
    pub colours: Option<String>,
    /// The indexes of the stickers that a person should check.
    pub doubts: Vec<usize>,
    /// For each image, the face of a 3×3×3 cube found in it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(FaceCorners | null)[]"))]
    pub faces: Vec<Option<Corners>>,
    /// The letters of the centres that were not found.
    pub missing: String,
    /// The colours as seen, if they make a cube that no turns can solve.
    pub seen: Option<String>,
    /// What `read_cube` says of `seen`: `twisted_corner`, `flipped_edge` or `swapped_pieces`.
    pub fault: Option<ErrorFields>,
    /// If the pictures look mirrored, the other fields give the unmirrored cube, and this gives the
    /// cube exactly as pictured.
    pub as_pictured: Option<PicturedCube>,
}

/// The cube in pictures that look mirrored, for when the real cube turns out to look just like that.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PicturedCube {
    pub position: String,
    pub colours: String,
    pub doubts: Vec<usize>,
    pub seen: Option<String>,
}

impl From<&Reading> for PicturedCube {
    fn from(Reading { stickers, doubts, faulty }: &Reading) -> Self {
        let cube = stickers.legal_cube().expect("a reading is a legal cube");
        let seen = faulty.map(|seen| seen.to_string());
        Self {
            position: cube.to_string(),
            colours: stickers.to_string(),
            doubts: doubts.clone(),
            seen,
        }
    }
}

impl CubeScan {
    fn new(decision: &Decision, faces: Vec<Option<Corners>>) -> Self {
        let reading = decision.reading.as_ref().map(PicturedCube::from);
        let is_missing =
            |colour: &Colour| decision.faces.iter().all(|face| face[CENTRE] != *colour);
        Self {
            status: match &reading {
                None => "incomplete",
                Some(cube) if cube.doubts.is_empty() => "read",
                Some(_) => "unsure",
            },
            position: reading.as_ref().map(|cube| cube.position.clone()),
            colours: reading.as_ref().map(|cube| cube.colours.clone()),
            doubts: reading.as_ref().map(|cube| cube.doubts.clone()).unwrap_or_default(),
            faces,
            missing: Colour::ALL.into_iter().filter(is_missing).map(Colour::letter).collect(),
            seen: reading.and_then(|cube| cube.seen),
            fault: fault_of(decision).as_ref().map(ErrorFields::from),
            as_pictured: decision.as_pictured.as_ref().map(PicturedCube::from),
        }
    }
}

/// Why the cube as seen cannot be solved, if it cannot.
fn fault_of(decision: &Decision) -> Option<Error> {
    decision.reading.as_ref()?.faulty?.to_cube().err()
}

/// A cube read from *samples*, which are the nine colours measured in each picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SamplesScan {
    /// What `scan_cube` gives, with no `faces`.
    pub scan: CubeScan,
    /// Nine letters for each different face, in the order and the way up that they were first
    /// shown. No two centres are alike.
    pub face_colours: Vec<String>,
    /// For each set of samples, its index in `face_colours`; `null` if it fits no face of the cube.
    pub face_numbers: Vec<Option<usize>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FrameFace {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FaceCorners"))]
    pub corners: Corners,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FaceSamples"))]
    pub samples: Vec<u8>,
    /// A rough guess for a preview: nine letters of `WYGBRO`.
    pub colours: String,
    /// Whether the earlier frame showed the same face, the same way up and in nearly the same
    /// place.
    pub steady: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FrameScan(pub Option<FrameFace>);

fn face_colours(decision: &Decision) -> Vec<String> {
    decision.faces.iter().map(|face| face.map(Colour::letter).iter().collect()).collect()
}

/// Reads a cube from pictures of its faces, in any order and any way up.
pub fn scan_cube(pictures: &[Picture]) -> CubeScan {
    let found: Vec<_> = pictures.iter().map(scan::find_face).collect();
    let corners = found.iter().map(|face| face.map(|face| face.corners)).collect();
    let samples: Vec<_> = found.iter().flatten().map(|face| face.samples).collect();
    CubeScan::new(&scan::decide(&samples), corners)
}

/// Looks for a face in one frame. `previous` is what an earlier frame gave.
pub fn scan_frame(picture: &Picture, previous: Option<FoundFace>) -> FrameScan {
    FrameScan(scan::find_face(picture).map(|found| FrameFace {
        corners: found.corners,
        samples: found.samples.as_flattened().to_vec(),
        colours: face_colours(&scan::decide(&[found.samples])).swap_remove(0),
        steady: previous.is_some_and(|previous| found.is_steady_since(&previous)),
    }))
}

/// Reads a cube from the samples that [`scan_frame`] has given.
pub fn scan_samples(faces: &[Samples]) -> SamplesScan {
    let decision = scan::decide(faces);
    SamplesScan {
        scan: CubeScan::new(&decision, Vec::new()),
        face_colours: face_colours(&decision),
        face_numbers: decision.face_numbers,
    }
}
