import { ChevronDown } from "lucide-react";
import { type ComponentType, useState } from "react";
import { DialogTrigger } from "react-aria-components";
import type { Schemas } from "@/api/client";
import { Button } from "@/design/Button";
import { Form } from "@/design/Form";
import { Popover } from "@/design/Popover";
import { Segmented } from "@/design/Segmented";
import { TextField } from "@/design/TextField";
import { useSteering } from "../steering/context";
import { ChoiceChips, Chooser } from "./Chooser";
import { plain, type Source } from "./choices";
import styles from "./query.module.css";

interface PickerProps {
  label: string;
  onChoose: (value: string) => void;
}

interface Filter {
  field: Schemas["FieldEnum"];
  label: string;
  /** How the condition reads, and how its opposite does. */
  senses: [string, string];
  Picker: ComponentType<PickerProps>;
}

const SWATCHES: Record<string, string> = {
  red: "#d93630",
  orange: "#f08a24",
  yellow: "#f4d03c",
  green: "#3fa34d",
  teal: "#1fa6a0",
  blue: "#2f6fde",
  purple: "#8e4fd0",
  pink: "#f08cc0",
  brown: "#86573a",
  black: "#111111",
  grey: "#909090",
  white: "#ffffff",
};

const KINDS = [
  { value: "photo", label: "A photo" },
  { value: "link", label: "A link" },
];

const from = (source: Source) => (props: PickerProps) => <Chooser {...props} source={source} />;

const FILTERS: Filter[] = [
  { field: "tag", label: "Tag", senses: ["Tagged", "Not tagged"], Picker: from("tags") },
  { field: "place", label: "Place", senses: ["At", "Not at"], Picker: from("places") },
  { field: "near", label: "Near", senses: ["Near", "Far from"], Picker: from("places") },
  { field: "by", label: "Person", senses: ["Added by", "Not added by"], Picker: from("people") },
  { field: "date", label: "Dates", senses: ["Within", "Outside"], Picker: DatePicker },
  { field: "kind", label: "Kind", senses: ["Is", "Is not"], Picker: KindPicker },
  { field: "in", label: "Collection", senses: ["In", "Not in"], Picker: from("collections") },
  { field: "colour", label: "Colour", senses: ["With", "Without"], Picker: ColourPicker },
  { field: "is", label: "Is or is not", senses: ["Is", "Is not"], Picker: WordPicker },
];

/** Adds conditions to the query for people who would rather not write them. */
export function FilterBar() {
  return (
    <ul aria-label="Filters" className="row wrap">
      {FILTERS.map((filter) => (
        <li key={filter.field}>
          <DialogTrigger>
            <Button small>
              {filter.label}
              <ChevronDown />
            </Button>
            <Popover label={filter.label}>
              {(close) => <ConditionForm filter={filter} onDone={close} />}
            </Popover>
          </DialogTrigger>
        </li>
      ))}
    </ul>
  );
}

function ConditionForm({ filter, onDone }: { filter: Filter; onDone: () => void }) {
  const { field, label, senses, Picker } = filter;
  const { actions } = useSteering();
  const [sense, setSense] = useState(senses[0]);
  return (
    <div className="stack">
      <Segmented
        label="Keep or avoid"
        options={senses.map(plain)}
        value={sense}
        onChange={setSense}
      />
      <Picker
        label={label}
        onChoose={(value) => {
          onDone();
          actions.addCondition({ field, value, negated: sense === senses[1] });
        }}
      />
    </div>
  );
}

function KindPicker({ onChoose }: PickerProps) {
  return <ChoiceChips choices={KINDS} onChoose={onChoose} />;
}

function ColourPicker({ onChoose }: PickerProps) {
  return (
    <ChoiceChips
      choices={Object.keys(SWATCHES).map(plain)}
      picture={(name) => <span className={styles.swatch} style={{ background: SWATCHES[name] }} />}
      onChoose={onChoose}
    />
  );
}

function WordPicker({ onChoose }: PickerProps) {
  const { tellingWords } = useSteering();
  return <Chooser label="Word" source="words" suggestions={tellingWords} onChoose={onChoose} />;
}

function DatePicker({ onChoose }: PickerProps) {
  const [first, setFirst] = useState("");
  const [last, setLast] = useState("");
  return (
    <Form onSubmit={() => onChoose(`${first}..${last}`)}>
      <TextField type="date" label="From" value={first} onChange={setFirst} />
      <TextField
        type="date"
        label="To"
        value={last}
        onChange={setLast}
        validate={() => (last && last < first ? "The earlier date comes first." : null)}
      />
      <Button type="submit" variant="primary" isDisabled={!first && !last}>
        Show them
      </Button>
    </Form>
  );
}
