// Gives a running Coil the recording of a simulated run, and prints the path of its page.
import { stageRecording } from "../../../../e2e/testing/recording.ts";

const [url, dataDir, seconds] = Deno.args;
console.log((await stageRecording({ url, dataDir }, "Champion", { seconds: +seconds })).path);
