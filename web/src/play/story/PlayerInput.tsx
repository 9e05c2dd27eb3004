import type { Intent } from "../../api/types";

interface Props {
  text: string;
  intent: Intent | undefined;
  /** What stands before it, where that is needed to tell whose it is. */
  speaker?: string | null;
}

/** What the player did, said or asked. */
export function PlayerInput({ text, intent = "do", speaker }: Props) {
  return (
    <p className="said" data-intent={intent}>
      {speaker && <small>{speaker} </small>}
      {intent === "ask" && <small>To the DM </small>}
      {intent === "say" && !/^["“]/.test(text) ? `“${text}”` : text}
    </p>
  );
}
