import type { Combatant } from "../../api/types";
import "./Token.css";

interface Props {
  creature: Pick<Combatant, "name" | "side" | "status" | "health">;
  isActing?: boolean;
  /** Whether the creature is hidden from the players. */
  isHidden?: boolean;
}

/** A creature's token, which looks the same on the grid and in the initiative order. */
export function Token({ creature: { name, side, status, health }, isActing, isHidden }: Props) {
  return (
    <span
      className="token"
      aria-hidden
      data-side={side}
      data-status={status}
      data-health={health}
      data-acting={isActing}
      data-hidden={isHidden}
      data-initials={initialsOf(name)}
    />
  );
}

/** `Cellar rat 2` is `C2`, `Jory Pell` is `JP`, and `Mirel` is `Mi`. */
function initialsOf(name: string): string {
  const [first = [], ...rest] = name.split(" ").map((word) => Array.from(word));
  const last = rest.at(-1);
  const second = !last ? first[1] : /^\d+$/.test(last.join("")) ? last.join("") : last[0]?.toUpperCase();
  return `${first[0]?.toUpperCase() ?? ""}${second ?? ""}`;
}
