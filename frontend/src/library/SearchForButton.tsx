import { useMutation } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, body, byId, type Schemas } from "@/api/client";
import { Button } from "@/design/Button";

type Props = Schemas["NewConditionRequest"] & { children: ReactNode };

/** Opens a new search with one condition. The server writes the query, quotes and all. */
export function SearchForButton({ children, ...condition }: Props) {
  const navigate = useNavigate();
  const start = useMutation({
    async mutationFn() {
      const { id } = await body(api.POST("/api/v1/searches/", { body: {} }));
      await api.POST("/api/v1/searches/{id}/conditions/", { ...byId(id), body: condition });
      return id;
    },
  });
  return (
    <Button
      small
      icon={ScanSearch}
      isPending={start.isPending}
      onPress={() => start.mutate(undefined, { onSuccess: (id) => navigate(`/search/${id}`) })}
    >
      <span className="truncate">{children}</span>
    </Button>
  );
}
