import { useMutation, useQuery } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { FileTrigger } from "react-aria-components";
import { api, body, byId, withFile } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { Button } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { Card } from "@/design/Page";
import { ErrorNotice, Loaded } from "@/design/states";
import { count, formatDay } from "@/design/wording";

export function Vocabularies() {
  const query = useQuery({
    queryKey: ["vocabularies"],
    queryFn: async () => (await body(api.GET("/api/v1/vocabularies/"))).results,
  });
  const onSuccess = () => refresh("vocabularies");
  const load = useMutation({
    meta: { showsOwnError: true },
    mutationFn: (file: File) => api.POST("/api/v1/vocabularies/", withFile(file)),
    onSuccess,
  });
  const remove = useMutation({
    mutationFn: (id: number) => api.DELETE("/api/v1/vocabularies/{id}/", byId(id)),
    onSuccess,
  });

  return (
    <Card
      title="Vocabularies"
      lead="A Lightroom keyword list teaches Morelike your field's words, and which are narrower than which. It applies to everyone."
    >
      {load.error && <ErrorNotice error={load.error} />}
      <Loaded compact query={query}>
        {(vocabularies) =>
          vocabularies.length > 0 && (
            <ul aria-label="Vocabularies" className="divided">
              {vocabularies.map(({ id, name, size, loaded_at }) => (
                <li key={id} className="row">
                  <div className="grow">
                    <p className="truncate">{name}</p>
                    <p className="hint">
                      {count(size, "word")} · loaded {formatDay(loaded_at)}
                    </p>
                  </div>
                  <ConfirmDelete
                    noun="vocabulary"
                    consequence="Tags stay, and go back to their dictionary meanings."
                    isPending={remove.isPending}
                    onConfirm={() => remove.mutate(id)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <div className="row">
        <FileTrigger onSelect={(files) => files?.[0] && load.mutate(files[0])}>
          <Button icon={FileUp} isPending={load.isPending}>
            Load a keyword list
          </Button>
        </FileTrigger>
      </div>
    </Card>
  );
}
