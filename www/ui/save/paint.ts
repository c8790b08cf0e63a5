/** Turns the colours that a browser computes into the plain ones that every SVG renderer reads. */

let scratch: CanvasRenderingContext2D | null = null;
const known = new Map<string, Uint8ClampedArray>();

/** A computed colour may be in any colour space, so it is painted and read back. */
function channelsOf(colour: string): ArrayLike<number> {
  scratch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (scratch && !known.has(colour)) {
    scratch.clearRect(0, 0, 1, 1);
    scratch.fillStyle = colour;
    scratch.fillRect(0, 0, 1, 1);
    known.set(colour, scratch.getImageData(0, 0, 1, 1).data);
  }
  return known.get(colour) ?? [];
}

/** The form `#rrggbb`, or `none` for a transparent colour. */
export function plainColour(colour: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 0] =
    colour === "none" ? [] : Array.from(channelsOf(colour));
  const digits = [red, green, blue].map((channel) => channel.toString(16).padStart(2, "0"));
  return alpha === 0 ? "none" : `#${digits.join("")}`;
}

/** The attributes for a fill or a stroke. */
export function paintOf(kind: "fill" | "stroke", colour: string, opacity = 1) {
  const plain = plainColour(colour);
  const alpha = plain === "none" ? 1 : (opacity * (channelsOf(colour)[3] ?? 0)) / 255;
  return { [kind]: plain, ...(alpha < 1 && { [`${kind}-opacity`]: alpha.toFixed(2) }) };
}
