import { CornerDownLeft, RotateCcw } from "lucide-react";
import { Button } from "@/design/Button";
import { patchSearch, useStartSearch } from "../queries";
import { allPlaced } from "../rings/placement";
import { useIsRanking, useRound } from "../rounds";
import { useSteering } from "../steering/context";
import { exampleOf } from "../subject";
import { QueryBox } from "./QueryBox";
import { QueryHelp } from "./QueryHelp";
import styles from "./query.module.css";

/** The search box of an open search. New words keep the feedback, unless told otherwise. */
export function QueryEditor() {
  const { search, placement } = useSteering();
  const edit = useRound(search.id, { showsOwnError: true });
  const start = useStartSearch({ showsOwnError: true });
  const isRanking = useIsRanking(search.id);
  const example = exampleOf(search);
  const said = [...search.statements, ...search.pairs, ...allPlaced(placement)];
  const { error, reset } = start.isError ? start : edit;

  function setText(text: string) {
    start.reset();
    edit.mutate({ send: () => patchSearch(search.id, { text }) });
  }

  const choices = (text: string) => (
    <>
      <Button small variant="primary" icon={CornerDownLeft} onPress={() => setText(text)}>
        Keep what I said
      </Button>
      <Button small icon={RotateCcw} onPress={() => start.mutate({ text })}>
        Start afresh with these words
      </Button>
    </>
  );

  return (
    <div className="row">
      {example && <img className={styles.example} src={example} alt="Your example" />}
      <QueryBox
        label="Search photos"
        placeholder={example ? "Like this picture, and…" : "Describe the picture"}
        text={search.text}
        request={{ error, reset, isPending: isRanking || start.isPending }}
        onSubmit={setText}
        whileEdited={example || said.length > 0 ? choices : undefined}
      />
      <QueryHelp />
    </div>
  );
}
