import { errors, jwtVerify, SignJWT } from "jose";
import { listSecrets } from "./secrets.ts";
import type { Mode } from "../modes/list.ts";

/** Time enough to open a socket on a slow network, and little enough to remember every used id. */
export const TICKET_LIFE_MS = 30_000;

/** Signed by the API, it lets one player open one socket to one arena process. */
export interface Ticket {
  /** Good for a single use: the arena remembers it until `expiresAtMs`. */
  id: string;
  /** The player's UUID. */
  player: string;
  nickname: string;
  /** All that the snake wears, packed as `items.ts` says. */
  skin: number;
  mode: Mode;
  /** The code of the friend link that the player came by. */
  party?: string;
  /** How many runs of this mode the player has finished, so that a newcomer can be helped. */
  runs?: number;
  /** The boot id of the only arena that may accept it. */
  boot: string;
  /** Rises with each ticket that the API issues, and so says which of two seats is the newer. */
  issue: number;
  /** Where the change feed stood. The name and skin are as new as any change up to there. */
  cursor: number;
  expiresAtMs: number;
}

export type TicketClaims =
  & Omit<Ticket, "id" | "issue" | "cursor" | "expiresAtMs">
  & Partial<Pick<Ticket, "issue" | "cursor">>;
export type TicketRefusal = "ticket_invalid" | "ticket_expired" | "wrong_arena";

/** The key that signs. While a secret is being replaced, the `others` are accepted too. */
export type TicketKey = CryptoKey & { others?: CryptoKey[] };

interface TicketPayload extends TicketClaims {
  jti: string;
  exp: number;
}

const TICKET_TYPE = "coil-ticket";

/** Takes one secret, or a list of them separated by commas. */
export async function importTicketKey(secrets: string): Promise<TicketKey> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const [first, ...others] = await Promise.all(
    listSecrets(secrets).map((secret) => {
      const bytes = new TextEncoder().encode(secret);
      return crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign", "verify"]);
    }),
  );
  return Object.assign(first, { others });
}

export function signTicket(key: TicketKey, claims: TicketClaims, nowMs: number): Promise<string> {
  const { player, nickname, skin, mode, party, runs, boot, issue, cursor } = claims;
  return new SignJWT({ player, nickname, skin, mode, party, runs, boot, issue, cursor })
    .setProtectedHeader({ alg: "HS256", typ: TICKET_TYPE })
    .setJti(crypto.randomUUID())
    .setExpirationTime(Math.floor((nowMs + TICKET_LIFE_MS) / 1000))
    .sign(key);
}

/** Checks the signature, the time and the arena, with no network call. Reuse is the caller's job. */
export async function readTicket(
  key: TicketKey,
  token: string,
  boot: string,
  nowMs: number,
): Promise<Ticket | TicketRefusal> {
  const payload = await verify([key, ...key.others ?? []], token, nowMs);
  if (typeof payload === "string") return payload;
  if (payload.boot !== boot) return "wrong_arena";
  const { jti, exp, player, nickname, skin, mode, party, runs, issue = 0, cursor = 0 } = payload;
  const expiresAtMs = exp * 1000;
  return { id: jti, player, nickname, skin, mode, party, runs, boot, issue, cursor, expiresAtMs };
}

async function verify(
  keys: CryptoKey[],
  token: string,
  nowMs: number,
): Promise<TicketPayload | TicketRefusal> {
  for (const key of keys) {
    try {
      const { payload } = await jwtVerify<TicketPayload>(token, key, {
        algorithms: ["HS256"],
        typ: TICKET_TYPE,
        requiredClaims: ["jti", "exp", "player", "nickname", "skin", "mode", "boot"],
        currentDate: new Date(nowMs),
      });
      return payload;
    } catch (error) {
      if (error instanceof errors.JWTExpired) return "ticket_expired";
      if (!(error instanceof errors.JWSSignatureVerificationFailed)) break;
    }
  }
  return "ticket_invalid";
}
