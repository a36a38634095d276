import { useState } from "react";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import type { Collection } from "./collection";
import { useSaveCollection } from "./queries";

interface Props {
  /** Leave it out to create one. */
  collection?: Collection;
  onSaved?: (collection: Collection) => void;
  onClose: () => void;
}

export function CollectionDialog({ collection, onSaved, onClose }: Props) {
  const save = useSaveCollection(collection?.id);
  const [visibility, setVisibility] = useState(collection?.visibility ?? "private");

  function onSuccess(saved: Collection) {
    onClose();
    onSaved?.(saved);
  }

  return (
    <Dialog title={collection ? "Rename or share" : "New collection"} onClose={onClose}>
      <Form
        error={save.error}
        onSubmit={(field) => save.mutate({ name: field("name"), visibility }, { onSuccess })}
      >
        <TextField autoFocus isRequired name="name" label="Name" defaultValue={collection?.name} />
        <ShareSwitch label="Share this collection" value={visibility} onChange={setVisibility} />
        {visibility === "shared" && (
          <p className="notice">Private photos and links in it stay private.</p>
        )}
        <DialogActions>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            {collection ? "Save" : "Create"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
