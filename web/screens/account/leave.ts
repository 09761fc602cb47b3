import { confirmPlayer, playerTurn } from "../../api/player.ts";
import type { Settle } from "../../ui/request.tsx";
import { arrive } from "./arrive.ts";
import { loadAuth } from "../../api/load.ts";

export async function logOut(settle: Settle): Promise<void> {
  const turn = playerTurn.value, auth = await loadAuth();
  confirmPlayer(turn);
  await auth.logOut();
  await arrive(settle, "account.loggedOut");
}
