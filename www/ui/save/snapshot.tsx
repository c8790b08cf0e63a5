/**
 * Makes a picture of a figure as the browser has laid it out: its backgrounds, borders, text and SVG.
 * It uses no `foreignObject`, which only browsers draw.
 */

import { type ComponentChild, h } from "preact";
import type { Picture } from "../picture.js";
import { adoptStyles } from "../styles.js";
import withoutControls from "../without-controls.css?inline";
import { paintOf, plainColour } from "./paint.js";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Converts a rectangle in the window to the picture's coordinates. */
type Locate = (rectangle: DOMRect) => Box;

const MARGIN = 12;
/** How far the baseline lies below the middle of a line of text, in font sizes. */
const BASELINE = 0.35;
const MONOSPACE = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";
const SHAPES = "path, rect, circle, ellipse, line, polyline, polygon, text";
const GEOMETRY = "d points x y width height rx ry cx cy r x1 y1 x2 y2 dx dy".split(" ");
const STROKE_STYLE = ["stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"];
const TEXT_STYLE = ["font-size", "font-weight", "text-anchor", "dominant-baseline"];

const round = (value: number) => Number(value.toFixed(2));
const pixels = (length: string) => Number.parseFloat(length) || 0;

export function snapshot(figure: HTMLElement, label: string): Picture {
  const root = figure.getRootNode() as ShadowRoot;
  const sheets = [...root.adoptedStyleSheets];
  adoptStyles(root, withoutControls);
  try {
    const whole = figure.getBoundingClientRect();
    // A slide deck, or the element itself, may have scaled the figure.
    const scale = whole.width / figure.offsetWidth;
    const locate: Locate = ({ x, y, width, height }) => ({
      x: round(MARGIN + (x - whole.x) / scale),
      y: round(MARGIN + (y - whole.y) / scale),
      width: round(width / scale),
      height: round(height / scale),
    });
    const frame = figure.closest(".frame") ?? figure;
    return {
      width: figure.offsetWidth + 2 * MARGIN,
      height: figure.offsetHeight + 2 * MARGIN,
      background: plainColour(getComputedStyle(frame).backgroundColor),
      label,
      shapes: shapesOf(figure, locate),
    };
  } finally {
    root.adoptedStyleSheets = sheets;
  }
}

function shapesOf(element: Element, locate: Locate): ComponentChild {
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility === "hidden" || element.matches(".unseen"))
    return null;
  const box = locate(element.getBoundingClientRect());
  if (element.matches("svg")) return [boxShapes(style, box), svgShapes(element, style, box)];
  if (element.matches("select"))
    return lineOfText((element as HTMLSelectElement).selectedOptions[0]?.text ?? "", style, box);
  return [
    boxShapes(style, box),
    pseudoShapes(element, "::before", box),
    [...element.childNodes].map((child) => {
      if (child.nodeType === Node.TEXT_NODE) return textShapes(child as Text, style, locate);
      return child.nodeType === Node.ELEMENT_NODE && shapesOf(child as Element, locate);
    }),
    pseudoShapes(element, "::after", box),
  ];
}

/** A box's background, outline and borders. */
function boxShapes(style: CSSStyleDeclaration, box: Box): ComponentChild {
  const { x, y, width, height } = box;
  const corner = style.borderTopLeftRadius;
  const radius = corner.endsWith("%") ? (pixels(corner) * width) / 100 : pixels(corner);
  const rx = Math.min(radius, width / 2, height / 2);
  const stroke = (edge: string) => {
    const [lineWidth = "", lineStyle, colour = ""] = ["width", "style", "color"].map((part) =>
      style.getPropertyValue(`${edge}-${part}`),
    );
    if (lineStyle === "none" || !pixels(lineWidth) || plainColour(colour) === "none") return null;
    const dashes = lineStyle !== "solid" && { "stroke-dasharray": "4 3" };
    return {
      fill: "none",
      ...paintOf("stroke", colour),
      "stroke-width": pixels(lineWidth),
      ...dashes,
    };
  };
  const sides = {
    top: `M${x} ${y}h${width}`,
    right: `M${x + width} ${y}v${height}`,
    bottom: `M${x} ${y + height}h${width}`,
    left: `M${x} ${y}v${height}`,
  };
  const borders = Object.keys(sides).map((side) => stroke(`border-${side}`));
  const isEnclosed = borders.every(Boolean) && style.borderTopColor === style.borderLeftColor;
  const hasFill = plainColour(style.backgroundColor) !== "none";
  const outline = stroke("outline");
  return [
    hasFill && <rect {...box} rx={rx} {...paintOf("fill", style.backgroundColor)} />,
    outline && <rect {...box} rx={rx} {...outline} />,
    isEnclosed ? (
      <rect {...box} rx={rx} {...borders[0]} />
    ) : (
      Object.values(sides).map((d, at) => borders[at] && <path key={d} d={d} {...borders[at]} />)
    ),
  ];
}

/**
 * A pseudo-element cannot be measured. The figures have three kinds: a box with a position of its own,
 * a swatch at the start of a line, and a symbol in the middle of a sticker.
 */
function pseudoShapes(element: Element, which: string, parent: Box): ComponentChild {
  const style = getComputedStyle(element, which);
  if (!style.content.startsWith('"') || style.visibility === "hidden") return null;
  const [width, height] = [pixels(style.width), pixels(style.height)];
  const symbols = style.content.slice(1, -1);
  const [left, top] =
    style.position === "absolute"
      ? [pixels(style.left), pixels(style.top)]
      : [symbols ? (parent.width - width) / 2 : 0, (parent.height - height) / 2];
  const box = { x: round(parent.x + left), y: round(parent.y + top), width, height };
  return [boxShapes(style, box), lineOfText(symbols, style, box)];
}

/** Splits a text where the browser has wrapped it. */
function textShapes(node: Text, style: CSSStyleDeclaration, locate: Locate): ComponentChild {
  const range = node.ownerDocument.createRange();
  const lines: (Box & { words: string })[] = [];
  let lastEnd = 0;
  for (const { 0: character, index } of node.data.matchAll(/[^\s\p{Cc}]/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + character.length);
    const box = locate(range.getBoundingClientRect());
    const line = lines.at(-1);
    if (line && Math.abs(box.y - line.y) < box.height / 2) {
      line.words += index > lastEnd ? ` ${character}` : character;
      line.width = round(box.x + box.width - line.x);
    } else lines.push({ ...box, words: character });
    lastEnd = index + character.length;
  }
  return lines.map((line) => lineOfText(line.words, style, line));
}

/** The text is stretched to its box, so that another font does not run into its neighbours. */
function lineOfText(words: string, style: CSSStyleDeclaration, box: Box): ComponentChild {
  const size = pixels(style.fontSize);
  return (
    words && (
      <text
        x={box.x}
        y={round(box.y + box.height / 2 + BASELINE * size)}
        textLength={box.width}
        lengthAdjust="spacingAndGlyphs"
        font-family={style.fontFamily.includes("monospace") ? MONOSPACE : undefined}
        font-size={size}
        font-weight={style.fontWeight}
        {...paintOf("fill", style.color)}
      >
        {words}
      </text>
    )
  );
}

/** Copies the shapes of an SVG, each with its computed style and its whole transform. */
function svgShapes(svg: Element, { overflow }: CSSStyleDeclaration, box: Box): ComponentChild {
  const shapes = [...svg.querySelectorAll<SVGGraphicsElement>(SHAPES)].map((shape) => {
    const style = getComputedStyle(shape);
    const matrix = shape.getCTM();
    if (!matrix || style.display === "none" || style.visibility === "hidden") return null;
    const isText = shape.matches("text");
    const hasStroke = style.stroke !== "none";
    const styleNames = [...(hasStroke ? STROKE_STYLE : []), ...(isText ? TEXT_STYLE : [])];
    const opacity = Number(style.opacity);
    const attributes = {
      ...Object.fromEntries([
        // An empty attribute would be written without a value, which XML does not allow.
        ...GEOMETRY.map((name) => [name, shape.getAttribute(name) || null]),
        ...styleNames.map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]),
      ]),
      ...paintOf("fill", style.fill, opacity * Number(style.fillOpacity)),
      ...(hasStroke && paintOf("stroke", style.stroke, opacity * Number(style.strokeOpacity))),
      ...placementOf(shape, matrix, style),
    };
    return h(shape.localName, attributes, isText ? shape.textContent : null);
  });
  return (
    <svg {...box} overflow={overflow === "visible" ? "visible" : "hidden"} aria-hidden="true">
      {shapes}
    </svg>
  );
}

/**
 * The attributes that put a shape in place, which is usually a transform. Few renderers know
 * `vector-effect`, so a line whose width must not be scaled has its points moved instead.
 */
function placementOf(shape: Element, matrix: DOMMatrix, style: CSSStyleDeclaration) {
  const { a, b, c, d, e, f } = matrix;
  if (style.vectorEffect !== "non-scaling-stroke")
    return { transform: `matrix(${[a, b, c, d, e, f].map((value) => Number(value.toFixed(4)))})` };
  const move = (_: string, x: number, y: number) =>
    `${round(a * x + c * y + e)} ${round(b * x + d * y + f)}`;
  return {
    d: shape.getAttribute("d")?.replace(/(?<=[ML])([-\d.e]+)[ ,]([-\d.e]+)/g, move) || null,
  };
}
