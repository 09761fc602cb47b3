import { reporterSuite } from "../../arena/report/testing/reporter_suite.ts";
import { utcDay } from "../../protocol/economy/quests.ts";
import { openPostgresStack } from "../../tools/postgres/stack.ts";
import { openBackend } from "./backend.ts";
import { changesSuite } from "./changes_suite.ts";
import { checkpointsSuite } from "./checkpoints_suite.ts";
import { foldSuite } from "./fold_suite.ts";
import { identitySuite } from "./identity_suite.ts";
import { leaderboardSuite } from "./leaderboard_suite.ts";
import { moderationSuite } from "./moderation/suite.ts";
import { playersSuite } from "./players_suite.ts";
import { playSuite } from "./play_suite.ts";
import { prizesSuite } from "./prizes_suite.ts";
import { pruningSuite } from "./pruning_suite.ts";
import { questsSuite } from "./quests_suite.ts";
import { keepingSuite } from "./recordings/keeping_suite.ts";
import { servingSuite } from "./recordings/serving_suite.ts";
import { reportsSuite } from "./reports_suite.ts";
import { requestsSuite } from "./requests_suite.ts";
import { roomLimitsSuite } from "./room_limits_suite.ts";
import { roomsSuite } from "./rooms_suite.ts";
import { shardingSuite } from "./sharding_suite.ts";
import { shopSuite } from "./shop_suite.ts";
import { standingSuite } from "./standing_suite.ts";
import { streakSuite } from "./streak_suite.ts";
import { upgradeSuite } from "./upgrade_suite.ts";
import { watchSuite } from "./watch_suite.ts";

const SUITES = [
  playersSuite,
  identitySuite,
  playSuite,
  shardingSuite,
  roomsSuite,
  roomLimitsSuite,
  watchSuite,
  reportsSuite,
  checkpointsSuite,
  changesSuite,
  leaderboardSuite,
  servingSuite,
  keepingSuite,
  shopSuite,
  questsSuite,
  streakSuite,
  standingSuite,
  prizesSuite,
  foldSuite,
  pruningSuite,
  moderationSuite,
  requestsSuite,
  reporterSuite,
  upgradeSuite,
];

/**
 * Boards, quests and the ledger go by the UTC day, and a test cannot set PostgreSQL's clock. So a
 * run that straddles midnight is void, whatever its result, and the test runs again on the new day.
 */
async function runOnOneDay(backend, body) {
  const day = utcDay(Date.now());
  const run = backend.reset().then(() => body(backend));
  await Promise.allSettled([run]);
  return day === utcDay(Date.now()) ? run : runOnOneDay(backend, body);
}

/** A database takes seconds to start, so all the suites share one, which is reset for each test. */
export function runSuites(ownSuites, serverUrl?) {
  let backend;
  Deno.test.beforeAll(async () => {
    backend = await openBackend({
      COIL_GUESTS_PER_ADDRESS_HOUR: "3",
      COIL_TICKETS_PER_ADDRESS_MINUTE: "7",
      COIL_TICKETS_PER_PLAYER_MINUTE: "5",
    }, serverUrl && ((options) => openPostgresStack(serverUrl, options)));
  });
  Deno.test.afterAll(() => backend.close());
  for (const suite of [...SUITES, ...ownSuites]) {
    suite((name, body) => Deno.test(name, () => runOnOneDay(backend, body)), serverUrl);
  }
}
