import { useId, useState } from "react";
import { Markdown } from "../../ui/Markdown";
import type { Option } from "../types";
import { formatId, formatSpellLevel } from "../format";
import "./Picker.css";

const LONG_LIST = 20;

interface Props {
  legend: string;
  /** The rule that offers the choice. */
  rule?: string;
  options: Option[];
  picked: string[];
  count?: number;
  isOptional?: boolean;
  onChange: (picked: string[]) => void;
}

/** A list of options to pick from, beside the rules text of the option last pointed at. */
export function Picker({ legend, rule = "", options, picked, count = 1, isOptional = false, onChange }: Props) {
  const id = useId();
  const [readId, setReadId] = useState(count === 1 ? picked[0] : undefined);
  const [filter, setFilter] = useState("");
  const strays = picked.filter((pick) => options.every((option) => option.id !== pick));
  const all: Option[] = [...strays.map(staleOption), ...options];
  const read = all.find((option) => option.id === readId);
  const shown = all.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  const isFull = count > 1 && picked.length >= count;
  const isRadio = count === 1 && !isOptional;
  const hasLevels = new Set(options.map(({ level }) => level)).size > 1;

  function toggle(option: Option) {
    setReadId(option.id);
    if (picked.includes(option.id)) onChange(picked.filter((pick) => pick !== option.id));
    else if (!option.barred && !isFull) onChange(count === 1 ? [option.id] : [...picked, option.id]);
  }

  if (all.length === 0) return null;
  return (
    <fieldset className="picker" aria-labelledby={`${id}-name`}>
      <legend>
        <span id={`${id}-name`}>{legend}</span>{" "}
        <PickCount picked={picked.length} count={count} isOptional={isOptional} />
      </legend>
      <div className="picker-body" data-has-text={rule !== "" || all.some(({ text, barred }) => text || barred)}>
        <div className="picker-options">
          {options.length > LONG_LIST && (
            <input
              type="search"
              aria-label={`Filter ${legend}`}
              placeholder={`Filter ${options.length} options`}
              value={filter}
              onChange={(event) => setFilter(event.target.value)}
            />
          )}
          <div>
            {shown.map((option) => (
              <label key={option.id} onMouseMove={() => setReadId(option.id)}>
                {/* Never `disabled`, so that the text of an option that cannot be taken can still be reached. */}
                <input
                  type={isRadio ? "radio" : "checkbox"}
                  name={id}
                  checked={picked.includes(option.id)}
                  aria-disabled={!picked.includes(option.id) && (isFull || Boolean(option.barred))}
                  aria-describedby={option.id === readId ? `${id}-text` : undefined}
                  onFocus={() => setReadId(option.id)}
                  onChange={() => toggle(option)}
                />
                <span>
                  {option.name}{" "}
                  {hasLevels && typeof option.level === "number" && <small>{formatSpellLevel(option.level)}</small>}
                </span>
              </label>
            ))}
          </div>
        </div>
        <div className="picker-text" id={`${id}-text`} key={readId} tabIndex={0} role="note" aria-label="Rules text">
          {read && <h3>{read.name}</h3>}
          {read?.barred && <p className="notice">{read.barred}</p>}
          <Markdown text={read?.text || rule || (read ? "" : "*An option’s rules appear here.*")} />
        </div>
      </div>
      {options.length > LONG_LIST && picked.length > 0 && (
        <small>
          Chosen:{" "}
          {all
            .filter((option) => picked.includes(option.id))
            .map(({ name }) => name)
            .join(", ")}
          .
        </small>
      )}
    </fieldset>
  );
}

export function PickCount({ picked, count, isOptional }: { picked: number; count: number; isOptional: boolean }) {
  const words = count > 1 ? `${picked} of ${count}` : picked ? "chosen" : isOptional ? "optional" : "choose one";
  return (
    <span className="tag tally" data-done={picked === count}>
      {words}
    </span>
  );
}

/** Makes an option for a pick that an earlier change made invalid, so that it can be deselected. */
function staleOption(id: string): Option {
  return { id, name: formatId(id), text: "", barred: "This is no longer among the options." };
}
