import assert from "node:assert/strict";

/** A code that is never drawn. */
export const WRONG_CODE = "66666666";

/** The calls about private rooms and watching, on a backend or an `apiClient`. */
export function roomClient({ call, play }) {
  const make = ({ token }, body = {}) =>
    call("POST /rooms", { token, body: { mode: "grow", ...body } });
  const read = (code, player?) => call(`GET /rooms/${encodeURIComponent(code)}`, player);
  return {
    make,
    read,
    /** Makes a room, and gives its code. */
    async open(host, body?) {
      const reply = await make(host, body);
      assert.equal(reply.status, 200, reply.body.error?.message);
      return reply.body.code;
    },
    /** The room's state, or the error's code. */
    async stateOf(code, player?) {
      const { body } = await read(code, player);
      return body.error?.code ?? body.state;
    },
    enter: (player, room, body = {}) => play(player, { mode: "grow", room, ...body }),
    watch: (body = {}, player?) =>
      call("POST /watch", { token: player?.token, body: { mode: "grow", ...body } }),
  };
}

/** A room in an arena's status. */
export const listed = (code, changes = {}) => ({ code, players: 1, locked: false, ...changes });
