import { createRoute } from "@hono/zod-openapi";
import {
  NicknameCheck,
  type NicknameRefusal,
  NicknameRequest,
  NicknameResponse,
} from "../../../protocol/http/identity.ts";
import { identifyPlayer, requirePlayer } from "../../auth.ts";
import { limitBody, PLAYER_BODY_BYTES_MAX } from "../../body_limit.ts";
import type { Api, Services } from "../../context.ts";
import { ApiError } from "../../errors.ts";
import { compileDossier } from "../../moderation/dossier.ts";
import { answers, jsonBody, TOKEN_OPTIONAL } from "../../openapi.ts";
import { NAME_CHARACTERS_MAX } from "./spelling.ts";
import { proposeAlternatives } from "./suggestions.ts";

const REFUSALS: Record<NicknameRefusal, string> = {
  nickname_too_short: "A name needs two letters or digits, or one Han character or Hangul syllable",
  nickname_too_long: `A name has at most ${NAME_CHARACTERS_MAX} characters`,
  nickname_characters: "A name has only letters, digits, spaces and _ - . ' ·",
  nickname_abusive: "The name has an abusive word in it",
  nickname_impersonates: "The name could be taken for staff or for a bot",
  nickname_rejected: "A moderator has rejected this name, or one that looks like it",
};

export function addNicknameRoutes(api: Api, { rpc, settings }: Services): void {
  const check = createRoute({
    method: "get",
    path: "/nicknames/check",
    summary: "Say what would become of a name, without claiming it",
    security: TOKEN_OPTIONAL,
    request: { query: NicknameRequest },
    responses: answers("Free, yours, taken or refused", NicknameCheck),
  });
  api.openapi(check, async (c) => {
    const verdict = compileDossier(c.req.valid("query").nickname);
    if (typeof verdict === "string") {
      return c.json({ result: "refused" as const, reason: verdict }, 200);
    }
    const answer = await rpc<NicknameCheck>("check_nickname", {
      p_player: await identifyPlayer(c, settings),
      p_candidate: verdict,
      p_alternatives: proposeAlternatives(verdict.nickname, Math.random).map(({ nickname }) =>
        compileDossier(nickname)
      ),
      p_address: c.env.address,
      p_player_limit: settings.COIL_NAME_CHECKS_PER_PLAYER_MINUTE,
      p_address_limit: settings.COIL_NAME_CHECKS_PER_ADDRESS_MINUTE,
    });
    return c.json(answer, 200);
  });

  const claim = createRoute({
    method: "put",
    path: "/me/nickname",
    summary: "Choose the caller's name, and reserve it",
    security: [{ player: [] }],
    middleware: [requirePlayer(settings), limitBody(PLAYER_BODY_BYTES_MAX)] as const,
    request: jsonBody(NicknameRequest),
    responses: answers("The name, and whether it is shown yet", NicknameResponse),
  });
  api.openapi(claim, async (c) => {
    const verdict = compileDossier(c.req.valid("json").nickname);
    if (typeof verdict === "string") throw new ApiError(verdict, REFUSALS[verdict]);
    const answer = await rpc<NicknameResponse | { refusal: NicknameRefusal }>("claim_nickname", {
      p_player: c.var.player,
      p_candidate: verdict,
      p_address: c.env.address,
      p_player_limit: settings.COIL_RENAMES_PER_PLAYER_DAY,
      p_address_limit: settings.COIL_RENAMES_PER_ADDRESS_HOUR,
    });
    if ("refusal" in answer) throw new ApiError(answer.refusal, REFUSALS[answer.refusal]);
    return c.json(answer, 200);
  });
}
