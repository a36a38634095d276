import { SwitchButton, SwitchField, type SwitchFieldProps, Text } from "react-aria-components";
import styles from "./Switch.module.css";

interface Props extends Pick<SwitchFieldProps, "isSelected" | "onChange"> {
  label: string;
  hint: string;
}

export function Switch({ label, hint, ...props }: Props) {
  return (
    <SwitchField {...props} className={styles.field}>
      <SwitchButton className={styles.button}>
        {label}
        <span className={styles.track} />
      </SwitchButton>
      <Text slot="description" className="hint">
        {hint}
      </Text>
    </SwitchField>
  );
}
