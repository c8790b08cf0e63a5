import { useLoaded } from "../../ui/hooks.js";
import type { Textbook } from "../puzzle-adapter.js";

const loadLab = () => import("./lab.js");

/** A page whose figures do not include the lab never loads it. */
export function LazyLab({ textbook }: { textbook: Textbook }) {
  const loaded = useLoaded(loadLab);
  return loaded && <loaded.Lab textbook={textbook} />;
}
