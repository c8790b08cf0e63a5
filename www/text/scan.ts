import type { Phrase, Section } from "./say.js";

/** What the scanner says. */
export const scanText = {
  asking: [
    "Allow the camera if the browser asks. No picture is stored or sent.",
    "浏览器询问时请允许使用摄像头。画面不会被保存或发送。",
  ],
  cameraOff: ["The camera is off.", "摄像头已关闭。"],
  startCamera: ["Start the camera", "打开摄像头"],
  switchCamera: ["Switch camera", "切换摄像头"],
  liveView: ["The camera's view", "摄像头画面"],
  takeFace: ["Take this face", "拍下这一面"],
  taken: ["{n} of 6 faces", "已有 {n} 面，共 6 面"],
  missing: ["Centres to go:", "还差这些中心块："],
  read: [
    "This is your cube. Tap any sticker that differs.",
    "这就是你的魔方。如有色块不同，点一下即可改正。",
  ],
  unsure: [
    "Check the {n} {n|sticker|stickers} marked ×, and tap any that differs.",
    "请核对标有 × 的 {n} 个色块，不同的点一下即可改正。",
  ],
  notACube: [
    "As it stands, no turns can solve this cube. See below.",
    "照现在这样，这个魔方无法复原。请看下面的说明。",
  ],
  mirrorQuestion: [
    "Hold your cube with {up} on top and {front} facing you. Which colour is the centre on the right?",
    "请让魔方{up}朝上、{front}朝前。右侧面的中心块是什么颜色？",
  ],
  mirrorReason: [
    "The pictures may be mirrored, as front cameras often save them.",
    "照片可能是镜像的，前置摄像头常常这样保存。",
  ],
  solve: ["Solve", "求解"],
  retake: ["Retake", "重拍"],
  retakeFace: ["Retake the {colour} face", "重拍{colour}面"],
} satisfies Section;

const nextSide: Phrase = ["Turn the cube to its next side.", "把魔方转到下一个侧面。"];

/**
 * What to do next, indexed by the number of faces taken. Any order works, but this one lets the
 * scanner tell which way up each face is even on a nearly solved cube.
 */
export const turnAdvice: Phrase[] = [
  ["Hold any face still before the camera.", "把任意一面对着摄像头，拿稳。"],
  nextSide,
  nextSide,
  nextSide,
  ["Tip the top towards the camera.", "把顶面翻向摄像头。"],
  ["Now show the opposite face.", "再对准相对的那一面。"],
];

/** Why there is no picture from the camera. */
export const cameraFailures = {
  refused: [
    "The camera was not allowed. Allow it in the browser's settings for this site, or use one of the ways below.",
    "没有获得摄像头权限。可以在浏览器的网站设置里允许，或者改用下面的方式。",
  ],
  framed: [
    "The camera is not allowed in this frame. Open the page on its own, or use one of the ways below.",
    "这个嵌入框不能使用摄像头。请单独打开本页，或者改用下面的方式。",
  ],
  none: ["No camera was found. Use one of the ways below.", "没有找到摄像头，请改用下面的方式。"],
  busy: [
    "The camera is in use by another program, or has stopped. Try again, or use one of the ways below.",
    "摄像头正被其他程序占用，或已停止。请重试，或者改用下面的方式。",
  ],
  insecure: [
    "Browsers give the camera only to pages on https. Use one of the ways below.",
    "浏览器只允许 https 页面使用摄像头，请改用下面的方式。",
  ],
} satisfies Section;
