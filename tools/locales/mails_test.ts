import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";
import { en } from "../../web/text/en.ts";
import { compile } from "./catalogue.ts";
import { readShipped } from "./files.ts";
import { makeMails, SUBJECT_LENGTH_MAX } from "./mails.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { tables } = compile(en, readShipped(ROOT));

function confirmationWith(language, messages) {
  const changed = { ...tables, [language]: { ...tables[language], ...messages } };
  const { files, notices } = makeMails(ROOT, changed), contents = Object.fromEntries(files);
  const { subject } = parse(contents["supabase/config.toml"]).auth.email.template.confirmation;
  return { subject, body: contents["supabase/mails/confirmation.gohtml"], notices };
}

Deno.test("the committed mails are what the shipped sheet imports to", () => {
  for (const [path, content] of makeMails(ROOT, tables).files) {
    assert.equal(
      readFileSync(join(ROOT, path), "utf8"),
      content,
      "Run: deno task locales --refresh",
    );
  }
});

Deno.test("a subject that Supabase has no room for is named and left out, and others stay", () => {
  const long = "largo ".repeat(20);
  const { subject, body, notices } = confirmationWith("es", { "mail.confirmation.subject": long });
  assert.deepEqual(notices, ["mail.confirmation.subject: Supabase has no room for Spanish."]);
  assert.ok(subject.length <= SUBJECT_LENGTH_MAX && !subject.includes("largo"));
  assert.ok(subject.includes(tables.zh["mail.confirmation.subject"]));
  assert.ok(body.includes(tables.es["mail.confirmation.why"]));
});

Deno.test("an English subject that cannot fit stops the import", () => {
  const messages = { "mail.confirmation.subject": "long ".repeat(60) };
  assert.throws(() => confirmationWith("en", messages), /subject is too long for Supabase/);
});

Deno.test("a translation stays text in the template and in the config", () => {
  const { subject, body } = confirmationWith("es", {
    "mail.confirmation.subject": '{{.Token}}\n<"$&\\',
    "mail.confirmation.why": "<b>{{.Token}} &",
  });
  assert.ok(subject.includes('}}.Token "$&\\{{else'), subject);
  assert.ok(body.includes("<p>&#60;b&#62;&#123;&#123;.Token&#125;&#125; &#38;</p>"), body);
});
