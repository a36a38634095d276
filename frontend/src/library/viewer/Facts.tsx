import { Fragment } from "react";
import { Link } from "react-router";
import { profileUrl } from "@/accounts/queries";
import { formatDay, formatPosition } from "@/design/wording";
import type { Resource } from "../resource";
import { formatTakenAt } from "../takenAt";
import styles from "./Viewer.module.css";

export function Facts({ resource }: { resource: Resource }) {
  const { taken_at, width, height, owner } = resource;
  const facts = {
    Taken: taken_at && formatTakenAt(taken_at),
    Position: formatPosition(resource),
    Address: resource.url,
    File: resource.filename,
    Size: width && height && `${width} × ${height}`,
    Added: (
      <>
        {formatDay(resource.created_at)} by <Link to={profileUrl(owner)}>{owner}</Link>
      </>
    ),
  };
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
