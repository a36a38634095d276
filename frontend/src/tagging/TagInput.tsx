import { Plus } from "lucide-react";
import { useState } from "react";
import { Autocomplete, ListBox, ListBoxItem } from "react-aria-components";
import { IconButton } from "@/design/Button";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { useDebounced } from "@/design/useDebounced";
import { namesIn } from "./post";
import { useCompletions } from "./queries";

const COMPLETIONS_SHOWN = 6;
const LONGEST_TAG = 100;

interface Props {
  autoFocus?: boolean;
  /** Resolves to whether the tags were taken. If not, what was typed comes back. */
  onAdd: (names: string[]) => Promise<boolean>;
}

export function TagInput({ autoFocus, onAdd }: Props) {
  const [typed, setTyped] = useState("");
  const names = namesIn(typed);
  const last = names.at(-1) ?? "";
  const prefix = typed.trimEnd().endsWith(last) && last.length <= LONGEST_TAG ? last : "";
  const asked = useDebounced(prefix);
  const found = useCompletions(asked, COMPLETIONS_SHOWN, asked !== "").data;
  const completions = prefix && asked && found ? found : [];

  async function add(chosen: string[]) {
    setTyped("");
    if (chosen.length > 0 && !(await onAdd(chosen))) setTyped((since) => since || typed);
  }

  return (
    <Form className="stack tight" onSubmit={() => add(names)}>
      {/* Enter adds what was typed, unless the arrow keys have picked a completion. */}
      <Autocomplete disableAutoFocusFirst inputValue={typed} onInputChange={setTyped}>
        <div className="row">
          <TextField
            aria-label="Add a tag"
            placeholder="Add a tag"
            enterKeyHint="enter"
            autoFocus={autoFocus}
          />
          <IconButton type="submit" variant={undefined} icon={Plus} label="Add" />
        </div>
        {completions.length > 0 && (
          <ListBox
            aria-label="Tags in use"
            className="row wrap"
            items={completions}
            onAction={(name) => add(names.with(-1, String(name)))}
          >
            {({ name }) => (
              <ListBoxItem id={name} className="chip">
                {name}
              </ListBoxItem>
            )}
          </ListBox>
        )}
      </Autocomplete>
    </Form>
  );
}
