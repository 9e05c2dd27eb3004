import { useRef, type KeyboardEvent, type ReactNode, type SyntheticEvent } from "react";
import type { Intent } from "../api/types";
import { Icon } from "../ui/Icon";
import { SegmentedControl } from "../ui/forms/SegmentedControl";
import { matchCommands } from "./slashCommands";
import "./Composer.css";

const LONGEST_INPUT = 8000;
const INTENTS: Record<Intent, string> = { do: "Do", say: "Say", ask: "Ask the DM" };
const PROMPTS: Record<Intent, string> = { do: "What do you do?", say: "What do you say?", ask: "What do you ask?" };
const HOTKEYS: Partial<Record<string, Intent>> = { 1: "do", 2: "say", 3: "ask" };

interface Props {
  draft: string;
  intent: Intent;
  isFifthEdition: boolean;
  canSend: boolean;
  onType: (draft: string) => void;
  onIntent: (intent: Intent) => void;
  onSend: (input: string, intent: Intent) => void;
  /** What the table is waiting for. */
  children: ReactNode;
}

/** The player's input box. Typing is always possible, even while sending has to wait. */
export function Composer({ draft, intent, isFifthEdition, canSend, onType, onIntent, onSend, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const input = draft.trim();
  const isReady = canSend && input !== "";
  const commands = matchCommands(draft, isFifthEdition);

  function send(event: SyntheticEvent) {
    event.preventDefault();
    if (isReady) onSend(input, input.startsWith("/") ? "do" : intent);
  }

  function begin(text: string) {
    onType(text);
    box.current?.focus();
  }

  function hearKey(event: KeyboardEvent) {
    const meant = event.altKey ? HOTKEYS[event.key] : undefined;
    if (meant) {
      event.preventDefault();
      onIntent(meant);
    } else if (event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing) {
      event.preventDefault();
      const completion = commands.find(([name]) => `/${name}` !== draft);
      if (completion) onType(`/${completion[0]} `);
      else send(event);
    }
  }

  return (
    <form className="composer" onSubmit={send}>
      {commands.length > 0 && (
        <div className="commands" role="group" aria-label="Commands">
          {commands.map(([name, example, does]) => (
            <button key={name} type="button" onClick={() => begin(`/${name} `)}>
              <span>
                <strong>/{name}</strong> <span className="soft">{example}</span>
              </span>
              <small>{does}</small>
            </button>
          ))}
        </div>
      )}
      {children}
      <div className="quill">
        <textarea
          ref={box}
          aria-label={PROMPTS[intent]}
          aria-keyshortcuts="Alt+1 Alt+2 Alt+3"
          placeholder={PROMPTS[intent]}
          rows={1}
          maxLength={LONGEST_INPUT}
          enterKeyHint="send"
          value={draft}
          onChange={(event) => onType(event.target.value)}
          onKeyDown={hearKey}
        />
        <SegmentedControl label="How it is meant" words={INTENTS} chosen={intent} onChange={onIntent} />
        <button
          type="button"
          className="dice-cup"
          aria-label="Dice and commands"
          title="Dice and commands (/)"
          aria-disabled={input !== "" && input !== "/"}
          onClick={() => begin(input === "" ? "/" : input === "/" ? "" : draft)}
        >
          <Icon name="die" />
        </button>
        <button className="primary" aria-disabled={!isReady}>
          Send
        </button>
      </div>
    </form>
  );
}
