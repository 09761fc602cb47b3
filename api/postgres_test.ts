// The same suites as on PGlite, and those that need real roles and parallel sessions.
import { deadlocksSuite } from "./testing/deadlocks_suite.ts";
import { grantsSuite } from "./testing/grants_suite.ts";
import { racesSuite } from "./testing/races_suite.ts";
import { recordingRacesSuite } from "./testing/recordings/races_suite.ts";
import { roomRacesSuite } from "./testing/room_races_suite.ts";
import { runSuites } from "./testing/suites.ts";

const serverUrl = Deno.env.get("COIL_TEST_DATABASE_URL");
if (serverUrl) {
  runSuites(
    [racesSuite, roomRacesSuite, deadlocksSuite, recordingRacesSuite, grantsSuite],
    serverUrl,
  );
} else Deno.test.ignore("the suites on PostgreSQL, which need COIL_TEST_DATABASE_URL", () => {});
