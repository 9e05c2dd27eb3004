import type { KeyboardEvent, MouseEvent } from "react";

/**
 * Returns props for a button that writes. A write can end between the two clicks of a double click, and leave another
 * button under the pointer, so second clicks and held keys do nothing. It is never `disabled`, which would drop focus.
 */
export function singleClick(press: () => void, isEnabled = true) {
  return {
    "aria-disabled": !isEnabled,
    onClick: (event: MouseEvent) => {
      if (isEnabled && event.detail < 2) press();
    },
    onKeyDown: (event: KeyboardEvent) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    },
  };
}

/** Makes a React key for a row with no id. Removing a row remounts the rest, so focus does not pass to the next row. */
export function rowKey(rows: readonly unknown[], index: number): string {
  return `${index} of ${rows.length}`;
}
