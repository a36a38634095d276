import { X } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./ActivityCard.module.css";
import { IconButton } from "./Button";
import { ProgressBar } from "./bars";

interface Props {
  title: string;
  summary?: string;
  progress?: { done: number; total: number };
  problems?: string[];
  onDismiss?: () => void;
  children?: ReactNode;
}

/** Work that goes on while the person does something else, and then how it went. */
export function ActivityCard({ title, summary, progress, problems, onDismiss, children }: Props) {
  return (
    <div className={`stack tight ${styles.card}`}>
      <div className="row">
        <div role="status" className="grow">
          <h3>{title}</h3>
          {summary && <p className="hint">{summary}</p>}
        </div>
        {onDismiss && <IconButton small icon={X} label="Dismiss" onPress={onDismiss} />}
      </div>
      {progress && <ProgressBar label={title} {...progress} />}
      {problems && <Problems problems={problems} />}
      {children}
    </div>
  );
}

export function Problems({ problems }: { problems: string[] }) {
  if (problems.length === 0) return null;
  return (
    <ul aria-label="Problems" className={`stack tight ${styles.problems}`}>
      {[...new Set(problems)].map((problem) => (
        <li key={problem}>{problem}</li>
      ))}
    </ul>
  );
}
