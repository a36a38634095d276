import { ArrowLeft, Info, ScanSearch } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { Dialog, Modal, ModalOverlay } from "react-aria-components";
import { Button, IconButton } from "@/design/Button";
import type { Paging } from "@/design/LoadMore";
import { DocumentTitle } from "@/design/Page";
import { Loaded } from "@/design/states";
import { useMarkSeen } from "@/profiles/queries";
import { useStartSearch } from "@/search/queries";
import { useTagKey } from "@/tagging/keys";
import { useResource } from "../queries";
import { nameOf, type Resource } from "../resource";
import { Details } from "./Details";
import { Stage } from "./Stage";
import styles from "./Viewer.module.css";
import { useViewing } from "./viewing";

interface Props {
  id: number;
  resources: Resource[];
  paging: Paging;
}

const LOOK_AHEAD = 5;
const hasRoomForDetails = () => matchMedia("(width > 52rem)").matches;

export default function Viewer({ id, resources, paging }: Props) {
  const { stepTo, close } = useViewing();
  const [showsDetails, setShowsDetails] = useState(hasRoomForDetails);
  const startSearch = useStartSearch();
  const index = resources.findIndex((resource) => resource.id === id);
  const query = useResource(id, resources[index]);
  const current = query.data;
  useMarkSeen(current);
  useTagKey(() => setShowsDetails(true));
  // A link may name a resource that the pages loaded so far do not hold.
  const unlisted = index < 0 ? current : undefined;
  const sequence = useMemo(() => (unlisted ? [unlisted] : resources), [unlisted, resources]);

  const { hasNextPage, isFetching, isFetchNextPageError, fetchNextPage } = paging;
  const isNearEnd = index >= 0 && index >= resources.length - LOOK_AHEAD;
  const needsMore = isNearEnd && hasNextPage && !isFetching && !isFetchNextPageError;
  useEffect(() => {
    if (needsMore) fetchNextPage();
  }, [needsMore, fetchNextPage]);

  return (
    <ModalOverlay isOpen onOpenChange={close} className={styles.overlay}>
      <Modal className={styles.modal}>
        <Dialog aria-label="Viewer" className={styles.viewer}>
          <div className={`row ${styles.toolbar}`}>
            <IconButton variant="on-photo" icon={ArrowLeft} label="Close viewer" onPress={close} />
            <span className="grow" />
            {current?.kind === "photo" && (
              <Button
                variant="on-photo"
                icon={ScanSearch}
                isPending={startSearch.isPending}
                onPress={() => startSearch.mutate({ example: id })}
              >
                More like this
              </Button>
            )}
            <IconButton
              variant="on-photo"
              icon={Info}
              label="Details"
              aria-expanded={showsDetails}
              onPress={() => setShowsDetails(!showsDetails)}
            />
          </div>
          <Loaded query={query}>
            {(resource) => (
              <>
                <DocumentTitle>{nameOf(resource)}</DocumentTitle>
                <Stage resources={sequence} index={Math.max(index, 0)} onStep={stepTo} />
                {showsDetails && <Details key={id} resource={resource} onDeleted={close} />}
              </>
            )}
          </Loaded>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
