import { nameOf, type Resource } from "./resource";
import styles from "./Thumbnail.module.css";

/** A resource at the size of a word, for use inside a sentence. */
export function Thumbnail({ resource }: { resource: Resource }) {
  if (!resource.thumbnail_url) return <span className="truncate">{nameOf(resource)}</span>;
  return <img className={styles.thumbnail} src={resource.thumbnail_url} alt={nameOf(resource)} />;
}
