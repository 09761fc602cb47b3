export { SecretSetting } from "./secrets.ts";
