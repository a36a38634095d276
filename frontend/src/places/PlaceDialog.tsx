import { useState } from "react";
import { useMe } from "@/accounts/queries";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import type { Place } from "./place";
import styles from "./places.module.css";
import { useSavePlace } from "./queries";

interface Props {
  /** The place to edit, or without an id what is already known of a new one. */
  start: Partial<Place>;
  onSaved?: (place: Place) => void;
  onClose: () => void;
}

const toNumber = (typed: string) => (typed ? Number(typed.replace(",", ".")) : null);

function NumberField({
  name,
  label,
  value,
}: {
  name: string;
  label: string;
  value?: number | null;
}) {
  return (
    <TextField
      name={name}
      label={label}
      defaultValue={String(value ?? "")}
      validate={(typed) => (Number.isFinite(toNumber(typed) ?? 0) ? null : "Enter a number.")}
    />
  );
}

export function PlaceDialog({ start, onSaved, onClose }: Props) {
  const me = useMe();
  const [visibility, setVisibility] = useState(start.visibility ?? me.default_visibility);
  const save = useSavePlace(start.id);

  function submit(field: (name: string) => string) {
    const fields = {
      name: field("name"),
      category: field("category"),
      latitude: toNumber(field("latitude")),
      longitude: toNumber(field("longitude")),
      radius: toNumber(field("radius")) ?? undefined,
      visibility,
    };
    save.mutate(fields, {
      onSuccess(place) {
        onClose();
        onSaved?.(place);
      },
    });
  }

  return (
    <Dialog title={start.id ? "Edit place" : "New place"} onClose={onClose}>
      <Form error={save.error} onSubmit={submit}>
        <TextField autoFocus isRequired name="name" label="Name" defaultValue={start.name} />
        <TextField
          name="category"
          label="Kind of place"
          placeholder="café, park, museum…"
          defaultValue={start.category}
        />
        <div className="stack tight">
          <div className={styles.position}>
            <NumberField name="latitude" label="Latitude" value={start.latitude} />
            <NumberField name="longitude" label="Longitude" value={start.longitude} />
            <NumberField name="radius" label="Radius (m)" value={start.radius} />
          </div>
          <p className="hint">Optional. With a position, photos taken nearby are matched to it.</p>
        </div>
        <ShareSwitch value={visibility} onChange={setVisibility} />
        <DialogActions>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            Save place
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
