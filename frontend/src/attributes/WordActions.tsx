import { Pencil } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { useNavigate } from "react-router";
import { Button } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { useRemoveWord, useSetOpposite } from "./queries";
import type { Word } from "./word";

export function WordActions({ word }: { word: Word }) {
  const navigate = useNavigate();
  const remove = useRemoveWord(word.id);
  const leave = () => navigate("/words", { replace: true });
  return (
    <>
      <DialogTrigger>
        <Button small icon={Pencil}>
          {word.opposite ? "Change opposite" : "Add an opposite"}
        </Button>
        <Dialog title={`What is the opposite of ${word.name}?`}>
          {(close) => <OppositeForm word={word} onSaved={close} />}
        </Dialog>
      </DialogTrigger>
      {word.is_mine && (
        <ConfirmDelete
          verb="Remove"
          noun="word"
          consequence="It leaves your words, along with your answers. What others have taught stays."
          isPending={remove.isPending}
          onConfirm={() => remove.mutate(undefined, { onSuccess: leave })}
        />
      )}
    </>
  );
}

function OppositeForm({ word, onSaved }: { word: Word; onSaved: () => void }) {
  const save = useSetOpposite(word.id);
  return (
    <Form
      error={save.error}
      onSubmit={(field) => save.mutate(field("opposite"), { onSuccess: onSaved })}
    >
      <TextField
        autoFocus
        name="opposite"
        label="Opposite"
        hint="It tells Morelike what the other end looks like. Leave it empty for none."
        defaultValue={word.opposite}
      />
      <DialogActions>
        <Button type="submit" variant="primary" isPending={save.isPending}>
          Save
        </Button>
      </DialogActions>
    </Form>
  );
}
