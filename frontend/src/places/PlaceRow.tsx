import { MapPin } from "lucide-react";
import { Emblem } from "@/design/Avatar";
import { LinkRow } from "@/design/LinkRow";
import { describePlace, type Place, placeUrl } from "./place";

export function PlaceRow({ place }: { place: Place }) {
  return (
    <LinkRow
      to={placeUrl(place)}
      title={place.name}
      detail={describePlace(place)}
      picture={
        <Emblem size="small">
          <MapPin />
        </Emblem>
      }
    />
  );
}
