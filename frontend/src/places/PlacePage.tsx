import { MapPin, Pencil } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMe } from "@/accounts/queries";
import { useIdParam } from "@/api/useIdParam";
import { Button, LinkButton } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { DocumentTitle, PageHeader } from "@/design/Page";
import { EmptyState, Loaded } from "@/design/states";
import { Timeline } from "@/library/Timeline";
import { PlaceDialog } from "./PlaceDialog";
import { describePlace, type Place } from "./place";
import { useDeletePlace, usePlace } from "./queries";

export default function PlacePage() {
  const { username } = useMe();
  const query = usePlace(useIdParam());
  return (
    <>
      {!query.data && <DocumentTitle>Place</DocumentTitle>}
      <Loaded query={query}>
        {(place) => (
          <>
            <PageHeader title={place.name} lead={describePlace(place)}>
              {place.owner === username && <OwnerActions place={place} />}
            </PageHeader>
            <Timeline filter={{ place: place.id }} empty={<NoPhotos />} />
          </>
        )}
      </Loaded>
    </>
  );
}

function OwnerActions({ place }: { place: Place }) {
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  const remove = useDeletePlace(place.id);
  const leave = () => navigate("/places", { replace: true });
  return (
    <>
      <Button small icon={Pencil} onPress={() => setEditing(true)}>
        Edit
      </Button>
      <ConfirmDelete
        noun="place"
        consequence="Its photos stay in the library, without a place."
        isPending={remove.isPending}
        onConfirm={() => remove.mutate(undefined, { onSuccess: leave })}
      />
      {isEditing && <PlaceDialog start={place} onClose={() => setEditing(false)} />}
    </>
  );
}

function NoPhotos() {
  return (
    <EmptyState
      icon={MapPin}
      title="No photos here yet"
      actions={<LinkButton to="/">Go to the library</LinkButton>}
    >
      Open a photo of yours and choose this place in its details.
    </EmptyState>
  );
}
