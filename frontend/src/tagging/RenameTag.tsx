import { Pencil } from "lucide-react";
import { useState } from "react";
import { DialogTrigger } from "react-aria-components";
import { useNavigate } from "react-router";
import { useMe } from "@/accounts/queries";
import type { Schemas } from "@/api/client";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { Switch } from "@/design/Switch";
import { TextField } from "@/design/TextField";
import { tagUrl, useRenameTag } from "./queries";

export function RenameTag({ tag }: { tag: Schemas["TagPage"] }) {
  const { is_admin } = useMe();
  const [everyone, setEveryone] = useState(!tag.is_mine);
  const rename = useRenameTag();
  const navigate = useNavigate();

  return (
    <DialogTrigger onOpenChange={() => rename.reset()}>
      <Button icon={Pencil}>Rename or merge</Button>
      <Dialog title={`Rename “${tag.name}”`}>
        {(close) => (
          <Form
            error={rename.error}
            onSubmit={(field) => {
              const to = field("to");
              const onSuccess = () => {
                close();
                navigate(tagUrl(to), { replace: true });
              };
              rename.mutate({ name: tag.name, to, everyone }, { onSuccess });
            }}
          >
            <TextField
              autoFocus
              isRequired
              name="to"
              label="New name"
              hint="Give the name of another tag to merge the two. A merge cannot be undone."
              defaultValue={tag.name}
            />
            {is_admin && tag.is_mine && (
              <Switch
                label="For everyone"
                hint="As an administrator, you can change other people's tags too."
                isSelected={everyone}
                onChange={setEveryone}
              />
            )}
            <DialogActions>
              <Button type="submit" variant="primary" isPending={rename.isPending}>
                {everyone ? "Rename for everyone" : "Rename my tags"}
              </Button>
            </DialogActions>
          </Form>
        )}
      </Dialog>
    </DialogTrigger>
  );
}
