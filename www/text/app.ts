import type { Section } from "./say.js";

/** The solver page, and the bare page that other sites show in an iframe. */
export const appText = {
  cubeTitle: ["Rubik's cube in the fewest moves", "用最少的步数还原魔方"],
  gapTitle: ["Gap patience in the fewest moves", "用最少的步数解空位接龙"],
  share: ["Copy link", "复制链接"],
  linkCopied: [
    "Link copied. It holds the puzzle, the moves and the step.",
    "链接已复制，其中包含题目、步骤和当前进度。",
  ],
  copyByHand: ["Copy the link from the address bar.", "请从地址栏复制链接。"],
  nothingToShare: [
    "Finish the entry first: there is no puzzle to share yet.",
    "请先完成输入：现在还没有可以分享的题目。",
  ],
  embed: ["Embed", "嵌入"],
  embedTitle: ["Put this puzzle on your page", "把这道题放到你的网页上"],
  scriptSnippet: ["With a script tag", "使用 script 标签"],
  frameSnippet: ["For sites that strip scripts", "适用于会过滤脚本的网站"],
  copy: ["Copy", "复制"],
  close: ["Close", "关闭"],
  frameTitle: ["Puzzle from Fewest", "来自 Fewest 的谜题"],

  cutShort: [
    "This link seems to be cut short, so the puzzle may not be the one that was shared. Check it, or ask for the link again.",
    "这个链接似乎不完整，题目可能与分享的不同。请核对，或者重新索取链接。",
  ],
  noPuzzle: [
    "This link holds no puzzle. It may have been cut short.",
    "这个链接里没有题目，可能被截断了。",
  ],
  newerLink: [
    "This link comes from a newer release. Reload the page while online.",
    "这个链接来自更新的版本，请联网后刷新页面。",
  ],
  tooLong: [
    "A link can hold {limit} characters, and this one needs more.",
    "链接最多容纳 {limit} 个字符，这个链接超出了上限。",
  ],
  notSaved: [
    "This browser is not storing your entry or your games: its storage is full or switched off. You can go on, and save them to a file under Recent puzzles.",
    "浏览器没有保存你的输入和对局：存储空间已满或被禁用。你可以继续使用，并在“最近的题目”里把它们保存到文件。",
  ],
  notLoaded: [
    "This puzzle could not be loaded. Check the connection and reload.",
    "无法加载这个谜题，请检查网络后刷新。",
  ],
  recent: ["Recent puzzles", "最近的题目"],

  cubeRealTitle: ["With a real cube", "手里有魔方"],
  cubeReal: [
    "Scan it with the camera, enter its colours, or paste a scramble under Edit. Press Solve, hold the cube as the picture says, and take one move a tap.",
    "用摄像头扫描、照着魔方填上颜色，或者在“编辑”里粘贴打乱公式。按“求解”，照图拿好魔方，每点一下走一步。",
  ],
  cubeProofTitle: ["What is proved", "证明了什么"],
  cubeProof: [
    "Every cube can be solved in 20 moves, and most need 18. You get an answer at once, with the number of moves that is certainly needed. It is called shortest only when the two meet.",
    "任何魔方都能在 20 步内还原，大多数需要 18 步。你会立刻得到一个解法，以及至少需要的步数。只有两者相等时，才称它为最短。",
  ],
  gapRulesTitle: ["How Gap is played", "空位接龙（Gap）的规则"],
  gapRules: [
    "The aces start the rows and leave four gaps. Fill a gap with the card that follows its left neighbour in the same suit. Nothing follows a top card or another gap. You win when each row holds its suit in order.",
    "四张 A 移到各行开头，留下四个空位。空位只能放入与左邻同花色、点数大一的牌；最大的牌或空位的右边不能放牌。每行都按顺序排好本行的花色就获胜。",
  ],
  montanaRulesTitle: ["Montana", "蒙大拿（Montana）"],
  montanaRules: [
    "Also sold as Gaps and Addiction. The aces are put away, and a gap at the start of a row takes any 2, so any suit may end up in any row. Far more deals can be won.",
    "也叫 Gaps 或 Addiction。四张 A 被拿走，行首的空位可以放任意一张 2，所以任何花色都可以排在任何一行，能赢的牌局也多得多。",
  ],
} satisfies Section;
