import type { ReactNode } from "react";
import { Form as AriaForm } from "react-aria-components";
import { ErrorNotice } from "./states";

interface Props {
  /** Receives a reader of the form's fields by name, which trims what was typed. */
  onSubmit: (field: (name: string) => string) => void;
  error?: Error | null;
  className?: string;
  children: ReactNode;
}

export function Form({ onSubmit, error, className = "stack", children }: Props) {
  return (
    <AriaForm
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? "").trim());
      }}
    >
      {error && <ErrorNotice error={error} />}
      {children}
    </AriaForm>
  );
}
