import { createRoute } from "@hono/zod-openapi";
import { GuestResponse } from "../../protocol/http/profile.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../body_limit.ts";
import type { Api, Services } from "../context.ts";
import { answers } from "../openapi.ts";
import { drawNewcomer } from "./names.ts";
import { signGuestToken } from "./token.ts";

export function addGuestRoutes(api: Api, { rpc, settings, now }: Services): void {
  const route = createRoute({
    method: "post",
    path: "/guests",
    summary: "Create a guest",
    middleware: limitBody(PLAYER_BODY_BYTES_MAX),
    responses: answers("The new guest", GuestResponse),
  });
  api.openapi(route, async (c) => {
    const { nickname, skin } = drawNewcomer();
    // The database gives the name another number if somebody has chosen it.
    const { player, ...given } = await rpc<{ player: string; nickname?: string }>("create_guest", {
      p_name: nickname,
      p_skin: skin,
      p_address: c.env.address,
      p_address_limit: settings.COIL_GUESTS_PER_ADDRESS_HOUR,
    });
    const token = await signGuestToken(settings.COIL_GUEST_SECRET, player, now());
    return c.json({ token, nickname, skin, ...given }, 200);
  });
}
