import type { Section } from "./say.js";

/** The text of the search lab. */
export const labText = {
  lead: [
    "Write h, an estimate of the moves still needed. Run searches with it; Check compares it with true distances.",
    "写出 h，即对还需步数的估计。“运行”用它来搜索，“检查”把它与真实距离比较。",
  ],
  task: [
    "Write a heuristic h that passes the check. Run marks it.",
    "写一个能通过检查的启发函数 h。点“运行”即可批改。",
  ],
  taskWithNodes: [
    "Write a heuristic h that passes the check, and with which {algorithm} needs under {nodeLimit} nodes for {n|this puzzle|all the puzzles together}. Run marks it.",
    "写一个能通过检查的启发函数 h，使 {algorithm} 解这 {n} 道题一共用不到 {nodeLimit} 个节点。点“运行”即可批改。",
  ],
  code: ["Your heuristic, in JavaScript", "你的启发函数（JavaScript）"],
  run: ["Run", "运行"],
  check: ["Check", "检查"],
  stop: ["Stop", "停止"],
  weight: ["Weight of h", "h 的权重"],
  weightOf: ["Weight {n}", "权重 {n}"],
  examples: ["Load an example…", "载入示例…"],
  startAgain: ["Start again", "重新开始"],
  bringBack: ["Bring my code back", "找回我的代码"],
  earlierVersions: ["Earlier versions of your code ({n})", "你的代码的早先版本（{n}）"],
  version: ["{n} {n|line|lines}: {preview}", "{n} 行：{preview}"],
  versionOfOtherLab: [
    "From another lab, {n} {n|line|lines}: {preview}",
    "来自另一个实验，{n} 行：{preview}",
  ],
  printed: ["What your code printed", "代码的输出"],

  // Progress.
  starting: ["Running your code…", "正在运行你的代码…"],
  searching: ["Searching: {n} {n|node|nodes}…", "正在搜索：{n} 个节点…"],
  checking: ["Checking: {n} {n|position|positions}…", "正在检查：{n} 个局面…"],
  stopped: ["Stopped.", "已停止。"],
  stale: ["The code has changed since this result.", "得到这个结果之后，代码已经改过了。"],

  // Failures. Those with an underscore are looked up by the `kind` of the sandbox's failure.
  atLine: ["Line {line}: {message}", "第 {line} 行：{message}"],
  failedOn: ["In h(“{position}”)", "发生于 h(“{position}”)"],
  endless: [
    "h did not return within {n} seconds, so it was stopped. Is there an endless loop?",
    "h 在 {n} 秒内没有返回，已被停止。是不是有死循环？",
  ],
  endless_setup: [
    "The code outside h did not finish within {n} seconds, so it was stopped. Is there an endless loop?",
    "h 之外的代码在 {n} 秒内没有结束，已被停止。是不是有死循环？",
  ],
  no_function: [
    "The code must define a function named h, such as: function h(position) { return 0; }",
    "代码必须定义名为 h 的函数，例如：function h(position) { return 0; }",
  ],
  no_sandbox: [
    "The sandbox did not start, so your code was not run. A page's Content-Security-Policy must allow inline scripts and data: workers for it.",
    "沙箱没能启动，所以你的代码没有运行。页面的内容安全策略须允许内联脚本和 data: worker。",
  ],
  unreadableResults: [
    "The results cannot be shown. Does the code change JavaScript's own objects?",
    "无法显示结果。代码是不是改动了 JavaScript 的内置对象？",
  ],

  // The results of Run.
  summary: [
    "{algorithm} with your h: {nodes} {nodes|node|nodes} for {n} {n|puzzle|puzzles}.",
    "{algorithm} 使用你的 h：{n} 道题共 {nodes} 个节点。",
  ],
  someUnfinished: [
    "{unfinished} {unfinished|search|searches} reached a limit first.",
    "有 {unfinished} 次搜索先达到了上限。",
  ],
  someLonger: [
    "{longer} {longer|solution is|solutions are} not the shortest.",
    "有 {longer} 个解不是最短的。",
  ],
  soOverestimates: ["So h overestimates somewhere.", "可见 h 在某处高估了。"],
  yourHeuristic: ["Your h", "你的 h"],
  length: ["Moves", "步数"],
  memory: ["Memory", "内存"],
  puzzle: ["Puzzle {n}", "第 {n} 题"],
  noSolution: ["no win", "无解"],
  outOfMemory: ["out of memory", "内存用尽"],
  outOfNodes: ["out of nodes", "节点用尽"],
  lengthChart: ["Moves in all", "总步数"],
  nodesChart: ["Nodes in all (log scale)", "总节点数（对数刻度）"],
  memoryChart: ["Most memory (log scale)", "最大内存（对数刻度）"],
  limits: [
    "Each search may take {most} nodes and {memory} MiB. Memory counts the states kept and the built-in tables, but no table of your own.",
    "每次搜索最多用 {most} 个节点和 {memory} MiB。内存包括存下的状态和内置的表，不包括你自己建的表。",
  ],
  watch: ["Watch your search step by step", "逐步观看你的搜索"],
  watched: ["Puzzle to watch", "要观看的题目"],

  // The results of Check.
  noneFound: [
    "No counterexample among {checked} positions.",
    "在 {checked} 个局面中没有找到反例。",
  ],
  noProof: [
    "They are all those within {near} {near|move|moves} of the goal, and samples up to {far} away. That is no proof: h may fail elsewhere.",
    "它们是离目标 {near} 步以内的全部局面，以及最远 {far} 步的抽样。这不是证明：h 在别处仍可能出错。",
  ],
  overestimate: [
    "Not admissible: h says {h}, but this position needs {n} {n|move|moves}.",
    "不可采纳：h 给出 {h}，而这个局面只需 {n} 步。",
  ],
  overestimateMeans: [
    "Of {checked} positions checked, none nearer to the goal is overestimated. A search that trusts h can miss the shortest solution.",
    "检查过的 {checked} 个局面中，没有离目标更近的被高估。相信这个 h 的搜索可能错过最短解。",
  ],
  inconsistent: [
    "Not consistent: one move takes h from {h} to {next}.",
    "不一致：只走一步，h 就从 {h} 降到 {next}。",
  ],
  inconsistentMeans: [
    "A move brings the goal at most 1 nearer, so A* may have to expand a state twice. No overestimate was found among {checked} positions.",
    "一步最多让目标近 1，所以 A* 可能要重复扩展同一个状态。在 {checked} 个局面中没有发现高估。",
  ],
  solution: ["A shortest solution: {moves}", "一个最短解：{moves}"],
  tooHighHere: [
    "h = {h}, with {n} {n|move|moves} to go: too high.",
    "h = {h}，实际还差 {n} 步：高估了。",
  ],
  fineHere: ["h = {h}, with {n} {n|move|moves} to go.", "h = {h}，实际还差 {n} 步。"],
  estimateHere: ["h = {h}.", "h = {h}。"],
  nextMove: ["Next: {move}.", "下一步：{move}。"],
  afterMoves: ["After {n} {n|move|moves}", "走了 {n} 步之后"],
  playMoves: ["Play the moves", "播放这些移动"],
  movesMade: ["Moves made", "已走的步数"],
  meanEstimate: [
    "On average h is {percent}% of the true distance. The bars are its mean at each distance, and the line is the truth.",
    "h 平均是真实距离的 {percent}%。柱子是它在各个距离上的平均值，折线是真实距离。",
  ],
  meanEstimateLabel: [
    "Mean of h at each distance from 0: {means}",
    "从 0 开始各个距离上 h 的平均值：{means}",
  ],
  distance: ["True distance", "真实距离"],

  // The outcomes of `exercise="heuristic"`.
  markPassed: [
    "✓ Right! h passes the check, and {algorithm} needed {nodes} {nodes|node|nodes}.",
    "✓ 正确！h 通过了检查，{algorithm} 用了 {nodes} 个节点。",
  ],
  markFailed: ["Not yet: the code did not run to the end.", "还不行：代码没有运行完。"],
  markOverestimate: ["Not yet: h overestimates.", "还不行：h 高估了。"],
  markLonger: [
    "Not yet: a solution is not the shortest, so h overestimates somewhere.",
    "还不行：有一个解不是最短的，可见 h 在某处高估了。",
  ],
  markInconsistent: ["Not yet: h is not consistent.", "还不行：h 不一致。"],
  markUnfinished: [
    "Not yet: a search reached its limit. Make h see more.",
    "还不行：有搜索达到了上限。让 h 看到更多信息。",
  ],
  markTooMany: [
    "Not yet: h passes the check, but {nodes} nodes are not under {nodeLimit}. Make h see more.",
    "还不行：h 通过了检查，但 {nodes} 个节点没有少于 {nodeLimit}。让 h 看到更多信息。",
  ],

  // The list of what the code can use.
  reference: ["What your code can use", "代码里可以用什么"],
  cubePosition: [
    "54 letters, nine for each of the faces U R F D L B. Each names the face that its sticker belongs on.",
    "54 个字母，U R F D L B 六个面各九个。每个字母表示这个色块应在的面。",
  ],
  cubePieces: [
    "The 20 pieces. Each has a kind (“corner” or “edge”), a home and a place (such as “UFR”), whether it is oriented, and a distance: the fewest turns that would bring it alone home.",
    "20 个块。每个块有 kind（“corner”或“edge”）、home 和 place（如“UFR”）、oriented（朝向是否正确），以及 distance：只让它自己归位所需的最少步数。",
  ],
  cubeAfter: [
    "Any 54 characters after one turn, such as R, U' or D2. Use it to build a pattern database.",
    "任意 54 个字符经过一次转动（如 R、U'、D2）后的样子。可以用它建模式数据库。",
  ],
  gapPosition: [
    "Four rows with “ / ” between them. A card is its suit, 1 to 4, then its rank. A gap is 0.",
    "四行，以“ / ”分隔。每张牌先写花色（1 到 4）再写点数，空位是 0。",
  ],
  gapCards: [
    "The cards above the ace. Each has a suit, rank, row and column, and the home_row and home_column where it must end. Without aces, home_row is null.",
    "A 以外的牌。每张有 suit、rank、row、column，以及它最终位置的 home_row 和 home_column。没有 A 的玩法里 home_row 为 null。",
  ],
  log: [
    "Prints under the editor; the first 30 lines are shown.",
    "输出到编辑器下方，只显示前 30 行。",
  ],
  sandbox: [
    "Code outside h runs once, first. It all runs on your device, only when you press Run (Ctrl+Enter) or Check, and cannot reach this page or the network.",
    "h 之外的代码最先运行一次。代码只在你点“运行”（Ctrl+Enter）或“检查”时在本机运行，无法访问本页面或网络。",
  ],

  // The names of the examples, and the comments at the top of their code.
  piecesName: ["Count the wrong pieces", "数错位的块"],
  piecesComment: [
    "A turn moves 8 pieces,\nso it mends at most 8.",
    "一次转动移动 8 个块，\n所以最多修正 8 个。",
  ],
  boldName: ["A bold guess", "大胆的估计"],
  boldCubeComment: [
    "Adds up how far each piece is from home.\nIt is quick. Is it ever too high?",
    "把每个块离家的距离加起来。\n它很快，但会不会高估？",
  ],
  databaseName: ["A pattern database", "模式数据库"],
  databaseComment: [
    "Sees only the U stickers. A breadth-first search\nfinds all such patterns within 4 turns of the goal.",
    "只看 U 面的色块。用广度优先搜索\n找出离目标 4 步以内的所有这种模式。",
  ],
  columnsName: ["Count the wrong columns", "数列不对的牌"],
  columnsComment: [
    "A card in the wrong column\nmust move at least once.",
    "列不对的牌\n至少要移动一次。",
  ],
  boldGapComment: [
    "Adds up how far each card is from its column.\nIt is quick. Is it ever too high?",
    "把每张牌离它那一列的距离加起来。\n它很快，但会不会高估？",
  ],
} as const satisfies Section;
