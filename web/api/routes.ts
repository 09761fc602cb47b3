// Only types are imported, so zod stays out of the bundle.
import type * as Economy from "../../protocol/http/economy.ts";
import type * as Identity from "../../protocol/http/identity.ts";
import type * as Moderation from "../../protocol/http/moderation.ts";
import type * as Core from "../../protocol/http/schemas.ts";

/** A query whose other fields have defaults. */
type Query<Fields extends Core.BoardQuery> = Core.BoardQuery & Partial<Fields>;

/** What each route takes and answers. The input of a GET is its query; of the rest, its body. */
interface Routes {
  "POST /guests": () => Core.GuestResponse;
  "POST /play": (body: Core.PlayRequest) => Core.PlayResponse;
  "POST /play/outcome": (body: Core.OutcomeRequest) => Core.OutcomeResponse;
  "GET /me": () => Core.MeResponse;
  "DELETE /me": () => Identity.DeleteResponse;
  "GET /me/export": () => Identity.DataExport;
  "GET /auth/config": () => Identity.AuthConfig;
  "POST /me/account": (body: Identity.AttachRequest) => Identity.AttachResponse;
  "GET /nicknames/check": (query: Identity.NicknameRequest) => Identity.NicknameCheck;
  "PUT /me/nickname": (body: Identity.NicknameRequest) => Identity.NicknameResponse;
  "POST /nicknames/reports": (body: Moderation.NameReportRequest) => Moderation.NameReportResponse;
  "GET /leaderboard": (query: Query<Core.LeaderboardQuery>) => Core.LeaderboardResponse;
  "GET /leaderboard/me": (query: Query<Core.StandingQuery>) => Core.StandingResponse;
  "GET /leaderboard/search": (query: Core.SearchQuery) => Core.SearchResponse;
  "GET /shop": () => Economy.ShopResponse;
  "POST /shop/purchases": (body: Economy.PurchaseRequest) => Economy.PurchaseResponse;
  "PUT /me/equipment": (body: Economy.EquipRequest) => Economy.EquipResponse;
  "GET /me/ledger": () => Economy.LedgerResponse;
  "GET /quests": () => Economy.QuestsResponse;
  "POST /quests/claims": (body: Economy.ClaimRequest) => Economy.ClaimResponse;
}

export type Route = keyof Routes;
export type Input<R extends Route> = Parameters<Routes[R]>;
export type Reply<R extends Route> = ReturnType<Routes[R]>;
