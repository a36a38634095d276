import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useMe } from "@/accounts/queries";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { api, type Schemas } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { toast } from "@/design/toasts";

export function SaveLinkDialog({ onClose }: { onClose: () => void }) {
  const [visibility, setVisibility] = useState(useMe().default_visibility);
  const save = useMutation({
    meta: { showsOwnError: true },
    mutationFn: (link: Schemas["NewResourceRequest"]) =>
      api.POST("/api/v1/resources/", { body: link }),
    onSuccess({ data, response }) {
      const isNew = response.status === 201;
      toast(isNew ? "Link saved." : `You had saved that already. It is still ${data?.visibility}.`);
      refresh("resources");
      onClose();
    },
  });

  return (
    <Dialog title="Save a link" onClose={onClose}>
      <Form
        error={save.error}
        onSubmit={(field) =>
          save.mutate({
            url: field("url"),
            title: field("title"),
            caption: field("caption"),
            visibility,
          })
        }
      >
        <TextField
          autoFocus
          isRequired
          name="url"
          inputMode="url"
          label="Address"
          placeholder="https://"
        />
        <TextField name="title" label="Title" placeholder="Optional" />
        <TextField multiline name="caption" label="Caption" placeholder="Optional" />
        <ShareSwitch value={visibility} onChange={setVisibility} />
        <DialogActions>
          <Button type="submit" variant="primary" isPending={save.isPending}>
            Save link
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
