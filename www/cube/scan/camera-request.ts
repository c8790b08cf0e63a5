/** Remembers that a person has asked for the camera, until the scanner has loaded and can start it. */

import type { Store } from "../../state/store.js";
import type { Cube } from "../game.js";

const asking = new WeakSet<Store<Cube>>();

/** A tap lets the next scanner that is drawn start the camera, and no later one. */
export const askForCamera = (store: Store<Cube>) => asking.add(store);
export const cameraAsked = (store: Store<Cube>) => asking.delete(store);
