import { useState } from "react";
import { Autocomplete, ListBox, ListBoxItem } from "react-aria-components";
import { Dialog } from "@/design/Dialog";
import { SearchField } from "@/design/SearchField";
import { Loaded } from "@/design/states";
import { useDebounced } from "@/design/useDebounced";
import { describePlace, type Place } from "./place";
import styles from "./places.module.css";
import { usePlaces } from "./queries";

interface Props {
  onChoose: (place: Place) => void;
  onClose: () => void;
}

const PLACES_SHOWN = 30;

export function ChooseDialog({ onChoose, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const query = usePlaces(useDebounced(typed.trim()), PLACES_SHOWN);

  function choose(place: Place) {
    onChoose(place);
    onClose();
  }

  return (
    <Dialog title="Where was this taken?" onClose={onClose}>
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <SearchField autoFocus label="Find a place" />
        <Loaded compact query={query}>
          {(places) => (
            <ListBox
              aria-label="Places"
              items={places}
              className={styles.choices}
              renderEmptyState={() => <p className="soft">No place by that name yet.</p>}
            >
              {(place) => (
                <ListBoxItem textValue={place.name} onAction={() => choose(place)}>
                  <p className="truncate">{place.name}</p>
                  <p className="hint">{describePlace(place)}</p>
                </ListBoxItem>
              )}
            </ListBox>
          )}
        </Loaded>
      </Autocomplete>
    </Dialog>
  );
}
