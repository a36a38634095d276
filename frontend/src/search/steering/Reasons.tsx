import { ArrowDown, ArrowUp, Minus } from "lucide-react";
import { Loaded } from "@/design/states";
import type { Resource } from "@/library/resource";
import { Thumbnail } from "@/library/Thumbnail";
import { useReasons } from "../queries";
import { useSteering } from "./context";
import styles from "./steering.module.css";

const VERDICTS = {
  for: <ArrowUp role="img" aria-label="Lifts it" />,
  against: <ArrowDown role="img" aria-label="Lowers it" />,
  unsure: <Minus role="img" aria-label="Changes little" />,
};

export function Reasons({ resource }: { resource: Resource }) {
  const query = useReasons(useSteering().search, resource.id);
  return (
    <Loaded compact query={query}>
      {({ rank, reasons }) => (
        <>
          <ul aria-label="Reasons" className="stack tight">
            {reasons.map(({ text, verdict, resource: other }) => (
              <li key={`${text} ${other?.id}`} className="row">
                <span className={styles.verdict} data-verdict={verdict}>
                  {VERDICTS[verdict]}
                </span>
                <span className="grow">{text}</span>
                {other && <Thumbnail resource={other} />}
              </li>
            ))}
          </ul>
          <p className="hint">That makes it number {rank.toLocaleString("en")}.</p>
        </>
      )}
    </Loaded>
  );
}
