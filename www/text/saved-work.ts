import type { Section } from "./say.js";

/** What the lab and the contest page say about saved work. */
export const savedWorkText = {
  open: ["Open", "打开"],
  delete: ["Delete", "删除"],
  undoDelete: ["Undo delete", "撤销删除"],
  showMore: ["Show more", "显示更多"],
  backup: [
    "On Fewest's own site, sheets and code are also in the file from “Save all to a file”, under “Recent puzzles” on the solver page.",
    "在 Fewest 网站上，求解页面“最近的题目”里的“全部保存到文件”也会保存这些记录和代码。",
  ],
  stillLoading: [
    "Your saved work is still being read. You can start now, and both will be kept.",
    "正在读取你保存的内容。你可以现在就开始，两份都会保留。",
  ],
  notSaving: [
    "This browser is not storing your work: its storage is full or switched off. You can go on, but copy your work before you close this tab.",
    "浏览器没有保存你的内容：存储空间已满或被禁用。你可以继续，但请在关闭这个标签页之前先复制。",
  ],
} as const satisfies Section;
