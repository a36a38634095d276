import type { UseMutationResult } from "@tanstack/react-query";
import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import { ApiError } from "@/api/client";
import { SearchField } from "@/design/SearchField";
import styles from "./query.module.css";
import { splitAtSpot } from "./spot";

type Look = Pick<ComponentProps<typeof SearchField>, "label" | "placeholder" | "large">;

interface Props extends Look {
  /** The query in force, which replaces what was typed whenever it changes. */
  text?: string;
  request: Pick<UseMutationResult, "error" | "isPending" | "reset">;
  onSubmit: (text: string) => void;
  /** Choices to show under the box while it holds something new. */
  whileEdited?: (typed: string) => ReactNode;
}

const CONTEXT_SHOWN = 40;

/** A search box that points at a mistake in what was typed. */
export function QueryBox({ text = "", request, onSubmit, whileEdited, ...look }: Props) {
  const { error, isPending, reset } = request;
  const [typed, setTyped] = useState(text);
  const box = useRef<HTMLDivElement>(null);
  const messageId = useId();
  const spot = error instanceof ApiError ? error.spot : undefined;
  const marked = spot && splitAtSpot(typed, spot);

  function edit(value: string) {
    setTyped(value);
    reset();
  }

  const adopt = useEffectEvent(edit);
  useEffect(() => adopt(text), [text]);

  useEffect(() => {
    const input = box.current?.querySelector("input");
    if (!spot || !input) return;
    const { before, mistake } = splitAtSpot(input.value, spot);
    input.focus();
    input.setSelectionRange(before.length, before.length + mistake.length);
  }, [spot]);

  return (
    <div ref={box} className={`grow ${styles.box}`}>
      <SearchField
        {...look}
        value={typed}
        isBusy={isPending}
        isInvalid={Boolean(spot)}
        validationBehavior="aria"
        aria-describedby={error ? messageId : undefined}
        onChange={edit}
        onSubmit={onSubmit}
      />
      {error && (
        <div id={messageId} role="alert" className={`stack tight ${styles.below}`}>
          {marked && (
            <p className={styles.typed}>
              {marked.before.slice(-CONTEXT_SHOWN)}
              <mark>{marked.mistake}</mark>
              {marked.after.slice(0, CONTEXT_SHOWN)}
            </p>
          )}
          <p className="field-error">{error.message}</p>
        </div>
      )}
      {whileEdited && !error && typed !== text && (
        <div className={`row wrap ${styles.below} ${styles.choices}`}>{whileEdited(typed)}</div>
      )}
    </div>
  );
}
