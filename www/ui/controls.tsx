/** Buttons and fields, for the elements and the site. */

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { elementText } from "../text/element.js";
import type { Say } from "../text/say.js";
import { icons } from "./icons.js";

export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

/** Converts a condition for an ARIA attribute that should be left out when it is false. */
export const when = (condition: unknown) => (condition ? true : undefined);

export const Icon = ({ name }: { name: keyof typeof icons }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={icons[name]} />
  </svg>
);

interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon" | "class" | "onClick"> {
  onPress(click: MouseEvent): unknown;
  icon?: keyof typeof icons;
  /** The name of a button that has only an icon, for screen readers and the tooltip. */
  label?: string;
  /** Extra class names, such as `primary` or `quiet`. */
  variant?: string | false;
  /** Disables the button through ARIA, so that it keeps the focus if it has it. */
  isDisabled?: boolean;
  /** Whether both taps of a double tap count. By default the second is ignored. */
  repeats?: boolean;
}

export const Button = ({
  onPress,
  icon,
  label,
  variant,
  isDisabled,
  repeats,
  children,
  ...rest
}: ButtonProps) => (
  <button
    type="button"
    part="button"
    // Without this, Safari does not focus a button that is clicked, and the keys stop working.
    tabIndex={0}
    class={classes("button", label && "icon-only", variant)}
    {...(label && { "aria-label": label, title: label })}
    aria-disabled={when(isDisabled)}
    data-once={when(!repeats)}
    onClick={(click) => isDisabled || onPress(click)}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

/**
 * Returns a capturing click listener that ignores the second tap of a double tap on a button. That
 * tap could otherwise land on a new button that the first one brought up.
 */
export function useSingleTaps() {
  const wasSingleUse = useRef(false);
  return (click: MouseEvent) => {
    if (click.detail > 1 && wasSingleUse.current) {
      click.stopPropagation();
      click.preventDefault();
    } else wasSingleUse.current = (click.target as Element).closest("[data-once]") !== null;
  };
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, label: string])[];
  choose(value: Value): unknown;
}

export const Select = <Value extends string>({
  label,
  value,
  choices,
  choose,
  ...rest
}: ChoiceProps<Value> & { id?: string }) => (
  <select
    class="field"
    aria-label={label}
    title={label}
    value={value}
    onChange={({ currentTarget }) => choose(currentTarget.value as Value)}
    {...rest}
  >
    {choices.map(([each, text]) => (
      <option key={each} value={each}>
        {text}
      </option>
    ))}
  </select>
);

/** A row of buttons of which one is pressed. */
export const Segments = <Value extends string>({
  label,
  value,
  choices,
  choose,
  ...rest
}: ChoiceProps<Value> & { part?: string }) => (
  <div class="segments" role="group" aria-label={label} {...rest}>
    {choices.map(([each, text]) => (
      <Button
        key={each}
        aria-pressed={each === value}
        onPress={() => each === value || choose(each)}
      >
        {text}
      </Button>
    ))}
  </div>
);

export const Toggle = (props: { label: string; on: boolean; change(on: boolean): unknown }) => (
  <label class="toggle">
    <input
      type="checkbox"
      tabIndex={0}
      checked={props.on}
      onChange={({ currentTarget }) => props.change(currentTarget.checked)}
    />
    {props.label}
  </label>
);

/** A section that the person can open and close. */
export const Disclosure = (props: {
  label: string;
  onToggle?(isOpen: boolean): void;
  children: ComponentChildren;
}) => (
  <details onToggle={({ currentTarget }) => props.onToggle?.(currentTarget.open)}>
    <summary tabIndex={0}>{props.label}</summary>
    {props.children}
  </details>
);

/** The numbers of a short menu, with the current one added if an attribute or a link set another. */
export const withCurrent = (offered: readonly number[], current: number) =>
  [...new Set([...offered, current])].sort((one, other) => one - other);

export const Labelled = ({ label, children }: { label: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control
  <label class="option">
    <span class="label">{label}</span>
    {children}
  </label>
);

/**
 * Reserves the height of the longest of `texts`, so that nothing below moves when the text changes.
 */
export const Steady = ({ texts, children }: { texts: string[]; children: ComponentChildren }) => (
  <div class="steady">
    {children}
    {[...new Set(texts)].map((text) => (
      <p key={text} data-room={text} aria-hidden="true" />
    ))}
  </div>
);

/** An error message for the field that names this `id` in its `aria-describedby`. */
export const Complaint = ({ id, words }: { id: string; words: string | false }) =>
  words && (
    <p id={id} class="note danger" role="alert">
      {words}
    </p>
  );

/** The key code of a key press that an input method, such as Pinyin, has already handled. */
const INPUT_METHOD_KEY_CODE = 229;

/**
 * Whether Enter was pressed, and not just to confirm text in an input method. Safari has already
 * cleared `isComposing` when it reports that Enter, so the key code is checked too.
 */
export const isEnter = ({ key, isComposing, keyCode }: KeyboardEvent) =>
  key === "Enter" && !isComposing && keyCode !== INPUT_METHOD_KEY_CODE;

/** Props for a field that holds puzzle notation, which browsers must not correct or autofill. */
export const VERBATIM = {
  class: "field code",
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
} as const;

interface FileButtonProps extends Omit<ButtonProps, "onPress"> {
  open(files: File[]): unknown;
  accept?: string;
  multiple?: boolean;
}

export function FileButton({ open, accept, multiple, ...rest }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) open([...input.files]);
    input.value = "";
  }
  return (
    <>
      <Button variant="quiet" onPress={() => picker.current?.click()} {...rest} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={choose}
      />
    </>
  );
}

/** Copies text to the clipboard, and returns whether the browser allowed it. */
export async function copyText(text: string, { currentTarget }: Event): Promise<boolean> {
  const button = currentTarget as HTMLElement;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages on plain http, and frames without the permission, can copy only with `execCommand`.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.className = "unseen";
    button.after(field);
    field.select();
    const copied = button.ownerDocument.execCommand("copy");
    field.remove();
    button.focus();
    return copied;
  }
}

/** A button that copies `text`, and then says "Copied" until the text changes. */
export function CopyButton({
  text,
  say,
  ...rest
}: Omit<ButtonProps, "onPress"> & { text: string; say: Say }) {
  const [outcome, setOutcome] = useState<{ text: string; allowed: boolean } | null>(null);
  const copy = async (click: Event) => setOutcome({ text, allowed: await copyText(text, click) });
  return (
    <>
      <Button icon="copy" variant="quiet" onPress={copy} {...rest} />
      <span class="note" role="status">
        {outcome?.text === text &&
          say(outcome.allowed ? elementText.copied : elementText.copyRefused)}
      </span>
    </>
  );
}
