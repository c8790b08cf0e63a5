import type { Section } from "./say.js";

/** The choices for saving a picture. */
export const pictureText = {
  board: ["This board", "当前盘面"],
  strip: ["All steps", "全部步骤"],
  animation: ["Animation", "动画"],
  figure: ["This figure", "此图"],
  saveAs: ["{subject} as {format}", "{subject}，存为 {format}"],
  drawing: ["Drawing: {percent}%", "正在绘制：{percent}%"],
  tooLong: [
    "Only up to {n} moves can be saved as steps or as an animation.",
    "最多只能把 {n} 步存为步骤图或动画。",
  ],
  failed: [
    "The browser could not make this picture. Try SVG.",
    "浏览器无法生成这张图片，请试试 SVG。",
  ],
} satisfies Section;
