import type { Section } from "./say.js";

/** The lesson page. */
export const lessonText = {
  title: ["How to find the fewest moves", "怎样找到最少的步数"],
  lead: [
    "Two contest problems, the searches that solve them, and why their answers can be trusted. Every figure is a real search, running on your device.",
    "两道竞赛题，解决它们的各种搜索，以及它们的答案为什么可信。每幅图都是在你的设备上真实运行的搜索。",
  ],
  contents: ["Contents", "目录"],
  variant: ["What the figure shows", "图中的内容"],

  statesTitle: ["States and moves", "状态与移动"],
  wholeGraph: [
    "Here is all of a very small game of patience: every position that it can reach, and every move. Two searches are looking for the win. Play them, and watch one spread out while the other dives.",
    "这是一局很小的纸牌接龙的全貌：它能到达的每个局面，以及每一步移动。两种搜索正在寻找胜局。播放看看：一个层层铺开，另一个一路深入。",
  ],
  states: [
    "A state is all that you need to know to play on: where each card lies, but not how it got there. A move leads from one state to another. Together they make a graph, and solving a puzzle means finding a path through it from the start to a goal.",
    "状态是继续玩下去所需的全部信息：每张牌在哪里，而不管它是怎么到那里的。一次移动把一个状态变成另一个。状态和移动构成一张图，解谜就是在图中找一条从起点到目标的路径。",
  ],
  frontier: [
    "A search does not see the whole graph. It knows the states that it has visited, and their neighbours, which wait on its frontier. Searches differ in which of those they visit next. Each visit is a node, and nodes measure the work.",
    "搜索看不到整张图。它只知道已访问的状态，以及它们的邻居；这些邻居在边界里等候。各种搜索的区别，就在于下一个访问其中的哪一个。每次访问算一个节点，节点数衡量工作量。",
  ],
  gapRules: [
    "In the patience Gap, a move fills a gap with the card that follows its left neighbour: same suit, next rank. Nothing follows the top rank or another gap. You win when each row runs up from its ace.",
    "在空位接龙（Gap）中，一次移动是把空位左边那张牌的下一张（同花色、大一点）放进空位。最大的牌和空位后面不能放牌。每一行都从 A 开始依次排好，就赢了。",
  ],

  bfsTitle: ["Breadth-first search", "广度优先搜索"],
  bfs: [
    "Look at every board one move from the start, then every board two moves away, and so on. A queue keeps that order: new boards join at the back and wait their turn. Different orders of moves often reach the same board, so a visited table lets each one in only once.",
    "先看离起点一步的所有盘面，再看两步的，依此类推。队列维持这个顺序：新盘面排到队尾等候。不同的移动顺序常常到达同一个盘面，所以用已访问表保证每个盘面只入队一次。",
  ],
  bfsWhy: [
    "The first win found is the shortest: every shallower board was looked at before it. And if the queue runs empty, there is no win at all.",
    "最先找到的胜局就是最短的：所有更浅的盘面都已经先看过了。如果队列空了，就证明根本无解。",
  ],
  winnableDeal: ["A deal with a win", "有解的牌局"],
  lostDeal: ["A deal without", "无解的牌局"],
  bfsGrowth: [
    "The price is memory, since every board met is kept. Here is a deal of seven ranks; a full deck can need millions of boards. The line follows the solution. Click the chart to see its boards.",
    "代价是内存：遇到的每个盘面都要保存。下面是每种花色七张的牌局；整副牌可能需要几百万个盘面。折线是解的路径，点击图表可以查看沿途的盘面。",
  ],

  dfsTitle: ["Depth first, and cheapest first", "深度优先与代价优先"],
  dfs: [
    "Swap the queue for a stack, and the search follows one path as far as it goes. At a dead end it backtracks to the last board with an untried move. Depth-first search often finds a win sooner, but not the shortest: here 12 moves, where 10 are enough.",
    "把队列换成栈，搜索就会沿一条路走到底。遇到死路时，它回溯到最近一个还有移动没试过的盘面。深度优先搜索往往更快找到胜局，却不一定最短：这里它用了 12 步，其实 10 步就够。",
  ],
  depthLimit: [
    "A depth limit cuts long paths short, but it sets a trap. A board that was first met on a long path may have had its win cut off. So the search must enter it again when a shorter path reaches it.",
    "深度上限可以截断过长的路，但这里有个陷阱：先在长路上遇到的盘面，它通向胜局的路可能已被剪掉。所以当更短的路到达它时，必须再次进入。",
  ],
  noLimit: ["No limit", "不限深度"],
  limitNine: ["Limit 9", "上限 9"],
  limitTen: ["Limit 10", "上限 10"],
  deepening: [
    "Which limit is right? Iterative deepening tries them all: 0, then 1, then 2. It keeps no visited table, only its path, so it needs almost no memory. It pays in nodes, since it visits a board again in every round and by every way that leads there.",
    "上限该取多少？迭代加深搜索把它们都试一遍：先 0，再 1，再 2。它不用已访问表，只记当前路径，所以几乎不占内存。代价是节点数：每一轮、每一条通向某个盘面的路，都要再访问它一次。",
  ],
  deepeningWhy: [
    "Each round that fails proves that no win is that short. So the first win found is the shortest, as in breadth-first search.",
    "每失败一轮，就证明没有这么短的胜局。所以和广度优先搜索一样，最先找到的胜局就是最短的。",
  ],
  uniformCost: [
    "Moves need not all cost the same. On a Rubik's cube, let a quarter turn cost 1 and a half turn, such as U2, cost 2. Uniform-cost search always takes the state with the least cost so far, g. Below it generates the solved cube at once, but accepts it only when nothing cheaper is left.",
    "各个移动的代价不必相同。在魔方上，设转四分之一圈的代价为 1，转半圈（如 U2）的代价为 2。一致代价搜索总是取出已走代价 g 最小的状态。下图中它一开始就生成了复原状态，但要等到没有更便宜的状态时才接受它。",
  ],

  hashingTitle: ["Hashing a state", "状态的哈希"],
  hashing: [
    "To look a board up quickly, the visited table turns it into a number. It is tempting to store only that number, as the board's key. But then two boards with one key pass for the same board, and the second is never explored.",
    "为了快速查找，已访问表把盘面变成一个数。只存这个数、把它当作盘面的键，看起来很诱人。但这样一来，键相同的两个盘面会被当成同一个，后一个就永远不会被搜索。",
  ],
  folding: [
    "Number each card suit × 10 + rank, and fold the cells with key = 2 × key + cell. Base 2 is far too small for such digits: 12 then 24 gives 48, and so does 13 then 22. Most deals survive this by luck. The first two below do not.",
    "把每张牌记作“花色 × 10 + 点数”，再用“键 = 2 × 键 + 格子”逐格折叠。对这么大的“数位”来说，二进制远远不够：先 12 后 24 得 48，先 13 后 22 也得 48。多数牌局侥幸没事，下面的前两局却不行。",
  ],
  fourRanks: ["4 ranks", "每门 4 张"],
  fiveRanks: ["5 ranks", "每门 5 张"],
  sevenRanks: ["7 ranks", "每门 7 张"],
  hashingMoral: [
    "Use a hash to choose where to look, and then compare whole boards. Six bits a cell make a key that is small and exact.",
    "哈希只用来决定去哪里找，找到后要比较整个盘面。每格六个二进制位，就能得到又小又精确的键。",
  ],

  idaTitle: ["IDA* on the cube", "魔方与 IDA*"],
  notation: [
    "A turn of a Rubik's cube is named after its face: U up, D down, R right, L left, F front, B back. The letter alone is a quarter turn, clockwise as you look at that face. A prime makes it anticlockwise, and a 2 a half turn. Step through R, U' and D2.",
    "魔方的转动用面的名字表示：U 上、D 下、R 右、L 左、F 前、B 后。单独一个字母是正对该面顺时针转四分之一圈；加一撇是逆时针，加 2 是转半圈。一步步看看 R、U' 和 D2。",
  ],
  cubeSize: [
    "Six faces with three turns each make 18 moves, and they lead to 43 quintillion states. Each depth holds about 13 times as many as the one before, so no visited table could keep up.",
    "魔方有 18 种转动、约 4.3 × 10¹⁹ 个状态。每一层的状态数约是上一层的 13 倍，任何已访问表都装不下。",
  ],
  ida: [
    "IDA* remembers only the path that it is on. It searches depth first up to a limit, then raises the limit and starts again. At each cube it adds g, the moves made, to h, an estimate of the moves still needed. If g + h is over the limit, it cuts the path there.",
    "IDA* 只记住当前这条路径。它在一个上限之内做深度优先搜索，找不到就提高上限重来。每到一个状态，它把已走的步数 g 加上还需步数的估计 h；如果 g + h 超过上限，就在这里剪枝。",
  ],
  threeMoves: ["3 moves", "3 步"],
  fiveMoves: ["5 moves", "5 步"],
  admissible: [
    "A cut is safe only if h never overestimates. Call a sticker misplaced if its colour is not that of its face's centre. A turn moves 20 stickers, but the 8 on the turning face stay on that face. Only the 12 around its rim change face.",
    "只有 h 从不高估，剪枝才是安全的。颜色与所在面的中心块不同的色块，称为错位。一次转动移动 20 个色块，但被转那一面上的 8 个仍留在该面，只有侧边的 12 个会换到别的面。",
  ],
  admissibleWhy: [
    "So one move mends at most 12 stickers, and h = ⌈misplaced / 12⌉ is never too high. No cut loses a solution within the limit, so the first solution found is the shortest.",
    "所以一步最多修正 12 个色块，h = ⌈错位数 / 12⌉ 绝不会偏高。剪枝不会丢掉上限之内的任何解，因此最先找到的解就是最短的。",
  ],

  tablesTitle: ["Pruning tables", "剪枝表"],
  weakBound: [
    "Only 48 stickers can be misplaced, so this h never passes 4, while a shuffled cube needs about 18 moves. For a better bound, solve an easier puzzle exactly.",
    "最多只有 48 个色块会错位，所以这个 h 不会超过 4，而打乱的魔方大约需要 18 步。要得到更好的下界，可以精确地解一个更简单的问题。",
  ],
  tables: [
    "Ignore all but the twist of the corners. That leaves so few states that one breadth-first search from the solved cube can write down the distance of each. Whatever solves the cube also untwists its corners, so the table never overestimates. Turn the cube and watch the look-up.",
    "只看角块的朝向，其余一概忽略。剩下的状态很少，从复原状态做一次广度优先搜索，就能记下每个状态的距离。复原魔方必然也摆正了角块，所以这张表从不高估。转动魔方，看看查表的结果。",
  ],
  largeTables: [
    "The more of the cube a table sees, the higher its bounds, and each move gained cuts the work about 13-fold. Fewest's own search uses tables with millions of entries.",
    "表看到的信息越多，下界就越高；下界每提高一步，工作量就减少到约十三分之一。Fewest 自己的搜索用的表有数百万项。",
  ],
  tenMoves: ["10 moves", "10 步"],

  astarTitle: ["A* and your own heuristic", "A* 与你自己的启发函数"],
  astar: [
    "A* joins the two ideas. It keeps every state that it meets, as breadth-first search does, but it always goes on from the one with the least f = g + h. The states that wait are its frontier. In Gap, let h count the cards away from home: each must move at least once. Breadth-first search took 24 nodes for this deal.",
    "A* 把两种思路合在一起。它像广度优先搜索那样保存遇到的每个状态，但总是从 f = g + h 最小的状态继续。等待中的状态称为边界。在空位接龙里，让 h 等于不在最终位置的牌数：每张这样的牌至少要动一次。这局牌，广度优先搜索用了 24 个节点。",
  ],
  sameDeal: ["The earlier deal", "之前的牌局"],
  astarWhy: [
    "An estimate h is called a heuristic, and it is admissible if it is never too high. Then no solution through a waiting state is shorter than that state's f. So when a goal has the least f, its path is the shortest.",
    "估计 h 称为启发函数；从不高估的启发函数称为可采纳的。这时，经过某个等待状态的解不会短于该状态的 f。所以当目标的 f 最小时，到它的路径就是最短的。",
  ],
  overestimating: [
    "Double h and the promise is gone. The search rushes towards whatever looks nearly won, and the right path waits behind an f that is too high. Here that costs three moves.",
    "把 h 加倍，这个保证就没了。搜索会冲向看起来快赢的局面，而正确的路径因为 f 偏高一直排在后面。在这一局里，这要多走三步。",
  ],
  plainH: ["h", "h"],
  doubledH: ["2 × h", "2 × h"],
  astarMemory: [
    "A* works on the cube too, but it stores about 13 cubes for each that it expands. With a weak h, memory runs out in a second. That is why IDA* exists: it repeats work, and keeps only a path.",
    "A* 也能解魔方，但它每扩展一个状态就要存下约 13 个。h 很弱时，内存一秒钟就会用完。这正是 IDA* 存在的理由：它宁可重复工作，也只保存一条路径。",
  ],
  patterns: [
    "A pruning table for some of the pieces is called a pattern database. Cut the 20 pieces into five groups of four, and tabulate the moves that each group needs alone. The largest of the five is admissible. Their sum is not, since one turn can help several groups. Compare the nodes.",
    "只针对一部分块的剪枝表称为模式数据库。把 20 个块分成五组、每组四个，分别记下每组单独复原所需的步数。五个数中的最大值是可采纳的；它们的和却不是，因为一次转动可以同时帮到好几组。比较一下节点数。",
  ],
  stickersH: ["Count stickers", "数色块"],
  patternsH: ["Pattern databases", "模式数据库"],
  consistent: [
    "A good h is also consistent: no move lowers it by more than 1. Then A* never has to expand a state twice.",
    "好的 h 还应当是一致的：任何一步都不会让它减少超过 1。这样 A* 就不必重复扩展任何状态。",
  ],
  lab: [
    "Now write your own. Run the example as it is. Then load “A bold guess”, run it, and let Check catch it.",
    "现在轮到你来写。先直接运行示例，再载入“大胆的估计”，运行它，然后让“检查”抓住它的错。",
  ],
  cubeLab: ["Cube", "魔方"],
  gapLab: ["Gap", "空位接龙"],
  homework: [
    "Last, a task that marks itself. A hint: a turn moves four corners and four edges, and brings each at most one move nearer to its home.",
    "最后是一道自动批改的题。提示：一次转动移动四个角块和四个棱块，每个块最多离家近一步。",
  ],
} as const satisfies Section;
