/** Fills an empty Coil with names to review, runs and a moderator, all through its own API. */
import { randomBytes } from "node:crypto";
import { createClient } from "@supabase/supabase-js";
import { decodeJwt } from "jose";
import type { QueueResponse } from "../../protocol/http/moderation.ts";
import type { GuestResponse } from "../../protocol/http/profile.ts";
import type { ReportRequest } from "../../protocol/http/reports.ts";
import { PROTOCOL_VERSION } from "../../protocol/wire/version.ts";
import type { Secrets } from "./secrets.ts";

const MODERATOR_EMAIL = "moderator@example.com";

/** Held for a doubtful word, for mixed scripts, and by the hold list. */
const HELD = ["Dick Turnip", "Sn\u0430ke King", "Vip\u0435r", "Free Coins"];
/** How many report each name, of those who have played and those who have not. */
const REPORTERS = {
  "U All Stink": { playing: 4, idle: 0 },
  "Add My Chat 555": { playing: 2, idle: 1 },
  "Quit Now Noob": { playing: 0, idle: 5 },
};
const LEADING = ["Noodle", "Швидка Змія", "贪吃蛇大王", "Culebra Veloz", "Danger Noodle", "Slinky"];
const NEW = ["Noodle77", "Nooodle", "Zig\u200bZag", "Ουροβόρος", "へびちゃん", "ثعبان", "Boa 9000"];
const TO_REJECT = "Loser Parade";
const TO_BAN = "Spam Spam Spam";
/** Where the best run's score came from, which makes it a suspect. */
const FED_SHARES = { newGuests: 82, repeatVictims: 35, sameAddress: 82, any: 90 };

export interface Login {
  email: string;
  password: string;
}

export async function seedDemo(origin: string, secrets: Secrets): Promise<Login> {
  async function call<Answer>(route: string, token: string, body?: unknown): Promise<Answer> {
    const [method, path] = route.split(" ");
    const response = await fetch(`${origin}/functions/v1/api${path}`, {
      method,
      headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (response.ok) return response.json();
    throw new Error(`Cannot set up the demo: ${route} answered ${await response.text()}`);
  }

  const login = { email: MODERATOR_EMAIL, password: randomBytes(9).toString("base64url") };
  const { auth } = createClient(origin, secrets.SUPABASE_PUBLISHABLE_KEY, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
  const { data, error } = await auth.signUp(login);
  if (!data.session) throw new Error(`Cannot set up the demo's moderator: ${error?.message}`);
  const moderator = data.session.access_token;
  await call("PUT /operator/moderators", secrets.COIL_OPERATOR_SECRET, {
    email: login.email,
    moderator: true,
  });
  for (const [list, term] of [["hold", "free coins"], ["block", "coilhack"], ["allow", "cumin"]]) {
    await call("POST /moderation/lists", moderator, { list, term });
  }

  const tokens = new Map<string, string>();
  for (
    const nickname of [...HELD, ...Object.keys(REPORTERS), ...LEADING, ...NEW, TO_REJECT, TO_BAN]
  ) {
    const { token } = await call<GuestResponse>("POST /guests", "");
    await call("PUT /me/nickname", token, { nickname });
    tokens.set(nickname, token);
  }
  const runners = [...LEADING, ...Object.keys(REPORTERS), TO_REJECT]
    .map((nickname) => decodeJwt(tokens.get(nickname)!).sub!);
  await call("POST /arena/reports", secrets.COIL_REPORT_SECRET, sampleReport(runners));
  for (const [nickname, { playing, idle }] of Object.entries(REPORTERS)) {
    for (const reporter of [...LEADING.slice(0, playing), ...NEW.slice(0, idle)]) {
      await call("POST /nicknames/reports", tokens.get(reporter)!, { nickname });
    }
  }

  const { rows } = await call<QueueResponse>(
    "GET /moderation/queue?limit=100&deal=false",
    moderator,
  );
  const decide = (name: string, decision: object) =>
    call("POST /moderation/decisions", moderator, {
      ...decision,
      rows: rows.filter(({ nickname }) => nickname === name),
    });
  await decide(TO_REJECT, { action: "reject", reason: "harassment" });
  await decide(TO_BAN, { action: "ban", reason: "spam", hours: 24, note: "Part of the demo" });
  await call("PUT /me/nickname", tokens.get(TO_REJECT)!, { nickname: "Sorry Parade" });
  return login;
}

/** Three runs for each player, from an arena that admits nobody. */
function sampleReport(players: string[]): ReportRequest {
  const boot = crypto.randomUUID(), nowMs = Date.now();
  const records = players.flatMap((player, place) =>
    [["grow", 2400 - 210 * place], ["grow", 900 - 70 * place], ["merge", 4096 + 3072 * place]]
      .map(([mode, score]) => ({ player, mode, score, kills: 12 - place }))
  ).map((run, index) => ({
    ...run,
    sequence: index + 1,
    run: index,
    final: true,
    durationMs: 180_000 - 4_000 * index,
    endedAtMs: nowMs,
    shares: index === 0 ? FED_SHARES : undefined,
  }));
  return {
    arena: {
      boot,
      home: crypto.randomUUID(),
      url: "ws://demo.invalid/",
      modes: ["grow"],
      protocol: PROTOCOL_VERSION,
      players: 0,
      seatsMax: 1,
      admitting: false,
      draining: true,
      sentAtMs: nowMs,
    },
    batch: { boot, records },
  };
}
