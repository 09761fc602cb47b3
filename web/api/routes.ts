// The API's routes in the form that `request` takes, such as "GET /me". These are only types, so
// they add nothing to the bundle.
import type { paths } from "./routes.generated.ts";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json<Value> = { content: { "application/json": Value } };

/** Each operation of the OpenAPI document that answers JSON, beside its route. */
type Entry = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends { responses: { 200: Json<unknown> } }
      ? [`${Uppercase<M>} ${Filled<Path, paths[Path][M]>}`, paths[Path][M]]
      : never;
  }[Method];
}[keyof paths];

/** The caller writes a path's parameters into it: `/lists/{id}` becomes `/lists/${number}`. */
type Filled<Path extends string, Operation> = Path extends
  `${infer Start}{${infer Name}}${infer Rest}`
  ? Operation extends { parameters: { path: Record<Name, infer Value extends string | number> } }
    ? `${Start}${Value}${Filled<Rest, Operation>}`
  : never
  : Path;

type Operations = { [E in Entry as E[0]]: E[1] };

export type Route = keyof Operations;

/** The route's body or its query, if it takes one. */
export type Input<R extends Route> = Operations[R] extends { requestBody: Json<infer Body> }
  ? [body: Body]
  : Operations[R]["parameters"] extends { query?: never } ? []
  : [query: NonNullable<Operations[R]["parameters"]["query"]>];

export type Reply<R extends Route> = Operations[R]["responses"][200]["content"]["application/json"];
