// Names in a database of the first release. The JSON file has the dossiers that its API made.
import assert from "node:assert/strict";
import { PreviewResponse } from "../../protocol/http/lists.ts";
import { identityClient } from "./identity_client.ts";
import { assertChecks } from "./likenesses_suite.ts";
import { openConsole, REJECT } from "./moderation/client.ts";
import dossiers from "./released_names.json" with { type: "json" };

const REJECTED = "U All Stink";

/** Returns the owner of each name. */
export async function storeReleasedNames({ guest, sql }, moderator) {
  const owners = {}, bystander = await guest();
  await sql("update players set generated_name = $2, nickname = $2 where id = $1", [
    bystander.id,
    "FizzyIbex42",
  ]);
  for (const dossier of dossiers) {
    const { id } = owners[dossier.nickname] = await guest();
    await sql("select claim_nickname($1, $2::text::jsonb, null, 9, 9)", [
      id,
      JSON.stringify(dossier),
    ]);
  }
  const [row] = await sql("select id from nicknames where name = $1", [REJECTED]);
  const decision = JSON.stringify({ ...REJECT, rows: [{ ...row, version: 0 }] });
  await sql("select decide($1, $2::text::jsonb)", [moderator.id, decision]);
  return owners;
}

/** Each is still its owner's, even where today's rules would hold it, and those rules guard it. */
export async function checkReleasedNames(backend, { [REJECTED]: _, ...owners }) {
  const { rename, check } = identityClient(backend);
  for (const [index, [nickname, owner]] of Object.entries(owners).entries()) {
    assert.equal((await backend.me(owner)).nickname, nickname);
    assert.equal((await rename(owner, `Away ${index + 2}`)).status, 200);
    assert.deepEqual(await check(nickname, owner), { result: "yours", nickname, status: "live" });
    assert.deepEqual((await rename(owner, nickname)).body, { nickname, status: "live" });
  }
  await assertChecks(backend, "taken", [...Object.keys(owners), REJECTED, "علی\u200cرضا"]);
  await assertChecks(backend, "held", [
    ...["Jose", "José\u0335", "Оле\u0301на", "Steƒan"],
    ...["U All Stink2", "U A11 St1nk"],
  ]);
  const { names } = await (await openConsole(backend))
    .ask("GET /moderation/lists/preview?term=turnip", PreviewResponse);
  assert.deepEqual(names.map(({ nickname }) => nickname), ["xxTurnipxx"]);
}
