import type { Section } from "./say.js";

/** The text of the figures that the attribute `explain` shows. */
export const explainText = {
  stepBack: ["Step back", "后退一步"],
  stepForward: ["Step forward", "前进一步"],
  animate: ["Animate the search", "自动演示搜索"],
  searchStep: ["Step of the search", "搜索进行到的步骤"],
  pseudocode: ["Pseudocode", "伪代码"],
  shortest: ["Shortest: {n} {n|move|moves}.", "最短：{n} 步。"],
  unproved: ["{n} {n|move|moves}, not proved shortest.", "{n} 步，未证明最短。"],
  noWin: ["No win.", "无解。"],
  noneWithin: ["None that short: at least {n} {n|move|moves}.", "没有这么短的解：至少 {n} 步。"],
  unfinished: ["Unfinished: at least {n} {n|move|moves}.", "未完成：至少 {n} 步。"],

  // The figure `steps`.
  stepsTitle: ["The search, step by step", "搜索：逐步演示"],
  algorithm: ["Algorithm", "算法"],
  heuristic: ["Heuristic", "启发函数"],
  bfsName: ["Breadth-first search", "广度优先搜索"],
  bidirectionalName: ["Bidirectional search", "双向搜索"],
  dfsName: ["Depth-first search", "深度优先搜索"],
  iddfsName: ["Iterative deepening", "迭代加深搜索"],
  ucsName: ["Uniform-cost search", "一致代价搜索"],
  greedyName: ["Greedy search", "贪心搜索"],
  astarName: ["A*", "A*"],
  idaName: ["IDA*", "IDA*"],
  noneName: ["h = 0", "h = 0"],
  misplacedName: ["h: misplaced", "h：错位数"],
  patternName: ["h: pattern", "h：模式"],
  depthLimit: ["Depth limit", "深度上限"],
  noDepthLimit: ["no depth limit", "不限深度"],
  withinMoves: ["at most {n} {n|move|moves}", "至多 {n} 步"],
  boardNoun: ["board", "盘面"],
  boardTitleNoun: ["Board", "盘面"],
  cubeNoun: ["cube", "状态"],
  cubeTitleNoun: ["Cube", "状态"],

  // Pseudocode. The figure highlights lines by number, so both languages must have the same lines.
  bfsCode: [
    `queue = visited = [start]
while queue is not empty:
 state = take the queue's front
 for next in successors(state):
  if next in visited: skip
  add next to visited and queue
  if next is a goal: return path
return "no solution"`,
    `队列 = 已访问 = [起点]
当队列非空：
 状态 = 取出队首
 对状态的每个后继：
  若后继已访问：跳过
  把后继加入已访问和队列
  若后继是目标：返回路径
返回“无解”`,
  ],
  bidirectionalCode: [
    `queue = visited = [start, goal]
repeat:
 state = take the queue's front
 for next in successors(state):
  if the other end saw next: join
  if next in visited: skip
  add next to visited and queue`,
    `队列 = 已访问 = [起点, 目标]
重复：
 状态 = 取出队首
 对状态的每个后继：
  若另一端已到过后继：接上
  若后继已访问：跳过
  把后继加入已访问和队列`,
  ],
  dfsCode: [
    `search(start)
return "no solution"
search(state):
 add state to visited
 if state is a goal: finish
 for each move:
  if it is redundant: skip
  if next in visited: skip
  search(next)
 backtrack`,
    `搜索(起点)
返回“无解”
搜索(状态)：
 把状态加入已访问
 若状态是目标：结束
 对每个移动：
  若它是多余的：跳过
  若后继已访问：跳过
  搜索(后继)
 回溯`,
  ],
  limitedDfsCode: [
    `search(start, 0)
return "none within the limit"
search(state, g):
 add state to visited, with g
 if state is a goal: finish
 if g = limit: cut
 for each move that fits:
  if it is redundant: skip
  if next was reached as soon: skip
  search(next, g + cost)
 backtrack`,
    `搜索(起点, 0)
返回“上限内无解”
搜索(状态, g)：
 把状态连同 g 加入已访问
 若状态是目标：结束
 若 g = 上限：剪枝
 对每个不超过上限的移动：
  若它是多余的：跳过
  若已有不更长的路到后继：跳过
  搜索(后继, g + 代价)
 回溯`,
  ],
  iddfsCode: [
    `limit = 0
repeat:
 search(start, 0)
 if nothing was cut: "no solution"
 limit = limit + 1
search(state, g):
 if state is a goal: finish
 if g = limit: cut
 for each move that fits:
  if it is redundant: skip
  search(next state, g + cost)`,
    `上限 = 0
重复：
 搜索(起点, 0)
 若没有剪枝：返回“无解”
 上限 = 上限 + 1
搜索(状态, g)：
 若状态是目标：结束
 若 g = 上限：剪枝
 对每个不超过上限的移动：
  若它是多余的：跳过
  搜索(下一个状态, g + 代价)`,
  ],
  ucsCode: [
    `frontier = [start]
while frontier is not empty:
 state = take the least g
 if state is a goal: return path
 for next in successors(state):
  if next was reached as soon: skip
  put next on the frontier
return "no solution"`,
    `边界 = [起点]
当边界非空：
 状态 = 取出 g 最小的
 若状态是目标：返回路径
 对状态的每个后继：
  若已有不更长的路到后继：跳过
  把后继放入边界
返回“无解”`,
  ],
  astarCode: [
    `frontier = [start]
while frontier is not empty:
 state = take the least g + h
 if state is a goal: return path
 for next in successors(state):
  if next was reached as soon: skip
  put next on the frontier
return "no solution"`,
    `边界 = [起点]
当边界非空：
 状态 = 取出 g + h 最小的
 若状态是目标：返回路径
 对状态的每个后继：
  若已有不更长的路到后继：跳过
  把后继放入边界
返回“无解”`,
  ],
  greedyCode: [
    `frontier = [start]
while frontier is not empty:
 state = take the least h
 if state is a goal: return path
 for next in successors(state):
  if next was reached before: skip
  put next on the frontier
return "no solution"`,
    `边界 = [起点]
当边界非空：
 状态 = 取出 h 最小的
 若状态是目标：返回路径
 对状态的每个后继：
  若后继已到过：跳过
  把后继放入边界
返回“无解”`,
  ],
  idaCode: [
    `limit = h(start)
repeat:
 search(start, 0)
 limit = least g + h that was cut
search(state, g):
 if g + h(state) > limit: cut
 if state is a goal: finish
 for each move:
  if it is redundant: skip
  search(next state, g + cost)`,
    `上限 = h(起点)
重复：
 搜索(起点, 0)
 上限 = 被剪掉的最小 g + h
搜索(状态, g)：
 若 g + h(状态) > 上限：剪枝
 若状态是目标：结束
 对每个移动：
  若它是多余的：跳过
  搜索(下一个状态, g + 代价)`,
  ],

  // The sentence for each step of a search. `{noun}` is "cube" or "board", and `{board}` its number.
  bfsStart: ["The queue holds only the start, {noun} 0.", "队列里只有起点，即 0 号{noun}。"],
  bfsExpand: [
    "Take {noun} {board}, at depth {g}, from the front of the queue.",
    "从队首取出 {board} 号{noun}，深度为 {g}。",
  ],
  bfsEnqueue: [
    "Moving {move} gives a new {noun}, {board}. It joins the back of the queue.",
    "移动 {move} 得到新的 {board} 号{noun}，加入队尾。",
  ],
  bfsGoal: [
    "{Noun} {board} is the goal, at depth {g}. No shallower one was.",
    "{board} 号{noun}就是目标，深度为 {g}，更浅的都不是。",
  ],
  bidirectionalStart: [
    "The queue holds the start, {noun} 0, and the goal, {noun} 1.",
    "队列里有起点（0 号{noun}）和目标（1 号{noun}）。",
  ],
  bidirectionalMeet: [
    "Moving {move} gives {noun} {board}, which the other end has reached: {length} {length|move|moves} in all.",
    "移动 {move} 得到另一端已到过的 {board} 号{noun}：一共 {length} 步。",
  ],
  dfsStart: [
    "The search will follow one path from the start, {noun} 0, as far as it can.",
    "搜索将从起点（0 号{noun}）出发，沿一条路尽量往深处走。",
  ],
  dfsExpand: [
    "Enter {noun} {board}, at depth {g}, and try its moves in order.",
    "进入 {board} 号{noun}，深度为 {g}，依次尝试它的每个移动。",
  ],
  dfsCut: [
    "Enter {noun} {board}. It is at the depth limit, {g}, so go straight back.",
    "进入 {board} 号{noun}。它已到深度上限 {g}，所以直接退回。",
  ],
  dfsGoal: [
    "Enter {noun} {board}. It is the goal, at depth {g}.",
    "进入 {board} 号{noun}。它就是目标，深度为 {g}。",
  ],
  dfsDuplicate: [
    "Moving {move} gives {noun} {board} again, by a way that is no shorter. Skip it.",
    "移动 {move} 又得到 {board} 号{noun}，而且路并不更短，跳过。",
  ],
  dfsImprove: [
    "Moving {move} is a shorter way to {noun} {board}. More now fits within the limit, so it is searched again.",
    "移动 {move} 是到 {board} 号{noun}更短的路。上限之内能走得更远了，所以要再搜一次。",
  ],
  dfsBacktrack: [
    "No move is left to try there. Backtrack to {noun} {board}, at depth {g}.",
    "那里已没有可试的移动。回溯到 {board} 号{noun}，深度为 {g}。",
  ],
  iddfsStart: [
    "The first limit is 0, so this round looks only at the start.",
    "第一个上限是 0，所以这一轮只看起点。",
  ],
  iddfsExpand: [
    "At {path}, the depth {g} is below the limit. Try each move from here.",
    "在 {path} 处，深度 {g} 还没到上限。从这里尝试每个移动。",
  ],
  iddfsCut: [
    "Cut: at {path}, the depth has reached the limit of {limit}.",
    "剪枝：在 {path} 处，深度已到上限 {limit}。",
  ],
  iddfsLost: [
    "This round cut nothing, so a higher limit would find nothing new. There is no solution.",
    "这一轮没有剪枝，再提高上限也不会有新的发现，所以无解。",
  ],
  ucsStart: [
    "The frontier holds only the start, {noun} 0, with the cost g = 0.",
    "边界里只有起点，即 0 号{noun}，代价 g = 0。",
  ],
  ucsExpand: [
    "Take {noun} {board} from the frontier: no other has a lower cost g than its {g}.",
    "从边界取出 {board} 号{noun}：它的代价 g = {g}，没有更小的了。",
  ],
  ucsEnqueue: [
    "Moving {move} gives a new {noun}, {board}, with the cost g = {g}. It joins the frontier.",
    "移动 {move} 得到新的 {board} 号{noun}，代价 g = {g}，放入边界。",
  ],
  bestFirstStart: [
    "The frontier holds only the start, {noun} 0, with h = {h}.",
    "边界里只有起点，即 0 号{noun}，h = {h}。",
  ],
  astarExpand: [
    "Take {noun} {board} from the frontier: no other has a lower f = g + h than its {f}.",
    "从边界取出 {board} 号{noun}：它的 f = g + h = {f}，没有更小的了。",
  ],
  greedyExpand: [
    "Take {noun} {board} from the frontier: no other has a lower h than its {h}.",
    "从边界取出 {board} 号{noun}：它的 h = {h}，没有更小的了。",
  ],
  bestFirstEnqueue: [
    "Moving {move} gives a new {noun}, {board}, with g = {g} and h = {h}. It joins the frontier.",
    "移动 {move} 得到新的 {board} 号{noun}，g = {g}，h = {h}，放入边界。",
  ],
  bestFirstImprove: [
    "Moving {move} is a shorter way to {noun} {board}. It joins the frontier with g = {g}.",
    "移动 {move} 是到 {board} 号{noun}更短的路。以 g = {g} 把它放入边界。",
  ],
  bestFirstGoal: [
    "{Noun} {board} leaves the frontier and is the goal, with g = {g}.",
    "{board} 号{noun}被取出边界，它就是目标，g = {g}。",
  ],
  duplicate: [
    "Moving {move} gives {noun} {board} again. The visited table catches it.",
    "移动 {move} 又得到 {board} 号{noun}，被已访问表拦下。",
  ],
  idaStart: ["The first limit is h of the start, {limit}.", "第一个上限是起点的 h，即 {limit}。"],
  nextRound: [
    "That round found nothing, so the limit rises to {limit} and the search starts again.",
    "上一轮没有找到解，于是上限升到 {limit}，从头再搜。",
  ],
  idaExpand: [
    "At {path}, g + h = {f} is within the limit. Try each move from here.",
    "在 {path} 处，g + h = {f}，没有超过上限。从这里尝试每个移动。",
  ],
  idaCut: [
    "Cut: at {path}, g + h = {f}, which is over the limit of {limit}.",
    "剪枝：在 {path} 处，g + h = {f}，超过了上限 {limit}。",
  ],
  sameFace: [
    "Skip {move}: it turns the same face as {previous}.",
    "跳过 {move}：它和 {previous} 转的是同一面。",
  ],
  otherOrder: [
    "Skip {move}: opposite faces commute, so {move} {previous} covers this.",
    "跳过 {move}：相对的两面可以交换顺序，{move} {previous} 已包含这种情况。",
  ],
  cycle: [
    "Skip {move}: it leads back to a {noun} on this path.",
    "跳过 {move}：它会回到这条路径上的某个{noun}。",
  ],
  pathGoal: ["Solved at {path}, with g = {g}.", "在 {path} 处到达目标，g = {g}。"],
  tooDeep: [
    "The trace ends here: this {noun} is too deep for the textbook search.",
    "记录到此为止：这个{noun}对教科书算法来说太深了。",
  ],
  traceCutShort: [
    "The search goes on like this. Only its first {n} steps are shown.",
    "搜索就这样继续下去。这里只显示前 {n} 步。",
  ],
  lost: [
    "No {noun} is left that could lead to the goal, so there is no solution.",
    "再没有可能通向目标的{noun}了，所以无解。",
  ],
  allRuledOut: [
    "Every path of up to {most} {most|move|moves} is ruled out, so no solution is that short.",
    "{most} 步以内的路径都已排除，所以没有这么短的解。",
  ],
  nothingShorter: ["Nothing is shorter.", "没有更短的解。"],
  maybeShorter: ["This search cannot rule out a shorter way.", "这次搜索不能排除更短的解。"],
  theStart: ["the start", "起点"],
  nodesOmitted: ["({n} {n|node|nodes} later.)", "（略过 {n} 个节点。）"],

  // Labels around the search tree.
  countsWithTable: [
    "Nodes: {nodes}. States stored: {stored}.",
    "共 {nodes} 个节点，存下 {stored} 个状态。",
  ],
  countsInRounds: ["Nodes: {nodes}, in {n} {n|round|rounds}.", "{n} 轮，共 {nodes} 个节点。"],
  rounds: ["Rounds", "轮次"],
  limit: ["Limit {n}", "上限 {n}"],
  roundCounts: ["{n} {n|node|nodes}, {cuts} cut", "{n} 个节点，剪掉 {cuts}"],
  g: ["g, so far", "g 已走"],
  h: ["h, to go", "h 估计"],
  theLimit: ["limit", "上限"],
  treeLabel: [
    "States met so far. Click one, or use the left and right arrow keys, to see it.",
    "已遇到的状态。点击或用左右方向键查看。",
  ],
  expandedKey: ["expanded", "已扩展"],
  currentKey: ["current", "当前"],
  queuedKey: ["waiting", "等待中"],
  duplicateKey: ["duplicate", "重复"],
  pathKey: ["on the path", "在路径上"],
  cutKey: ["cut", "已剪枝"],
  queue: ["Queue", "队列"],
  frontier: ["Frontier", "边界"],
  stack: ["Stack", "栈"],
  empty: ["empty", "空"],
  andMore: ["and {n} more", "还有 {n} 个"],
  successors: ["Successors", "后继"],
  chipWithF: ["{board}: f {f}", "{board}：f {f}"],
  chipWithG: ["{board}: g {g}", "{board}：g {g}"],
  chipWithH: ["{board}: h {h}", "{board}：h {h}"],
  newChip: ["{move} → {board}", "{move} → {board}"],
  duplicateChip: ["{move} → {board} again", "{move} → {board} 重复"],
  path: ["Path: {path}", "路径：{path}"],
  stateAtDepth: ["{Noun} {board}, at depth {g}", "{board} 号{noun}，深度 {g}"],
  beforeMove: ["Before the move", "移动之前"],
  startBoard: ["The start", "起点"],

  labTitle: ["Search lab", "搜索实验室"],

  // The figure `graph`.
  graphTitle: ["The whole state graph", "完整的状态图"],
  graphLabel: [
    "The graph of all {n} {n|board|boards}. Click one, or use the left and right arrow keys, to see it.",
    "全部 {n} 个盘面组成的图。点击或用左右方向键查看。",
  ],
  graphTooLarge: [
    "This deal is too large to draw: it can reach more than {n} boards. Try a smaller one, such as Gap with three or four ranks.",
    "这局牌太大，画不下：它能到达的盘面超过 {n} 个。请换一局小的，比如每门三四张的空位接龙。",
  ],
  graphStart: [
    "This deal can reach {n} {n|board|boards}, and each arrow is a move. At first only the start, on the left, is on the frontier.",
    "这局牌能到达 {n} 个盘面，每个箭头是一次移动。一开始，边界里只有最左边的起点。",
  ],
  graphVisit: ["{search} visits a board at depth {g}.", "{search}访问深度为 {g} 的一个盘面。"],
  graphCut: ["{search} cuts its path at depth {g}.", "{search}在深度 {g} 处剪枝。"],
  graphGoal: [
    "{search} has reached the goal, in {n} {n|node|nodes}.",
    "{search}用 {n} 个节点到达了目标。",
  ],
  graphNoGoal: [
    "{search} has ended without a win, after {n} {n|node|nodes}.",
    "{search}在 {n} 个节点后结束，没有找到解。",
  ],
  graphStopped: [
    "{search} is not finished, but the figure ends after {n} nodes.",
    "{search}还没有结束，但这张图只画到 {n} 个节点。",
  ],
  graphNodes: ["Nodes: {n}", "节点：{n}"],
  graphVisited: ["Boards visited: {n} of {total}", "已访问的盘面：{n} / {total}"],
  graphFrontier: ["On the frontier: {n}", "边界里：{n}"],
  graphLimit: ["This round's limit: {n}", "本轮上限：{n}"],
  distance: ["{n} from the start", "距起点 {n} 步"],
  unreachedKey: ["not reached", "未到达"],
  frontierKey: ["frontier", "边界"],
  visitedKey: ["visited, numbered in order", "已访问，按顺序编号"],
  goalKey: ["goal", "目标"],

  // The figure `chart`.
  depthsTitle: ["Boards at each depth", "每一层的盘面数"],
  depthsLabel: [
    "Boards at depths 0 to {n}; at most {most} at one depth",
    "深度 0 到 {n} 的盘面数，单层最多 {most} 个",
  ],
  depth: ["Depth", "深度"],
  boardCounts: [
    "Boards stored: {stored}. Duplicates caught: {duplicates}.",
    "存下 {stored} 个盘面，拦下 {duplicates} 次重复。",
  ],
  atDepth: [
    "Depth {depth} has {n} {n|board|boards}. This one was found first.",
    "深度 {depth} 有 {n} 个盘面，这是最先找到的一个。",
  ],
  onPath: [
    "Depth {depth} has {n} {n|board|boards}. This one is on the solution's path.",
    "深度 {depth} 有 {n} 个盘面，这一个在解的路径上。",
  ],
  runWholeSearch: ["Run the whole search", "运行完整的搜索"],
  stopSearch: ["End the search", "结束搜索"],
  memoryFull: ["The visited table is full.", "已访问表已满。"],

  // The figure `keys`.
  keysTitle: ["Two keys for the visited table", "已访问表的两种键"],
  exactKey: ["Exact key", "精确的键"],
  foldedKey: ["Key folded in base 2", "按二进制折叠的键"],
  wrongOutcome: ["“{outcome}” Wrong!", "“{outcome}”错了！"],
  keyCounts: [
    "Boards stored: {stored}. Wrongly dropped: {n}.",
    "存下 {stored} 个盘面，误丢 {n} 次。",
  ],
  collision: [
    "These two boards differ, yet both fold to {key}. The second, met at depth {depth}, was dropped as a duplicate.",
    "这两个盘面不同，折叠后却都是 {key}。在深度 {depth} 遇到的第二个被当作重复丢掉了。",
  ],
  fatalCollision: ["It lay on the way to the shortest win.", "它正好在最短解的路径上。"],
  luckyCollision: ["By luck, the answer is still right.", "侥幸的是，答案仍然正确。"],
  noCollision: ["No two boards in this run shared a key.", "这次搜索中没有两个盘面的键相同。"],
  keptBoard: ["In the table", "已在表中"],
  droppedBoard: ["Dropped", "被丢掉"],

  // The figures `bound` and `table`.
  misplaced: ["{n} stickers are misplaced.", "{n} 个色块错位。"],
  onlyWholeCubes: [
    "This figure is about reaching one whole cube in the fewest face turns, so it is not shown for this goal, method or set of turns.",
    "这张图讲的是用最少的面转动到达一个完整状态，不适用于当前的目标、方法或转动限制。",
  ],
  fromGoal: ["Colours are relative to the goal.", "颜色是相对于目标而言的。"],

  boundTitle: ["The stickers that h counts", "h 数的是哪些色块"],
  boundMeaning: [
    "One move mends at most 12, so this cube needs at least {n} {n|move|moves}.",
    "一步最多修正 12 个，所以这个魔方至少需要 {n} 步。",
  ],
  tableTitle: ["A pruning table", "剪枝表"],
  tableLabel: ["Entries at each distance from 0: {counts}", "从 0 开始每个距离的表项数：{counts}"],
  tableAxis: ["Moves to untwist the corners", "摆正角块朝向所需的步数"],
  lookUp: ["table[{entry}] = {n}", "表[{entry}] = {n}"],
  tableMeaning: [
    "The corners can be twisted in {entries} ways. Untwisting these takes {n} {n|move|moves}, so solving the cube takes at least as many. Counting stickers promises {h}.",
    "角块的朝向共有 {entries} 种。摆正这一种需要 {n} 步，所以复原魔方至少也要这么多步。数色块得到的下界是 {h}。",
  ],

  // The figure `compare`.
  compareTitle: ["Three searches compared", "三种搜索的比较"],
  compare: ["Compare", "开始比较"],
  compareNote: [
    "Run on this device, for up to {n} s each. The bars show nodes on a log scale.",
    "在本机上运行，每种最多 {n} 秒。横条按对数刻度表示节点数。",
  ],
  search: ["Search", "搜索"],
  nodes: ["Nodes", "节点"],
  milliseconds: ["ms", "毫秒"],
  blindGap: ["No heuristic, no visited table", "无启发，无已访问表"],
  blindCube: ["No heuristic (h = 0)", "无启发（h = 0）"],
  textbook: ["Textbook: {search}", "教科书：{search}"],
  auto: ["Fewest (auto)", "Fewest（auto）"],
  waiting: ["Waiting…", "等待中…"],
  running: ["Running…", "运行中…"],
} as const satisfies Section;
