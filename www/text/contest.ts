import type { Section } from "./say.js";

/** The text of the contest page. */
export const contestText = {
  title: ["Check a contest program", "检查竞赛程序"],
  lead: [
    "Get the right output for any input file, find the smallest case that your program gets wrong and the likely cause, and watch that case being solved.",
    "为任意输入文件给出正确输出，找出你的程序出错的最小测试点和可能的原因，并观看它的解法。",
  ],
  problem: ["Problem", "题目"],
  gap: ["Gap", "空位接龙"],
  cube: ["Magic Cube", "魔方"],
  gapFormat: [
    "POJ 2046, HDU 1067. In: a count, then that many deals of 4 × 7 cards. Out: for each, the fewest moves or -1.",
    "POJ 2046、HDU 1067。输入：组数，然后是每组 4 × 7 张牌。输出：每组的最少步数，无解则为 -1。",
  ],
  cubeFormat: [
    "ZOJ 2477. In: a count, then that many nets. Out: for each, the fewest quarter turns, or -1 if over 5; then a line for each turn, with its face (0 to 5: left, front, right, back, up, down) and 1 for clockwise or -1. Any shortest answer is right.",
    "ZOJ 2477。输入：组数，然后是每组的展开图。输出：每组最少的 90° 转动次数，超过 5 则为 -1；然后每次转动一行：面（0 到 5 依次为左、前、右、后、上、下）和方向（1 为顺时针，-1 为逆时针）。任何最短解都算正确。",
  ],

  input: ["Input", "输入"],
  submitted: ["Your output", "你的输出"],
  submittedHint: ["Optional: paste it to have it checked.", "可选：粘贴后即可核对。"],
  output: ["Right output", "正确输出"],
  openFile: ["Open file", "打开文件"],
  clear: ["Clear", "清空"],
  copy: ["Copy", "复制"],
  save: ["Save", "保存"],
  tooLongToShow: [
    "Too long to show in full ({n} KB). All of it is used.",
    "内容太长（{n} KB），无法完整显示，但会全部使用。",
  ],
  emptyFile: ["The file that you opened is empty.", "你打开的文件是空的。"],
  unreadable: ["The file could not be read.", "无法读取这个文件。"],

  generator: ["No input? Make a test file:", "没有输入？生成一个测试文件："],
  seed: ["Seed", "种子"],
  cases: ["Cases", "组数"],
  traps: ["Tricky ones first", "刁钻的数据在前"],
  generate: ["Generate", "生成"],

  judge: ["Judge", "评测"],
  cancel: ["Cancel", "取消"],
  undo: ["Undo change", "撤销修改"],
  working: ["Working: {answered} of {count} cases…", "正在评测：{answered} / {count}…"],
  notChecked: [
    "Nothing was checked: “Your output” is empty. The right output for {n} {n|case|cases} is ready.",
    "没有核对任何内容：“你的输出”是空的。已给出 {n} 组的正确输出。",
  ],
  accepted: ["Accepted: your output is right in {n} of {n} cases.", "通过：{n} 组全部正确。"],
  wrongAnswer: ["Wrong answer.", "答案错误。"],
  wrongCases: [
    "{wrong} of {n} {n|case|cases} {wrong|is|are} wrong.",
    "{n} 组中有 {wrong} 组出错。",
  ],
  smallest: ["The smallest:", "最小的一组："],
  likelyCause: ["Likely cause:", "可能的原因："],
  copyCase: ["Copy this case as an input file", "把这一组复制为输入文件"],
  badInput: ["The input has a fault.", "输入有误。"],
  showLine: ["Show the line", "定位到该行"],

  earlierSheets: ["Earlier sheets ({n})", "早先的记录（{n}）"],
  sheetWithOutput: [
    "{problem}, {size} KB, with your output: {preview}",
    "{problem}，{size} KB，含你的输出：{preview}",
  ],
  generated: ["seed {seed}, {cases} {cases|case|cases}", "种子 {seed}，{cases} 组"],
  sheetWithoutOutput: ["{problem}, {size} KB: {preview}", "{problem}，{size} KB：{preview}"],

  case: ["Case", "测试点"],
  ofCases: ["of {n}", "共 {n} 组"],
  previousCase: ["Previous case", "上一组"],
  nextCase: ["Next case", "下一组"],
  caseFacts: [
    "Line {line} of the input. Answer: {answer}.",
    "位于输入第 {line} 行。答案：{answer}。",
  ],
  yourTurns: ["Show my program's turns", "显示我的程序给出的转动"],
  wrongTurns: [
    "These are your program's turns, and its answer to this case is wrong.",
    "这是你的程序给出的转动，它对这一组的答案是错的。",
  ],
} as const satisfies Section;
