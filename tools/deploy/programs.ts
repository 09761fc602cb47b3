/** Runs the platforms' programs with no shell and no terminal, and passes on what they print. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import type { Deployment } from "./settings.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export type Command = ["fly" | "supabase", ...string[]];

/** Supabase's secret and legacy API keys, which are not known until the CLI has printed them. */
const API_KEY = /\b(sb_secret_|eyJ)[\w.-]+/g;

const Failure = z.object({ error: z.object({ message: z.string() }) });

/** Asked for JSON, the Supabase CLI says why it failed only in its output. */
function reasonIn(output: string): string {
  try {
    return ` ${Failure.parse(JSON.parse(output)).error.message}`;
  } catch {
    return "";
  }
}

export class Programs {
  #workdir?: string;
  readonly #secrets: string[] = [];

  constructor(private readonly deployment: Deployment) {
    const password = deployment.mail.COIL_SMTP_PASSWORD;
    if (password) this.hide(password);
  }

  /**
   * Where the Supabase CLI works: a folder with a copy of `supabase/`. In the checkout it would read
   * `.env` by rules of its own, and whatever a link to another project has left in `.temp`.
   */
  get workdir(): string {
    if (!this.#workdir) {
      this.#workdir = mkdtempSync(join(tmpdir(), "coil-deploy-"));
      cpSync(join(ROOT, "supabase"), join(this.#workdir, "supabase"), {
        recursive: true,
        filter: (path) => !/^(\.|migrations$)/.test(basename(path)),
      });
      // In `supabase/` this is a link, which not every checkout keeps.
      const migrations = join(this.#workdir, "supabase/migrations");
      cpSync(join(ROOT, "migrations"), migrations, { recursive: true });
    }
    return this.#workdir;
  }

  /** From now on these are blanked out of whatever a program prints. */
  hide(...secrets: string[]): void {
    this.#secrets.push(...secrets);
  }

  /** Shows the program's output as it comes. `inputFile` is its standard input. */
  async run(command: Command, inputFile?: string): Promise<void> {
    await this.#spawn(command, (output) => this.#show(output), inputFile);
  }

  /** Resolves to the program's output, which is not shown. */
  read(command: Command): Promise<string> {
    return this.#spawn(command, text);
  }

  async readJson<Result>(command: Command, schema: z.ZodType<Result>): Promise<Result> {
    const output = await this.read(command);
    try {
      return schema.parse(JSON.parse(output));
    } catch {
      // A parser's own error could quote a key.
      throw new Error(`Cannot understand the answer to \`${command.join(" ")}\`.`);
    }
  }

  [Symbol.dispose](): void {
    if (this.#workdir) rmSync(this.#workdir, { recursive: true });
  }

  async #spawn<Result extends string | void>(
    [program, ...args]: Command,
    take: (output: Readable) => Promise<Result>,
    inputFile?: string,
  ): Promise<Result> {
    const { mail, siteUrl } = this.deployment, input = inputFile && readFileSync(inputFile);
    // The CLI takes a value from its environment as it stands.
    const env = program === "supabase" &&
      { ...mail, COIL_SITE_URL: siteUrl, SUPABASE_WORKDIR: this.workdir };
    const child = spawn(program, args, {
      cwd: env ? this.workdir : ROOT,
      env: { ...process.env, ...env },
    });
    await once(child, "spawn").catch((error) => {
      throw new Error(`Cannot start ${program} (${error.code}).`);
    });
    // A program that ends without reading its input is judged by its exit code.
    child.stdin.on("error", () => {}).end(input);
    const [[code, signal], result] = await Promise.all([
      once(child, "close"),
      take(child.stdout),
      this.#show(child.stderr),
    ]);
    if (code === 0) return result;
    const reason = this.#blank(reasonIn(result || ""));
    throw new Error(`${program} ended with ${signal ?? `code ${code}`}.${reason}`);
  }

  async #show(input: Readable): Promise<void> {
    for await (const line of createInterface({ input })) console.log(`    ${this.#blank(line)}`);
  }

  #blank(printed: string): string {
    return [...this.#secrets, API_KEY].reduce<string>(
      (rest, secret) => rest.replaceAll(secret, "***"),
      printed,
    );
  }
}
