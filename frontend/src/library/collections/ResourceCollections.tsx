import { FolderOpen, FolderPlus, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { useMe } from "@/accounts/queries";
import { Button } from "@/design/Button";
import { Menu, MenuItem } from "@/design/Menu";
import { PanelSection } from "@/design/Page";
import { RemovableChip } from "@/design/RemovableChip";
import { Loaded } from "@/design/states";
import { CollectionDialog } from "./CollectionDialog";
import { type Collection, collectionUrl } from "./collection";
import { useCollections, useSetMembership } from "./queries";

/** The collections that hold a resource, for its details. */
export function ResourceCollections({ resourceId }: { resourceId: number }) {
  const { username } = useMe();
  const { mutate: setMembership } = useSetMembership(resourceId);
  return (
    <PanelSection title="Collections">
      <Loaded compact query={useCollections(resourceId)}>
        {(holders) => (
          <div className="row wrap">
            {holders.map((collection) =>
              collection.owner === username ? (
                <RemovableChip
                  key={collection.id}
                  removeLabel={`Take out of ${collection.name}`}
                  onRemove={() => setMembership({ id: collection.id, isMember: false })}
                >
                  <Link to={collectionUrl(collection)}>{collection.name}</Link>
                </RemovableChip>
              ) : (
                <Link key={collection.id} to={collectionUrl(collection)} className="chip">
                  {collection.name}
                </Link>
              ),
            )}
            <AddToMenu
              holders={holders}
              onChoose={({ id }) => setMembership({ id, isMember: true })}
            />
          </div>
        )}
      </Loaded>
    </PanelSection>
  );
}

interface MenuProps {
  holders: Collection[];
  onChoose: (collection: Collection) => void;
}

function AddToMenu({ holders, onChoose }: MenuProps) {
  const { username } = useMe();
  const [isCreating, setCreating] = useState(false);
  const choices = useCollections().data?.filter(
    ({ id, owner }) => owner === username && !holders.some((holder) => holder.id === id),
  );
  return (
    <>
      <Menu
        trigger={
          <Button small icon={FolderPlus}>
            Add to a collection
          </Button>
        }
      >
        <MenuItem icon={Plus} onAction={() => setCreating(true)}>
          New collection
        </MenuItem>
        {choices?.map((collection) => (
          <MenuItem key={collection.id} icon={FolderOpen} onAction={() => onChoose(collection)}>
            {collection.name}
          </MenuItem>
        ))}
      </Menu>
      {isCreating && <CollectionDialog onSaved={onChoose} onClose={() => setCreating(false)} />}
    </>
  );
}
