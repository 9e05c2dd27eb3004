import type { ChangeCard, Turn } from "../../api/types";
import { Icon, type IconName } from "../../ui/Icon";
import { RewardCard } from "./RewardCard";
import "./ChangeCards.css";

const ICONS: Record<ChangeCard["kind"], IconName> = {
  place: "place",
  quest: "quest",
  clock: "clock",
  person: "person",
  clue: "search",
  promise: "promise",
  party: "person",
  health: "heart",
  condition: "spark",
  coins: "coin",
  gear: "pack",
  growth: "rise",
  waiting: "pack",
};

/** Shows a card for each thing that a turn changed. The cards come from the log, whatever the narration says. */
export function ChangeCards({ turn }: { turn: Turn }) {
  const cards = turn.change_cards;
  if (cards.length === 0) return null;
  return (
    <ul className="change-cards" aria-label="What changed">
      {cards.map(({ kind, subject, text, turning, proposal_id }, index) =>
        proposal_id ? (
          <RewardCard key={index} turn={turn} proposalId={proposal_id} text={text} />
        ) : (
          <li key={index} data-turning={turning}>
            <Icon name={ICONS[kind]} />
            <span>
              <strong>{subject}</strong> {text}
            </span>
          </li>
        ),
      )}
    </ul>
  );
}
