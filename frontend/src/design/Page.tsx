import type { ReactNode } from "react";
import styles from "./Page.module.css";

export function DocumentTitle({ children }: { children: string }) {
  return <title>{`${children} · Morelike`}</title>;
}

interface HeaderProps {
  title: string;
  lead?: ReactNode;
  picture?: ReactNode;
  /** Controls shown beside the title. */
  children?: ReactNode;
}

export function PageHeader({ title, lead, picture, children }: HeaderProps) {
  return (
    <div className={styles.header}>
      <DocumentTitle>{title}</DocumentTitle>
      <div className={styles.heading}>
        {picture}
        <div>
          <h1>{title}</h1>
          {lead && <p className="soft">{lead}</p>}
        </div>
      </div>
      {children && <div className="row wrap">{children}</div>}
    </div>
  );
}

/** A page of text and controls, held to a width that reads well. Grids of photos do without. */
export function Page({ children, actions, ...header }: HeaderProps & { actions?: ReactNode }) {
  return (
    <div className={styles.page}>
      <PageHeader {...header}>{actions}</PageHeader>
      <div className={`stack ${styles.body}`}>{children}</div>
    </div>
  );
}

export function Card({ title, lead, children }: Omit<HeaderProps, "picture">) {
  return (
    <section aria-label={title} className={`stack ${styles.card}`}>
      <div className="stack tight">
        <h2>{title}</h2>
        {lead && <p className="soft">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

/** A titled part of a side panel. */
export function PanelSection({ title, children }: Pick<HeaderProps, "title" | "children">) {
  return (
    <section aria-label={title} className={`stack ${styles.section}`}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
