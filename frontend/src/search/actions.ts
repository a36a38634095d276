import { useMemo } from "react";
import { api, body, byId, type Schemas } from "@/api/client";
import type { Resource } from "@/library/resource";
import { patchSearch } from "./queries";
import { afterMove, asRequest, placementOf, type Zone } from "./rings/placement";
import { type Action, useRound } from "./rounds";

export type Actions = ReturnType<typeof actionsOn>;

function actionsOn(id: number, play: (action: Action) => void) {
  const send = (request: Action["send"]) => play({ send: request });
  const sending = <Body>(content: Body) => ({ ...byId(id), body: content });

  return {
    setText: (text: string) => send(() => patchSearch(id, { text })),
    setFound: (found: number | null) => send(() => patchSearch(id, { found })),
    undo: () =>
      send((now) => (now.previous_step ? patchSearch(id, { step: now.previous_step }) : now)),

    addCondition: (condition: Schemas["NewConditionRequest"]) =>
      send(() => body(api.POST("/api/v1/searches/{id}/conditions/", sending(condition)))),
    removePart: (text: string) =>
      send((now) => {
        const part = now.parts.find((each) => each.text === text);
        return part ? patchSearch(id, { text: part.without }) : now;
      }),

    say: (statement: Schemas["FeedbackRequest"]) =>
      send(() => body(api.POST("/api/v1/searches/{id}/feedback/", sending(statement)))),
    takeBack: (statement_id: number) =>
      send((now) => {
        if (!now.statements.some((each) => each.id === statement_id)) return now;
        const params = { path: { id, statement_id } };
        return body(api.DELETE("/api/v1/searches/{id}/feedback/{statement_id}/", { params }));
      }),
    skip: (question: Schemas["SkipRequest"]) =>
      send(() => body(api.POST("/api/v1/searches/{id}/skips/", sending(question)))),

    place: (resource: Resource, zone: Zone | null) =>
      play({
        move: { resource, zone },
        send(now) {
          const rings = asRequest(afterMove(placementOf(now), { resource, zone }));
          return body(api.PUT("/api/v1/searches/{id}/rings/", sending(rings)));
        },
      }),
    prefer: (pair: Schemas["NewPairRequest"]) =>
      send(() => body(api.POST("/api/v1/searches/{id}/pairs/", sending(pair)))),
    takeBackPair: (pair: Schemas["NewPairRequest"]) =>
      send(() => {
        const params = { path: { id, ...pair } };
        return body(api.DELETE("/api/v1/searches/{id}/pairs/{better}/{worse}/", { params }));
      }),
    resolve: (resolution: Schemas["ResolutionRequest"]) =>
      send(() => body(api.POST("/api/v1/searches/{id}/conflict/", sending(resolution)))),
  };
}

/** Everything that a person can do to a search. */
export function useActions(id: number) {
  const { mutate } = useRound(id);
  return useMemo(() => actionsOn(id, mutate), [id, mutate]);
}
