import type { Ruling } from "../../api/types";

/** Shows the rulings that the engine has left to the GM, each with its rules text unless the narration has it. */
export function Rulings({ rulings, narration }: { rulings: Ruling[]; narration: string }) {
  return [...new Map(rulings.map(({ name, text }) => [name, text]))].map(([name, text]) => (
    <div key={name} className="ruling" role="note" aria-label="Ruling needed">
      <strong>{name} needs a ruling.</strong> The game master decides what it does, and corrects the table to match.
      {!narration.includes(text) && <p className="soft">{text}</p>}
    </div>
  ));
}
