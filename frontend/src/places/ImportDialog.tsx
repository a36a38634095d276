import { useMutation } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useState } from "react";
import { FileTrigger } from "react-aria-components";
import { useMe } from "@/accounts/queries";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { api, body, withFile } from "@/api/client";
import { Problems } from "@/design/ActivityCard";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { tally } from "@/design/wording";
import { refreshPlaces } from "./queries";

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [visibility, setVisibility] = useState(useMe().default_visibility);
  const [file, setFile] = useState<File>();
  const send = useMutation({
    meta: { showsOwnError: true },
    mutationFn: (chosen: File) =>
      body(api.POST("/api/v1/places/import/", withFile(chosen, visibility))),
    onSuccess: refreshPlaces,
  });

  if (send.data) {
    const { problems, ...outcomes } = send.data;
    return (
      <Dialog key="report" title="Places imported" onClose={onClose}>
        <p>{tally(outcomes) || "The file held nothing new"}.</p>
        <Problems problems={problems} />
        <div className="row end">
          <Button autoFocus variant="primary" onPress={onClose}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title="Import places" onClose={onClose}>
      <Form error={send.error} onSubmit={() => file && send.mutate(file)}>
        <p className="soft">
          Choose a GeoJSON file of named places, such as an export from OpenStreetMap. Importing it
          again updates them.
        </p>
        <div className="row">
          <FileTrigger onSelect={(files) => setFile(files?.[0])}>
            <Button icon={FileUp}>Choose file</Button>
          </FileTrigger>
          <span className="hint truncate">{file?.name}</span>
        </div>
        <ShareSwitch value={visibility} onChange={setVisibility} />
        <DialogActions>
          <Button type="submit" variant="primary" isDisabled={!file} isPending={send.isPending}>
            {send.isPending ? "Importing…" : "Import places"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
