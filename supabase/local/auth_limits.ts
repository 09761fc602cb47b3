// Rate limits for the embedded Auth, which has none of its own. They last until a restart.
import { createHash } from "node:crypto";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { Allowance, remember } from "./allowance.ts";

export type AuthEnv = {
  /** An IPv4 address or an IPv6 /64. Loopback has none, and is not limited by it. */
  Bindings: { network: string | undefined };
  Variables: { body: { email?: string; password?: string } };
};

/** One use of an allowance, under a key. */
type Charge = [Allowance, string];

const SECOND_MS = 1000, MINUTE_MS = 60_000;

/** Middleware for the paths under `/auth/v1`. `now` must never go back. */
export function limitAuth(now: () => number): Hono<AuthEnv> {
  const guesses = limitGuesses(now), requests = limitRequests(now);
  // A refused renewal would log the player out, and its token is too long to guess.
  const logins: MiddlewareHandler<AuthEnv> = (c, next) =>
    c.req.query("grant_type") === "refresh_token" ? next() : guesses(c, next);
  return new Hono<AuthEnv>()
    .post("/token", logins)
    .on(["GET", "POST"], "/verify", guesses)
    .on("POST", ["/signup", "/recover", "/otp", "/magiclink", "/resend"], requests)
    .put("/user", requests)
    .get("/reauthenticate", requests);
}

/** Wrong passwords and codes. Each try is charged first, so parallel tries gain nothing. */
function limitGuesses(now: () => number): MiddlewareHandler<AuthEnv> {
  const byPair = new Allowance(10, MINUTE_MS);
  // It refills faster than one address may guess, so one address cannot lock an account.
  const byAccount = new Allowance(30, 20 * SECOND_MS);
  const byNetwork = new Allowance(300, SECOND_MS);
  // Accounts with the addresses that they have logged in from. Only `byPair` limits those, so that
  // other people's wrong guesses cannot lock the owner out.
  const provenPairs = new Map<string, true>();

  return async (c, next) => {
    const account = digestOf(c.var.body.email), { network } = c.env, pair = `${account} ${network}`;
    const shared = [...charge(byAccount, account), ...charge(byNetwork, network)];
    const charges = [...charge(byPair, account && pair), ...provenPairs.has(pair) ? [] : shared];
    const refusal = spendAll(c, charges, now());
    if (refusal) return refusal;
    await next();
    if (!c.res.ok) return;
    refundAll(charges);
    // The account that Auth let in, which for a mailed link need not be the one in the request.
    const { user } = await c.res.clone().json();
    remember(provenPairs, `${digestOf(user.email)} ${network}`, true);
  };
}

/** Requests that make an account or send a mail. */
function limitRequests(now: () => number): MiddlewareHandler<AuthEnv> {
  const byRecipient = new Allowance(5, MINUTE_MS);
  const byNetwork = new Allowance(300, SECOND_MS);
  return async (c, next) => {
    const own = charge(byRecipient, digestOf(c.var.body.email));
    const refusal = spendAll(c, [...own, ...charge(byNetwork, c.env.network)], now());
    if (refusal) return refusal;
    await next();
    // A request that Auth refuses, such as a sign-up with a weak password, mails nobody.
    if (!c.res.ok) refundAll(own);
  };
}

/** A digest of the email address as Lite compares it, so that a long one takes no more memory. */
function digestOf(email: string | undefined): string | undefined {
  return email && createHash("sha256").update(email.toLowerCase()).digest("base64");
}

function charge(allowance: Allowance, key: string | undefined): Charge[] {
  return key === undefined ? [] : [[allowance, key]];
}

/** Spends every charge, or else none and gives hosted Auth's refusal. */
function spendAll(c: Context, charges: Charge[], nowMs: number): Response | undefined {
  const waitMs = Math.max(0, ...charges.map(([allowance, key]) => allowance.waitMs(key, nowMs)));
  if (waitMs > 0) {
    const seconds = Math.ceil(waitMs / SECOND_MS);
    const msg = `Too many attempts; try again in ${seconds} s`;
    return c.json({ code: 429, error_code: "over_request_rate_limit", msg }, 429, {
      "Retry-After": String(seconds),
    });
  }
  for (const [allowance, key] of charges) allowance.spend(key, nowMs);
}

function refundAll(charges: Charge[]): void {
  for (const [allowance, key] of charges) allowance.refund(key);
}
