/**
 * Renders pictures of a cube's faces, with known answers, as `{ data, width, height }` in RGBA.
 * The same seed always gives the same pictures.
 */

import { randomNumbers } from "./random.js";

export const STYLES = ["black", "white", "stickerless"];
export const BACKGROUNDS = ["plain", "wood", "clutter", "tiles"];

const PALETTES = [
  { W: 0xececec, Y: 0xf2d620, G: 0x10a04c, B: 0x1248b4, R: 0xbc1828, O: 0xfa6c14 },
  { W: 0xf0f0ea, Y: 0xdcec30, G: 0x48d040, B: 0x1c84ec, R: 0xe42c30, O: 0xff8828 },
  { W: 0xe4e6ee, Y: 0xd8d040, G: 0x109078, B: 0x1c389c, R: 0xa81418, O: 0xec5420 },
];

const linear = (hex) => [16, 8, 0].map((shift) => (((hex >> shift) & 255) / 255) ** 2.2);
const ENCODED = Float32Array.from({ length: 4096 }, (_, at) => 255 * (at / 4095) ** (2 / 2.2));
const encode = (light) => ENCODED[Math.min(4095, Math.sqrt(light) * 4095) | 0];
const ramp = (value) => Math.max(0, Math.min(1, value));

/** What all pictures of one cube share: the cube's make, the room and the camera. */
export function randomScene(seed) {
  const random = randomNumbers(seed);
  const warmth = random(-0.3, 0.45);
  const palette = Object.entries(random.pick(PALETTES)).map(([letter, hex]) => [
    letter,
    linear(hex).map((value) => value * random(0.9, 1.1)),
  ]);
  return {
    seed,
    width: 640,
    height: 480,
    style: random.pick(STYLES),
    palette: Object.fromEntries(palette),
    /** Half a sticker's side, and the radius of its corners, in cells. */
    sticker: [random(0.38, 0.44), random(0.03, 0.16)],
    logo: random() < 0.6,
    background: random.pick(BACKGROUNDS),
    hand: random() < 0.4,
    light: [1 + warmth, 1, 1 - warmth].map((value) => value * random(0.95, 1.05)),
    exposure: random(0.3, 1.1),
    /** The chances of each in a picture. */
    glare: random.pick([0, 0.3, 0.9]),
    shadow: random.pick([0, 0.3, 0.9]),
    noise: random(1, 6),
    blur: random.pick([0, 0, 1, 2]),
  };
}

/** Good light and a plain table, for tests of something other than the reading itself. */
export const EASY = {
  background: "plain",
  hand: false,
  light: [1, 1, 1],
  exposure: 0.85,
  glare: 0,
  shadow: 0,
  noise: 1,
  blur: 0,
};

/**
 * A face's side and middle in pixels, its roll in radians, its perspective, and how wide the face
 * above it looks, as a share of its own width.
 */
function randomPose(random, { width, height }) {
  const angle = random() < 0.7 ? random(-0.2, 0.2) : random(-0.7, 0.7);
  const spread = 1.1 * (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
  const side = random(width / 5, Math.min(width, height) / spread);
  const margin = (side * spread) / 2;
  return {
    side,
    x: random(margin, width - margin),
    y: random(margin, height - margin),
    angle,
    lean: [random(-0.12, 0.12), random(-0.12, 0.12)],
    flank: random() < 0.25 ? random(0.05, 0.3) : 0,
  };
}

/** Paints linear light, three numbers to a pixel. */
function paintBackground(random, { width, height, background }) {
  const canvas = new Float32Array(3 * width * height);
  const anyColour = () => {
    const grey = random(0.02, 0.7);
    return [0, 1, 2].map(() => grey * random(0.4, 1.2));
  };
  const base = background === "wood" ? [0.3, 0.13, 0.05] : anyColour();
  const [tile, slant] = [random(25, 90), random(-0.4, 0.4)];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [along, across] = [x + slant * y + 999, y - slant * x + 999];
      let shade = 0.7 + (0.5 * x) / width;
      if (background === "wood") shade *= 1 + 0.4 * Math.sin(across / 3 + 4 * Math.sin(along / 70));
      if (background === "tiles" && (along % tile < 4 || across % tile < 4)) shade *= 0.35;
      for (let channel = 0; channel < 3; channel++) canvas[at++] = base[channel] * shade;
    }
  }
  for (let count = background === "clutter" ? 70 : 0; count > 0; count--) {
    const [left, top, colour] = [random(-40, width), random(-40, height), anyColour()];
    const [wide, tall, skew] = [random(6, 130), random(6, 130), random(-0.6, 0.6)];
    for (let y = Math.max(0, top | 0); y < Math.min(height, top + tall); y++) {
      const start = (left + skew * (y - top)) | 0;
      for (let x = Math.max(0, start); x < Math.min(width, start + wide); x++) {
        for (let channel = 0; channel < 3; channel++) {
          canvas[3 * (y * width + x) + channel] = colour[channel];
        }
      }
    }
  }
  return canvas;
}

/** How far a point lies outside a rounded square about the origin. */
function outside(x, y, half, radius) {
  const [dx, dy] = [Math.abs(x) - half + radius, Math.abs(y) - half + radius];
  return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - radius;
}

function paintFace(canvas, letters, random, scene, pose) {
  const { width, height, style, palette } = scene;
  const cells = Math.sqrt(letters.length);
  const [half, pitch] = [cells / 2, pose.side / cells];
  const [cos, sin] = [Math.cos(pose.angle) / pitch, Math.sin(pose.angle) / pitch];
  const plastic = style === "black" ? [0.01, 0.01, 0.012] : palette.W.map((value) => 0.95 * value);
  const skin = random.pick([0xd8a080, 0xa86c48, 0x684028].map(linear));
  const ink = linear(random.pick([0x181818, 0x1848b0, 0xc02020]));
  const shades = Array.from(letters, () => random(0.94, 1.06));
  const flankLetters = Array.from(letters, () => random.pick(Object.keys(palette)));
  const glare = random() < scene.glare && {
    u: random(-half, half),
    v: random(-half, half),
    radius: random(0.12, 0.5),
    strength: random(0.3, 1.5),
  };
  const shadow = random() < scene.shadow && {
    u: random(-1, 1),
    v: random(-1, 1),
    depth: random(0.3, 0.65),
    sharpness: random(2, 25),
  };
  const [fade, haze] = [random(-0.1, 0.1), random(0, 0.015)];

  let at = 0;
  const blend = (colour, shade, cover) => {
    for (let channel = 0; cover > 0 && channel < 3; channel++) {
      canvas[at + channel] += cover * (colour[channel] * shade - canvas[at + channel]);
    }
  };
  const paintPiece = (u, v, letters) => {
    const [column, row] = [Math.floor(u + half), Math.floor(v + half)];
    const [x, y] = [u + half - column - 0.5, v + half - row - 0.5];
    const index = row * cells + column;
    // Corners that point inwards are cut away more, as on a speed cube.
    const isInward = Math.max(Math.abs(u + x / 2), Math.abs(v + y / 2)) < half - 0.3;
    const rim = outside(x, y, 0.49, isInward ? 0.2 : 0.06);
    const colour = palette[letters[index]];
    const body = style === "stickerless" ? colour : plastic;
    blend(body, 0.08, 1);
    blend(body, shades[index] * (0.75 + 0.25 * ramp(-rim / 0.04)), ramp(0.5 - rim * pitch));
    if (style !== "stickerless") {
      blend(colour, shades[index], ramp(0.5 - outside(x, y, ...scene.sticker) * pitch));
    }
    const hasLogo = scene.logo && letters[index] === "W" && 2 * index + 1 === letters.length;
    if (hasLogo && x * x + y * y < 0.075) {
      blend(ink, 1, ramp(3 * Math.sin(30 * x + 3 * Math.sin(17 * y)) + 1));
    }
    let sheen = haze;
    if (glare) {
      const distance = ((u - glare.u) ** 2 + (v - glare.v) ** 2) / glare.radius ** 2;
      sheen += glare.strength / (1 + distance) ** 3;
    }
    for (let channel = 0; channel < 3; channel++) {
      canvas[at + channel] = canvas[at + channel] * (1 + fade * (u + v)) + sheen;
    }
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 3) {
      const [dx, dy] = [x + 0.5 - pose.x, y + 0.5 - pose.y];
      const depth = Math.max(0.1, 1 - (2 * (pose.lean[0] * dx + pose.lean[1] * dy)) / pose.side);
      const [u, v] = [(cos * dx + sin * dy) / depth, (cos * dy - sin * dx) / depth];
      if (Math.abs(u) < half && Math.abs(v) < half) paintPiece(u, v, letters);
      const away = (-v - half) / (cells * pose.flank);
      if (away > 0 && away < 1 && Math.abs(u) < half * (1 - 0.15 * away)) {
        paintPiece(u / (1 - 0.15 * away), half - cells * away, flankLetters);
      }
      if (scene.hand) {
        // Fingers grip the left and right sides, and reach a little over them.
        const [out, along] = [Math.abs(u) - half - 0.5, v - 0.8 * Math.round(v / 0.8)];
        const reach = (out / 0.65) ** 2 + (along / 0.38) ** 2;
        if (v > -0.4 && v < 2 && reach < 1) blend(skin, 1 - 0.5 * reach, ramp(12 * (1 - reach)));
      }
      if (shadow) {
        const shade =
          1 - shadow.depth * ramp((shadow.u * u + shadow.v * v - 0.2) * shadow.sharpness);
        for (let channel = 0; channel < 3; channel++) canvas[at + channel] *= shade;
      }
    }
  }
}

/** A box blur, in place, of numbers that lie `channels` to a pixel. */
export function blur(values, width, height, channels, radius) {
  const passes = [
    [channels, width, channels * width, height],
    [channels * width, height, channels, width],
  ];
  for (const [step, length, lineStep, lines] of radius > 0 ? passes : []) {
    const sums = new Float64Array(length + 1);
    for (let line = 0; line < lines * channels; line++) {
      const first = Math.floor(line / channels) * lineStep + (line % channels);
      for (let at = 0; at < length; at++) sums[at + 1] = sums[at] + values[first + at * step];
      for (let at = 0; at < length; at++) {
        const [from, to] = [Math.max(0, at - radius), Math.min(length, at + radius + 1)];
        values[first + at * step] = (sums[to] - sums[from]) / (to - from);
      }
    }
  }
}

/**
 * One picture of a face: 9 letters of `WYGBRO` in reading order, 4, 16 or 25 for other cubes, or
 * none for the room alone. `shot` seeds what changes between pictures, and `pose` overrides any of
 * `{ x, y, side, angle, lean, flank }`. The result also has the `pose` that was used.
 */
export function renderFace(letters, scene, shot = 0, pose = {}) {
  const { width, height } = scene;
  const random = randomNumbers(1000 * scene.seed + shot + 0x5ca9);
  const usedPose = { ...randomPose(random, scene), ...pose };
  const canvas = paintBackground(randomNumbers(scene.seed + 0xbac), scene);
  if (letters) paintFace(canvas, letters, random, scene, usedPose);
  blur(canvas, width, height, 3, scene.blur);
  const exposure = scene.exposure * random(0.7, 1.35);
  const gains = scene.light.map((light) => light * exposure * random(0.92, 1.08));
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      const light = canvas[3 * pixel + channel] * gains[channel];
      data[4 * pixel + channel] = encode(light) + scene.noise * random(-1.7, 1.7);
    }
  }
  return { data, width, height, pose: usedPose };
}

/** Nine letters after some clockwise quarter turns. */
export const turnedFace = (letters, turns) =>
  turns === 0
    ? letters
    : turnedFace([6, 3, 0, 7, 4, 1, 8, 5, 2].map((at) => letters[at]).join(""), turns - 1);

/**
 * Six pictures of the cube with these 54 colours, in a random order and any way up. `changes`
 * overrides any part of `randomScene(seed)`.
 */
export function renderCube(colours, seed, changes = {}) {
  const scene = { ...randomScene(seed), ...changes };
  const random = randomNumbers(seed + 0xface);
  return random
    .shuffled(colours.match(/.{9}/g))
    .map((face, shot) => renderFace(turnedFace(face, random.pick([0, 1, 2, 3])), scene, shot));
}
