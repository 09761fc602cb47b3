// Builds the function for `supabase functions deploy`, and prints where it is.
import { buildFunction } from "./build.ts";

console.log(await buildFunction());
