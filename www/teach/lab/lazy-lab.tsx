/** Downloads the lab when it is first shown, so that pages with other figures do not pay for it. */

import { onDemand } from "../../ui/on-demand.js";

export const LazyLab = onDemand(async () => (await import("./lab.js")).Lab);
