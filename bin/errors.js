/** The command's exit statuses, and its own errors, which have the shape of the library's. */

/** An answer, which may be "no solution". */
export const ANSWERED = 0;
/** A limit was hit before there was an answer. */
export const UNKNOWN = 1;
export const FAILED = 2;

/** @type {Record<string, string>} */
const REASONS = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/**
 * @param {string} code
 * @param {string} message
 * @param {object} [details]
 */
export const commandError = (code, message, details = {}) =>
  Object.assign(new Error(message), { code, details });

/** @param {string} message */
export const usageError = (message) => commandError("usage", `${message} See fewest --help.`);

/** @param {unknown} error from the file system */
export function reasonOf(error) {
  const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
  return REASONS[code] ?? message;
}

/** @param {unknown} error */
export function fieldsOf(error) {
  const {
    code,
    message,
    details = {},
    where = null,
  } = /** @type {import("fewest").FewestError} */ (error);
  return { code, message, details, where };
}
