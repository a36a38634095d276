import { Trash2 } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";

interface Props {
  noun: string;
  consequence: string;
  isPending: boolean;
  onConfirm: () => void;
}

/** A delete button that asks first. */
export function ConfirmDelete({ noun, consequence, isPending, onConfirm }: Props) {
  return (
    <DialogTrigger>
      <Button small icon={Trash2}>
        Delete
      </Button>
      <Dialog role="alertdialog" title={`Delete this ${noun}?`}>
        <p className="soft">{consequence} This cannot be undone.</p>
        <DialogActions>
          <Button variant="danger" isPending={isPending} onPress={onConfirm}>
            Delete {noun}
          </Button>
        </DialogActions>
      </Dialog>
    </DialogTrigger>
  );
}
