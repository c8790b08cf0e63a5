import type { Phrase, Section } from "./say.js";

/** What guided play and the slip finder say. */
export const guidedText = {
  guidedPlay: ["Guided play", "跟着转"],
  close: ["Close", "关闭"],
  moveOf: ["Move {n} of {total} · {name}", "第 {n} 步，共 {total} 步 · {name}"],
  afterMove: ["After move {n} of {total}", "已转 {n} 步，共 {total} 步"],
  holdThen: ["{hold}. {title}", "{hold}。{title}"],
  sameMove: ["Still move {n}. {words}", "还是第 {n} 步。{words}"],
  checkFront: ["Does the front look like this?", "前面是这样的吗？"],
  no: ["No", "不是"],
  pause: ["Tap anywhere to pause", "点任意位置暂停"],
  goOn: ["Repeat and go on", "重复这一步并继续"],
  pace: ["Time for each move", "每一步的时间"],
  seconds: ["{n} s a move", "每步 {n} 秒"],
  speak: ["Speak", "朗读"],

  slipFinder: ["Find the slip", "找出转错的一步"],
  showFace: [
    "To find the slip, show the face with the {colour} centre",
    "要找出哪里转错了，请给出中心为{colour}的一面",
  ],
  showAnother: ["One more: the face with the {colour} centre", "还需要一面：中心为{colour}的一面"],
  tapHelp: ["Tap its eight other colours, row by row.", "逐行点出其余八个色块的颜色。"],
  cameraHelp: ["Show that face to the camera, this way up.", "保持这个朝向，把这一面对着摄像头。"],
  checkFace: ["Is this your {colour} face?", "你的{colour}面是这样的吗？"],
  correctHelp: [
    "To correct a sticker, tap it and then its colour.",
    "要改正色块，先点它，再点颜色。",
  ],
  faceIsRight: ["It matches", "一样"],
  rotate: ["Rotate", "旋转"],
  useCamera: ["Use the camera", "用摄像头"],
  useTaps: ["Tap the colours", "手动点选"],
  editWhole: ["Edit the whole cube", "编辑整个魔方"],
  looking: ["Looking for the slip…", "正在查找转错的一步……"],
  noSlip: ["No move went wrong.", "没有哪一步转错。"],
  movesMade: [
    "No move went wrong. You have made {n} of them.",
    "没有哪一步转错。你已经转了 {n} 步。",
  ],
  shortestWayOn: ["Yes, show the shortest way", "是的，给出最短解法"],
  lessonOn: ["Yes, go on teaching me", "是的，继续教我"],
  yesGoOn: ["Yes, go on", "是的，继续"],
  startAgain: ["Show the faces again", "重新给出各面"],
  findingWayOn: ["Finding the way on…", "正在计算接下来的步骤……"],
  noMatch: ["One or two slips cannot explain this", "只转错一两步不会变成这样"],
  noMatchAdvice: [
    "Correct a face if it differs from yours. Otherwise go on to the faces that are left.",
    "如果某一面和你的魔方不一样，请改正；否则请接着输入其余各面。",
  ],
  correctFace: ["Correct {colour}", "改正{colour}面"],
  enterRest: ["Enter the other faces", "输入其余各面"],
} satisfies Section;

/** The layers from a face inwards: one, two, or all three. */
export const layerNames: [Phrase, Phrase, Phrase] = [
  ["{face} face", "{face}面"],
  ["two {face} layers", "{face}面两层"],
  ["whole cube", "整个魔方"],
];

/**
 * The outer layers that are seen as a row or a column from the front. "Turn the right face up" would
 * also be heard as a way to hold the cube.
 */
export const rowAndColumnNames = {
  U: ["top row", "最上一行"],
  D: ["bottom row", "最下一行"],
  R: ["right column", "右边一列"],
  L: ["left column", "左边一列"],
} satisfies Section;

/** The middle layers, by a face that each is parallel to. */
export const sliceNames = {
  R: ["middle column", "中间一列"],
  U: ["middle row", "中间一行"],
  F: ["layer behind the front", "前后之间的夹层"],
} satisfies Section;

/** A quarter turn, by the face that the watched part of the layer leaves and the one that it goes to. */
export const directions = {
  FU: ["Turn the {layer} up", "{layer}向上转"],
  FD: ["Turn the {layer} down", "{layer}向下转"],
  FL: ["Turn the {layer} to the left", "{layer}向左转"],
  FR: ["Turn the {layer} to the right", "{layer}向右转"],
  UL: ["Roll the {layer}, top to the left", "转{layer}，上边向左"],
  UR: ["Roll the {layer}, top to the right", "转{layer}，上边向右"],
} satisfies Section;

export const moveText = {
  half: ["Give the {layer} a half turn", "{layer}转半圈"],
  twice: ["{words}, twice", "{words}，转两次"],
} satisfies Section;

/** What went wrong at a move. */
export const slipText = {
  otherWay: ["At move {n} the {layer} went the other way.", "第 {n} 步，{layer}转反了。"],
  twice: ["At move {n} the {layer} went twice as far.", "第 {n} 步，{layer}多转了一次。"],
  tooLittle: [
    "At move {n} the {layer} went a quarter turn, not a half.",
    "第 {n} 步，{layer}应转半圈，却只转了四分之一圈。",
  ],
  leftOut: ["Move {n}, of the {layer}, was left out.", "第 {n} 步（转{layer}）漏掉了。"],
  otherLayer: [
    "At move {n} you turned the {other}, not the {layer}.",
    "第 {n} 步应转{layer}，却转了{other}。",
  ],
  otherRotation: [
    "At move {n} the whole cube was turned another way.",
    "第 {n} 步，整个魔方转的方向不对。",
  ],
  rotated: [
    "Before move {n} the whole cube turned in your hands, so the moves went on the wrong faces.",
    "第 {n} 步之前，整个魔方在手里转了方向，之后的步骤都转在了别的面上。",
  ],
} satisfies Section;
