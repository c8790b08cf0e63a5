import type { Section } from "./say.js";

/** The header and footer of every page of the site. */
export const siteText = {
  navigation: ["Site", "网站导航"],
  cube: ["Cube", "魔方"],
  gap: ["Gap", "空位接龙"],
  lesson: ["Lesson", "课程"],
  contest: ["Contest", "竞赛"],
  language: ["Language", "语言"],
  browserLanguage: ["Browser's language", "跟随浏览器"],
  english: ["English", "English"],
  chinese: ["简体中文", "简体中文"],
  theme: ["Theme", "主题"],
  autoTheme: ["Device's theme", "跟随设备"],
  light: ["Light", "浅色"],
  dark: ["Dark", "深色"],
  privacy: [
    "Everything runs on your device, offline too. Nothing is sent anywhere.",
    "一切都在你的设备上运行，离线也能用，不会发送任何数据。",
  ],
} satisfies Section;
