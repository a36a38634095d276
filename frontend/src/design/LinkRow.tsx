import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import styles from "./LinkRow.module.css";

interface Props {
  to: string;
  picture: ReactNode;
  title: string;
  detail: string;
}

/** An item of a list that leads to the item's own page. */
export function LinkRow({ to, picture, title, detail }: Props) {
  return (
    <li>
      <Link to={to} className={styles.row}>
        {picture}
        <div className="grow">
          <p className={`truncate ${styles.title}`}>{title}</p>
          <p className="hint">{detail}</p>
        </div>
        <ChevronRight className="soft" />
      </Link>
    </li>
  );
}
