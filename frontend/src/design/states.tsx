import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { Spinner } from "./Spinner";
import styles from "./states.module.css";

export function Loading() {
  return (
    <div role="status" aria-label="Loading" className={styles.loading}>
      <Spinner />
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyProps) {
  return (
    <div className={styles.empty}>
      <div className={styles.prints}>
        <span />
        <span />
        <span>
          <Icon />
        </span>
      </div>
      <h2>{title}</h2>
      <p className="soft">{children}</p>
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

interface ErrorProps {
  error: Error;
  onRetry?: () => void;
}

export function ErrorState({ error, onRetry }: ErrorProps) {
  return (
    <EmptyState
      icon={CircleAlert}
      title="This could not be shown"
      actions={onRetry && <Button onPress={onRetry}>Try again</Button>}
    >
      <span role="alert">{error.message}</span>
    </EmptyState>
  );
}

export function ErrorNotice({ error, onRetry }: ErrorProps) {
  return (
    <div role="alert" className="notice row">
      <span className="grow">{error.message}</span>
      {onRetry && (
        <Button small onPress={onRetry}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch: () => unknown };
  /** For a part of a page, where a failure should take little room. */
  compact?: boolean;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else that it is loading or why it failed. */
export function Loaded<Data>({ query, compact, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  const Failure = compact ? ErrorNotice : ErrorState;
  return <Failure error={query.error} onRetry={() => query.refetch()} />;
}
