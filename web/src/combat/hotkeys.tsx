import { useEffect, useRef, type ComponentProps } from "react";
import { loadStored, saveStored } from "../ui/storage";
import { singleClick } from "../ui/singleClick";
import "./hotkeys.css";

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox])";

/** Whether single keys make moves in this browser. Speech input and some screen readers are better off without. */
export function hasHotkeys(): boolean {
  return loadStored("no-hotkeys") !== true;
}

export function setHotkeys(areOn: boolean): void {
  saveStored("no-hotkeys", areOn ? null : true);
}

/** Returns the hotkey for a position in a list: 1 to 9, and then 0. */
export function digit(place: number): string | undefined {
  return place < 10 ? `${(place + 1) % 10}` : undefined;
}

interface Props extends Omit<ComponentProps<"button">, "onClick"> {
  hotkey: string | undefined;
  isEnabled?: boolean;
  onPress: () => void;
}

/** A button that shows its hotkey, which presses it from anywhere but a field or a dialog. */
export function KeyButton({ hotkey, isEnabled = true, onPress, children, ...rest }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    function hear(event: KeyboardEvent) {
      if (!isPressOf(hotkey, event) || !button.current?.checkVisibility({ visibilityProperty: true })) return;
      event.preventDefault();
      button.current.click();
    }
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  }, [hotkey]);

  const shown = hasHotkeys() ? hotkey : undefined;
  return (
    <button ref={button} type="button" aria-keyshortcuts={shown} {...singleClick(onPress, isEnabled)} {...rest}>
      {shown && <kbd aria-hidden data-key={shown === "Escape" ? "Esc" : shown} />}
      {children}
    </button>
  );
}

function isPressOf(hotkey: string | undefined, event: KeyboardEvent): boolean {
  if (!hotkey || event.repeat || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const isTyping = event.target instanceof Element && event.target.matches(TYPED_IN);
  if (isTyping || document.querySelector("dialog[open], :popover-open")) return false;
  // The digits' own keys count too, for keyboards on which a digit needs Shift.
  const isIt = event.key.toLowerCase() === hotkey.toLowerCase() || event.code === `Digit${hotkey}`;
  return isIt && (hotkey === "Escape" || hasHotkeys());
}
