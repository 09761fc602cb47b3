// Only types are imported from the protocol, so zod stays out of the bundle.
import type * as Schema from "../../protocol/http/moderation.ts";
import { codeOf, request, type Send } from "../api/transport.ts";
import { accessToken } from "./auth.ts";

/** What each route takes and answers. The input of a GET is its query; of the rest, its body. */
interface Routes {
  "GET /moderation/me": () => Schema.ModeratorResponse;
  "GET /moderation/queue": (query: Partial<Schema.QueueQuery>) => Schema.QueueResponse;
  "POST /moderation/decisions": (body: Schema.DecisionRequest) => Schema.DecisionResponse;
  "POST /moderation/undo": (body: Schema.UndoRequest) => Schema.DecisionResponse;
  "GET /moderation/log": (query: Partial<Schema.LogQuery>) => Schema.LogResponse;
  "GET /moderation/lists": () => Schema.ListsResponse;
  "GET /moderation/lists/preview": (query: Schema.PreviewQuery) => Schema.PreviewResponse;
  "POST /moderation/lists": (body: Schema.ListEntryRequest) => Schema.ListsResponse;
  [route: `DELETE /moderation/lists/${number}`]: () => Schema.ListsResponse;
}

export type Call = <R extends keyof Routes>(
  route: R,
  ...input: Parameters<Routes[R]>
) => Promise<ReturnType<Routes[R]>>;

/** The transport carries any route, but its types know only the players'. */
const transport = request as <Reply>(
  send: Send,
  token: string,
  route: string,
  ...input: unknown[]
) => Promise<Reply>;

/** Calls the API as the account that is logged in, renewing its token if need be. */
export const callAsAccount: Call = async (route, ...input) => {
  try {
    return await transport(fetch, await accessToken(false), route, ...input);
  } catch (error) {
    if (codeOf(error) !== "token_expired") throw error;
    return transport(fetch, await accessToken(true), route, ...input);
  }
};
