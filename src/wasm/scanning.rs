//! `scan_cube`, and its two halves for a page that scans frame by frame.

use super::task::{Started, finished_task};
use super::values::{ErrorFields, FromJs, bad_argument, field, is_bytes, to_js, whole_number};
use crate::cube::Colour;
use crate::cube::scan::{self, CENTRE, Decision, Picture, Reading, Samples, Sighting};
use crate::error::{Cause, Result};
use js_sys::{Array, Reflect, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const MOST_IMAGES: usize = 24;
/// The longest side of a canvas in most browsers.
const LONGEST_SIDE: usize = 16_384;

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
        if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
            return Err(Cause::ImageSize { number, width, height, limit: LONGEST_SIDE }.into());
        }
        let (found, expected) = (data.length() as usize, 4 * width * height);
        if found != expected {
            return Err(Cause::ImageLength { number, found, expected }.into());
        }
        Ok(Self { data, width, height })
    }

    /// Copies a row at a time, since the module's memory never shrinks again.
    fn find_face(&self) -> Option<Sighting> {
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
    previous: Option<Sighting>,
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
        Ok(Self { image, previous: Some(Sighting { corners, samples }) })
    }
}

/// The length of an array with an item for each image.
#[inline(never)]
fn count(value: &JsValue, name: &str) -> Result<usize> {
    if !Array::is_array(value) {
        return Err(bad_argument(name, "an array", value));
    }
    match value.unchecked_ref::<Array>().length() as usize {
        found @ ..=MOST_IMAGES => Ok(found),
        found => Err(Cause::TooManyImages { found, limit: MOST_IMAGES }.into()),
    }
}

#[inline(never)]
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
}

/// Gives `finish` the scan that some samples make, and the decision behind it.
fn with_scan(
    samples: &[Samples],
    faces: &[Option<Corners>],
    finish: &dyn Fn(CubeScan, &Decision) -> JsValue,
) -> JsValue {
    let decision = scan::decide(samples);
    let mut scan = CubeScan {
        status: "incomplete",
        position: None,
        colours: None,
        doubts: &[],
        faces,
        missing: String::new(),
        seen: None,
        fault: None,
    };
    for &colour in &Colour::ALL {
        if decision.faces.iter().all(|face| face[CENTRE] != colour) {
            scan.missing.push(colour.letter());
        }
    }
    let mut fault = None;
    if let Some(Reading { stickers, doubts, faulty }) = &decision.reading {
        scan.status = if doubts.is_empty() { "read" } else { "unsure" };
        scan.position = stickers.legal_cube().map(|cube| cube.to_string());
        (scan.colours, scan.doubts) = (Some(stickers.to_string()), doubts);
        if let Some(seen) = faulty {
            (scan.seen, fault) = (Some(seen.to_string()), seen.to_cube().err());
        }
    }
    scan.fault = fault.as_ref().map(ErrorFields::from);
    finish(scan, &decision)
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

#[inline(never)]
fn face_colours(decision: &Decision) -> Vec<String> {
    let mut faces = Vec::new();
    for face in &decision.faces {
        let mut letters = String::new();
        face.iter().for_each(|&letter| letters.push(letter.letter()));
        faces.push(letters);
    }
    faces
}

pub fn scan_cube(ScanImages(images): ScanImages, (): ()) -> Result<Started<CubeScan<'static>>> {
    let (mut faces, mut samples) = (Vec::new(), Vec::new());
    for image in &images {
        let sighting = image.find_face();
        faces.push(sighting.map(|sighting| sighting.corners));
        if let Some(sighting) = sighting {
            samples.push(sighting.samples);
        }
    }
    Ok(finished_task(with_scan(&samples, &faces, &|scan, _| to_js(&scan).into()).unchecked_into()))
}

pub fn scan_frame(Frame { image, previous }: Frame, (): ()) -> Result<Started<FrameScan<'static>>> {
    let sighting = image.find_face();
    let face = sighting.as_ref().map(|sighting| FrameFace {
        corners: sighting.corners,
        samples: sighting.samples.as_flattened(),
        colours: face_colours(&scan::decide(&[sighting.samples])).swap_remove(0),
        steady: previous.is_some_and(|previous| sighting.is_steady_since(&previous)),
    });
    Ok(finished_task(to_js(&FrameScan(face))))
}

pub fn scan_samples(
    ShownFaces(faces): ShownFaces,
    (): (),
) -> Result<Started<SamplesScan<'static>>> {
    let report = with_scan(&faces, &[], &|scan, decision| {
        let (face_colours, face_numbers) = (face_colours(decision), &decision.face_numbers);
        to_js(&SamplesScan { scan, face_colours, face_numbers }).into()
    });
    Ok(finished_task(report.unchecked_into()))
}
