/** Wraps a student's code for either sandbox: the page's, or the one in which homework is marked. */

/**
 * The student's code, wrapped in a function. Its first statement passes `register` a function that
 * looks up `h`, which works whether `h` is declared with `function`, `const` or `let`.
 */
export type StudentCode = (register: (lookUp: () => unknown) => void) => void;

/** Gives a script that declares the `StudentCode` named `studentCode`. It adds one line above the code. */
export const wrapCode = (code: string) =>
  `function studentCode() { arguments[0](() => typeof h === "undefined" ? null : h);\n${code}\n}`;

/** Runs the code, and gives what it has named `h`. */
export function findHeuristic(studentCode: StudentCode): unknown {
  let lookUp: () => unknown = () => null;
  studentCode((given) => {
    lookUp = given;
  });
  return lookUp();
}

/** Finds the first of these lines of the wrapped code that is the student's, and gives its editor line. */
export function studentLine(lines: number[], code: string): number | null {
  const line = lines.find((each) => each > 1);
  // An unclosed bracket is reported after the student's last line, so the number is capped.
  return line ? Math.min(line - 1, code.trimEnd().split("\n").length) : null;
}
