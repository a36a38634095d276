import { ProgressBar as AriaProgressBar } from "react-aria-components";
import styles from "./bars.module.css";

/** A share from 0 to 1 as a length. It is decoration: say the figure beside it. */
export function Bar({ share }: { share: number }) {
  return (
    <span className={styles.track}>
      <span className={styles.fill} style={{ width: `${100 * share}%` }} />
    </span>
  );
}

export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}) {
  return (
    <AriaProgressBar aria-label={label} value={done} maxValue={Math.max(total, 1)}>
      {({ percentage = 0 }) => <Bar share={percentage / 100} />}
    </AriaProgressBar>
  );
}
