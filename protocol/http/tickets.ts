import { errors, jwtVerify, SignJWT } from "jose";
import { listSecrets } from "./secrets.ts";
import type { Mode } from "../modes/list.ts";

/** Time enough to open a socket on a slow network, and little enough to remember every used id. */
export const TICKET_LIFE_MS = 30_000;

/** What an arena needs to open a private room, which it does at the first ticket that names it. */
export interface RoomTerms {
  code: string;
  bots: boolean;
  /** Left out for the arena's usual length. A mode without rounds ignores it. */
  roundSeconds?: number;
  /** The player who made the room. Left out if they have been deleted. */
  host?: string;
}

/** Signed by the API, a ticket opens one socket to one arena process. */
interface TicketBase {
  /** Good for a single use: the arena remembers it until `expiresAtMs`. */
  id: string;
  mode: Mode;
  /** The private room that it is for, if any. */
  room?: RoomTerms;
  /** The boot id of the only arena that may accept it. */
  boot: string;
  expiresAtMs: number;
}

/** A player's ticket. */
export interface Ticket extends TicketBase {
  spectator?: undefined;
  /** The player's UUID. */
  player: string;
  nickname: string;
  /** All that the snake wears, packed as `items.ts` says. */
  skin: number;
  /** The code of the friend link that the player came by. */
  party?: string;
  /** How many runs of this mode the player has finished, so that a newcomer can be helped. */
  runs?: number;
  /** True of a guest who has hardly played, and so costs a cheat nothing. */
  newGuest?: boolean;
  /** The same for all at one address who are sent to this boot. It does not give the address away. */
  addressTag?: number;
  /** Rises with each ticket that the API issues, and so says which of two seats is the newer. */
  issue: number;
  /** Where the change feed stood. The name and skin are as new as any change up to there. */
  cursor: number;
}

/** A spectator's ticket names no player. */
export interface SpectatorTicket extends TicketBase {
  spectator: true;
}

export type TicketClaims =
  & Omit<Ticket, "id" | "issue" | "cursor" | "expiresAtMs">
  & Partial<Pick<Ticket, "issue" | "cursor">>;
export type SpectatorClaims = Omit<SpectatorTicket, "id" | "expiresAtMs">;
export type TicketRefusal = "ticket_invalid" | "ticket_expired" | "wrong_arena";

/** The key that signs. While a secret is being replaced, the `others` are accepted too. */
export type TicketKey = CryptoKey & { others?: CryptoKey[] };

type TicketPayload = (TicketClaims | SpectatorClaims) & { jti: string; exp: number };

const TICKET_TYPE = "coil-ticket";
const PLAYER_CLAIMS = ["player", "nickname", "skin"];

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

export function signTicket(
  key: TicketKey,
  claims: TicketClaims | SpectatorClaims,
  nowMs: number,
): Promise<string> {
  return new SignJWT({ ...claims })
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
): Promise<Ticket | SpectatorTicket | TicketRefusal> {
  const payload = await verify([key, ...key.others ?? []], token, nowMs);
  if (typeof payload === "string") return payload;
  if (payload.boot !== boot) return "wrong_arena";
  const { jti, exp, ...claims } = payload, stamp = { id: jti, expiresAtMs: exp * 1000 };
  if (claims.spectator) return { ...claims, ...stamp };
  const { issue = 0, cursor = 0 } = claims;
  const isWhole = PLAYER_CLAIMS.every((name) => name in claims);
  return isWhole ? { ...claims, issue, cursor, ...stamp } : "ticket_invalid";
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
        requiredClaims: ["jti", "exp", "mode", "boot"],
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
