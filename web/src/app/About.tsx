import literata from "@fontsource-variable/literata/LICENSE?raw";
import sourceSans from "@fontsource-variable/source-sans-3/LICENSE?raw";
import notice from "../../../NOTICE?raw";
import { Dialog } from "../ui/Dialog";

/** The About dialog: what Lanthorn is, and the notices that the licences of the SRD and the fonts require. */
export default function About({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="About Lanthorn" onClose={onClose}>
      <div className="stack">
        <p className="prose">The model tells the story, the engine rolls the dice, and the log remembers.</p>
        <p>Lanthorn is free software under the MIT licence.</p>
        {notice.split(/\n\s*\n/).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {Object.entries({ Literata: literata, "Source Sans 3": sourceSans }).map(([font, licence]) => (
          <details key={font}>
            <summary>The licence of {font}</summary>
            <pre>{licence}</pre>
          </details>
        ))}
      </div>
    </Dialog>
  );
}
