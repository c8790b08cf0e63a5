/**
 * The words of the beginner's method, which the page and the printed guide share. `{bottom}` and
 * `{top}` are the colours of those centres.
 *
 * tests/support/cube-sentences.js holds what each English sentence claims, so a sentence that is
 * changed here must be changed there too.
 */

import type { AlgorithmName, CaseName, LayersStage } from "../runtime/types.js";
import type { Phrase } from "./say.js";

/** The stages in which pieces are solved. */
export type SolvingStage = Exclude<LayersStage, "hold">;

/** How the cube looks when a stage, with all its repetitions, is over. */
export const stageGoals: Record<SolvingStage, Phrase> = {
  cross_edge: [
    "Make a {bottom} cross on the bottom, with each edge's other colour under the centre of that colour.",
    "在底面做出{bottom}十字，每个棱块的另一种颜色都与它上方的中心块相同。",
  ],
  first_corner: [
    "Put the four {bottom} corners in place, which finishes the bottom layer.",
    "把四个带{bottom}的角块归位，完成底层。",
  ],
  middle_edge: [
    "Put the four edges that have no {bottom} or {top} in place, which finishes the middle layer.",
    "把四个不带{bottom}和{top}的棱块归位，完成中层。",
  ],
  top_cross: [
    "Make a {top} cross on top. The corners do not matter yet.",
    "在顶面做出{top}十字，角块暂时不用管。",
  ],
  top_face: [
    "Make the whole top {top}. The sides do not matter yet.",
    "让顶面全部变成{top}，侧面暂时不用管。",
  ],
  top_corners: ["Put the four top corners in place.", "把顶层的四个角块归位。"],
  top_edges: [
    "Put the top edges in place, which solves the cube.",
    "把顶层的棱块归位，魔方就复原了。",
  ],
};

export const SOLVING_STAGES = Object.keys(stageGoals) as SolvingStage[];

export interface CaseWords {
  name: Phrase;
  /** How to recognise the case. */
  see: Phrase;
  /** How to make the cube look like the picture. */
  hold: Phrase;
  /** What the case's moves achieve. */
  result: Phrase;
}

const HOLD_CROSS_EDGE: Phrase = [
  "Turn the top until the edge is above the centre of its other colour, and hold that side in front.",
  "转动顶层，让它来到另一种颜色的中心块上方，再把这一面朝前。",
];
const HOLD_CORNER: Phrase = [
  "Turn the top until the corner is between the centres of its other two colours, and hold it at the front right.",
  "转动顶层，让它来到另两种颜色的中心块之间，再把它放在右前方。",
];
const HOLD_FRONT_RIGHT: Phrase = ["Hold it at the front right.", "把它放在右前方。"];
const HOLD_ANY_SIDE: Phrase = ["Hold any side in front.", "任意一面朝前。"];
const HOLD_AT_BACK: Phrase = ["Hold that side at the back.", "把这一面放在后方。"];

const GOES_IN: Phrase = ["The piece goes into its place.", "这一块就归位了。"];
const GOES_UP: Phrase = ["The piece comes out into the top layer.", "这一块被取出到顶层。"];
const FACES_UP: Phrase = ["It goes to the top, {bottom} up.", "棱块来到顶层，{bottom}朝上。"];
const STAGE_IS_DONE: Phrase = ["That finishes this stage.", "这一阶段就完成了。"];
const GIVES_FISH: Phrase = ["You get a fish.", "会得到小鱼形。"];

export const caseWords: Record<CaseName, CaseWords> = {
  cross_turned: {
    name: ["Cross out of line", "十字未对齐"],
    see: [
      "The {bottom} cross is already there, and one turn of the bottom would match all four edges to their centres.",
      "{bottom}十字已经做好，只要转一下底层，四个棱块就都能对齐中心块。",
    ],
    hold: ["Turn the bottom until they match.", "转动底层，直到对齐。"],
    result: STAGE_IS_DONE,
  },
  edge_facing_up: {
    name: ["Edge facing up", "棱块朝上"],
    see: ["An edge in the top layer has {bottom} facing up.", "顶层有一个棱块{bottom}朝上。"],
    hold: HOLD_CROSS_EDGE,
    result: GOES_IN,
  },
  edge_facing_out: {
    name: ["Edge facing out", "棱块朝外"],
    see: ["An edge in the top layer has {bottom} on its side.", "顶层有一个棱块{bottom}朝侧面。"],
    hold: HOLD_CROSS_EDGE,
    result: GOES_IN,
  },
  edge_facing_front: {
    name: ["Edge facing front", "棱块朝前"],
    see: [
      "An edge in the middle layer has {bottom} facing you when it is at the front right.",
      "中层有一个棱块，放在右前方时{bottom}朝着你。",
    ],
    hold: HOLD_FRONT_RIGHT,
    result: FACES_UP,
  },
  edge_facing_right: {
    name: ["Edge facing right", "棱块朝右"],
    see: [
      "An edge in the middle layer has {bottom} facing right when it is at the front right.",
      "中层有一个棱块，放在右前方时{bottom}朝右。",
    ],
    hold: HOLD_FRONT_RIGHT,
    result: FACES_UP,
  },
  cross_edge_stuck: {
    name: ["Edge stuck in the bottom", "棱块卡在底层"],
    see: [
      "All four {bottom} edges are in the bottom layer, but one is flipped or under the wrong centre.",
      "四个带{bottom}的棱块都在底层，但有一个方向反了或位置不对。",
    ],
    hold: ["Hold it in front.", "把它放在前方。"],
    result: GOES_UP,
  },

  corner_facing_right: {
    name: ["Corner facing right", "角块朝右"],
    see: [
      "A corner in the top layer has {bottom} facing right when it is at the front right.",
      "顶层有一个角块，放在右前方时{bottom}朝右。",
    ],
    hold: HOLD_CORNER,
    result: GOES_IN,
  },
  corner_facing_front: {
    name: ["Corner facing front", "角块朝前"],
    see: [
      "A corner in the top layer has {bottom} facing you when it is at the front right.",
      "顶层有一个角块，放在右前方时{bottom}朝着你。",
    ],
    hold: HOLD_CORNER,
    result: GOES_IN,
  },
  corner_facing_up: {
    name: ["Corner facing up", "角块朝上"],
    see: ["A corner in the top layer has {bottom} facing up.", "顶层有一个角块{bottom}朝上。"],
    hold: HOLD_CORNER,
    result: GOES_IN,
  },
  corner_stuck: {
    name: ["Corner stuck in the bottom", "角块卡在底层"],
    see: [
      "No corner in the top layer has {bottom}, but one in the bottom is twisted or in the wrong place.",
      "顶层没有带{bottom}的角块，但底层有一个方向或位置不对。",
    ],
    hold: HOLD_FRONT_RIGHT,
    result: GOES_UP,
  },

  edge_from_front: {
    name: ["Edge goes right", "棱块向右放入"],
    see: [
      "A top edge has no {top}. With its side colour over the matching centre, its top colour matches the next centre to the right.",
      "顶层有一个不带{top}的棱块，它侧面的颜色对齐中心块后，顶面的颜色与右边的中心块相同。",
    ],
    hold: [
      "Turn the top until its side colour matches, and hold that side in front.",
      "转动顶层，让它侧面的颜色对齐中心块，再把这一面朝前。",
    ],
    result: GOES_IN,
  },
  edge_from_right: {
    name: ["Edge goes left", "棱块向左放入"],
    see: [
      "A top edge has no {top}. With its side colour over the matching centre, its top colour matches the next centre to the left.",
      "顶层有一个不带{top}的棱块，它侧面的颜色对齐中心块后，顶面的颜色与左边的中心块相同。",
    ],
    hold: [
      "Turn the top until its side colour matches, and hold that side on the right.",
      "转动顶层，让它侧面的颜色对齐中心块，再把这一面朝右。",
    ],
    result: GOES_IN,
  },
  middle_edge_stuck: {
    name: ["Edge stuck in the middle", "棱块卡在中层"],
    see: [
      "Every edge in the top layer has {top}, but one in the middle layer is flipped or in the wrong place.",
      "顶层的棱块都带{top}，但中层有一个方向反了或位置不对。",
    ],
    hold: HOLD_FRONT_RIGHT,
    result: GOES_UP,
  },

  line: {
    name: ["Line", "一字形"],
    see: ["Two opposite edges have {top} on top.", "相对的两个棱块{top}朝上。"],
    hold: ["Hold them at the left and the right.", "把它们放在左方和右方。"],
    result: STAGE_IS_DONE,
  },
  l_shape: {
    name: ["L shape", "拐角形"],
    see: ["Two neighbouring edges have {top} on top.", "相邻的两个棱块{top}朝上。"],
    hold: ["Hold them at the back and the left.", "把它们放在后方和左方。"],
    result: ["You get a line.", "会得到一字形。"],
  },
  dot: {
    name: ["Dot", "点形"],
    see: ["No edge has {top} on top.", "没有棱块{top}朝上。"],
    hold: HOLD_ANY_SIDE,
    result: ["You get an L shape.", "会得到拐角形。"],
  },

  fish: {
    name: ["Fish", "小鱼形"],
    see: [
      "Just one corner has {top} on top: it is the fish's head.",
      "只有一个角块{top}朝上，它就是鱼头。",
    ],
    hold: ["Hold the head at the front left.", "把鱼头放在左前方。"],
    result: [
      "The top is finished, or you get a fish that one more Sune finishes.",
      "顶面完成；或者又得到小鱼形，再做一次就完成。",
    ],
  },
  no_corners: {
    name: ["No corners", "没有角朝上"],
    see: ["No corner has {top} on top.", "没有角块{top}朝上。"],
    hold: [
      "Hold the cube so that the front left corner has {top} facing left.",
      "转动整个魔方，让左前方角块的{top}朝左。",
    ],
    result: GIVES_FISH,
  },
  two_corners: {
    name: ["Two corners", "两个角朝上"],
    see: ["Two corners have {top} on top.", "有两个角块{top}朝上。"],
    hold: [
      "Hold the cube so that the front left corner has {top} facing you.",
      "转动整个魔方，让左前方角块的{top}朝着你。",
    ],
    result: GIVES_FISH,
  },

  corners_turned: {
    name: ["Corners out of line", "角块未对齐"],
    see: ["On every side, the two top corners show the same colour.", "每个侧面的两个顶角都同色。"],
    hold: ["Turn the top until they match the centres.", "转动顶层，直到它们与中心块同色。"],
    result: STAGE_IS_DONE,
  },
  headlights: {
    name: ["Headlights", "一对车灯"],
    see: [
      "On just one side, the two top corners show the same colour, like headlights.",
      "只有一个侧面的两个顶角同色，像一对车灯。",
    ],
    hold: HOLD_AT_BACK,
    result: ["Every side gets headlights.", "每个侧面都会有一对车灯。"],
  },
  no_headlights: {
    name: ["No headlights", "没有车灯"],
    see: [
      "On no side do the two top corners show the same colour.",
      "没有哪个侧面的两个顶角同色。",
    ],
    hold: HOLD_ANY_SIDE,
    result: ["One side gets headlights.", "会有一个侧面出现车灯。"],
  },

  one_side: {
    name: ["One side finished", "一个侧面已完成"],
    see: ["Just one of the four sides is all one colour.", "四个侧面中只有一个已经同色。"],
    hold: HOLD_AT_BACK,
    result: [
      "If the cube is not solved yet, the same moves once more solve it.",
      "魔方复原；如果还没有，原样再做一次即可。",
    ],
  },
  no_side: {
    name: ["No side finished", "没有侧面完成"],
    see: ["None of the four sides is all one colour.", "四个侧面都还没有同色。"],
    hold: HOLD_ANY_SIDE,
    result: ["One side gets finished.", "会有一个侧面完成。"],
  },
};

/** What each algorithm's name means. */
export const algorithmMeanings: Record<AlgorithmName, Phrase> = {
  right_trigger: [
    "A trigger is three turns: lift the bottom front right corner to the top, turn the top, and undo the first turn. The right trigger lifts with the right face.",
    "“手法”由三步组成：把底层右前方的角块抬到顶层，转动顶层，再把第一步转回去。右手手法用右面来抬。",
  ],
  front_trigger: [
    "The front trigger lifts the bottom front right corner with the front face, turns the top, and undoes the first turn.",
    "前面手法用前面抬起底层右前方的角块，转动顶层，再把第一步转回去。",
  ],
  double_trigger: [
    "The double trigger is a right trigger with a half turn of the top.",
    "双转手法就是顶层转半圈的右手手法。",
  ],
  edge_flip: [
    "The edge flip turns two top edges over, and keeps the two lower layers.",
    "翻棱公式翻转顶层的两个棱块，下面两层保持不变。",
  ],
  sune: [
    "Sune is the cubers' name for seven turns that twist every top corner but the front left one. They keep the top cross and the two lower layers.",
    "小鱼公式（Sune）共七步，会扭转左前方以外的三个顶角，顶面十字和下面两层保持不变。",
  ],
  corner_cycle: [
    "The corner cycle moves every top corner but the front left one, and nothing else.",
    "换角公式轮换左前方以外的三个顶角，其他块都不变。",
  ],
  edge_cycle: [
    "The edge cycle moves every top edge but the back one, and nothing else.",
    "换棱公式轮换顶层后方以外的三个棱块，其他块都不变。",
  ],
};
