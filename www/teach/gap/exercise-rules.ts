/** How Gap's exercises that are done by hand are marked. */

import { exerciseText as text } from "../../text/exercise.js";
import { judgeShortest } from "../exercises/shortest.js";

export const gapExercises = { shortest: { task: text.winTask, judge: judgeShortest } };
