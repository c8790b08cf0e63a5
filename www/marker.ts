/** What `fewest mark` uses of the front end, as `#marker`. It is not part of the public interface. */

export type { HandIn } from "./teach/homework/hand-in.js";
export { type HomeworkMark, type Marker, markerFor, readHandIn } from "./teach/homework/mark.js";
export {
  MAX_MEMORY_MB,
  MIN_MEMORY_MB,
  MissingGlobal,
  OutOfMemory,
  QuickJsSandbox,
} from "./teach/homework/quickjs-sandbox.js";
