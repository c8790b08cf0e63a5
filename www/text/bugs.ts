import type { Bug } from "../runtime/types.js";
import type { Phrase } from "./say.js";

/** The known bugs of contest programs, each with how to mend it. The command prints them too. */
export const bugText: Record<Bug, Phrase> = {
  solved_at_start: [
    "The goal is tested only after a move, so a puzzle that is already solved is missed. Test the start too.",
    "只在走一步之后才判断目标，因此漏掉了一开始就已完成的情况。请把起始状态也判断一次。",
  ],
  not_shortest: [
    "The program takes the first solution of a depth-first search, which need not be the shortest. Search breadth first, or raise the depth limit one move at a time.",
    "程序取的是深度优先搜索找到的第一个解，它不一定最短。请改用广度优先搜索，或每次把深度上限加一。",
  ],
  key_collision: [
    "Two boards have the same hash, and the visited table takes them for one. Compare whole boards, and not only their hashes.",
    "两个盘面的哈希值相同，被已访问表当成了同一个。请比较整个盘面，而不只是哈希值。",
  ],
  gap_after_gap: [
    "A gap to the right of another gap is handled wrongly. It takes no card, but the other gaps must still be tried.",
    "空位右边的空位处理错了。它不能放牌，但其他空位仍要尝试。",
  ],
  gap_after_seven: [
    "A gap to the right of a 7 is handled wrongly. It takes no card, but the other gaps must still be tried.",
    "7 右边的空位处理错了。它不能放牌，但其他空位仍要尝试。",
  ],
  last_column: [
    "A loop misses the last column. With its ace, a row has 8 cells.",
    "某个循环漏掉了最后一列。算上 A，每行有 8 格。",
  ],
  first_gap_only: [
    "Only the first gap that can be filled is tried. The order of the moves matters, so try them all.",
    "只尝试了第一个能填的空位。移动的顺序很重要，每个空位都要试。",
  ],
  visited_not_cleared: [
    "The visited table is not emptied between cases.",
    "各组数据之间没有清空已访问表。",
  ],
  off_by_one: [
    "The moves are miscounted by one. The board after the aces have moved is at depth 0.",
    "步数差了 1。移走 A 之后的盘面深度为 0。",
  ],
  counts_aces: [
    "Moving the four aces is counted, but it is free.",
    "把四张 A 的移动也算了进去，它们不计步数。",
  ],
  zero_for_unsolvable: [
    "A deal that cannot be won gets 0. Its answer is -1.",
    "无解的牌局输出了 0，应当输出 -1。",
  ],
  depth_limit: [
    "The depth limit is off by one. Five turns are allowed, and six are not. If the limit is right, the estimate that prunes the search is too high.",
    "深度上限差了 1。允许转 5 次，不允许转 6 次。如果上限没错，那就是剪枝用的估价偏高了。",
  ],
  no_half_turns: [
    "The search never turns a face twice in a row, but a half turn needs that. Skip only a turn that undoes the last one.",
    "搜索从不连续两次转同一个面，但转半圈需要这样做。只应跳过抵消上一步的转动。",
  ],
  clockwise_only: [
    "Only clockwise turns are tried. An anticlockwise turn is one move too.",
    "只尝试了顺时针转动。逆时针转动也只算一步。",
  ],
  reversed_direction: [
    "At least one face turns the wrong way. 1 is clockwise as you look at that face from outside the cube.",
    "至少有一个面的转向反了。1 表示从魔方外面正对该面看是顺时针。",
  ],
  reversed_order: [
    "The turns are printed from last to first.",
    "转动是从最后一步到第一步倒着输出的。",
  ],
  prints_scramble: [
    "The turns lead from the solved cube to this one. Reverse their order and their directions.",
    "这些转动是从复原状态转到这个魔方的。请把顺序和方向都反过来。",
  ],
  face_numbers: [
    "The faces have the wrong numbers. 0 to 5 are left, front, right, back, up and down.",
    "面的编号错了。0 到 5 依次为左、前、右、后、上、下。",
  ],
  fixed_colours: [
    "The program expects each face to have the same colour in every case. Take each face's colour from its centre.",
    "程序假定每个面的颜色在各组数据中都一样。请根据中心块确定每个面的颜色。",
  ],
};
