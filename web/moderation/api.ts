import type { Input, Reply, Route } from "../api/routes.ts";
import { codeOf, request } from "../api/transport.ts";
import { accessToken } from "./auth.ts";

export type Call = <R extends Route>(route: R, ...input: Input<R>) => Promise<Reply<R>>;

/** Calls the API as the account that is logged in, renewing its token if need be. */
export const callAsAccount: Call = async (route, ...input) => {
  try {
    return await request(fetch, await accessToken(false), route, ...input);
  } catch (error) {
    if (codeOf(error) !== "token_expired") throw error;
    return request(fetch, await accessToken(true), route, ...input);
  }
};
