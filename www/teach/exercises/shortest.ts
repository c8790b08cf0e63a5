/** Marks `exercise="shortest"`, in which the student must reach the goal in the fewest moves. */

import { exerciseText as text } from "../../text/exercise.js";
import type { Feedback, Progress } from "./exercise.js";

export function judgeShortest({ made, best, left, leftIfRepeated }: Progress): Feedback {
  const values = { best, left, made };
  if (best === Infinity) return { phrase: text.unsolvable, isWrong: true };
  if (left === Infinity) return { phrase: text.lost, isWrong: true, passed: false };
  const isWrong = made + left > best;
  if (left === 0) {
    const phrase = isWrong ? text.solvedSlowly : text.solvedBest;
    return { phrase, values, isWrong, passed: !isWrong };
  }
  if (!isWrong) return { phrase: text.onTrack, values };
  // The last quarter turn may be the first half of a half turn that is on a shortest path.
  if (made + leftIfRepeated <= best) return { phrase: text.halfway };
  const total = made + Math.min(left, leftIfRepeated);
  return { phrase: text.detour, values: { total, best }, isWrong };
}
