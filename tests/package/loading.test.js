/** `init()` in surroundings that are neither a browser nor plain Node. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** A solution's moves, or the error of `init()`, in a new process that first runs `setUp`. */
function outcomeAfter(setUp) {
  const script = `
    const { init, solve_cube } = await import("fewest");
    const { stdout } = process;
    ${setUp};
    const outcome = await init().then(
      () => solve_cube("R U").moves,
      ({ code, message }) => ({ code, message }),
    );
    stdout.write(JSON.stringify(outcome));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

test("it works under a partial DOM", () => {
  const linkedom = `
    const { window, document } = (await import("linkedom")).parseHTML("<html></html>");
    Object.assign(globalThis, { window, document })`;
  assert.deepEqual(outcomeAfter(linkedom), ["U'", "R'"]);
  assert.deepEqual(outcomeAfter("globalThis.document = {}"), ["U'", "R'"]);
});

test("SIMD is blamed only when the module does not compile", () => {
  const refused = outcomeAfter(
    `WebAssembly.Module = function () { throw new WebAssembly.CompileError("opcode 0xfd"); }`,
  );
  assert.equal(refused.code, "wasm_unavailable");
  assert.match(refused.message, /SIMD/);

  const other = outcomeAfter("delete WebAssembly.Instance");
  assert.equal(other.code, "load_failed");
  assert.match(other.message, /Instance/);
  assert.doesNotMatch(other.message, /SIMD/);
});
