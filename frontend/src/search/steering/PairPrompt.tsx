import { useEffect } from "react";
import { Button } from "@/design/Button";
import { Thumbnail } from "@/library/Thumbnail";
import { useSteering } from "./context";
import styles from "./steering.module.css";

/** Asks for the second picture of a pair. */
export function PairPrompt() {
  const { favourite, setFavourite } = useSteering();

  useEffect(() => {
    if (!favourite) return;
    const cancel = ({ key }: KeyboardEvent) => key === "Escape" && setFavourite(null);
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [favourite, setFavourite]);

  if (!favourite) return null;
  return (
    <div role="status" className={`row ${styles.prompt}`}>
      Prefer <Thumbnail resource={favourite} /> over which one?
      <Button small onPress={() => setFavourite(null)}>
        Cancel
      </Button>
    </div>
  );
}
