import assert from "node:assert/strict";
import { loadSecrets } from "../../tools/start/secrets.ts";
import { backstage } from "./backstage.ts";

/** Has a new moderator reject a nickname. */
export async function rejectName(coil, nickname, reason) {
  const { signUp, call } = backstage(coil), { email, token } = await signUp();
  const operator = loadSecrets(coil.dataDir).COIL_OPERATOR_SECRET;
  await call("PUT /operator/moderators", { token: operator, body: { email, moderator: true } });
  const query = new URLSearchParams({ view: "all", search: nickname });
  const [{ id, version }] = (await call(`GET /moderation/queue?${query}`, { token })).body.rows;
  const body = { action: "reject", reason, rows: [{ id, version }] };
  assert.equal((await call("POST /moderation/decisions", { token, body })).status, 200);
}
