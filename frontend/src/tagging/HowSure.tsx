import { Button } from "react-aria-components";
import { Menu, MenuItem } from "@/design/Menu";
import { Segmented } from "@/design/Segmented";
import { CONFIDENCES, LEVELS } from "./post";
import styles from "./tagging.module.css";

interface Props {
  confidence: number;
  onChange: (confidence: number) => void;
}

export function HowSure({ confidence, onChange }: Props) {
  return (
    <div className="stack tight">
      <p className="row">
        <span className="label grow">How sure are you?</span>
        <span className="hint">{CONFIDENCES[confidence - 1]}</span>
      </p>
      <Segmented
        label="How sure are you?"
        options={LEVELS}
        value={String(confidence)}
        onChange={(level) => onChange(Number(level))}
      />
    </div>
  );
}

export function HowSureOfTag({ name, confidence, onChange }: Props & { name: string }) {
  return (
    <Menu
      selectionMode="single"
      selectedKeys={[String(confidence)]}
      onAction={(level) => onChange(Number(level))}
      trigger={
        <Button aria-label={`How sure of ${name}: ${confidence} of 5`} className={styles.signal}>
          {LEVELS.map(({ value }) => (
            <span key={value} data-lit={Number(value) <= confidence} />
          ))}
        </Button>
      }
    >
      {LEVELS.map(({ value, meaning }) => (
        <MenuItem key={value} id={value}>{`${value} · ${meaning}`}</MenuItem>
      ))}
    </Menu>
  );
}
