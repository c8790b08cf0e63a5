/** Holds a picture of numbered nodes, and lets the left and right arrow keys select among them. */

import type { ComponentChildren } from "preact";
import { arrowKeyStep } from "../../ui/host.js";

interface NodePickerProps {
  class: string;
  label: string;
  numbers: number[];
  selected: number;
  select(number: number): void;
  children: ComponentChildren;
}

export function NodePicker({ label, numbers, selected, select, ...rest }: NodePickerProps) {
  function onKeyDown(event: KeyboardEvent): void {
    const [change] = arrowKeyStep(event) ?? [];
    if (!change) return;
    event.preventDefault();
    select(numbers[numbers.indexOf(selected) + change] ?? selected);
  }
  return <div tabIndex={0} role="group" aria-label={label} onKeyDown={onKeyDown} {...rest} />;
}
