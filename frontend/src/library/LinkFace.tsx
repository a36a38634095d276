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
        {/* A zero-width space lets a bare address break at its slashes. */}
        <p className={styles.title}>{link.title || nameOf(link).replaceAll("/", "/\u200b")}</p>
      </div>
    </div>
  );
}
