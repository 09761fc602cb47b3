import { z } from "zod";

/** Every `code` that the API answers with, and its HTTP status. */
export const ERROR_STATUSES = {
  invalid_request: 400,
  token_missing: 401,
  token_invalid: 401,
  token_expired: 401,
  coins_short: 402,
  item_not_owned: 403,
  account_required: 403,
  guest_token_invalid: 403,
  moderator_required: 403,
  player_banned: 403,
  room_locked: 403,
  not_found: 404,
  account_unknown: 404,
  room_unknown: 404,
  item_owned: 409,
  client_outdated: 409,
  account_unattached: 409,
  nickname_taken: 409,
  list_full: 409,
  room_full: 409,
  room_other_mode: 409,
  room_closed: 410,
  body_too_large: 413,
  unsupported_media_type: 415,
  nickname_too_short: 422,
  nickname_too_long: 422,
  nickname_characters: 422,
  nickname_abusive: 422,
  nickname_impersonates: 422,
  nickname_rejected: 422,
  rate_limited: 429,
  internal: 500,
  no_arena: 503,
  arenas_full: 503,
  spectators_full: 503,
  database_unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

export const ErrorResponse = z.object({
  error: z.object({
    code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
    message: z.string().describe("In English, for developers. Clients translate `code`."),
  }),
}).meta({ id: "ErrorResponse" });
export type ErrorResponse = z.infer<typeof ErrorResponse>;
