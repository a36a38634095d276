import { X } from "lucide-react";
import type { Schemas } from "@/api/client";
import { IconButton } from "@/design/Button";
import { PanelSection } from "@/design/Page";
import { nameOf } from "@/library/resource";
import { Thumbnail } from "@/library/Thumbnail";
import { useSteering } from "../steering/context";
import styles from "./panel.module.css";

type Compared = Schemas["Pair"];

export const idsOf = ({ better, worse }: Compared) => ({ better: better.id, worse: worse.id });
export const keyOf = ({ better, worse }: Compared) => `${better.id} ${worse.id}`;
export const inWords = ({ better, worse }: Compared) => `${nameOf(better)} over ${nameOf(worse)}`;

export function Pair({ better, worse, overruled }: Compared & { overruled?: boolean }) {
  return (
    <div className={`row grow ${styles.pair}`} data-overruled={overruled}>
      <Thumbnail resource={better} /> over <Thumbnail resource={worse} />
      {overruled && <span className="hint">Overruled</span>}
    </div>
  );
}

/** The preferences that were stated pair by pair. */
export function Pairs() {
  const { search, actions } = useSteering();
  if (search.pairs.length === 0) return null;
  return (
    <PanelSection title="You prefer">
      <ul aria-label="Pairs" className="stack tight">
        {search.pairs.map((pair) => (
          <li key={keyOf(pair)} className="row">
            <Pair {...pair} />
            <IconButton
              small
              icon={X}
              label={`Take back ${inWords(pair)}`}
              onPress={() => actions.takeBackPair(idsOf(pair))}
            />
          </li>
        ))}
      </ul>
    </PanelSection>
  );
}
