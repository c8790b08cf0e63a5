import { useOnDemand } from "../../ui/on-demand.js";
import type { Textbook } from "../puzzle-adapter.js";

const loadLab = () => import("./lab.js");

/** A page whose figures do not include the lab never loads it. */
export function LazyLab({ textbook }: { textbook: Textbook }) {
  const loaded = useOnDemand(loadLab);
  return loaded && <loaded.Lab textbook={textbook} />;
}
