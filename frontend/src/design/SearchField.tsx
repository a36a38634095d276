import { Search, X } from "lucide-react";
import {
  SearchField as AriaSearchField,
  Input,
  type SearchFieldProps,
} from "react-aria-components";
import { IconButton } from "./Button";
import styles from "./SearchField.module.css";

interface Props extends Omit<SearchFieldProps, "children" | "className"> {
  label: string;
  placeholder?: string;
  large?: boolean;
}

export function SearchField({ label, placeholder = label, large, ...props }: Props) {
  return (
    <AriaSearchField {...props} aria-label={label} className={styles.field} data-large={large}>
      {({ isEmpty }) => (
        <>
          <Search />
          <Input placeholder={placeholder} enterKeyHint="search" />
          {!isEmpty && <IconButton small icon={X} label="Clear" />}
        </>
      )}
    </AriaSearchField>
  );
}
