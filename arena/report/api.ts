import { listSecrets } from "../../protocol/http/secrets.ts";

export interface ApiAccess {
  /** Ends in `/functions/v1/api`. */
  apiUrl: string;
  /** Of a list, the first is sent. */
  secret: string;
}

export class ApiRefusal extends Error {
  constructor(readonly status: number, text: string) {
    super(`The API answered ${status}: ${text.slice(0, 200)}`);
  }
}

/** Resolves to the reply's JSON. Check that: a 200 may come from something that is not the API. */
export async function postToApi(
  { apiUrl, secret }: ApiAccess,
  path: string,
  body: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  const [token] = listSecrets(secret);
  const response = await fetch(`${apiUrl}${path}`, {
    method: "POST",
    headers: { "Authorization": `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  const text = await response.text();
  if (!response.ok) throw new ApiRefusal(response.status, text);
  return JSON.parse(text);
}
