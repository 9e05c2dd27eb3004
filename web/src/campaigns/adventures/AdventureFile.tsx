import { useMutation } from "@tanstack/react-query";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { checkAdventure, type AdventureCheck } from "./requests";

interface Props {
  checked: AdventureCheck | undefined;
  onChecked: (checked: AdventureCheck | undefined) => void;
}

/** A file chooser for an adventure, which shows the result of the server's check on the file. */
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
            target.value = ""; // Lets the same file be chosen again once it is fixed.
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
