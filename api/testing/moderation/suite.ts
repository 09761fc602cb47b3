import { accessSuite } from "./access_suite.ts";
import { cheatRacesSuite } from "./cheat_races_suite.ts";
import { cheatsSuite } from "./cheats_suite.ts";
import { decisionsSuite } from "./decisions_suite.ts";
import { leasesSuite } from "./leases_suite.ts";
import { listsSuite } from "./lists_suite.ts";
import { queueSuite } from "./queue_suite.ts";
import { racesSuite } from "./races_suite.ts";
import { seenSuite } from "./seen_suite.ts";
import { upgradeSuite } from "./upgrade_suite.ts";

const SUITES = [accessSuite, queueSuite, leasesSuite, decisionsSuite, seenSuite, listsSuite];

export function moderationSuite(test, serverUrl?) {
  for (const suite of SUITES) suite(test);
  upgradeSuite(test, serverUrl);
  cheatsSuite(test);
  if (serverUrl) {
    for (const suite of [racesSuite, cheatRacesSuite]) suite(test);
  }
}
