import { Plus } from "lucide-react";
import { Meter } from "react-aria-components";
import { Button } from "@/design/Button";
import { Bar } from "@/design/bars";
import { PanelSection } from "@/design/Page";
import { useSteering } from "../steering/context";
import { keyOf, Pair } from "./Pairs";
import styles from "./panel.module.css";

/** What the preferences have taught the search, and what they could not. */
export function Lesson() {
  const { search, actions } = useSteering();
  if (!search.lesson) return null;
  const { summary, weights, unmet, offer } = search.lesson;

  return (
    <PanelSection title="What matters">
      <p aria-live="polite">{summary}</p>
      <div className="stack tight">
        {weights.map(({ name, weight }) => (
          <Meter key={name} aria-label={name} value={weight} maxValue={1} className={styles.weight}>
            <span className="truncate">{name}</span>
            <Bar share={weight} />
          </Meter>
        ))}
      </div>
      {unmet.length > 0 && (
        <div className={`notice stack tight ${styles.offer}`}>
          <p>Nothing in this search explains why you prefer:</p>
          <ul aria-label="Unexplained preferences" className={`row wrap ${styles.unmet}`}>
            {unmet.map((pair) => (
              <li key={keyOf(pair)}>
                <Pair {...pair} />
              </li>
            ))}
          </ul>
          {offer && (
            <Button small variant="primary" icon={Plus} onPress={() => actions.setText(offer.text)}>
              Also look for “{offer.name}”
            </Button>
          )}
        </div>
      )}
    </PanelSection>
  );
}
