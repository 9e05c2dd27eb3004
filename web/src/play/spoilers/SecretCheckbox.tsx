import { Checkbox } from "../../ui/forms/fields";
import { useSpoilers } from "./useSpoilers";

interface Props {
  campaignId: string;
  label?: string;
  detail: string;
  checked: boolean;
  onChange: (isSecret: boolean) => void;
}

/** The checkbox that makes something secret. It warns a solo player that the thing will be hidden from them too. */
export function SecretCheckbox({ campaignId, label = "Secret", detail, ...box }: Props) {
  const { hidesSecrets } = useSpoilers(campaignId);
  return (
    <Checkbox
      label={label}
      detail={hidesSecrets ? `${detail} You will find it behind “Show spoilers”.` : detail}
      {...box}
    />
  );
}
