import { Link, type LinkProps } from "react-router";
import { Bar } from "@/design/bars";
import { tagUrl } from "./queries";
import styles from "./tagging.module.css";

interface Props {
  label: string;
  /** The largest amount first. */
  tags: { name: string; amount: number; note?: string }[];
  linkFor?: (name: string) => LinkProps;
}

/** Tags as bars, each leading to its page unless `linkFor` says otherwise. */
export function TagRanking({ label, tags, linkFor = (name) => ({ to: tagUrl(name) }) }: Props) {
  const largest = tags[0]?.amount || 1;
  const decimals = tags.every(({ amount }) => Number.isInteger(amount)) ? 0 : 1;
  return (
    <ol aria-label={label} className={styles.ranking}>
      {tags.map(({ name, amount, note }) => (
        <li key={name}>
          <Link {...linkFor(name)}>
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
