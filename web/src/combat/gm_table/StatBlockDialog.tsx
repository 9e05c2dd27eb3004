import { useQuery } from "@tanstack/react-query";
import { monsterQuery } from "../monsters/requests";
import { StatBlockView } from "../monsters/StatBlockView";
import { Dialog } from "../../ui/Dialog";
import { QueryResult } from "../../ui/Loaded";
import "../monsters/bestiary.css";

interface Props {
  monsterId: string;
  name: string;
  onClose: () => void;
}

/** Shows a monster's stat block from the bestiary, without leaving the fight. */
export default function StatBlockDialog({ monsterId, name, onClose }: Props) {
  const read = useQuery(monsterQuery(monsterId));
  return (
    <Dialog title={name} shape="drawer" onClose={onClose}>
      <QueryResult query={read} waiting="Finding the page">
        {({ block }) => <StatBlockView block={block} />}
      </QueryResult>
    </Dialog>
  );
}
