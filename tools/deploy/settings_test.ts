import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../../arena/report/testing/temp_dir.ts";
import { parseFlags } from "./flags.ts";
import { checkMail, parseSettings, readDeployment } from "./settings.ts";

const NAMES = ["--project", "a".repeat(20), "--site", "snakes", "--arenas", "pits"];

function deploymentOf(text, env = {}) {
  using dir = tempDir();
  const file = join(dir.path, ".env");
  writeFileSync(file, text);
  return readDeployment(parseFlags([...NAMES, "--settings", file]), env);
}

Deno.test("a value stands as written, however the file was saved", () => {
  for (
    const text of [
      "A=Ab$XY9#z=\\n",
      "\uFEFFA=Ab$XY9#z=\\n\r\n",
      "\uFEFF# Mail\r\n\r\nexport A = 'Ab$XY9#z=\\n' \r\n",
      'A="Ab$XY9#z=\\n"\n',
    ]
  ) assert.deepEqual(parseSettings(text, ".env"), { A: "Ab$XY9#z=\\n" });
});

Deno.test("a bad setting is named, and its value is not", () => {
  for (
    const [text, pattern] of [
      ["A=1\nhunter2", /line 2/],
      ["COIL_SMTP_PASS=hunter2", /sets COIL_SMTP_PASS, which is none of/],
      ["COIL_SITE_URL=hunter2.example", /COIL_SITE_URL must be an address/],
      ["COIL_SMTP_PASSWORD=env(hunter2)", /COIL_SMTP_PASSWORD cannot be/],
      ["COIL_MAIL_FROM=hunter2 <a@b.example>", /COIL_MAIL_FROM must be a bare/],
    ]
  ) {
    assert.throws(
      () => checkMail(deploymentOf(text)),
      ({ message }) => pattern.test(message) && !message.includes("hunter2"),
    );
  }
});

Deno.test("the environment gives mail settings, but no address", () => {
  const { mail, siteUrl, arenasUrl } = deploymentOf(
    "COIL_SMTP_USER=file\nCOIL_SMTP_PASSWORD=file\nCOIL_PUBLIC_URL=wss://pits.example",
    { COIL_SMTP_PASSWORD: "shell", COIL_SITE_URL: "https://other.example" },
  );
  assert.deepEqual(mail, { COIL_SMTP_USER: "file", COIL_SMTP_PASSWORD: "shell" });
  assert.deepEqual([siteUrl, arenasUrl], ["https://snakes.fly.dev", "wss://pits.example/"]);
});

Deno.test("a bad flag is named", () => {
  for (
    const [args, pattern] of [
      [[], /--project is needed\n--site is needed\n--arenas is needed/],
      [[...NAMES, "--project", "https://a.supabase.co"], /--project must be the 20/],
      [[...NAMES, "--site=--app"], /--site must be/],
      [[...NAMES, "--site", "pits"], /--arenas must differ/],
      [[...NAMES, "--only", "arena"], /--only must be among/],
      [[...NAMES, "--only", "moderator"], /--only must name moderator if/],
      [[...NAMES, "--settings", "no/such/file"], /--settings must name a file/],
      [[...NAMES, "--settings", "."], /--settings must name a file/],
      [[...NAMES, "--dryrun"], /Unknown option '--dryrun'/],
      [["--check", "snakes.fly.dev"], /--check must be an address/],
      [["--check", "https://coil.example", "--dry-run"], /--check takes no other option/],
    ]
  ) assert.throws(() => parseFlags(args), pattern);
});
