import { studyText as text } from "../../text/study.js";
import { useHost } from "../../ui/host.js";

/** The guide is a page of the site, so an element on another site has no link to it. */
export function GuideLink() {
  const { root, say } = useHost();
  return (
    root.host.closest("[data-restores-work]") && (
      <a class="button quiet" href="./guide.html" target="_blank" rel="noopener">
        {say(text.guide)}
      </a>
    )
  );
}
