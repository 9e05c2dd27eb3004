import { useQuery } from "@tanstack/react-query";
import { identityQuery, sceneQuery } from "../api/queries";
import type { Fight, Scene } from "../api/types";
import { useSpoilers } from "../play/spoilers/useSpoilers";
import { useMinWidth } from "../ui/hooks/useMinWidth";
import { PlayerFightView } from "./PlayerFightView";
import { tableQuery } from "./requests";
import type { Send } from "./types";

interface Props {
  campaignId: string;
  scene: Scene;
  fight: Fight;
  canSend: boolean;
  onSend: Send;
}

const STORY_MIN_WIDTH_REM = 52;

/**
 * A fight on the play page, where each move is a turn that the DM narrates. It fills its container and scrolls within
 * it. Meanwhile the page hides its own offered actions, `QuestionCard` and `CombatToolbar`.
 */
export default function FightPane({ campaignId, scene, fight, canSend, onSend }: Props) {
  const identity = useQuery({ ...identityQuery, enabled: false }).data;
  const committed = useQuery({ ...sceneQuery(campaignId), enabled: false }).data;
  const isAlone = !useMinWidth(STORY_MIN_WIDTH_REM);
  const { hidesSecrets } = useSpoilers(campaignId);
  const log = useQuery({ ...tableQuery(campaignId, hidesSecrets), enabled: isAlone }).data?.log;
  const deciding = scene.creatures.find(({ id }) => id === (scene.question?.creature ?? fight.turn));
  const isAnothers = identity?.hero_id && deciding && !deciding.is_npc && deciding.id !== identity.hero_id;
  const mayAct = identity?.scopes.includes("rpg.play") && !isAnothers;

  return (
    <PlayerFightView
      {...{ campaignId, fight, canSend, onSend }}
      scene={mayAct ? scene : { ...scene, actions: [] }}
      isSettled={committed?.fight === fight && !committed.is_busy}
      latest={isAlone ? log?.at(-1) : undefined}
    />
  );
}
