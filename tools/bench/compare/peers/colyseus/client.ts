// The client's side of Colyseus's protocol, with its own decoder for the state.
import { decode, type MapSchema, Reflection, type Schema } from "@colyseus/schema";
import { Protocol } from "@colyseus/shared-types";
import { encodeInput } from "../../../../../protocol/input.ts";
import type { Decoder, Findings, ServerProtocol } from "../../../shared/crowd/decoder.ts";
import { Scene } from "../scene.ts";
import { type Place, readBody, viewOf } from "../wire.ts";
import { BODIES, INPUT, OWN_ID } from "./messages.ts";

type State = Schema & { heads: MapSchema<Place> };

export const protocol: ServerProtocol = {
  greeting: Uint8Array.of(Protocol.JOIN_ROOM),
  encodeInput: (input) => Uint8Array.of(Protocol.ROOM_DATA_BYTES, INPUT, ...encodeInput(input)),
  isSnapshot: (message) => message[0] === Protocol.ROOM_STATE_PATCH,
};

/** Reserves a seat, and resolves to its address. */
export async function admit(port: number): Promise<string> {
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/joinOrCreate/pit`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: "{}",
  });
  if (!response.ok) throw new Error(`Colyseus gave no seat: ${await response.text()}`);
  const { processId, roomId, sessionId } = await response.json();
  return `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`;
}

export function decoder(welcome: Uint8Array, findings: Findings): Decoder {
  // A token and the serializer's name, each after its length, come before the state's description.
  const cursor = { offset: 2 + welcome[1] };
  cursor.offset += 1 + welcome[cursor.offset];
  const length = decode.number(welcome, cursor);
  const patches = Reflection.decode<State>(welcome.subarray(0, cursor.offset + length), cursor);
  let scene: Scene, patched = false;

  return {
    see(message): void {
      const [code, type] = message, bytes = viewOf(message);
      if (code === Protocol.ROOM_STATE_PATCH) {
        // Bodies follow their patch, so a snapshot is whole only when the next one comes.
        const heads = [...patches.state.heads?.entries() ?? []];
        if (patched) scene.show(new Map(heads.map(([id, { x, y }]) => [Number(id), { x, y }])));
        patched = true;
      }
      if (code !== Protocol.ROOM_DATA_BYTES) patches.decode(message, { offset: 1 });
      else if (type === OWN_ID) scene = new Scene(bytes.getUint16(2, true), findings);
      else if (type === BODIES) {
        for (let at = 2; at < message.length;) {
          const { id, points, end } = readBody(bytes, at);
          scene.enter(id, points);
          at = end;
        }
      }
    },
  };
}
