import { useState, type ReactNode } from "react";
import { CheckFields } from "../CheckFields";
import type { CheckOptions, Mechanic } from "../types";
import { closeDialogOf, Dialog } from "../../ui/Dialog";
import { Field, NumberField, optionsOf, Select, TextArea } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { linesOf, slashCommands } from "./slashCommands";

interface CommandProps {
  canSend: boolean;
  onSay: (input: string) => void;
  onClose: () => void;
}

interface Props extends CommandProps {
  title: string;
  verb: string;
  command: string;
  children: ReactNode;
}

const WORDS = { required: true, pattern: ".*\\S.*", maxLength: 190 };
const LIKELIHOODS = {
  very_unlikely: "Very unlikely (10%)",
  unlikely: "Unlikely (25%)",
  even: "Even (50%)",
  likely: "Likely (75%)",
  very_likely: "Very likely (90%)",
};

/** A form that plays one slash command. If that is refused, the story says why and the composer holds the command. */
function CommandDialog({ title, verb, command, canSend, onSay, onClose, children }: Props) {
  function submit(form: HTMLFormElement) {
    onSay(command);
    closeDialogOf(form);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form isBusy={!canSend} onSubmit={submit}>
        {children}
        <Submit label={verb} isBusy={!canSend} />
      </Form>
    </Dialog>
  );
}

export function OracleDialog(props: CommandProps) {
  const [question, setQuestion] = useState("");
  const [likelihood, setLikelihood] = useState<keyof typeof LIKELIHOODS>("even");
  return (
    <CommandDialog title="Ask the oracle" verb="Ask" command={slashCommands.oracle(likelihood, question)} {...props}>
      <Field label="A yes-or-no question" {...WORDS} value={question} onChange={setQuestion} />
      <Select label="A yes is" value={likelihood} options={optionsOf(LIKELIHOODS)} onChange={setLikelihood} />
    </CommandDialog>
  );
}

export function SceneDialog({ hasAspects, ...props }: CommandProps & { hasAspects: boolean }) {
  const [name, setName] = useState("");
  const [summary, setSummary] = useState("");
  const [aspects, setAspects] = useState("");
  const command = slashCommands.scene(name, summary, linesOf(aspects));
  return (
    <CommandDialog title="A new scene" verb="Begin it" command={command} {...props}>
      <Field label="Name" {...WORDS} value={name} onChange={setName} />
      <TextArea label="Summary" maxLength={2000} value={summary} onChange={setSummary} />
      {hasAspects && <TextArea label="Aspects, one to a line" maxLength={2000} value={aspects} onChange={setAspects} />}
      <p className="notice">Whatever lasts for the present scene ends with it.</p>
    </CommandDialog>
  );
}

/** Rolls a check that comes from no sheet. */
export function CheckDialog({ mechanic, ...props }: CommandProps & { mechanic: Mechanic }) {
  const [label, setLabel] = useState("");
  const [trial, setTrial] = useState<CheckOptions>({});
  const command = slashCommands.check(label.replaceAll(":", ",").trim() || "Check", trial);
  return (
    <CommandDialog title="Roll a check" verb="Roll" command={command} {...props}>
      <Field label="What for (optional)" maxLength={190} value={label} onChange={setLabel} />
      <CheckFields mechanic={mechanic} trial={trial} onChange={setTrial} />
    </CommandDialog>
  );
}

export interface ResourceChange {
  verb: "spend" | "gain";
  who: string;
  resource: string;
}

export function ResourceDialog({ verb, who, resource, ...props }: CommandProps & ResourceChange) {
  const [amount, setAmount] = useState<number>();
  const title = verb === "spend" ? "Spend" : "Gain";
  const command = slashCommands.change(verb, who, amount ?? 1, resource);
  return (
    <CommandDialog title={`${title} ${resource}`} verb={title} command={command} {...props}>
      <NumberField label="How much" min={1} max={9999} placeholder="1" initial={amount} onChange={setAmount} />
    </CommandDialog>
  );
}
