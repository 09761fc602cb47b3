import assert from "node:assert/strict";
import { timeLeftInWeek } from "./week_end.ts";

Deno.test("the week ends as Monday begins in UTC", () => {
  const times = [
    "2030-01-07T00:00Z",
    "2030-01-11T18:30Z",
    "2030-01-13T21:15Z",
    "2030-01-13T23:59:59Z",
  ];
  assert.deepEqual(
    times.map((time) => timeLeftInWeek(Date.parse(time))),
    ["7 d 0 h", "2 d 5 h", "2 h 45 min", "1 min"],
  );
});
