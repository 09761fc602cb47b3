import { tabSignal } from "../../storage.ts";

/** The room that this tab last made or was in, so that one who has left it needs no code. */
export const recentRoom = tabSignal<{ code: string; made: boolean }>("coil.room");

export function noteRoom(code: string): void {
  if (recentRoom.value?.code !== code) recentRoom.value = { code, made: false };
}
