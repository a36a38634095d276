import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/design/Button";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { type Choice, holding, plain, type Source, useChoices } from "./choices";

interface Props {
  label: string;
  source: Source;
  /** Offered ahead of the source's own, and alone until something is typed. */
  suggestions?: string[];
  onChoose: (value: string) => void;
}

const CHOICES_SHOWN = 12;

/** One click on something that is known, or else type it. */
export function Chooser({ label, source, suggestions = [], onChoose }: Props) {
  const [typed, setTyped] = useState("");
  const text = typed.trim();
  const { data: known, error } = useChoices(source, text);
  const suggested = holding(text, suggestions.map(plain));
  const others = (known ?? []).filter(({ value }) => !suggestions.includes(value));
  const choices = text || suggested.length === 0 ? [...suggested, ...others] : suggested;
  const takesAnything = source === "words";
  // The server's choices can lag behind the typing, so Enter checks them again.
  const submitted = takesAnything ? text : (holding(text, choices)[0]?.value ?? text);

  return (
    <Form error={error} onSubmit={() => text && onChoose(submitted)}>
      <div className="row">
        <TextField
          // A phone's keyboard would cover the choices.
          autoFocus={matchMedia("(pointer: fine)").matches}
          aria-label={label}
          placeholder={takesAnything ? "Any word" : `Find ${source}`}
          value={typed}
          onChange={setTyped}
        />
        <IconButton type="submit" variant="primary" icon={ArrowRight} label="Show them" />
      </div>
      {choices.length > 0 && (
        <ChoiceChips choices={choices.slice(0, CHOICES_SHOWN)} onChoose={onChoose} />
      )}
      {known?.length === 0 && !takesAnything && (
        <p className="hint">{text ? `No ${source} match.` : `There are no ${source} yet.`}</p>
      )}
    </Form>
  );
}

interface ChipsProps {
  choices: Choice[];
  picture?: (value: string) => ReactNode;
  onChoose: (value: string) => void;
}

export function ChoiceChips({ choices, picture, onChoose }: ChipsProps) {
  return (
    <ul aria-label="Choices" className="row wrap">
      {choices.map(({ value, label }) => (
        <li key={value}>
          <button type="button" className="chip" onClick={() => onChoose(value)}>
            {picture?.(value)}
            {label}
          </button>
        </li>
      ))}
    </ul>
  );
}
