import { createRoute } from "@hono/zod-openapi";
import {
  AttachRequest,
  AttachResponse,
  AuthConfig,
  DataExport,
  DeleteResponse,
} from "../../../protocol/http/identity.ts";
import type { ExportedRecording } from "../../../protocol/http/recordings.ts";
import { requireAccount, requirePlayer } from "../../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../../body_limit.ts";
import type { Api, Services } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { drawNewcomer } from "../../guests/names.ts";
import { readGuestToken } from "../../guests/token.ts";
import { answers, jsonBody } from "../../openapi.ts";
import { addressOf } from "../../recordings/address.ts";

/** The database knows a recording's id, but not its address. */
type StoredExport = Omit<DataExport, "recordings"> & {
  recordings: (Omit<ExportedRecording, "address"> & { id: string })[];
};

export function addAccountRoutes(api: Api, services: Services): void {
  const { rpc, settings } = services;
  const config = createRoute({
    method: "get",
    path: "/auth/config",
    summary: "Read what supabase-js needs in order to reach Auth",
    responses: answers("The publishable key", AuthConfig),
  });
  api.openapi(config, (c) => c.json({ publishableKey: settings.SUPABASE_PUBLISHABLE_KEY }, 200));

  const attach = createRoute({
    method: "post",
    path: "/me/account",
    summary: "Attach the caller's account to a player, taking in this device's guest",
    security: [{ player: [] }],
    middleware: [requireAccount(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(AttachRequest),
    responses: answers("What was done", AttachResponse),
  });
  api.openapi(attach, async (c) => {
    const { guestToken } = c.req.valid("json");
    const guest = guestToken ? await readGuestToken(settings.COIL_GUEST_SECRET, guestToken) : null;
    if (guestToken !== undefined && !guest) {
      throw new ApiError("guest_token_invalid", "guestToken is not a guest token of this API");
    }
    const { nickname, skin } = drawNewcomer();
    const attached = await rpc<AttachResponse>("attach_account", {
      p_account: c.var.player,
      p_guest: guest?.player ?? null,
      p_name: nickname,
      p_skin: skin,
    });
    return c.json(attached, 200);
  });

  const exportData = createRoute({
    method: "get",
    path: "/me/export",
    summary: "Export the caller's data",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("The player, account, names, progress and recordings", DataExport),
  });
  api.openapi(exportData, async (c) => {
    const data = await rpc<StoredExport>("export_player", {
      p_player: c.var.player,
      p_limit: settings.COIL_EXPORTS_PER_PLAYER_HOUR,
    });
    const recordings = data.recordings.map(({ id, ...recording }) => {
      return { address: addressOf(c, services, id), ...recording };
    });
    return c.json({ ...data, recordings }, 200);
  });

  const deleteData = createRoute({
    method: "delete",
    path: "/me",
    summary: "Delete the caller's data and account for good",
    security: [{ player: [] }],
    middleware: requirePlayer(settings),
    responses: answers("All is gone; the names may stay reserved", DeleteResponse),
  });
  api.openapi(deleteData, async (c) => {
    const reply = await rpc<DeleteResponse>("delete_player", {
      p_player: c.var.player,
      p_account: c.var.account,
    });
    return c.json(reply, 200);
  });
}
