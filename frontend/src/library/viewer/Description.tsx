import { Pencil } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { Button, IconButton } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { Form } from "@/design/Form";
import { TextField } from "@/design/TextField";
import { useUpdateResource } from "../queries";
import { nameOf, type Resource } from "../resource";
import styles from "./Viewer.module.css";

export function Description({ resource, isEditable }: { resource: Resource; isEditable: boolean }) {
  const update = useUpdateResource(resource.id);
  return (
    <div className="stack tight">
      <div className="row">
        <h2 className="grow">{nameOf(resource)}</h2>
        {isEditable && (
          <DialogTrigger>
            <IconButton small icon={Pencil} label="Edit title and caption" />
            <Dialog title="Title and caption">
              {(close) => (
                <Form
                  onSubmit={(field) =>
                    update.mutate(
                      { title: field("title"), caption: field("caption") },
                      { onSuccess: close },
                    )
                  }
                >
                  <TextField autoFocus name="title" label="Title" defaultValue={resource.title} />
                  <TextField
                    multiline
                    name="caption"
                    label="Caption"
                    defaultValue={resource.caption}
                  />
                  <DialogActions>
                    <Button type="submit" variant="primary" isPending={update.isPending}>
                      Save
                    </Button>
                  </DialogActions>
                </Form>
              )}
            </Dialog>
          </DialogTrigger>
        )}
      </div>
      {resource.caption && <p className={`soft ${styles.caption}`}>{resource.caption}</p>}
    </div>
  );
}
