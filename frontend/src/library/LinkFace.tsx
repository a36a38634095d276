import { Link2 } from "lucide-react";
import styles from "./LinkFace.module.css";
import { nameOf, type Resource, siteOf } from "./resource";

/** Stands in for the picture of a link, at whatever size its parent has. */
export function LinkFace({ link }: { link: Resource }) {
  return (
    <div className={styles.frame}>
      <div className={styles.face}>
        <p className={`row ${styles.site}`}>
          <Link2 />
          <span className="truncate">{siteOf(link)}</span>
        </p>
        <p className={styles.title}>{nameOf(link)}</p>
      </div>
    </div>
  );
}
