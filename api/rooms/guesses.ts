// What every route that takes a room's code shares. The database counts the wrong ones.
import type { Context } from "hono";
import { tidyRoomCode } from "../../protocol/private_room.ts";
import type { ApiEnv } from "../context.ts";
import { ApiError } from "../errors.ts";
import type { Settings } from "../settings.ts";

/** The database returns this in place of a refusal, which would undo the count. */
export interface WrongCode {
  wrongCode: true;
}

interface Guess {
  p_room: string;
  p_guesser: { address: string | null; playerLimit: number; addressLimit: number };
}

/** The parameters with which a database function looks a code up. */
export function guessOf(typed: string, c: Context<ApiEnv>, settings: Settings): Guess {
  return {
    p_room: tidyRoomCode(typed),
    p_guesser: {
      address: c.env.address,
      playerLimit: settings.COIL_WRONG_CODES_PER_PLAYER_HOUR,
      addressLimit: settings.COIL_WRONG_CODES_PER_ADDRESS_HOUR,
    },
  };
}

export function refuseWrongCode<Result extends object>(result: Result | WrongCode): Result {
  if ("wrongCode" in result) throw new ApiError("room_unknown", "No room has that code");
  return result;
}
