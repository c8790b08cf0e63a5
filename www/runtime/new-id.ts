/** A random name. `crypto.randomUUID` is missing on pages served over plain http. */
export const newId = () => Math.random().toString(36).slice(2).padEnd(11, "0");
