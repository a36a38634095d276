import { Search, X } from "lucide-react";
import {
  SearchField as AriaSearchField,
  Input,
  type SearchFieldProps,
} from "react-aria-components";
import { IconButton } from "./Button";
import styles from "./SearchField.module.css";
import { Spinner } from "./Spinner";

interface Props extends Omit<SearchFieldProps, "children" | "className"> {
  label: string;
  placeholder?: string;
  large?: boolean;
  isBusy?: boolean;
}

export function SearchField({ label, placeholder = label, large, isBusy, ...props }: Props) {
  return (
    <AriaSearchField {...props} aria-label={label} className={styles.field} data-large={large}>
      {({ isEmpty }) => (
        <>
          {isBusy ? <Spinner /> : <Search />}
          <Input placeholder={placeholder} enterKeyHint="search" />
          {!isEmpty && <IconButton small icon={X} label="Clear" />}
        </>
      )}
    </AriaSearchField>
  );
}
