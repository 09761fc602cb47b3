import assert from "node:assert/strict";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { Hono } from "hono";
import { requireArena, requirePlayer } from "../../api/auth.ts";
import { answerError } from "../../api/errors.ts";
import { signGuestToken } from "../../api/guests/token.ts";
import { readSettings } from "../../api/settings.ts";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { listSecrets } from "../../protocol/http/secrets.ts";
import { importTicketKey, readTicket, signTicket } from "../../protocol/http/tickets.ts";
import { runCommand } from "./command.ts";

const AUTH = { SUPABASE_JWT_SECRET: "j".repeat(32), SUPABASE_PUBLISHABLE_KEY: "sb_publishable_a" };
const CLAIMS = { player: "ada", nickname: "Ada", skin: 0, mode: "grow", boot: "b" };

/** Runs the command, and sets the API's guards up with the files that it wrote. */
function deploy(dir, ...args) {
  const told = runCommand([...args, "--dir", dir]);
  const read = (file) => parseEnv(Deno.readTextFileSync(join(dir, file)));
  const api = read("supabase.env"), settings = readSettings({ ...api, ...AUTH });
  const app = new Hono().onError(answerError)
    .get("/player", requirePlayer(settings), (c) => c.text(c.var.player))
    .get("/arena", requireArena(settings), (c) => c.text("ok"));
  const call = (path, token) =>
    app.request(path, { headers: { Authorization: `Bearer ${token}` } });
  const guest = () => signGuestToken(api.COIL_GUEST_SECRET, "ada", 0);
  return { told, api, arena: read("fly.env"), call, guest };
}

/** Whether each side takes what the other sends: reports, then tickets. */
async function trust(supabase, fly) {
  const { ok } = await supabase.call("/arena", listSecrets(fly.arena.COIL_REPORT_SECRET)[0]);
  const signed = await signTicket(
    await importTicketKey(supabase.api.COIL_TICKET_SECRET),
    CLAIMS,
    0,
  );
  const ticket = await readTicket(
    await importTicketKey(fly.arena.COIL_TICKET_SECRET),
    signed,
    "b",
    0,
  );
  return [ok, ticket.player === "ada"];
}

Deno.test("secrets are made once, privately, and an arena gets only two", () => {
  using dir = tempDir();
  const { told, api, arena } = deploy(dir.path);
  assert.deepEqual(Object.keys(arena).sort(), ["COIL_REPORT_SECRET", "COIL_TICKET_SECRET"]);
  assert.ok(Object.values(api).every((secret) => !told.includes(secret)));
  const modes = [...Deno.readDirSync(dir.path)]
    .map(({ name }) => Deno.statSync(join(dir.path, name)).mode & 0o777);
  assert.deepEqual(modes, [0o600, 0o600, 0o600]);
  assert.deepEqual(deploy(dir.path).api, api);
});

Deno.test("two rotations refuse nobody, whichever platform is ahead, and lose no guest", async () => {
  using dir = tempDir();
  const steps = [deploy(dir.path)], [first] = steps;
  for (let step = 1; step <= 6; step++) {
    const before = steps.at(-1), after = deploy(dir.path, "rotate");
    steps.push(after);
    for (const [one, other] of [[before, after], [after, before]]) {
      assert.deepEqual(await trust(one, other), [true, true], `step ${step}`);
      for (const token of [await first.guest(), await other.guest()]) {
        assert.equal(await (await one.call("/player", token)).text(), "ada");
      }
    }
  }
  assert.deepEqual(await trust(steps[3], first), [false, false]);
});

Deno.test("a guest who came back has a token that outlives the old secret", async () => {
  using dir = tempDir();
  const old = await deploy(dir.path).guest();
  deploy(dir.path, "rotate");
  assert.throws(() => deploy(dir.path, "drop-old-guests"), /Finish the rotation/);
  deploy(dir.path, "rotate");
  const answer = await deploy(dir.path, "rotate").call("/player", old);

  const { call } = deploy(dir.path, "drop-old-guests");
  assert.equal((await call("/player", old)).status, 401);
  const renewed = await call("/player", answer.headers.get("Renewed-Token"));
  assert.deepEqual([await renewed.text(), renewed.headers.get("Renewed-Token")], ["ada", null]);
});

Deno.test("a mistake changes nothing", () => {
  using dir = tempDir();
  assert.throws(() => deploy(dir.path, "rotate"), /There are no secrets/);
  assert.throws(() => deploy(dir.path, "rotat"), /no command "rotat"/);
  Deno.writeTextFileSync(join(dir.path, "keyring.json"), "{");
  assert.throws(() => deploy(dir.path), /is damaged/);
  assert.deepEqual([...Deno.readDirSync(dir.path)].map(({ name }) => name), ["keyring.json"]);
});
