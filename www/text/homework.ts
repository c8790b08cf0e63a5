import type { Section } from "./say.js";

/** Handing in an exercise. */
export const homeworkText = {
  handIn: ["Hand in your work", "提交作业"],
  name: ["Your name or student number", "你的姓名或学号"],
  download: ["Download hand-in file", "下载作业文件"],
  holdsCode: [
    "The file holds the task and the code that is in the editor now. Give it to your teacher.",
    "文件里有题目和编辑器中现在的代码。请把它交给老师。",
  ],
  holdsMoves: [
    "The file holds the task and your moves so far. Give it to your teacher.",
    "文件里有题目和你到目前为止走的步。请把它交给老师。",
  ],
  noMoves: [
    "You have no moves of your own yet, so the file would hold only the task.",
    "你还没有自己走的步，文件里将只有题目。",
  ],
} as const satisfies Section;
