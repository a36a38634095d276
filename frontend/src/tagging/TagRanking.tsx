import { Link } from "react-router";
import { Bar } from "@/design/bars";
import { libraryUrl } from "@/library/filters";
import styles from "./tagging.module.css";

interface Props {
  label: string;
  /** The largest amount first. */
  tags: { name: string; amount: number; note?: string }[];
}

/** Tags as bars, each leading to the resources that carry it. */
export function TagRanking({ label, tags }: Props) {
  const largest = tags[0]?.amount || 1;
  const decimals = tags.every(({ amount }) => Number.isInteger(amount)) ? 0 : 1;
  return (
    <ol aria-label={label} className={styles.ranking}>
      {tags.map(({ name, amount, note }) => (
        <li key={name}>
          <Link to={libraryUrl({ tag: name })}>
            <span className="row">
              <strong className="truncate">{name}</strong>
              <span className="hint grow truncate">{note}</span>
              <span className={`hint ${styles.amount}`}>{amount.toFixed(decimals)}</span>
            </span>
            <Bar share={amount / largest} />
          </Link>
        </li>
      ))}
    </ol>
  );
}
