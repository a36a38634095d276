import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { DialogTrigger } from "react-aria-components";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";

interface Props {
  verb?: string;
  /** A button to show in place of the usual one. */
  trigger?: ReactNode;
  noun: string;
  consequence: string;
  isPending: boolean;
  onConfirm: () => void;
}

/** A delete button that asks first. */
export function ConfirmDelete({
  verb = "Delete",
  trigger,
  noun,
  consequence,
  isPending,
  onConfirm,
}: Props) {
  return (
    <DialogTrigger>
      {trigger ?? (
        <Button small icon={Trash2}>
          {verb}
        </Button>
      )}
      <Dialog role="alertdialog" title={`${verb} this ${noun}?`}>
        <p className="soft">{consequence} This cannot be undone.</p>
        <DialogActions>
          <Button variant="danger" isPending={isPending} onPress={onConfirm}>
            {verb} {noun}
          </Button>
        </DialogActions>
      </Dialog>
    </DialogTrigger>
  );
}
