export * from "./palette.ts";
export { coloursOf } from "./outfit.ts";
