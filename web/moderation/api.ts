import { subjectOf } from "../api/keyring.ts";
import type { Input, Reply, Route } from "../api/routes.ts";
import { ApiError, codeOf, request, type Send } from "../api/transport.ts";
import { accessToken } from "./auth.ts";

export type Call = <R extends Route>(route: R, ...input: Input<R>) => Promise<Reply<R>>;

/** A hidden page may be closing, and its last call gives its names back to colleagues. */
const send: Send = (path, init) => fetch(path, { ...init, keepalive: document.hidden });

/**
 * Calls the API as this account, renewing its token if need be. A browser's tabs share one login,
 * so the token may have become another's. That is `account_changed`, and nothing is sent.
 */
export function callAsAccount(account: string | undefined): Call {
  const token = async (renew: boolean): Promise<string> => {
    const token = await accessToken(renew);
    if (subjectOf(token) !== account) throw new ApiError("account_changed");
    return token;
  };
  return async (route, ...input) => {
    try {
      return await request(send, await token(false), route, ...input);
    } catch (error) {
      if (codeOf(error) !== "token_expired") throw error;
      return request(send, await token(true), route, ...input);
    }
  };
}
