// The link that brings a friend into a party.
import { PARTY_CODE } from "../../../protocol/wire/party.ts";
import { isMode } from "../../../protocol/modes/list.ts";
import type { Party } from "../../game/net/seat.ts";

/** 16 characters, 80 bits. Unlike `randomUUID`, `getRandomValues` exists over plain HTTP. */
export function newCode(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => (byte & 31).toString(32))
    .join("");
}

export function partyPath({ code, mode }: Party): string {
  return `/?party=${code}&mode=${mode}`;
}

/** Reads an address's query. A link that was cut short or altered on its way is "broken". */
export function readPartyLink(query: string): Party | "broken" | undefined {
  const fields = new URLSearchParams(query), code = fields.get("party"), mode = fields.get("mode");
  if (code === null) return;
  return PARTY_CODE.test(code) && isMode(mode) ? { code, mode } : "broken";
}
