import { RemovableChip } from "@/design/RemovableChip";
import { Thumbnail } from "@/library/Thumbnail";
import { useSteering } from "./steering/context";
import styles from "./Toolbar.module.css";

/** The parts of the query and the statements, each of which can be taken back. */
export function Chips({ isFiltering }: { isFiltering: boolean }) {
  const { search, actions } = useSteering();
  const { statements, results } = search;
  // A lone part would only repeat the search box.
  const parts = isFiltering || search.parts.length > 1 ? search.parts : [];

  return (
    <div className={`row wrap ${styles.chips}`}>
      {parts.length > 0 && (
        <ul aria-label="Parts of the search" className="row wrap">
          {[...new Set(parts.map(({ text }) => text))].map((text) => (
            <li key={text}>
              <RemovableChip
                removeLabel={`Remove ${text}`}
                onRemove={() => actions.removePart(text)}
              >
                {text}
              </RemovableChip>
            </li>
          ))}
        </ul>
      )}
      {statements.length > 0 && (
        <ul aria-label="What you said" className="row wrap">
          {statements.map(({ id, direction, attribute, resource }) => (
            <li key={id}>
              <RemovableChip
                picture={<Thumbnail resource={resource} />}
                removeLabel={`Take back “${direction} ${attribute}”`}
                onRemove={() => actions.takeBack(id)}
              >
                {direction} <strong>{attribute}</strong> than
              </RemovableChip>
            </li>
          ))}
        </ul>
      )}
      {parts.length + statements.length === 0 && results.length > 0 && (
        <p className="hint">Not quite it? Choose “More…” or “Less…” on a close one.</p>
      )}
    </div>
  );
}
