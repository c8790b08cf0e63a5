//! `scan_cube`, and the two jobs with which the page does the same work one camera frame at a time.

use super::task::{Started, finished_task};
use super::values::{ErrorFields, FromJs, bad_argument, field, is_bytes, to_js, whole_number};
use crate::cube::Colour;
use crate::error::{Cause, Error, Result};
use crate::scan::Picture;
use crate::scan::cube::{self as scan, CENTRE, Decision, FoundFace, Reading, Samples};
use js_sys::{Array, Reflect, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const MAX_IMAGES: usize = 24;
/// The longest side of a canvas in most browsers.
const MAX_SIDE: usize = 16_384;

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_TYPES: &str = "
/** `[x, y]` in pixels, clockwise from the top left. */
export type FaceCorners = [[number, number], [number, number], [number, number], [number, number]];

/** Red, green and blue from 0 to 255 for nine stickers in reading order: 27 whole numbers. */
export type FaceSamples = number[];
";

type Corners = [[f32; 2]; 4];

/// Pixels like those of an `ImageData`.
#[derive(Tsify)]
pub struct ScanImage {
    /// Red, green, blue and alpha for each pixel, in reading order.
    #[tsify(type = "Uint8ClampedArray | Uint8Array")]
    data: Uint8Array,
    width: usize,
    height: usize,
}

impl ScanImage {
    fn read(value: &JsValue, number: usize) -> Result<Self> {
        let side = |name| whole_number(&field(value, name)).map(|side| side as usize);
        let data = Some(field(value, "data")).filter(is_bytes).map(Uint8Array::unchecked_from_js);
        let (Some(data), Some(width), Some(height)) = (data, side("width"), side("height")) else {
            return Err(Cause::NotAnImage { number }.into());
        };
        if width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return Err(Cause::ImageSize { number, width, height, limit: MAX_SIDE }.into());
        }
        let (found, expected) = (data.length() as usize, 4 * width * height);
        if found != expected {
            return Err(Cause::ImageLength { number, found, expected }.into());
        }
        Ok(Self { data, width, height })
    }

    /// The pixels are copied in one row at a time, because WebAssembly memory never shrinks.
    fn find_face(&self) -> Option<FoundFace> {
        let read = |start: usize, row: &mut [u8]| {
            self.data.subarray(start as u32, (start + row.len()) as u32).copy_to(row);
        };
        scan::find_face(&Picture { width: self.width, height: self.height, read: &read })
    }
}

#[derive(Tsify)]
pub struct ScanImages(#[tsify(type = "readonly ScanImage[]")] Vec<ScanImage>);

impl FromJs for ScanImages {
    fn read(value: &JsValue) -> Result<Self> {
        let mut images = Vec::new();
        for index in 0..count(value, "images")? {
            images.push(ScanImage::read(&item(value, index), index + 1)?);
        }
        Ok(Self(images))
    }
}

#[derive(Tsify)]
pub struct ShownFaces(#[tsify(type = "readonly FaceSamples[]")] Vec<Samples>);

impl FromJs for ShownFaces {
    fn read(value: &JsValue) -> Result<Self> {
        let mut faces = Vec::new();
        for index in 0..count(value, "samples")? {
            faces.push(samples_of(&item(value, index))?);
        }
        Ok(Self(faces))
    }
}

#[derive(Tsify)]
pub struct Frame {
    image: ScanImage,
    /// What an earlier frame gave, to tell whether the cube has held still since.
    #[tsify(optional, type = "FrameFace | null")]
    previous: Option<FoundFace>,
}

impl FromJs for Frame {
    fn read(value: &JsValue) -> Result<Self> {
        let (image, face) = (ScanImage::read(&field(value, "image"), 1)?, field(value, "previous"));
        if face.is_null_or_undefined() {
            return Ok(Self { image, previous: None });
        }
        let (mut corners, samples) = ([[0.0; 2]; 4], samples_of(&field(&face, "samples"))?);
        for (index, coordinate) in corners.as_flattened_mut().iter_mut().enumerate() {
            let given = item(&item(&field(&face, "corners"), index / 2), index % 2);
            *coordinate = given.as_f64().unwrap_or(f64::NAN) as f32;
        }
        Ok(Self { image, previous: Some(FoundFace { corners, samples }) })
    }
}

/// The length of an argument that must be an array with one item for each image.
fn count(value: &JsValue, name: &str) -> Result<usize> {
    if !Array::is_array(value) {
        return Err(bad_argument(name, "an array", value));
    }
    match value.unchecked_ref::<Array>().length() as usize {
        found @ ..=MAX_IMAGES => Ok(found),
        found => Err(Cause::TooManyImages { found, limit: MAX_IMAGES }.into()),
    }
}

fn item(list: &JsValue, index: usize) -> JsValue {
    Reflect::get(list, &index.into()).unwrap_or(JsValue::UNDEFINED)
}

fn samples_of(value: &JsValue) -> Result<Samples> {
    let mut samples = Samples::default();
    let refusal = || bad_argument("samples", "27 whole numbers from 0 to 255", value);
    for (index, channel) in samples.as_flattened_mut().iter_mut().enumerate() {
        let number = whole_number(&item(value, index)).and_then(|number| number.try_into().ok());
        *channel = number.ok_or_else(refusal)?;
    }
    if item(value, 27).is_undefined() { Ok(samples) } else { Err(refusal()) }
}

#[derive(Serialize, Tsify)]
pub struct CubeScan<'a> {
    /// `read`: one legal cube fits clearly best. `incomplete`: fewer than six faces were found.
    #[tsify(type = r#""read" | "unsure" | "incomplete""#)]
    status: &'static str,
    /// The legal cube that fits best, as canonical text.
    position: Option<String>,
    /// The same cube as 54 letters of `WYGBRO`, with white up and green in front.
    colours: Option<String>,
    /// The indexes of the stickers that a person should check.
    doubts: &'a [usize],
    /// For each image, the face of a 3×3×3 cube found in it.
    #[tsify(type = "(FaceCorners | null)[]")]
    faces: &'a [Option<Corners>],
    /// The letters of the centres that were not found.
    missing: String,
    /// The colours as seen, if they make a cube that no turns can solve.
    seen: Option<String>,
    /// What `read_cube` says of `seen`: `twisted_corner`, `flipped_edge` or `swapped_pieces`.
    fault: Option<ErrorFields<'a>>,
    /// If the pictures look mirrored, the other fields give the unmirrored cube, and this gives the
    /// cube exactly as pictured.
    as_pictured: Option<PicturedCube<'a>>,
}

/// The cube in pictures that look mirrored, for when the real cube turns out to look just like that.
#[derive(Serialize, Tsify)]
pub struct PicturedCube<'a> {
    position: String,
    colours: String,
    doubts: &'a [usize],
    seen: Option<String>,
}

impl<'a> From<&'a Reading> for PicturedCube<'a> {
    fn from(Reading { stickers, doubts, faulty }: &'a Reading) -> Self {
        let cube = stickers.legal_cube().expect("a reading is a legal cube");
        let seen = faulty.map(|seen| seen.to_string());
        Self { position: cube.to_string(), colours: stickers.to_string(), doubts, seen }
    }
}

impl<'a> CubeScan<'a> {
    fn new(decision: &'a Decision, fault: &'a Option<Error>, faces: &'a [Option<Corners>]) -> Self {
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
            doubts: reading.as_ref().map_or(&[], |cube| cube.doubts),
            faces,
            missing: Colour::ALL.into_iter().filter(is_missing).map(Colour::letter).collect(),
            seen: reading.and_then(|cube| cube.seen),
            fault: fault.as_ref().map(ErrorFields::from),
            as_pictured: decision.as_pictured.as_ref().map(PicturedCube::from),
        }
    }
}

/// Why the cube as seen cannot be solved, if it cannot.
fn fault_of(decision: &Decision) -> Option<Error> {
    decision.reading.as_ref()?.faulty?.to_cube().err()
}

#[derive(Serialize, Tsify)]
pub struct SamplesScan<'a> {
    /// What `scan_cube` gives, with no `faces`.
    scan: CubeScan<'a>,
    /// Nine letters for each different face, in the order and the way up that they were first
    /// shown. No two centres are alike.
    face_colours: Vec<String>,
    /// For each set of samples, its index in `face_colours`; `null` if it fits no face of the cube.
    face_numbers: &'a [Option<usize>],
}

#[derive(Serialize, Tsify)]
pub struct FrameFace<'a> {
    #[tsify(type = "FaceCorners")]
    corners: Corners,
    #[tsify(type = "FaceSamples")]
    samples: &'a [u8],
    /// A rough guess for a preview: nine letters of `WYGBRO`.
    colours: String,
    /// Whether `previous` is the same face, the same way up and in nearly the same place.
    steady: bool,
}

#[derive(Serialize, Tsify)]
pub struct FrameScan<'a>(Option<FrameFace<'a>>);

fn face_colours(decision: &Decision) -> Vec<String> {
    decision.faces.iter().map(|face| face.map(Colour::letter).iter().collect()).collect()
}

pub fn scan_cube(ScanImages(images): ScanImages, (): ()) -> Result<Started<CubeScan<'static>>> {
    let found: Vec<_> = images.iter().map(ScanImage::find_face).collect();
    let corners: Vec<_> = found.iter().map(|face| face.map(|face| face.corners)).collect();
    let samples: Vec<_> = found.iter().flatten().map(|face| face.samples).collect();
    let decision = scan::decide(&samples);
    Ok(finished_task(to_js(&CubeScan::new(&decision, &fault_of(&decision), &corners))))
}

pub fn scan_frame(Frame { image, previous }: Frame, (): ()) -> Result<Started<FrameScan<'static>>> {
    let found = image.find_face();
    let face = found.as_ref().map(|found| FrameFace {
        corners: found.corners,
        samples: found.samples.as_flattened(),
        colours: face_colours(&scan::decide(&[found.samples])).swap_remove(0),
        steady: previous.is_some_and(|previous| found.is_steady_since(&previous)),
    });
    Ok(finished_task(to_js(&FrameScan(face))))
}

pub fn scan_samples(
    ShownFaces(faces): ShownFaces,
    (): (),
) -> Result<Started<SamplesScan<'static>>> {
    let decision = scan::decide(&faces);
    Ok(finished_task(to_js(&SamplesScan {
        scan: CubeScan::new(&decision, &fault_of(&decision), &[]),
        face_colours: face_colours(&decision),
        face_numbers: &decision.face_numbers,
    })))
}
