import { FileUp, MapPin, Plus } from "lucide-react";
import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { Button } from "@/design/Button";
import { LoadMore } from "@/design/LoadMore";
import { Page } from "@/design/Page";
import { SearchField } from "@/design/SearchField";
import { EmptyState, Loaded } from "@/design/states";
import { useDebounced } from "@/design/useDebounced";
import { ImportDialog } from "./ImportDialog";
import { PlaceDialog } from "./PlaceDialog";
import { PlaceRow } from "./PlaceRow";
import { placeUrl } from "./place";
import { usePlaces } from "./queries";

export default function PlacesPage() {
  const navigate = useNavigate();
  const [params, setParams] = useSearchParams();
  const sought = useDebounced(params.get("q")?.trim() ?? "");
  const query = usePlaces(sought);
  const [dialog, setDialog] = useState<"new" | "import" | null>(null);
  const close = () => setDialog(null);

  return (
    <Page
      title="Places"
      lead="The café rather than the city."
      actions={
        <>
          <Button icon={FileUp} onPress={() => setDialog("import")}>
            Import
          </Button>
          <Button icon={Plus} onPress={() => setDialog("new")}>
            New place
          </Button>
        </>
      }
    >
      <SearchField
        label="Find a place"
        defaultValue={sought}
        onChange={(q) => setParams(q ? { q } : {}, { replace: true })}
      />
      <Loaded query={query}>
        {(places) =>
          places.length > 0 ? (
            <ul aria-label="Places">
              {places.map((place) => (
                <PlaceRow key={place.id} place={place} />
              ))}
            </ul>
          ) : (
            <EmptyState icon={MapPin} title={sought ? "No place by that name" : "No places yet"}>
              Create the places you go to, or import them from a GeoJSON file. Morelike then
              suggests where each photo was taken.
            </EmptyState>
          )
        }
      </Loaded>
      <LoadMore paging={query} />
      {dialog === "import" && <ImportDialog onClose={close} />}
      {dialog === "new" && (
        <PlaceDialog
          start={{ name: sought }}
          onClose={close}
          onSaved={(place) => navigate(placeUrl(place))}
        />
      )}
    </Page>
  );
}
