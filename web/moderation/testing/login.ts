// For browser tests and benchmarks.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { createClient } from "@supabase/supabase-js";
import type { Page } from "playwright-core";
import type { Login } from "../../../tools/start/demo.ts";
import type { Coil } from "../../../tools/start/testing/launch.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Makes an ordinary account, and returns its login. */
export async function signUp(coil: Coil, email: string) {
  const config = await (await fetch(new URL("/functions/v1/api/auth/config", coil.url))).json();
  const { auth } = createClient(coil.url, config.publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
  });
  const login = { email, password: crypto.randomUUID() };
  assert.ifError((await auth.signUp(login)).error);
  return login;
}

/** Runs the operator's command. */
export async function setRole(coil: Coil, verb: "add" | "remove", email: string) {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "moderator", verb, email, "--data", coil.dataDir],
    cwd: ROOT,
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
}

/** Makes a moderator, and returns their login. */
export async function appoint(coil: Coil, email: string) {
  const login = await signUp(coil, email);
  await setRole(coil, "add", email);
  return login;
}

/** The login that `--demo` prints. */
export function demoLogin(output: string) {
  const [, email, password] = output.match(/Email: (\S+)\nPassword: (\S+)/)!;
  return { email, password };
}

export async function submitLogin(page: Page, { email, password }: Login) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Log in" }).click();
}

/** Logs in on a page that shows `/moderation`, and waits for the queue's first answer. */
export async function logIn(page: Page, login: Login) {
  await submitLogin(page, login);
  await page.locator(".rows [aria-current=true], .rows .state h2").waitFor();
}
