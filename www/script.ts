/** Defines both elements. Built alone, this is dist/fewest.js, which exports nothing. */

import { cube } from "./cube/puzzle.js";
import { gap } from "./gap/puzzle.js";
import { withTeaching } from "./teach/with-teaching.js";
import { defineElement } from "./ui/element.js";

defineElement(withTeaching(cube));
defineElement(withTeaching(gap));
