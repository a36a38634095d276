import { Plus, X } from "lucide-react";
import { Button as AriaButton, type PressEvent } from "react-aria-components";
import type { Schemas } from "@/api/client";
import { Button } from "@/design/Button";
import { ErrorNotice } from "@/design/states";
import { useSuggestions } from "./queries";
import styles from "./Suggestions.module.css";

const REASONS: Record<Schemas["TagSuggestion"]["reason"], string> = {
  habit: "You have used this lately",
  others: "Others put this here",
  related: "Often goes with the tags here",
  popular: "Common in this library",
  lookalike: "On photos that look like this one",
  picture: "Seen in the picture",
  title: "From the title",
};

interface Props {
  resourceId: number;
  taken: string[];
  onAccept: (name: string) => void;
  /** The focus needs a new home, because the suggestion that held it is going. */
  onLeave: () => void;
}

export function Suggestions({ resourceId, taken, onAccept, onLeave }: Props) {
  const { query, verdict } = useSuggestions(resourceId);
  if (!query.data) {
    return query.error && <ErrorNotice error={query.error} onRetry={() => query.refetch()} />;
  }
  const dismissed = !verdict.error && verdict.variables?.isDismissed && verdict.variables.name;
  const offered = query.data.suggestions.filter(
    ({ name }) => name !== dismissed && !taken.includes(name),
  );
  if (offered.length === 0 && !dismissed && !query.data.updating) return null;

  // On a phone, focusing the field would bring up the keyboard at every tap.
  const settle = (act: () => void) => (event: PressEvent) => {
    if (event.pointerType === "keyboard") onLeave();
    act();
  };

  return (
    <fieldset aria-label="Suggestions" className={`row wrap ${styles.suggestions}`}>
      {offered.map(({ name, reason }) => (
        <span key={name} title={REASONS[reason]} className={styles.suggestion}>
          <AriaButton
            className={styles.accept}
            aria-label={`Add ${name}`}
            onPress={settle(() => onAccept(name))}
          >
            <Plus />
            <span className="truncate">{name}</span>
          </AriaButton>
          <AriaButton
            className={styles.dismiss}
            aria-label={`Dismiss ${name}`}
            onPress={settle(() => verdict.mutate({ name, isDismissed: true }))}
          >
            <X />
          </AriaButton>
        </span>
      ))}
      {query.data.updating && <small className="hint">Looking at the picture…</small>}
      {dismissed && (
        <Button
          small
          variant="quiet"
          onPress={settle(() => verdict.mutate({ name: dismissed, isDismissed: false }))}
        >
          Undo dismissal
        </Button>
      )}
    </fieldset>
  );
}
