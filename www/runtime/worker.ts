/** A worker's whole script. */

import { serve } from "./serve.js";

const hear = serve((message) => postMessage(message));

self.onmessage = ({ data }) => hear(data);
