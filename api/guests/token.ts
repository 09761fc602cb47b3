import { jwtVerify, SignJWT } from "jose";
import { listSecrets } from "../../protocol/http/secrets.ts";

const GUEST_TYPE = "coil-guest";
const encoder = new TextEncoder();

/** The token has no expiry, since a guest has no other way back to their runs. */
export function signGuestToken(secrets: string, player: string, nowMs: number): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: "HS256", typ: GUEST_TYPE })
    .setSubject(player)
    .setIssuedAt(Math.floor(nowMs / 1000))
    .sign(encoder.encode(listSecrets(secrets)[0]));
}

export interface Guest {
  player: string;
  /** The token's secret is not the one that signs now. */
  outdated: boolean;
}

/** Null for anything but a guest token signed with one of these secrets. */
export async function readGuestToken(secrets: string, token: string): Promise<Guest | null> {
  const options = { algorithms: ["HS256"], typ: GUEST_TYPE };
  for (const [index, secret] of listSecrets(secrets).entries()) {
    const verified = await jwtVerify(token, encoder.encode(secret), options).catch(() => null);
    if (verified?.payload.sub) return { player: verified.payload.sub, outdated: index > 0 };
  }
  return null;
}
