import assert from "node:assert/strict";
import { z } from "zod";

/**
 * Gives a function that fails unless a route's reply is as the OpenAPI document says. Most replies
 * are JSON that a database function has built, which the compiler cannot check.
 */
export async function replyChecker(api) {
  const text = await (await api.request("/api/openapi.json")).text();
  const { paths, components } = JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"));
  const schemas = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, { responses }]) => ({
      pattern: new RegExp(`^${method.toUpperCase()} ${path.replace(/{\w+}/g, "[^/]+")}(\\?|$)`),
      schema: z.lazy(() =>
        z.fromJSONSchema({
          ...responses[200].content["application/json"].schema,
          $defs: components.schemas,
        })
      ),
    }))
  );
  return (route, body) => {
    if (route === "GET /openapi.json") return;
    const { error } = schemas.find(({ pattern }) => pattern.test(route)).schema.safeParse(body);
    if (error) {
      assert.fail(`The reply to ${route} is not as documented:\n${z.prettifyError(error)}`);
    }
  };
}
