import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { api, body, byId } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { refresh } from "@/api/queryClient";
import { Button } from "@/design/Button";
import { LoadMore } from "@/design/LoadMore";
import { Card } from "@/design/Page";
import { Loaded } from "@/design/states";
import { formatDay } from "@/design/wording";
import { InviteButton } from "./InviteButton";

export function Invitations() {
  const invitations = useInfiniteQuery({
    queryKey: ["invitations"],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/invitations/", { params: { query: { cursor } } })),
    ...pagedBy("cursor"),
    select: allResults,
  });
  const withdraw = useMutation({
    mutationFn: (id: number) => api.DELETE("/api/v1/invitations/{id}/", byId(id)),
    onSettled: () => refresh("invitations"),
  });

  return (
    <Card title="Invitations" lead="People join by a link from a member, and in no other way.">
      <Loaded compact query={invitations}>
        {(unused) =>
          unused.length > 0 && (
            <ul className="divided">
              {unused.map(({ id, expires_at }) => (
                <li key={id} className="row">
                  <span className="grow">Unused link, good until {formatDay(expires_at)}</span>
                  <Button small onPress={() => withdraw.mutate(id)}>
                    Withdraw
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <LoadMore paging={invitations} />
      <div>
        <InviteButton />
      </div>
    </Card>
  );
}
