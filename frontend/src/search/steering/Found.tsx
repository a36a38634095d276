import { Button } from "@/design/Button";
import { Thumbnail } from "@/library/Thumbnail";
import { useSteering } from "./context";
import styles from "./steering.module.css";

export function Found() {
  const { search, actions } = useSteering();
  if (!search.found) return null;
  const words = new Set(search.statements.map(({ attribute }) => `“${attribute}”`));

  return (
    <div role="status" className={`notice row wrap ${styles.found}`}>
      <Thumbnail resource={search.found} />
      <p>
        <strong>Found it.</strong>{" "}
        {words.size > 0
          ? `That taught Morelike what you mean by ${new Intl.ListFormat("en-GB").format(words)}.`
          : "When you steer with “More…” and “Less…”, this also teaches Morelike your words."}
      </p>
      <Button small onPress={() => actions.setFound(null)}>
        Not it after all
      </Button>
    </div>
  );
}
