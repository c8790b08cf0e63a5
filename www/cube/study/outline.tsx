/**
 * Groups the list of moves by a method's stages and algorithms, or by an author's brackets and
 * comments.
 */

import type { ComponentChild } from "preact";
import { core } from "../../runtime/client.js";
import type { AlgorithmName } from "../../runtime/types.js";
import { memo } from "../../state/helpers.js";
import type { Say } from "../../text/say.js";
import { algorithmNames, stageNames, studyText as text } from "../../text/study.js";
import type { Host } from "../../ui/host.js";
import { type Cube, reconstructionIn } from "../model.js";
import { type PlacedStage, type Stretch, stagesOf } from "./stages.js";

/**
 * A label in the list of moves. A group spans some moves, and a title or comment stands between
 * two.
 */
export interface Heading extends Stretch {
  kind: "group" | "title" | "comment";
  words: string;
}

export const algorithmName = (name: string, say: Say) => say(algorithmNames[name as AlgorithmName]);

export function stageTitle({ name, count }: PlacedStage, say: Say): string {
  const title = say(stageNames[name]);
  return count.of > 1 ? say(text.repeatedStage, { title, ...count }) : title;
}

const remarksIn = memo((moves: string) => core().call("read_remarks", moves));

export function headingsOf({ scene, say }: Pick<Host<Cube>, "scene" | "say">): Heading[] {
  if (scene.doc.moves === null) {
    const { moves, cube } = scene.doc.setup;
    return remarksIn(moves ?? reconstructionIn(cube)?.moves ?? "").map(
      ({ start, end, text: words }) => ({
        start,
        end,
        words,
        kind: end > start ? "group" : "comment",
      }),
    );
  }
  return stagesOf(scene).flatMap((stage): Heading[] => [
    { start: stage.start, end: stage.start, kind: "title", words: stageTitle(stage, say) },
    ...stage.algorithms.map(
      ({ name, ...run }): Heading => ({ ...run, kind: "group", words: algorithmName(name, say) }),
    ),
  ]);
}

/** Adds the headings to the list's items, the first of which is the move at step `first`. */
export function outline(host: Host<Cube>, moves: ComponentChild[], first: number) {
  const headings = headingsOf(host);
  const last = first + moves.length;

  function itemsOf(from: number, to: number, outer?: Heading): ComponentChild[] {
    const items: ComponentChild[] = [];
    let at = from;
    const addHeadingsHere = () => {
      for (const [index, { start, end, kind, words }] of headings.entries()) {
        if (start !== at || end !== at) continue;
        items.push(
          <li key={`words ${index}`} class={kind} part="remark">
            {words}
          </li>,
        );
      }
    };
    while (at < to) {
      if (!outer || at > from) addHeadingsHere();
      const group = !outer && headings.find(({ start, end }) => start <= at && at < end);
      const next = group ? Math.min(group.end, to) : at + 1;
      items.push(
        group ? (
          <li key={`group ${at}`} class="group">
            <span part="remark">{group.words}</span>
            <ol>{itemsOf(at, next, group)}</ol>
          </li>
        ) : (
          moves[at - first]
        ),
      );
      at = next;
    }
    if (!outer && to === host.scene.last) addHeadingsHere();
    return items;
  }

  return headings.length > 0 ? itemsOf(first, last) : moves;
}
