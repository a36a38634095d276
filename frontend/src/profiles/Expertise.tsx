import { Bar } from "@/design/bars";
import { Card } from "@/design/Page";
import styles from "./profiles.module.css";

// The depth in WordNet of a word as exact as "beagle".
const SCALE_END = 12;

export function Expertise({ value }: { value: number }) {
  return (
    <Card
      title="Expertise"
      lead="How specific this person's tags are: “beagle” says more than “dog”, and “dog” more than “animal”. The higher it is, the more their confident tags weigh."
    >
      <div className={styles.expertise}>
        <strong>{value.toFixed(1)}</strong>
        <div className="stack tight grow">
          <Bar share={Math.min(value / SCALE_END, 1)} />
          <p className="hint row">
            <span className="grow">General words</span>
            <span>Exact words</span>
          </p>
        </div>
      </div>
    </Card>
  );
}
