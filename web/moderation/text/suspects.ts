import type { Message } from "../../text/translator.ts";

export const suspects = {} satisfies Record<string, Message>;
