/** Simulated tabs of one browser, sharing a database that a test can slow down or make fail. */

import "fake-indexeddb/auto";
import { state } from "./state.js";

export const EXAMPLES = {
  cube: { cube: "F' R U2" },
  gap: { layout: "23 33 41 / 42 31 12 / 32 22 21 / 11 43 13" },
};

export function memoryStorage(entries = {}) {
  const texts = new Map(Object.entries(entries));
  return {
    keys: () => [...texts.keys()],
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => void (text === null ? texts.delete(key) : texts.set(key, text)),
  };
}

let browsers = 0;

export class Browser {
  database = state.openDatabase(`test ${++browsers}`);
  siteStorage = memoryStorage();
  /** While this is set, every request fails. */
  isFailing = false;
  #gate = Promise.resolve();
  #openGate = () => {};

  /** Keeps every request waiting until `release`. */
  hold() {
    this.release();
    this.#gate = new Promise((resolve) => {
      this.#openGate = resolve;
    });
  }

  release() {
    this.#openGate();
  }

  /** One page's view of the database. Once the page is gone, its waiting requests fail. */
  connect(page = {}) {
    const request =
      (name) =>
      async (...args) => {
        await this.#gate;
        if (this.isFailing || page.isClosed) throw new DOMException("Full", "QuotaExceededError");
        return this.database[name](...args);
      };
    return Object.fromEntries(Object.keys(this.database).map((name) => [name, request(name)]));
  }

  /** The records as a page without a puzzle sees them. */
  records() {
    return new state.Records(this.connect(), new state.Journal(memoryStorage(), this.siteStorage));
  }

  /** Starts to load a tab. `tab.opened` resolves when it shows what it was asked for. */
  async startTab(puzzle, fragment = "", tabStorage = memoryStorage(), isReload = false) {
    const tab = new Tab(this, puzzle, tabStorage);
    await tab.store.loadModule();
    tab.opened = tab.session.open({ link: state.readLink(fragment).link, isReload });
    return tab;
  }

  async openTab(...args) {
    const tab = await this.startTab(...args);
    await tab.opened;
    await tab.settled();
    return tab;
  }

  /** A store for each stored game, as a new tab would open it. */
  async storedGames(puzzle) {
    const stores = [];
    for (const { id } of await this.database.list(puzzle)) {
      const store = new state.Store(state.MODELS[puzzle]);
      store.configure({ editable: "" });
      await store.loadModule();
      store.open((await this.database.read(id)).content);
      stores.push(store);
    }
    return stores;
  }
}

class Tab {
  constructor(browser, puzzle, tabStorage) {
    Object.assign(this, { browser, puzzle, tabStorage });
    const ownStorage = {
      ...tabStorage,
      set: (key, text) => this.isClosed || tabStorage.set(key, text),
    };
    this.journal = new state.Journal(ownStorage, browser.siteStorage);
    this.records = new state.Records(browser.connect(this), this.journal);
    this.store = new state.Store(state.MODELS[puzzle]);
    this.store.configure({ editable: "" });
    this.session = new state.Session(this.store, this.records, ownStorage, EXAMPLES[puzzle]);
  }

  get address() {
    return state.fragmentOf(this.store.scene);
  }

  async settled() {
    while (this.store.solver.searching) await new Promise(setImmediate);
    await this.session.settled();
  }

  /** The writes that are still waiting are lost. */
  close() {
    this.store.stopAll();
    this.journal.handOver();
    this.journal.write = () => {};
    this.isClosed = true;
  }

  /** Like a real reload, it may lose the browser's history state. */
  startReload() {
    this.close();
    return this.browser.startTab(this.puzzle, this.address, this.tabStorage, true);
  }

  async reload() {
    const tab = await this.startReload();
    await tab.opened;
    await tab.settled();
    return tab;
  }

  async go(destination) {
    const link = typeof destination === "string" && state.readLink(destination).link;
    await this.session.open(link ? { link } : destination);
    await this.settled();
  }
}
