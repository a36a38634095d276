import { useEffect } from "react";
import { Button } from "@/design/Button";
import page from "../SearchPage.module.css";
import { useSteering } from "../steering/context";
import { idsOf, inWords, keyOf, Pair } from "./Pairs";
import styles from "./panel.module.css";

const RULES = [
  { resolution: "newer", label: "The newer wins" },
  { resolution: "older", label: "The older wins" },
  { resolution: "pareto", label: "Let them cancel out" },
] as const;

/** Preferences that go round in a circle, and the ways out of it. */
export function Conflict() {
  const { search, actions } = useSteering();
  const exists = search.conflict.length > 0;
  useEffect(() => {
    if (exists) scrollTo({ top: 0 });
  }, [exists]);
  if (!exists) return null;

  return (
    <section aria-label="Conflict" className={`stack ${page.card}`}>
      <div role="status" className="stack tight">
        <h2>These can’t all be true</h2>
        <p className="hint">They are set aside until you choose. Undo takes any choice back.</p>
      </div>
      <ul className={`row wrap ${styles.cycle}`}>
        {search.conflict.map((pair) => (
          <li key={keyOf(pair)} className="stack tight">
            <Pair {...pair} />
            <div className="row">
              <span className="grow hint">{pair.stated ? "You said so" : "From the rings"}</span>
              <Button
                small
                aria-label={`Give up ${inWords(pair)}`}
                onPress={() => actions.resolve({ resolution: "drop", ...idsOf(pair) })}
              >
                Give up
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <div className="row wrap">
        <span className="hint">Or:</span>
        {RULES.map(({ resolution, label }) => (
          <Button key={resolution} small onPress={() => actions.resolve({ resolution })}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
