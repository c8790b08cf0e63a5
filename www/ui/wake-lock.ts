/** Keeps the screen on while someone's hands are busy with a real cube or real cards. */

const IDLE_MS = 5 * 60_000;

export class ScreenWake {
  #lock: Promise<WakeLockSentinel | null> | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Keeps the screen on for a few more minutes. Does nothing where the browser refuses. */
  extend(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.release(), IDLE_MS);
    this.#lock = (this.#lock ?? Promise.resolve(null))
      // The browser takes the lock back whenever the tab is hidden.
      .then((lock) => (lock && !lock.released ? lock : navigator.wakeLock.request("screen")))
      .catch(() => null);
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#lock?.then((lock) => lock?.release()).catch(() => {});
    this.#lock = null;
  }
}
