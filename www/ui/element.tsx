/** Defines `<fewest-cube>` and `<fewest-gap>`: their attributes, properties, methods and events. */

import { render } from "preact";
import { holdMainWorker } from "../runtime/client.js";
import { flag, SETTINGS } from "../state/attributes.js";
import type { Changes, Texts } from "../state/document.js";
import { eventsBetween, type Snapshot } from "../state/events.js";
import { textsOf } from "../state/model.js";
import { Store, settingNames, setupNames } from "../state/store.js";
import { Frame } from "./frame.js";
import type { Puzzle } from "./puzzle.js";

const camelCase = (attribute: string) =>
  attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

export const attributeNames = ({ model }: Puzzle) => [...setupNames(model), ...settingNames(model)];

/** The nearest `lang`, through shadow roots. */
function langOf(element: Element): string | null {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const isInShadow = host && typeof host === "object";
  return element.closest("[lang]")?.getAttribute("lang") || (isInShadow ? langOf(host) : null);
}

/** Properties also take a layout's rows and a cube result's moves as arrays. */
function asAttribute(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (!Array.isArray(value)) return String(value);
  return value.some(Array.isArray) ? JSON.stringify(value) : value.join(" ");
}

export function writeAttribute(element: Element, name: string, text: string | null): void {
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

const stores = new WeakMap<Element, Store>();

/** An element's store, for the site's own pages. Other pages use the element's properties. */
export const storeOf = (element: Element) => stores.get(element);

/** Does nothing on a server, or where another copy of the script has defined the element. */
export function defineElement(puzzle: Puzzle): void {
  const { model } = puzzle;
  const tag = `fewest-${model.name}`;
  if (typeof customElements === "undefined" || customElements.get(tag)) return;

  class PuzzleElement extends HTMLElement {
    static observedAttributes = attributeNames(puzzle);

    readonly #store = new Store(model);
    readonly #root = this.attachShadow({ mode: "open" });
    /** Attributes are read a moment later, so that several set in a row make one change. */
    #unread: Changes = {};
    /**
     * The attribute that the element is writing itself, whose change it must ignore. A mere flag would
     * not do, since during that write the browser may also report changes that the page has made.
     */
    #reflecting: Changes = {};
    #reflected: Texts = { mode: "solution" };
    #lastSnapshot: Snapshot = { scene: this.#store.scene, step: 0, error: null };
    #disconnect: (() => void) | null = null;

    constructor() {
      super();
      stores.set(this, this.#store);
      this.#store.listeners.add(() => this.#changed());
      this.#store.solver.emit = (name, result) => {
        this.#emit(name, result);
        if (name === "result" && this.#disconnect && this.#store.scene.settings.autoplay)
          this.#store.play();
      };
    }

    connectedCallback(): void {
      // A property set before the script loaded would hide its accessor.
      for (const name of [...PuzzleElement.observedAttributes.map(camelCase), "state"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#queueAttribute("lang", langOf(this));
      this.#flush();
      render(<Frame store={this.#store} puzzle={puzzle} root={this.#root} />, this.#root);
      if (this.#disconnect) return;
      const releaseMainWorker = holdMainWorker();
      const watcher = new (this.ownerDocument.defaultView ?? window).IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && this.#store.loadModule(),
        { rootMargin: "200px" },
      );
      watcher.observe(this);
      this.#disconnect = () => {
        watcher.disconnect();
        this.#store.stopAll();
        render(null, this.#root);
        releaseMainWorker();
      };
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before this runs, and carries on.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#disconnect?.();
        this.#disconnect = null;
      });
    }

    /** Style sheets and observers belong to the document that it has left. */
    adoptedCallback(): void {
      render(null, this.#root);
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (before !== now && now !== this.#reflecting[name])
        this.#queueAttribute(name, name === "lang" ? langOf(this) : now);
    }

    get ready(): Promise<void> {
      return this.#current.loadModule();
    }

    get position(): string | null {
      return this.#current.scene.board?.position ?? null;
    }

    get sequence(): string {
      return textsOf(this.#current.scene.line?.moves ?? []).join(" ");
    }

    get step(): number {
      return this.#current.steps.step;
    }

    set step(step: number) {
      this.seek(step);
    }

    get speed(): number {
      return Number(this.getAttribute("speed") || 1);
    }

    set speed(speed: number | null) {
      writeAttribute(this, "speed", asAttribute(speed));
    }

    get explain(): boolean | string {
      const figures = SETTINGS.explain(this.getAttribute("explain") ?? undefined);
      return figures !== null && (figures || true);
    }

    set explain(value: boolean | string | null) {
      writeAttribute(
        this,
        "explain",
        value === true ? "" : value === false ? null : (value ?? null),
      );
    }

    get state(): string {
      this.#flush();
      return this.#store.save();
    }

    set state(stored: string) {
      this.#flush();
      this.#store.open(stored);
    }

    solve(options?: Record<string, unknown>) {
      return this.#current.solver.solve({ options: options ?? {} });
    }

    /** Gives the element the keyboard focus, as a click on it does. */
    override focus(options?: FocusOptions): void {
      if (this.hasAttribute("tabindex")) super.focus(options);
      else this.#root.querySelector<HTMLElement>(".frame")?.focus(options);
    }

    cancel(): void {
      this.#store.solver.cancel();
    }

    play(): void {
      this.#whenLoaded((store) => (store.figure.takesSteps ? store.figure : store).play());
    }

    pause(): void {
      this.#whenLoaded((store) => store.pause());
    }

    seek(step: number): void {
      if (!Number.isNaN(Number(step))) this.#whenLoaded((store) => store.seek(Number(step)));
    }

    /** The store, with queued attributes applied. Reading this starts loading the WebAssembly. */
    get #current(): Store {
      this.#store.loadModule();
      this.#flush();
      return this.#store;
    }

    #whenLoaded(action: (store: Store) => void): void {
      if (this.#current.loaded) action(this.#store);
      else this.ready.then(() => this.#current.loaded && action(this.#store));
    }

    #queueAttribute(name: string, text: string | null): void {
      this.#unread[name] = text;
      queueMicrotask(() => this.#flush());
    }

    /** Passes the queued attributes to the store. */
    #flush(): void {
      const changes = this.#unread;
      this.#unread = {};
      if (Object.keys(changes).length > 0) this.#store.configure(changes);
    }

    /** After each change in the store: updates attributes, fires events and starts autoplay. */
    #changed(): void {
      const store = this.#store;
      const before = this.#lastSnapshot;
      const { scene, error } = store;
      this.#lastSnapshot = { scene, step: store.steps.step, error };
      this.#reflect({ ...store.settings, ...scene.doc.setup, mode: scene.doc.mode });
      if (!store.loaded && !error) return;
      const events = eventsBetween(before, this.#lastSnapshot);
      for (const [name, detail] of events) this.#emit(name, detail);
      const isNew = !before.scene.settings.autoplay || events[0]?.[0] === "change";
      if (isNew && scene.settings.autoplay && scene.board && store.scene === scene) {
        if (scene.last > 0) store.play();
        else if (scene.mode === "solution" && !store.solver.searching) store.solver.start();
      }
    }

    /** Copies the user's choices to attributes, except those that the page has just set itself. */
    #reflect(wanted: Texts): void {
      for (const name of Object.keys({ ...this.#reflected, ...wanted })) {
        const text = wanted[name] ?? null;
        const isOwn = name !== "lang" && !(name in this.#unread);
        const isImplied = name === "mode" && text === "solution" && !this.hasAttribute(name);
        const isNew = wanted[name] !== this.#reflected[name] && text !== this.getAttribute(name);
        if (!isOwn || isImplied || !isNew) continue;
        this.#reflecting = { [name]: text };
        writeAttribute(this, name, text);
      }
      this.#reflected = wanted;
      this.#reflecting = {};
    }

    #emit(name: string, detail: unknown): void {
      this.dispatchEvent(
        new CustomEvent(`fewest-${name}`, { detail, bubbles: true, composed: true }),
      );
    }
  }

  const readers: Record<string, unknown> = {
    ...SETTINGS,
    ...model.displaySettings,
    ...model.solveOptions,
  };
  for (const name of PuzzleElement.observedAttributes) {
    if (camelCase(name) in PuzzleElement.prototype) continue;
    const isFlag = readers[name] === flag;
    Object.defineProperty(PuzzleElement.prototype, camelCase(name), {
      configurable: true,
      get(this: HTMLElement) {
        const text = this.getAttribute(name);
        return isFlag ? flag(text ?? undefined, name) : text;
      },
      set(this: HTMLElement, value: unknown) {
        writeAttribute(
          this,
          name,
          isFlag ? (value === "" || value ? "" : null) : asAttribute(value),
        );
      },
    });
  }
  customElements.define(tag, PuzzleElement);
}
