/**
 * Records that a person has just pressed a button that starts the camera. A scan that comes back
 * through a reload or Undo has no such request, and so leaves the camera off.
 */

const requests = new WeakSet<object>();

export const requestCamera = (store: object) => requests.add(store);

/** Returns whether there was a request, and clears it. */
export const takeCameraRequest = (store: object) => requests.delete(store);
