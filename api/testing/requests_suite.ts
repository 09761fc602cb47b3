import assert from "node:assert/strict";
import { ErrorResponse } from "../../protocol/http/errors.ts";
import { signGuestToken } from "../guests/token.ts";
import { arenaStatus, SECRETS, storeRuns } from "./backend.ts";
import { paying } from "./days.ts";

export function requestsSuite(test) {
  test("a bad request gets a 4xx that names the cause", async (backend) => {
    const { token, id } = await backend.guest();
    await backend.report(arenaStatus());
    const ticket = new URL((await backend.play({ token })).body.url).searchParams.get("ticket");
    const forged = await signGuestToken(SECRETS.COIL_TICKET_SECRET, id, Date.now());
    const play = (body, headers?) => ["POST /play", { token, body, headers }];
    const board = (query) => [`GET /leaderboard?${query}`, {}];
    const search = (text) => [`GET /leaderboard/search?mode=grow&nickname=${text}`, {}];
    const send = (route, body) => [route, { token, body }];
    const report = (body, token = SECRETS.COIL_REPORT_SECRET) => [
      "POST /arena/reports",
      { token, body },
    ];
    const batch = (records) => report({ arena: arenaStatus(), batch: { boot: id, records } });

    for (
      const [[route, options], expected] of [
        [["GET /me", {}], /^401 token_missing/],
        [["GET /me", { token: "a.b.c" }], /^401 token_invalid/],
        [["GET /me", { token: forged }], /^401 token_invalid/],
        [["GET /me", { token: ticket }], /^401 token_invalid/],
        [["POST /play", { body: { mode: "grow" } }], /^401 token_missing/],
        [["GET /nothing", {}], /^404 not_found/],
        [["PATCH /me", { token }], /^404 not_found/],
        [["POST /guests", { body: "x".repeat(5000) }], /^413 body_too_large/],
        [play(undefined), /^400 invalid_request mode/],
        [play("{"), /^400 invalid_request .*JSON/],
        [play(null), /^400 invalid_request body/],
        [play({ mode: "\0" }), /^400 invalid_request mode/],
        [play({ mode: "grow", protocol: 1e12 }), /^400 invalid_request protocol/],
        [play({ mode: "x".repeat(5000) }), /^413 body_too_large/],
        [play("mode=grow", { "Content-Type": "text/plain" }), /^415 unsupported_media_type/],
        [board(""), /^400 invalid_request mode/],
        [board("mode=grow&mode=merge"), /^400 invalid_request mode/],
        [board("mode=%ff%00"), /^400 invalid_request mode/],
        [board("mode=grow&limit=0"), /^400 invalid_request limit/],
        [board("mode=grow&limit=101"), /^400 invalid_request limit/],
        [board("mode=grow&cursor=1';--"), /^400 invalid_request cursor/],
        [board(`mode=grow&cursor=1_${"9".repeat(19)}`), /^400 invalid_request cursor/],
        [board("mode=grow&period=year"), /^400 invalid_request period/],
        [board("mode=grow&from=1e10"), /^400 invalid_request from/],
        [["GET /leaderboard/me?mode=grow", {}], /^401 token_missing/],
        [["GET /leaderboard/me?mode=grow&around=99", { token }], /^400 invalid_request around/],
        [search("%00"), /^400 invalid_request nickname/],
        [search("%20"), /^400 invalid_request nickname/],
        [search("%E2%80%8B"), /^400 invalid_request nickname/],
        [search("x".repeat(65)), /^400 invalid_request nickname/],
        [send("POST /shop/purchases", { item: "constructor" }), /^400 invalid_request item/],
        [send("POST /shop/purchases", { item: "gold", price: 0 }), /^402 coins_short/],
        [send("POST /shop/purchases", { item: "x".repeat(5000) }), /^413 body_too_large/],
        [send("PUT /me/equipment", { slot: "face", item: "bee" }), /^400 invalid_request item/],
        [send("PUT /me/equipment", { slot: "face", item: "\0" }), /^400 invalid_request item/],
        [send("PUT /me/equipment", { slot: "hat", item: null }), /^400 invalid_request slot/],
        [send("PUT /me/colours", { base: "\ud800" }), /^400 invalid_request base/],
        [report({ arena: arenaStatus(), cursor: -1 }), /^400 invalid_request cursor/],
        [report({ arena: arenaStatus() }, token), /^401 token_invalid/],
        [report({ arena: arenaStatus({ url: "http://a/" }) }), /^400 invalid_request arena.url/],
        [batch([{ sequence: 0 }]), /^400 invalid_request batch.records.0.sequence/],
        [batch(Array(1001).fill({ sequence: 1 })), /^400 invalid_request batch.records/],
      ]
    ) {
      const { status, body } = await backend.call(route, options);
      const { code, message } = ErrorResponse.parse(body).error;
      assert.match(`${status} ${code} ${message}`, expected);
    }
    assert.deepEqual(await backend.sql("select count(*) from arenas"), [{ count: 1 }]);
    assert.deepEqual(await backend.sql("select item from player_items"), []);
  });

  test("odd but valid input never reaches the database raw", async ({ board, report }) => {
    const cursor = `${"9".repeat(10)}_${"9".repeat(18)}`;
    assert.deepEqual(await board(`&cursor=${cursor}`), { runs: [], next: null, total: 0 });
    assert.equal((await report(arenaStatus({ url: "ws://a/\0\ud800x" }))).status, 200);
  });

  test("another origin may call, and may read errors", async ({ call }) => {
    const headers = {
      "Origin": "https://game.example",
      "Access-Control-Request-Method": "POST",
      "Access-Control-Request-Headers": "authorization,content-type",
    };
    const preflight = await call("OPTIONS /play", { headers });
    assert.equal(preflight.status, 204);
    assert.equal(
      preflight.headers.get("Access-Control-Allow-Headers"),
      "authorization,content-type",
    );
    for (const answer of [preflight, await call("GET /me"), await call("GET /nothing")]) {
      assert.equal(answer.headers.get("Access-Control-Allow-Origin"), "*");
    }
  });

  test("each of a player's routes makes one round trip to the database", async (backend) => {
    const player = await backend.guest();
    await storeRuns(backend, player, [paying(30)]);
    const bodies = {
      "POST /guests": undefined,
      "GET /me": undefined,
      "POST /play": { mode: "grow" },
      "GET /leaderboard?mode=grow": undefined,
      "GET /leaderboard/me?mode=grow": undefined,
      "GET /leaderboard/search?mode=grow&nickname=a": undefined,
      "GET /shop": undefined,
      "POST /shop/purchases": { item: "watermelon" },
      "PUT /me/equipment": { slot: "skin", item: "watermelon" },
      "GET /me/ledger": undefined,
      "GET /quests": undefined,
      "PUT /me/colours": { base: 7 },
      "POST /play/outcome": { mode: "grow" },
      "GET /nicknames/check?nickname=Noodle": undefined,
      "PUT /me/nickname": { nickname: "Noodle" },
      "POST /nicknames/reports": { nickname: "Noodle" },
      "GET /me/export": undefined,
      "DELETE /me": undefined,
    };
    const { paths } = (await backend.call("GET /openapi.json")).body;
    for (const [route, body] of Object.entries(bodies)) {
      const [method, path] = route.toLowerCase().split(/[ ?]/);
      backend.calls.length = 0;
      const { status } = await backend.call(route, { token: player.token, body });
      assert.deepEqual([route, status, backend.calls.length], [route, 200, 1]);
      assert.ok(paths[path][method], `/openapi.json lacks ${route}`);
    }
  });
}
