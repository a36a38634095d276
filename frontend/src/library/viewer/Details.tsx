import { Download } from "lucide-react";
import { useMe } from "@/accounts/queries";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { PanelSection } from "@/design/Page";
import { PhotoPlace } from "@/places/PhotoPlace";
import { EveryonesTags } from "@/tagging/EveryonesTags";
import { MyTags } from "@/tagging/MyTags";
import { ResourceCollections } from "../collections/ResourceCollections";
import { useDeleteResource, useUpdateResource } from "../queries";
import type { Resource } from "../resource";
import { Description } from "./Description";
import { Facts } from "./Facts";
import styles from "./Viewer.module.css";

export function Details({ resource, onDeleted }: { resource: Resource; onDeleted: () => void }) {
  const isMine = useMe().username === resource.owner;
  const update = useUpdateResource(resource.id);
  const remove = useDeleteResource(resource.id);

  return (
    <aside aria-label="Details" className={`stack ${styles.details}`}>
      <Description resource={resource} isEditable={isMine} />
      {isMine && (
        <ShareSwitch
          value={(update.isPending && update.variables.visibility) || resource.visibility}
          onChange={(visibility) => update.mutate({ visibility })}
        />
      )}
      <MyTags resourceId={resource.id} />
      <EveryonesTags resourceId={resource.id} />
      {resource.kind === "photo" && <PhotoPlace photo={resource} isEditable={isMine} />}
      <ResourceCollections resourceId={resource.id} />
      <PanelSection title="About">
        <Facts resource={resource} />
        <div className="row">
          {resource.original_url && (
            <a className="button" data-small href={resource.original_url} download>
              <Download />
              Download
            </a>
          )}
          {isMine && (
            <ConfirmDelete
              noun={resource.kind}
              consequence="It leaves the library, along with everyone's tags on it."
              isPending={remove.isPending}
              onConfirm={() => remove.mutate(undefined, { onSuccess: onDeleted })}
            />
          )}
        </div>
      </PanelSection>
    </aside>
  );
}
