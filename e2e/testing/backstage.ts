import { apiClient } from "../../api/testing/client.ts";
import { until } from "../../tools/testing/until.ts";
import { storeRuns } from "../../api/testing/backend.ts";
import { identityClient } from "../../api/testing/identity_client.ts";
import { loadSecrets } from "../../tools/start/secrets.ts";
import { TOKEN_KEY } from "../../web/api/keyring.ts";
import { decodeJwt } from "jose";

/** Runs that are enough to finish any quest. */
export const FEATS = ["grow", "merge"].flatMap((mode) =>
  Array(5).fill({ mode, score: 20_000, kills: 4, durationMs: 100_000, place: 1, entrants: 9 })
);

/** Sets a scene without a browser: other players, their runs, and the mail that was printed. */
export function backstage(coil) {
  const api = apiClient(coil.url), token = loadSecrets(coil.dataDir).COIL_REPORT_SECRET;
  const identity = identityClient({ ...api, origin: coil.url });
  // This arena admits nobody, so that Play never picks it.
  const report = (arena, batch) =>
    api.call("POST /arena/reports", {
      token,
      body: { arena: { ...arena, admitting: false, draining: true }, batch },
    });
  return {
    ...api,
    ...identity,
    /** Reports a finished run for each set of changes. */
    earn: (player, runs) => storeRuns({ report }, player, runs),
    async named(nickname) {
      const guest = await api.guest();
      await identity.rename(guest, nickname);
      return guest;
    },
    mailedLink: () => until(() => coil.output().match(/http\S+\/auth\/v1\/verify\S+(?=\s)/)?.[0]),
  };
}

/** The guest that a page has become. */
export async function guestOf(page) {
  const token = await page.evaluate((key) => localStorage.getItem(key), TOKEN_KEY);
  return { token, id: decodeJwt(token).sub };
}

/** A device that already holds a guest's token. */
export function holding(device, url, { token }) {
  const origins = [{
    origin: new URL(url).origin,
    localStorage: [{ name: TOKEN_KEY, value: token }],
  }];
  return { ...device, storageState: { cookies: [], origins } };
}
