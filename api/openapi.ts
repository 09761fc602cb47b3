import type { ZodType } from "zod";
import { ErrorResponse } from "../protocol/http/errors.ts";

export const TOKEN_OPTIONAL: Record<string, string[]>[] = [{}, { player: [] }];

function json<Schema extends ZodType>(description: string, schema: Schema) {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema extends ZodType>(schema: Schema) {
  return { body: { required: true, content: { "application/json": { schema } } } };
}

export const ERROR_ANSWER = json("An error", ErrorResponse);

/** A route's responses: its own success, and the error shape that all routes share. */
export function answers<Schema extends ZodType>(description: string, schema: Schema) {
  return { 200: json(description, schema), default: ERROR_ANSWER };
}
