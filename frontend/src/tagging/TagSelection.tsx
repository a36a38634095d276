import { useMutation } from "@tanstack/react-query";
import { Tag } from "lucide-react";
import { useState } from "react";
import type { Schemas } from "@/api/client";
import { Button } from "@/design/Button";
import { Dialog } from "@/design/Dialog";
import { ErrorNotice } from "@/design/states";
import { count } from "@/design/wording";
import { useViewing } from "@/library/viewer/viewing";
import { HowSure } from "./HowSure";
import { useShortcuts } from "./keys";
import { changeTags } from "./queries";
import { TagInput } from "./TagInput";

type Added = Schemas["AddedTag"];

export function TagSelection({ ids }: { ids: number[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { viewedId } = useViewing();
  useShortcuts((key) => {
    const opens = key.toLowerCase() === "t" && !viewedId;
    if (opens) setIsOpen(true);
    return opens;
  });
  return (
    <>
      <Button small variant="primary" icon={Tag} onPress={() => setIsOpen(true)}>
        Tag
      </Button>
      {isOpen && <TagSelectionDialog ids={ids} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function TagSelectionDialog({ ids, onClose }: { ids: number[]; onClose: () => void }) {
  const [confidence, setConfidence] = useState(3);
  const [done, setDone] = useState<Added[]>([]);
  const options = { meta: { showsOwnError: true }, scope: { id: "tag selection" } };
  const add = useMutation({
    ...options,
    mutationFn: (names: string[]) =>
      changeTags({ resources: ids, add: names.map((name) => ({ name, confidence })) }),
    onSuccess: ({ added }) => setDone((before) => [...before, ...added]),
  });
  const undo = useMutation({
    ...options,
    mutationFn: ({ name, resources }: Added) => changeTags({ resources, remove: [name] }),
    onSuccess: (_, undone) => setDone((before) => before.filter((each) => each !== undone)),
  });
  const error = add.error ?? undo.error;

  return (
    <Dialog title={`Tag ${count(ids.length, "item")}`} onClose={onClose}>
      {error && <ErrorNotice error={error} />}
      <TagInput autoFocus onAdd={(names) => add.mutateAsync(names).then(Boolean, () => false)} />
      <HowSure confidence={confidence} onChange={setConfidence} />
      <ul aria-label="Added" aria-live="polite" className="stack tight">
        {done.map((added) => (
          <li key={added.name} className="row">
            <strong className="truncate">{added.name}</strong>
            <span className="hint grow">added to {count(added.resources.length, "item")}</span>
            <Button small aria-label={`Undo ${added.name}`} onPress={() => undo.mutate(added)}>
              Undo
            </Button>
          </li>
        ))}
      </ul>
      <div className="row end">
        <span role="status" className="hint grow">
          {add.isPending && "Tagging…"}
          {add.data?.added.length === 0 && "They all have that tag already."}
        </span>
        <Button slot="close">Done</Button>
      </div>
    </Dialog>
  );
}
