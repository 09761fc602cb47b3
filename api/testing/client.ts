import { decodeJwt } from "jose";

/** Calls the API at `origin` over HTTP. A body that is not a string is sent as JSON. */
export function apiClient(origin, checkReply = (_route, _body) => {}) {
  const apiUrl = `${origin}/functions/v1/api`;

  async function call(route, { token, body, headers } = {}) {
    const [method, path] = route.split(" ");
    const response = await fetch(apiUrl + path, {
      method,
      headers: {
        ...token && { Authorization: `Bearer ${token}` },
        ...body !== undefined && { "Content-Type": "application/json" },
        ...headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text(), reply = text && JSON.parse(text);
    if (response.status === 200) checkReply(route, reply);
    return { status: response.status, headers: response.headers, body: reply };
  }

  return {
    apiUrl,
    call,
    async guest() {
      const { body } = await call("POST /guests");
      return { ...body, id: decodeJwt(body.token).sub };
    },
    me: async ({ token }) => (await call("GET /me", { token })).body,
    play: ({ token }, body = { mode: "grow" }) => call("POST /play", { token, body }),
    buy: ({ token }, item) => call("POST /shop/purchases", { token, body: { item } }),
    equip: ({ token }, slot, item) => call("PUT /me/equipment", { token, body: { slot, item } }),
    outcome: async ({ token }, mode = "grow") =>
      (await call("POST /play/outcome", { token, body: { mode } })).body,
    board: async (query = "", token?) =>
      (await call(`GET /leaderboard?mode=grow${query}`, { token })).body,
  };
}
