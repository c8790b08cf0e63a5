/** The panels about proofs, which are loaded when they are first shown. */

import { onDemand } from "../../ui/on-demand.js";

export const Proof = onDemand(async () => (await import("./panel.js")).Proof);

export const SavedTables = onDemand(async () => (await import("./panel.js")).SavedTables);
