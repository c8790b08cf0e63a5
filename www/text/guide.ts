/** The printed guide's own words. Its cases are in cases.ts. */

import type { Phrase, Section } from "./say.js";

export const guideText = {
  title: ["Solve the cube, layer by layer", "层先法复原魔方"],
  print: ["Print", "打印"],

  piecesTitle: ["Pieces.", "块。"],
  pieces: [
    "A centre has one colour, an edge two and a corner three. Centres never change places, so each gives its face's colour. A piece is in place when each of its stickers matches the centre of its face. A layer is a level slice of the cube: the top, middle or bottom one.",
    "中心块有一种颜色，棱块两种，角块三种。中心块的相对位置不变，它决定每一面的颜色。一块的每个色块都与所在面的中心块同色，这一块就归位了。魔方从上到下分为顶层、中层和底层。",
  ],
  holdingTitle: ["Holding.", "拿法。"],
  holding: [
    "Keep the {bottom} centre underneath and the {top} one on top. The front is the side that faces you. To hold something at the front, back, left or right, turn the whole cube in your hands, with {top} staying on top.",
    "始终让{bottom}中心块朝下、{top}中心块朝上。对着你的一面是前面。要把某一块放在前、后、左、右，就转动整个魔方，并保持{top}朝上。",
  ],
  otherColour: [
    "If another colour's layer is partly done, you may start with that one: read its colour for {bottom}, and the opposite one for {top}.",
    "如果另一种颜色的一层已经完成了一部分，也可以从那一层开始：把{bottom}换成它的颜色，把{top}换成对面的颜色。",
  ],
  casesTitle: ["Cases.", "用法。"],
  cases: [
    "Do the stages in order. In a stage, take the first case that fits, hold the cube as it says, and make its moves. If it fits several pieces, take any. Then look again from the stage's first case, until its goal is met.",
    "按顺序完成各阶段。每个阶段里，找到第一个符合的情况，照它说的拿好魔方，做完它的转动（有几块都符合时，任选一块）；再从这个阶段的第一个情况看起，直到达成目标。",
  ],
  picturesTitle: ["Pictures.", "图示。"],
  pictures: [
    "They show the cube just before the moves: its top, front and right, or flat with the front at the lower edge and any side centres outside. Grey is any colour, and × marks a piece that is still wrong. Colours other than {bottom} and {top} are examples: see only which of them match.",
    "图中是做转动之前的魔方：画出顶面、前面和右面，或画成平面图，图的下方是前面，最外侧的小块是侧面的中心块。灰色表示任意颜色，× 表示这一块还不对。{bottom}和{top}以外的颜色只是举例，只需看哪些色块同色。",
  ],
  movesTitle: ["Moves.", "转动。"],
  moves: [
    "A letter turns one face a quarter turn clockwise, as seen when you look straight at that face. With ' it turns the other way, and with 2 a half turn. Keep the same side in front until a case's moves are over.",
    "一个字母表示把一个面顺时针转 90°，方向以正对那一面看为准。带 ' 表示反方向，带 2 表示转半圈。一个情况的转动做完之前，不要改变朝前的一面。",
  ],
  slipsTitle: ["Slips.", "转错了。"],
  slips: [
    "Halfway through a case, the earlier stages may look broken. If they still do at its end, a move went wrong: go back to the first stage whose goal is not met.",
    "一个情况做到一半时，前面的阶段可能看起来被打乱了。如果做完后仍然是乱的，就是转错了：回到第一个没有达成目标的阶段。",
  ],
  namesTitle: ["Names.", "名称。"],
} satisfies Section;

/**
 * Each face that the cases turn, and which way its quarter turns go as seen from the front. The top's
 * captions name the back row, because the picture's arrow runs along it.
 */
export const moveWords: Record<string, Phrase> = {
  U: ["Top: back row to the right", "顶面：后排向右"],
  "U'": ["Top: back row to the left", "顶面：后排向左"],
  R: ["Right: front column up", "右面：前列向上"],
  "R'": ["Right: front column down", "右面：前列向下"],
  F: ["Front: top row to the right", "前面：上排向右"],
  "F'": ["Front: top row to the left", "前面：上排向左"],
  L: ["Left: front column down", "左面：前列向下"],
  "L'": ["Left: front column up", "左面：前列向上"],
  B2: ["Back: a half turn", "后面：转半圈"],
};
