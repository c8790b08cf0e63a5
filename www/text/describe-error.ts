import type { ErrorCode, ErrorFields } from "../runtime/errors.js";
import { chineseErrors } from "./errors.js";
import type { Language } from "./say.js";

/** Returns an error's message in the reader's language. The error itself carries the English. */
export function describeError(language: Language, { code, message, details }: ErrorFields): string {
  if (language !== "zh" || !Object.hasOwn(chineseErrors, code)) return message;
  // Any error may carry these details, which say where it lies or which options are involved.
  const { option, case: number, line, column, face, sticker, conflicts_with, needs } = details;
  return [
    option === "goal" && !code.endsWith("_option") && "目标：",
    number && `第 ${number} 组数据，`,
    line && `第 ${line} 行第 ${column} 列：`,
    chineseErrors[code as ErrorCode](details as never),
    sticker && `请检查 ${face} 面的第 ${sticker} 个色块。`,
    conflicts_with && `它与选项 ${conflicts_with} 冲突。`,
    needs && `它需要选项 ${needs}。`,
  ]
    .filter(Boolean)
    .join("");
}
