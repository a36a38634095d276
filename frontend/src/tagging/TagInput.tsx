import { Plus } from "lucide-react";
import { useState } from "react";
import { Autocomplete, ListBox, ListBoxItem } from "react-aria-components";
import { IconButton } from "@/design/Button";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { useDebounced } from "@/design/useDebounced";
import { useCompletions } from "./queries";

const COMPLETIONS_SHOWN = 6;

export function TagInput({ onAdd }: { onAdd: (typed: string) => void }) {
  const [typed, setTyped] = useState("");
  const prefix = typed.includes(",") ? "" : typed.trim();
  const found = useCompletions(useDebounced(prefix)).data;
  const completions = prefix && found ? found.slice(0, COMPLETIONS_SHOWN) : [];

  function add(text: string) {
    if (text.trim()) onAdd(text);
    setTyped("");
  }

  return (
    <Form className="stack tight" onSubmit={() => add(typed)}>
      {/* Enter adds what was typed, unless the arrow keys have picked a completion. */}
      <Autocomplete disableAutoFocusFirst inputValue={typed} onInputChange={setTyped}>
        <div className="row">
          <TextField aria-label="Add a tag" placeholder="Add a tag" enterKeyHint="enter" />
          <IconButton type="submit" variant={undefined} icon={Plus} label="Add" />
        </div>
        {completions.length > 0 && (
          <ListBox
            aria-label="Tags in use"
            className="row wrap"
            items={completions}
            onAction={(name) => add(String(name))}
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
