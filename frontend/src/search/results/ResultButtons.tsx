import { Ellipsis, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ComponentProps, MouseEvent } from "react";
import { nameOf, type Resource } from "@/library/resource";
import { type Opened, useSteering } from "../steering/context";
import styles from "./results.module.css";

/** A plain button, which keeps a grid of hundreds quick to draw. */
function OnPhoto(props: ComponentProps<"button">) {
  return <button type="button" className="button" data-variant="on-photo" data-small {...props} />;
}

export function ResultButtons({ resource }: { resource: Resource }) {
  const { actions, opened, open, favourite, finishPair } = useSteering();
  const name = nameOf(resource);

  if (favourite) {
    const isFavourite = favourite.id === resource.id;
    return (
      <button
        type="button"
        className={styles.pick}
        aria-label={isFavourite ? `Stop comparing ${name}` : `…over ${name}`}
        aria-expanded={isFavourite || undefined}
        onClick={() => finishPair(resource)}
      >
        <span>{isFavourite ? "This one…" : "…over this"}</span>
      </button>
    );
  }

  const opening = (view: Opened["view"]) => ({
    "aria-haspopup": true,
    "aria-expanded": opened?.resource.id === resource.id && opened.view === view,
    onClick: (event: MouseEvent<HTMLElement>) =>
      open({ view, resource, anchor: event.currentTarget }),
  });
  const icon = (label: string) => ({
    "data-icon": true,
    "aria-label": `${label}: ${name}`,
    title: label,
  });

  return (
    <>
      <OnPhoto aria-label={`More… than ${name}`} {...opening("more")}>
        More…
      </OnPhoto>
      <OnPhoto aria-label={`Less… than ${name}`} {...opening("less")}>
        Less…
      </OnPhoto>
      <div className={styles.corner}>
        <OnPhoto
          {...icon("Very close")}
          data-thumb
          onClick={() => actions.place(resource, "inner")}
        >
          <ThumbsUp />
        </OnPhoto>
        <OnPhoto
          {...icon("Not this")}
          data-thumb
          onClick={() => actions.place(resource, "outside")}
        >
          <ThumbsDown />
        </OnPhoto>
        <OnPhoto {...icon("Options")} {...opening("menu")}>
          <Ellipsis />
        </OnPhoto>
      </div>
    </>
  );
}
