import assert from "node:assert/strict";
import { changeRole } from "../../../tools/moderator/role.ts";
import { SECRETS } from "../backend.ts";
import { identityClient, outcomeOf } from "../identity_client.ts";
import { APPROVE, BAN, named, openConsole, REJECT, setRole } from "./client.ts";

/** Good for every route, so that a refusal can only be for the caller's role. */
const QUERY = "?term=a";
const BODY = {
  ...APPROVE,
  rows: [{ id: 1, version: 0, cause: null }],
  desk: crypto.randomUUID(),
  entries: [1],
  list: "hold",
  term: "a",
};

export function accessSuite(test) {
  test("every moderation route is closed to all but moderators", async (backend) => {
    const [moderator, removed] = [await openConsole(backend), await openConsole(backend)];
    await setRole(backend, removed.email, false);
    const outsiders = [
      [undefined, "401 token_missing"],
      [SECRETS.COIL_OPERATOR_SECRET, "401 token_invalid"],
      [(await backend.guest()).token, "403 account_required"],
      [(await identityClient(backend).signUp()).token, "403 moderator_required"],
      [removed.token, "403 moderator_required"],
    ];
    const { paths } = (await backend.call("GET /openapi.json")).body;
    const routes = Object.keys(paths).filter((path) => path.startsWith("/moderation/"))
      .flatMap((path) => Object.keys(paths[path]).map((verb) => `${verb.toUpperCase()} ${path}`));
    assert.ok(routes.length >= 9);

    for (const route of routes) {
      const sends = route.startsWith("POST");
      const good = [route.replace("{id}", "1") + QUERY, sends ? BODY : undefined];
      const bad = [`${route}?limit=x`, sends ? "{" : undefined];
      const huge = [route, sends ? "x".repeat(20_000) : undefined];
      for (const [token, expected] of outsiders) {
        for (const [target, body] of [good, bad, huge, ["GET /moderation/nothing"]]) {
          assert.equal(outcomeOf(await backend.call(target, { token, body })), expected, target);
        }
      }
      backend.calls.length = 0;
      const { status } = await backend.call(good[0], { token: moderator.token, body: good[1] });
      // A preview finds names, has the API screen them, and then judges them.
      const calls = route.endsWith("/preview") ? 2 : 1;
      assert.deepEqual([route, status, backend.calls.length], [route, 200, calls]);
    }
  });

  test("only the operator's secret changes a role", async (backend) => {
    const { email, token } = await identityClient(backend).signUp();
    const change = (email, moderator, secret = SECRETS.COIL_OPERATOR_SECRET) =>
      changeRole({ apiUrl: backend.apiUrl, secret }, { email, moderator });
    for (const secret of [token, SECRETS.COIL_REPORT_SECRET]) {
      await assert.rejects(change(email, true, secret), /refused the secret/);
    }
    await assert.rejects(change("nobody@example.com", true), /No confirmed account/);
    assert.match(await change(email.toUpperCase(), true), /is now a moderator/);
    assert.match(await change(email, true), /is already a moderator/);
    assert.match(await change(email, false), /is no longer a moderator/);
  });

  test("an account cannot get the role until its address is confirmed", async (backend) => {
    const { email } = await identityClient(backend).signUp();
    await backend.sql("update auth.users set email_confirmed_at = null");
    assert.equal(outcomeOf(await setRole(backend, email, true)), "404 account_unknown");
  });

  test("a moderator's bad request gets a 4xx that names the cause", async (backend) => {
    const { token } = await openConsole(backend), rows = [{ id: 1, version: 0 }];
    for (
      const [route, body, expected] of [
        ["GET queue?cursor=1';--", undefined, /^400 cursor/],
        ["GET queue?search=%00", undefined, /^400 search/],
        ["GET log?player=1", undefined, /^400 player/],
        ["GET lists/preview?term=%E3%85%A4", undefined, /^400 term/],
        ["DELETE lists/1e30", undefined, /^400 id/],
        ["POST lists", { list: "block", term: ".*" }, /^400 term/],
        ["POST decisions", { action: "reject", rows }, /^400 reason/],
        ["POST decisions", { ...REJECT, rows, note: "\ud800" }, /^400 note/],
        ["POST decisions", { ...BAN, rows, hours: 1e9 }, /^400 hours/],
        ["POST undo", { entries: [] }, /^400 entries/],
        ["GET nothing", undefined, /^404/],
      ]
    ) {
      const answer = await backend.call(route.replace(" ", " /moderation/"), { token, body });
      assert.match(`${answer.status} ${answer.body.error.message}`, expected);
    }
  });

  test("the log says who did what and why, in pages, and cannot be rewritten", async (backend) => {
    const desk = await openConsole(backend), { id } = await named(backend, "Noodle");
    const note = `<img src=x> '"; drop table players; -- \\ $1`;
    const rejected = await desk.decide("Noodle", { ...REJECT, note });
    const [undone] = await desk.undo(rejected);
    const first = await desk.log({ player: id, limit: 1 });
    assert.deepEqual(first.entries, [undone.entry]);
    const { entries: [entry], next } = await desk.log({ player: id, cursor: first.next });
    assert.deepEqual(
      [
        entry.moderator,
        entry.action,
        entry.nickname,
        entry.reason,
        entry.note,
        entry.undoneBy,
        next,
      ],
      [desk.email, "reject", "Noodle", "offensive", note, undone.entry.id, null],
    );
    for (const verb of ["update % set note = ''", "delete from %", "truncate %"]) {
      await assert.rejects(backend.sql(verb.replace("%", "moderation_log")), /append-only/);
    }
  });
}
