import { RadioButton, RadioField, RadioGroup } from "react-aria-components";
import styles from "./Segmented.module.css";

interface Props<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** A choice among a few options that are all in sight. */
export function Segmented<Value extends string>({ label, options, value, onChange }: Props<Value>) {
  return (
    <RadioGroup
      aria-label={label}
      orientation="horizontal"
      className={styles.group}
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
    >
      {options.map((option) => (
        <RadioField key={option.value} value={option.value} className={styles.field}>
          <RadioButton className={styles.option}>{option.label}</RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
