import type { Intent } from "../../api/types";

interface Props {
  text: string;
  intent: Intent | undefined;
  /** The speaker's name, where it is needed to tell whose input this is. */
  speaker?: string | null;
}

export function PlayerInput({ text, intent = "do", speaker }: Props) {
  return (
    <p className="said" data-intent={intent}>
      {speaker && <small>{speaker} </small>}
      {intent === "ask" && <small>To the DM </small>}
      {intent === "say" && !/^["“]/.test(text) ? `“${text}”` : text}
    </p>
  );
}
