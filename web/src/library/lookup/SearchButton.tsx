import { useEffect, useState } from "react";
import { useScope } from "../../api/useScope";
import { Icon } from "../../ui/Icon";
import { RulesSearch } from "./RulesSearch";

/** Opens the rules search from any page: by this button, Ctrl+K, or `/` when nothing is being typed. */
export function SearchButton({ campaignId }: { campaignId: string | undefined }) {
  const [isOpen, setOpen] = useState(false);
  const canSearch = useScope("rpg.rules.read");
  useEffect(() => {
    if (!canSearch) return;
    function listen(event: KeyboardEvent) {
      if (!opensSearch(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [canSearch]);

  if (!canSearch) return null;
  return (
    <>
      <button
        title="Find a rule (/)"
        aria-haspopup="dialog"
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Icon name="search" /> Rules
      </button>
      {isOpen && <RulesSearch campaignId={campaignId} onClose={() => setOpen(false)} />}
    </>
  );
}

function opensSearch({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return !shiftKey && (key === "k" || key === "K");
  const typedIn = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";
  return key === "/" && !(target instanceof Element && target.matches(typedIn));
}
