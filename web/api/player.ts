import { batch, computed, signal } from "@preact/signals";
import type { AttachResponse } from "../../protocol/http/identity.ts";
import type { OutcomeResponse } from "../../protocol/http/outcome.ts";
import type { MeResponse } from "../../protocol/http/profile.ts";
import type { Mode } from "../../protocol/modes/list.ts";
import { accessToken } from "./load.ts";
import { browserStore } from "../storage.ts";
import { Api, type Change } from "./api.ts";
import { Keyring } from "./keyring.ts";
import { ApiError, asApiError, codeOf } from "./transport.ts";

export type Player =
  | { state: "loading" }
  | { state: "newcomer" }
  | { state: "known"; me: MeResponse }
  | { state: "failed"; error: ApiError };

export const player = signal<Player>({ state: "loading" });

/** The player's profile, once it is known. */
export const me = computed(() => player.value.state === "known" ? player.value.me : undefined);

/** Whether the player must choose between logging in again and being a guest. */
export const sessionEnded = computed(() =>
  player.value.state === "failed" && player.value.error.code === "session_ended"
);

/** Rises whenever the tab changes to another player. Screens then drop what was typed or begun. */
export const playerTurn = signal(0);

/** The latest change of player that `Api` has reported. */
export const lastChange = signal<{ why: Change } | undefined>(undefined);

/** What became of a guest's coins in the account, until the player has been told. */
export const foldedCoins = signal<AttachResponse["coins"] | undefined>(undefined);

/** Rises whenever a run of this page has been stored. Open screens then ask again. */
export const runsStored = signal(0);

export const api = new Api(
  new Keyring(browserStore),
  (path, init) => fetch(path, init),
  accessToken,
  {
    changed(why): void {
      batch(() => {
        switchPlayer();
        lastChange.value = { why };
      });
      refreshPlayer();
    },
    sessionEnded: () => player.value = { state: "failed", error: new ApiError("session_ended") },
    guestJoined: ({ coins }) => foldedCoins.value = coins,
  },
);

/** The API hears of a run seconds after its end, so this page's own bests count too. */
const bestsHere = signal<Partial<Record<Mode, number>>>({});
let latestLoad = 0;

type Earnings = Pick<MeResponse, "coins" | "today">;

/** Two routes and the arena tell of these, and answers can cross. The one asked for last counts. */
let earnings: Earnings & { asked: number } | undefined;
let questions = 0;

function newestEarnings({ coins, today }: Earnings, asked: number): Earnings {
  if (!earnings || asked > earnings.asked) earnings = { coins, today, asked };
  return { coins: earnings.coins, today: earnings.today };
}

/**
 * Asks who the player is, and throws an `ApiError` if the API does not say. An outage leaves a
 * known player as they were. Of overlapping calls, the last one counts.
 */
export async function loadPlayer(): Promise<void> {
  const turn = ++latestLoad, asked = ++questions;
  try {
    const profile = await api.callIfPlayer("GET /me");
    if (turn !== latestLoad) return;
    player.value = profile
      ? { state: "known", me: { ...profile, ...newestEarnings(profile, asked) } }
      : { state: "newcomer" };
  } catch (error) {
    if (turn === latestLoad && !me.value) {
      player.value = { state: "failed", error: asApiError(error) };
    }
    throw error;
  }
}

/** `loadPlayer`, for a caller who leaves a failure to the `player` signal. */
export async function refreshPlayer(): Promise<void> {
  await loadPlayer().catch(codeOf);
}

/** For "Try again". */
export function retryPlayer(): void {
  player.value = { state: "loading" };
  refreshPlayer();
}

/** Asks after the player's latest runs. The answer brings the balance and the day up to date. */
export async function loadOutcome(
  mode: Mode,
  arena?: string,
): Promise<OutcomeResponse | undefined> {
  const asked = ++questions,
    outcome = await api.callIfPlayer("POST /play/outcome", { mode, arena });
  if (outcome) noteEarnings(outcome, asked);
  return outcome;
}

/** Brings the balance and the day up to date. News that nobody asked for is the newest. */
export function noteEarnings(told: Earnings, asked = ++questions): void {
  const newest = newestEarnings(told, asked);
  if (me.value) player.value = { state: "known", me: { ...me.value, ...newest } };
}

export function noteRunStored(mode: Mode, score: number): void {
  noteScore(mode, score);
  runsStored.value++;
}

/** Forgets all that is known of the player. Call it after logging in or out. */
export function switchPlayer(): void {
  api.follow();
  bestsHere.value = {};
  earnings = undefined;
  latestLoad++;
  foldedCoins.value = undefined;
  player.value = { state: "loading" };
  playerTurn.value++;
}

/** Throws `player_changed` if the player has changed since `playerTurn` had this value. */
export function confirmPlayer(turn: number): void {
  api.catchUp();
  if (turn !== playerTurn.value) throw new ApiError("player_changed");
}

/** Undefined until the profile has loaded. */
export function bestScore(mode: Mode): number | undefined {
  return me.value && Math.max(me.value.stats[mode].bestScore, bestsHere.value[mode] ?? 0);
}

export function noteScore(mode: Mode, score: number): void {
  if (score > (bestsHere.value[mode] ?? 0)) bestsHere.value = { ...bestsHere.value, [mode]: score };
}
