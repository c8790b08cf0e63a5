/** The entry of the worker's script. */

import { serve } from "./serve.js";

const handle = serve((message) => postMessage(message));

addEventListener("message", ({ data }) => handle(data));
