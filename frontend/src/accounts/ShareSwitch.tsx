import type { Schemas } from "@/api/client";
import { Switch } from "@/design/Switch";

export type Visibility = Schemas["Visibility"];

interface Props {
  label?: string;
  value: Visibility;
  onChange: (visibility: Visibility) => void;
}

const MEANINGS: Record<Visibility, string> = {
  private: "Private: visible only to you.",
  shared: "Shared: visible to every member of this library.",
};

export function ShareSwitch({ label = "Share with everyone", value, onChange }: Props) {
  return (
    <Switch
      label={label}
      hint={MEANINGS[value]}
      isSelected={value === "shared"}
      onChange={(isShared) => onChange(isShared ? "shared" : "private")}
    />
  );
}
