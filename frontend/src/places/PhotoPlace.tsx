import { Check, Plus, Search, X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/design/Button";
import { PanelSection } from "@/design/Page";
import { Loaded } from "@/design/states";
import type { Resource } from "@/library/resource";
import { ChooseDialog } from "./ChooseDialog";
import { PlaceDialog } from "./PlaceDialog";
import { PlaceRow } from "./PlaceRow";
import type { Place } from "./place";
import styles from "./places.module.css";
import { usePlacement, usePlacePhoto, useSuggestions } from "./queries";

const SUGGESTIONS_SHOWN = 3;

export function PhotoPlace({ photo, isEditable }: { photo: Resource; isEditable: boolean }) {
  const query = usePlacement(photo.id);
  const { mutate: setPlace } = usePlacePhoto(photo.id);
  const [dialog, setDialog] = useState<"choose" | "new" | null>(null);
  const close = () => setDialog(null);
  const { latitude, longitude } = photo;
  // A shared place would give away where a private photo was taken.
  const visibility = photo.visibility === "private" ? "private" : undefined;

  if (!isEditable && !query.data?.place) return null;
  return (
    <PanelSection title="Place">
      <Loaded compact query={query}>
        {({ place }) =>
          place ? (
            <ul>
              <PlaceRow place={place} />
            </ul>
          ) : (
            <Suggestions photoId={photo.id} onAccept={setPlace} />
          )
        }
      </Loaded>
      {isEditable && (
        <div className="row wrap">
          <Button small icon={Search} onPress={() => setDialog("choose")}>
            Choose a place
          </Button>
          {query.data?.place ? (
            <Button small icon={X} onPress={() => setPlace(null)}>
              Not here
            </Button>
          ) : (
            <Button small icon={Plus} onPress={() => setDialog("new")}>
              New place here
            </Button>
          )}
        </div>
      )}
      {dialog === "choose" && <ChooseDialog onChoose={setPlace} onClose={close} />}
      {dialog === "new" && (
        <PlaceDialog
          start={{ latitude, longitude, visibility }}
          onSaved={setPlace}
          onClose={close}
        />
      )}
    </PanelSection>
  );
}

function Suggestions({ photoId, onAccept }: { photoId: number; onAccept: (place: Place) => void }) {
  return (
    <Loaded compact query={useSuggestions(photoId)}>
      {(suggestions) =>
        suggestions.length === 0 ? (
          <p className="hint">No known place seems to fit.</p>
        ) : (
          <ol aria-label="Suggested places" className="stack tight">
            {suggestions.slice(0, SUGGESTIONS_SHOWN).map(({ place, probability, reasons }) => (
              <li key={place.id} className={`row ${styles.suggestion}`}>
                <div className="grow">
                  <h3>
                    {place.name} <span className="hint">{formatChance(probability)}</span>
                  </h3>
                  {[...reasons, place.credit].filter(Boolean).map((line) => (
                    <p key={line} className="hint">
                      {line}
                    </p>
                  ))}
                </div>
                <Button
                  small
                  icon={Check}
                  aria-label={`Accept ${place.name}`}
                  onPress={() => onAccept(place)}
                >
                  Accept
                </Button>
              </li>
            ))}
          </ol>
        )
      }
    </Loaded>
  );
}

function formatChance(probability: number) {
  return probability < 0.01 ? "under 1%" : `${Math.floor(100 * probability)}%`;
}
