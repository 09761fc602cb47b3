import assert from "node:assert/strict";
import { createClient } from "@supabase/supabase-js";
import { NicknameCheck } from "../../protocol/http/identity.ts";

export const PASSWORD = "correct horse";

/** An answer in short: its status, and its error code if it has one. */
export const outcomeOf = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();

/** The routes of nicknames and accounts, and Auth, as a browser uses them. */
export function identityClient({ call, origin }) {
  async function openAuth() {
    const { publishableKey } = (await call("GET /auth/config")).body;
    const auth = { persistSession: false, autoRefreshToken: false };
    return createClient(origin, publishableKey, { auth }).auth;
  }

  async function enter(method, email, password) {
    const auth = await openAuth();
    const { data, error } = await auth[method]({ email, password });
    assert.ifError(error);
    return { auth, email, id: data.user.id, token: data.session.access_token };
  }

  return {
    openAuth,
    signUp: (email = `${crypto.randomUUID()}@coil.test`) => enter("signUp", email, PASSWORD),
    logIn: (email, password = PASSWORD) => enter("signInWithPassword", email, password),
    attach: ({ token }, guest?) =>
      call("POST /me/account", { token, body: { guestToken: guest?.token } }),
    rename: ({ token }, nickname) => call("PUT /me/nickname", { token, body: { nickname } }),
    async check(nickname, player?) {
      const route = `GET /nicknames/check?${new URLSearchParams({ nickname })}`;
      return NicknameCheck.parse((await call(route, { token: player?.token })).body);
    },
  };
}
