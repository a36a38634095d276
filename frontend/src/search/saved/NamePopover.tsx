import { Button } from "@/design/Button";
import { Form } from "@/design/Form";
import { Popover } from "@/design/Popover";
import { TextField } from "@/design/TextField";
import { useRenameSearch } from "./queries";

const LONGEST_NAME = 200;

/** A search with a name is saved. */
export function NamePopover({ id, name }: { id: number; name: string }) {
  const rename = useRenameSearch(id);
  return (
    <Popover label="Name this search">
      {(close) => (
        <Form
          error={rename.error}
          onSubmit={(field) => rename.mutate(field("name"), { onSuccess: close })}
        >
          <TextField
            autoFocus
            isRequired
            name="name"
            label="Name"
            hint="Only you can see it. It waits on the Search page, as you left it."
            maxLength={LONGEST_NAME}
            defaultValue={name.slice(0, LONGEST_NAME)}
            validate={(typed) => (typed.trim() ? null : "Give it a name.")}
            onFocus={({ target }) => (target as HTMLInputElement).select()}
          />
          <Button type="submit" variant="primary" isPending={rename.isPending}>
            Save search
          </Button>
        </Form>
      )}
    </Popover>
  );
}
