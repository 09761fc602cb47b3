// The check against a real `deno task start`, with a proxy in front that makes each fault.
import assert from "node:assert/strict";
import { launch } from "../../start/testing/launch.ts";
import { run, serveLoopback } from "../testing/programs.ts";
import { checkGame } from "./check.ts";

const answer = (status, body) => () => Response.json(body, { status });
const refusal = (code) => answer(503, { error: { code, message: "Refused" } });
const change = (edit) => async (pass) => Response.json(edit(await (await pass()).json()));
const withAddress = (edit) => change((body) => ({ ...body, url: edit(new URL(body.url)) }));

Deno.test("the check", async (t) => {
  await using coil = await launch();

  /** Resolves to what the check threw, when `fault` answers the requests that match `route`. */
  async function failureWith(route, fault) {
    const guests = new Set();
    await using proxy = serveLoopback(async (request) => {
      const { method, headers } = request, { pathname } = new URL(request.url);
      const body = request.body && await request.bytes();
      const pass = () => fetch(new URL(pathname, coil.url), { method, headers, body });
      if (headers.has("Authorization")) guests.add(headers.get("Authorization"));
      return route.test(`${method} ${pathname}`) ? fault(pass) : pass();
    });
    const failure = await checkGame(proxy.origin, { say() {} }).catch(({ message }) => message);
    for (const Authorization of guests) {
      const me = await fetch(new URL("/functions/v1/api/me", coil.url), {
        headers: { Authorization },
      });
      assert.equal(me.status, 401, `The guest is left behind: ${await me.text()}`);
    }
    return failure;
  }

  await t.step("runs alone", async () => {
    const output = await run([Deno.execPath(), "task", "deploy", "--check", coil.url]);
    assert.match(output, /^Loaded .*\nMade a guest .*\nPlayed .*\nSaw the run .*\nDeleted .*\n$/);
  });

  await t.step("waits out an arena's restart", async () => {
    let tries = 0;
    const atFirst = (pass) => tries++ ? pass() : refusal("no_arena")();
    assert.equal(await failureWith(/play/, atFirst), undefined);
  });

  const strictPage = async (pass) =>
    new Response(await (await pass()).text(), {
      headers: { "Content-Security-Policy": "connect-src 'self' wss://other.example" },
    });
  await using plainServer = serveLoopback(answer(404, {}));
  const FAULTS = {
    "a stopped site": [/^GET \/$/, answer(502, {}), /site's machine is stopped/],
    "another page": [/^GET \/$/, answer(200, {}), /not the site's address/],
    "a missing script": [/assets/, answer(404, {}), /Two builds/],
    "a missing function": [/guests/, answer(404, {}), /`api` is not deployed/],
    "a gateway that wants a token": [/guests/, answer(401, {}), /verify_jwt/],
    "a function that cannot start": [/guests/, answer(503, {}), /start_failed/],
    "a database that is down": [/play/, refusal("database_unavailable"), /down or paused/],
    "a policy that bars the arena": [/^GET \/$/, strictPage, /different values of COIL_PUBLIC_URL/],
    "an address that is no arena's": [
      /play/,
      withAddress(() => plainServer.origin.replace("http", "ws")),
      /cannot be reached[^]*COIL_PUBLIC_URL is wrong/,
    ],
    "a refused ticket": [
      /play/,
      withAddress(({ href }) => `${href.slice(0, -8)}AAAAAAAA`),
      /ticket_invalid[^]*COIL_TICKET_SECRET/,
    ],
    "a run that is not stored": [
      /^GET .*\/me$/,
      change((me) => ({ ...me, recentRuns: [] })),
      /not stored[^]*reports_failing/,
    ],
  };
  for (const [name, [route, fault, cause]] of Object.entries(FAULTS)) {
    await t.step(`names ${name}, and leaves no guest`, async () => {
      assert.match(await failureWith(route, fault), cause);
    });
  }
});
