/** The ways into a scan. The scanner itself is loaded only when one is taken. */

import { useLayoutEffect, useState } from "preact/hooks";
import { loadOnDemand } from "../../runtime/on-demand.js";
import type { Store } from "../../state/store.js";
import { cubeEditorText as text } from "../../text/cube.js";
import { Button, FileButton } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import type { Cube } from "../game.js";
import { startScan } from "./actions.js";

export const loadScanner = () => import("./scanner.js");

const asking = new WeakSet<Store<Cube>>();

/** A tap lets the next scanner that is drawn start the camera, and no later one. */
export const askForCamera = (store: Store<Cube>) => asking.add(store);
export const cameraAsked = (store: Store<Cube>) => asking.delete(store);

export function ScanButton() {
  const { store, say } = useHost<Cube>();
  function scan(): void {
    askForCamera(store);
    store.act(startScan);
  }
  return (
    <Button icon="camera" press={scan}>
      {say(text.scanMine)}
    </Button>
  );
}

/** Photographs can be chosen here, or dropped or pasted anywhere in the element. */
export function Photos() {
  const { store, say, root } = useHost<Cube>();
  const [report, setReport] = useState({ isBusy: false, missed: 0 });

  async function open(files: File[]): Promise<void> {
    setReport({ isBusy: true, missed: 0 });
    const added = loadOnDemand(loadScanner).then(({ addPhotos }) => addPhotos(store, files));
    setReport({ isBusy: false, missed: (await added.catch((error) => store.fail(error))) ?? 0 });
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    function receive(event: Event): void {
      const data = (event as DragEvent).dataTransfer ?? (event as ClipboardEvent).clipboardData;
      const isImage = ({ type }: { type: string }) => type.startsWith("image/");
      if (![...(data?.items ?? [])].some(isImage)) return;
      event.preventDefault();
      if (event.type !== "dragover") open([...(data?.files ?? [])].filter(isImage));
    }
    for (const type of ["dragover", "drop", "paste"])
      root.addEventListener(type, receive, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <FileButton icon="photo" look="" accept="image/*" multiple open={open}>
        {say(text.photos)}
      </FileButton>
      <p class="note photo-report" role="status">
        {report.isBusy
          ? say(text.readingPhotos)
          : report.missed > 0 && say(text.noFace, { n: report.missed })}
      </p>
    </>
  );
}
