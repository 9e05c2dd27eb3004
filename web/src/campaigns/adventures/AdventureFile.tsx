import { useMutation } from "@tanstack/react-query";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { checkAdventure, type AdventureCheck } from "./requests";

interface Props {
  checked: AdventureCheck | undefined;
  onChecked: (checked: AdventureCheck | undefined) => void;
}

/** Choose an adventure's file, and see what the check makes of it. */
export function AdventureFile({ checked, onChecked }: Props) {
  const checking = useMutation({
    mutationFn: checkAdventure,
    onMutate: () => onChecked(undefined),
    onSuccess: (found) => onChecked(found),
  });

  return (
    <>
      <label className="field">
        Adventure file
        <input
          type="file"
          accept=".yaml,.yml,.json,.txt"
          onChange={({ target }) => {
            if (target.files?.[0]) checking.mutate(target.files[0]);
            target.value = ""; // So that the same file can be chosen again once it is mended.
          }}
        />
      </label>
      {checking.isPending && <LoadingMessage>Looking for dead ends</LoadingMessage>}
      {checking.error && <ErrorMessage message={checking.error.message} />}
      {checked && (
        <div className="stack" role="status">
          <p>
            <strong>{checked.title}</strong>{" "}
            {checked.faults.length > 0
              ? "cannot be played yet."
              : `is for level ${checked.level}. ${checked.description}`}
          </p>
          <ul>
            {[...checked.faults, ...checked.warnings.map((warning) => `Warning: ${warning}`)].map((finding) => (
              <li key={finding}>{finding}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
