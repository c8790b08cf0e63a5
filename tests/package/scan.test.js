import assert from "node:assert/strict";
import { test } from "node:test";
import init, { read_cube, scan_cube, shuffle_cube } from "fewest";
import {
  BACKGROUNDS,
  EASY,
  randomScene,
  renderCube,
  renderFace,
  STYLES,
  turnedFace,
} from "../support/cube-pictures.js";
import { mirrored, photoSets, photosOf, shuffledAndTurned } from "../support/photos.js";
import { errorOf, newInstance } from "../support/private-calls.js";
import { randomNumbers } from "../support/random.js";
import { needsReference } from "../support/reference.js";

await init();

const SMALL = { width: 320, height: 240 };
const cubeOf = (seed) => read_cube(shuffle_cube({ seed }).position);
const CUBE = cubeOf(1);
const FACES = CUBE.colours.match(/.{9}/g);
const SCENE = { ...randomScene(1), ...EASY, ...SMALL };
const POSE = { x: 150, y: 110, side: 120, angle: 0, lean: [0, 0], flank: 0 };

const scanner = await newInstance("cube_scanner");

function job(kind, input) {
  const handle = scanner.start_job(kind, input);
  handle.advance(Infinity);
  return handle.report();
}

test("each make of cube is read on each background, in any order and any way up", () => {
  let seed = 0;
  for (const style of STYLES) {
    for (const background of BACKGROUNDS) {
      const { position, colours } = cubeOf(++seed);
      const { faces, ...scan } = scan_cube(
        renderCube(colours, seed, { ...SMALL, style, background }),
      );
      const clean = { status: "read", doubts: [], missing: "", seen: null, fault: null };
      assert.deepEqual(
        scan,
        { ...clean, position, colours, as_pictured: null },
        `${style} on ${background}`,
      );
      assert.equal(faces.filter(Boolean).length, 6);
    }
  }
});

test("a face's corners are found, from a fifth of the width to the whole frame", () => {
  for (const [width, height, side, angle] of [
    [640, 480, 128, 0.5],
    [300, 300, 300, 0],
    [900, 1600, 180, -0.3],
  ]) {
    const pose = { ...POSE, x: width / 2, y: height / 2, side, angle };
    const [corners] = scan_cube([renderFace(FACES[0], { ...SCENE, width, height }, 0, pose)]).faces;
    corners.forEach(([x, y], corner) => {
      const direction = angle + ((corner - 1.5) * Math.PI) / 2;
      const [dx, dy] = [Math.cos, Math.sin].map((of) => of(direction) * side * Math.SQRT1_2);
      assert.ok(Math.hypot(pose.x + dx - x, pose.y + dy - y) < 0.08 * side, `${side}: ${corners}`);
    });
  }
});

test("a solved cube is read, though a stickerless face is all one colour", () => {
  const { colours } = read_cube("");
  for (const style of STYLES) {
    const scan = scan_cube(renderCube(colours, 2, { ...EASY, ...SMALL, style }));
    assert.deepEqual([scan.status, scan.colours], ["read", colours], style);
  }
});

test("repeats and pictures of no cube do no harm, and do not stand in for a face", () => {
  const shot = (face, number) => renderFace(turnedFace(FACES[face], number % 4), SCENE, number);
  const five = [renderFace("", SCENE), ...[3, 0, 3, 1, 5, 4].map(shot)];
  const { faces, ...scan } = scan_cube(five);
  assert.deepEqual(scan, {
    status: "incomplete",
    position: null,
    colours: null,
    doubts: [],
    missing: "G",
    seen: null,
    fault: null,
    as_pictured: null,
  });
  assert.deepEqual(faces.map(Boolean), [false, true, true, true, true, true, true]);
  assert.equal(scan_cube([...five, shot(2, 7), shot(2, 8)]).position, CUBE.position);
  assert.equal(scan_cube([]).missing, "WRGYOB");
});

test("a room, stripes, a 2×2×2, a 4×4×4 and a tiny picture show no face", () => {
  const pictures = [{ data: new Uint8Array(4), width: 1, height: 1 }];
  const stripe = (_, at) => [230, 40, 200, 20, 90][(Math.floor(at / 4 / 300 / 30) + (at % 4)) % 5];
  pictures.push({
    data: Uint8Array.from({ length: 4 * 300 * 300 }, stripe),
    width: 300,
    height: 300,
  });
  for (const background of BACKGROUNDS) pictures.push(renderFace("", { ...SCENE, background }));
  for (const style of STYLES) {
    for (const stickers of [4, 16]) {
      pictures.push(renderFace(CUBE.colours.slice(0, stickers), { ...SCENE, style }, 0, POSE));
    }
  }
  assert.deepEqual(scan_cube(pictures).faces, Array(pictures.length).fill(null));
});

test("a twisted corner or a flipped edge is reported as that", () => {
  for (const [code, sources] of [
    ["twisted_corner", { 8: 9, 9: 20, 20: 8 }],
    ["flipped_edge", { 7: 19, 19: 7 }],
  ]) {
    const seen = Array.from(CUBE.colours, (_, at) => CUBE.colours[sources[at] ?? at]).join("");
    const scan = scan_cube(renderCube(seen, 3, { ...EASY, ...SMALL }));
    assert.deepEqual([scan.status, scan.seen, scan.fault.code], ["unsure", seen, code]);
    assert.equal(read_cube(scan.colours).position, scan.position);
  }
});

test("mirrored pictures give the real cube as unsure, and the cube as pictured", () => {
  const scan = scan_cube(renderCube(CUBE.colours, 4, { ...EASY, ...SMALL }).map(mirrored));
  assert.deepEqual([scan.status, scan.position, scan.doubts], ["unsure", CUBE.position, [13, 40]]);
  const { colours, position, doubts, seen } = scan.as_pictured;
  assert.deepEqual([scan.colours[13], colours[13], doubts, seen], ["R", "O", [], null]);
  assert.equal(read_cube(colours).position, position);
});

test("bad images are refused by their number", () => {
  const good = { data: new Uint8ClampedArray(16), width: 2, height: 2 };
  for (const [bad, code] of [
    [null, "not_an_image"],
    [{ ...good, data: [...good.data] }, "not_an_image"],
    [{ ...good, data: new Float32Array(16) }, "not_an_image"],
    [{ ...good, width: "2" }, "not_an_image"],
    [{ ...good, height: -2 }, "not_an_image"],
    [{ data: new Uint8Array(0), width: 0, height: 0 }, "image_size"],
    [{ ...good, width: 2 ** 16, height: 2 ** 16 }, "image_size"],
    [{ ...good, height: 3 }, "image_length"],
  ]) {
    const error = errorOf(() => scan_cube([good, bad]));
    assert.deepEqual([error.code, error.details.number], [code, 2]);
  }
  for (const notAList of [undefined, good, "cube.jpg"]) {
    assert.throws(() => scan_cube(notAList), { code: "bad_argument" });
  }
  assert.throws(() => scan_cube(Array(25).fill(good)), { code: "too_many_images" });
  assert.equal(scan_cube(Array(24).fill(good)).status, "incomplete");
});

test("a frame is steady only with the same face in nearly the same place", () => {
  const frame = (letters, shot, pose, previous) =>
    job("scan_frame", { image: renderFace(letters, SCENE, shot, { ...POSE, ...pose }), previous });
  const first = frame(FACES[0], 0);
  assert.deepEqual([first.colours, first.samples.length, first.steady], [FACES[0], 27, false]);
  assert.equal(frame(FACES[0], 1, { x: 153 }, first).steady, true);
  assert.equal(frame(FACES[0], 1, { x: 190 }, first).steady, false);
  assert.equal(frame(FACES[1], 1, {}, first).steady, false);
  assert.equal(frame("", 1, {}, first), null);
});

test("frames' samples add up, face by face, to what scan_cube gives", () => {
  const order = [2, 1, 2, 5, 4, 0, 1, 3];
  const images = order.map((face, shot) => renderFace(FACES[face], SCENE, shot));
  const samples = images.map((image) => job("scan_frame", { image }).samples);
  const early = job("scan_samples", samples.slice(0, 4));
  assert.deepEqual(early.face_numbers, [0, 1, 0, 2]);
  assert.deepEqual(early.face_colours, [FACES[2], FACES[1], FACES[5]]);
  assert.equal(early.scan.missing, "WYO");
  const whole = job("scan_samples", samples);
  assert.deepEqual(whole.face_numbers, [0, 1, 0, 2, 3, 4, 1, 5]);
  assert.deepEqual(whole.scan, { ...scan_cube(images), faces: [] });
  for (const bad of [null, samples[0].slice(1), [...samples[0], 0], samples[0].with(3, 256)]) {
    assert.throws(() => job("scan_samples", [bad]), { code: "bad_argument" });
  }
});

test("photographs of real cubes are read", needsReference, () => {
  for (const set of photoSets().filter(({ isHeldOut }) => !isHeldOut)) {
    const scan = scan_cube(shuffledAndTurned(photosOf(set), randomNumbers(Number(set.set))));
    assert.equal(scan.colours, set.colours, `set ${set.set}`);
  }
});

test("a photograph of another real cube's face is noticed", needsReference, () => {
  const [cube, other] = ["05", "06"].map((set) => photosOf({ set }));
  for (const stranger of other) assert.equal(scan_cube([...cube, stranger]).status, "unsure");
});

test("mirrored photographs of real cubes are unsure, and unmirrored", needsReference, () => {
  for (const set of photoSets().filter((_, index) => index % 6 === 0)) {
    const { status, colours } = scan_cube(photosOf(set).map(mirrored));
    assert.deepEqual([status, colours], ["unsure", set.colours], `set ${set.set}`);
  }
});
