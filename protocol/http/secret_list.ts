export { listSecrets } from "./secrets.ts";
