// Fails if the client uses anything that the oldest browsers of tools/build.ts do not have.
// `deno task check` runs this. The build itself does not, since the start command waits for that.
// It does not see HTML, event names, the options passed to an API, or a partly supported feature.
import { PAGES } from "../build.ts";
import { findTooNew } from "./compat.ts";

const entryPoints = Deno.args.length > 0 ? Deno.args : PAGES.map(({ script }) => script);
const faults = await findTooNew(entryPoints);
if (faults.length > 0) {
  console.error(faults.join("\n"));
  console.error("Use something older, or test for it first: `in`, `typeof`, `?.` or `@supports`.");
  Deno.exit(1);
}
console.log("The client uses nothing that its oldest browsers lack.");
