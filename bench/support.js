/**
 * Imports a helper of the tests. They have no types, so the type checker must not follow the import.
 * @param {string} name
 */
export const support = (name) => import(`../tests/support/${name}.js`);
