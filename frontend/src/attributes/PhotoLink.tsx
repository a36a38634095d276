import { Link } from "react-router";
import { nameOf, type Resource } from "@/library/resource";
import { useViewing } from "@/library/viewer/viewing";
import styles from "./words.module.css";

/** A square picture that opens in the viewer. */
export function PhotoLink({ photo }: { photo: Resource }) {
  const { linkTo } = useViewing();
  return (
    <Link {...linkTo(photo.id)} className={styles.photo}>
      <img src={photo.thumbnail_url ?? undefined} alt={nameOf(photo)} loading="lazy" />
    </Link>
  );
}
