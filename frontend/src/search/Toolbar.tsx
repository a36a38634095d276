import { ListFilter, MessageCircleQuestion, RotateCcw, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button, LinkButton } from "@/design/Button";
import { Chips } from "./Chips";
import { FilterBar } from "./query/FilterBar";
import { QueryEditor } from "./query/QueryEditor";
import { SaveButton } from "./saved/SaveButton";
import { useSteering } from "./steering/context";
import styles from "./Toolbar.module.css";

interface Props {
  isAsking: boolean;
  onAskingChange: (isAsking: boolean) => void;
}

export function Toolbar({ isAsking, onAskingChange }: Props) {
  const { search, actions } = useSteering();
  const [showsFilters, setShowsFilters] = useState(false);

  return (
    <div className={`stack tight ${styles.toolbar}`}>
      <div className={styles.top}>
        <QueryEditor />
        <div className={styles.buttons}>
          <Button
            small
            variant="quiet"
            icon={ListFilter}
            aria-expanded={showsFilters}
            onPress={() => setShowsFilters(!showsFilters)}
          >
            Filters
          </Button>
          <Button
            small
            variant="quiet"
            icon={MessageCircleQuestion}
            aria-expanded={isAsking}
            onPress={() => {
              onAskingChange(!isAsking);
              scrollTo({ top: 0 });
            }}
          >
            Ask me
          </Button>
          <Button
            small
            variant="quiet"
            icon={Undo2}
            isDisabled={search.previous_step === null}
            onPress={actions.undo}
          >
            Undo
          </Button>
          <SaveButton search={search} />
          <LinkButton small variant="quiet" icon={RotateCcw} to="/search">
            Start afresh
          </LinkButton>
        </div>
      </div>
      {showsFilters && <FilterBar />}
      <Chips isFiltering={showsFilters} />
    </div>
  );
}
