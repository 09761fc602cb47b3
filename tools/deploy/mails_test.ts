// The mails that the config names, in the template engine that Supabase Auth uses. Needs Go.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { loadMessages } from "../../web/text/catalogue.ts";
import { LANGUAGES, mailReturnPath } from "../../web/text/languages.ts";
import { MAILS } from "../locales/mails.ts";
import { ROOT, run } from "./testing/programs.ts";

const SITE = "https://coil.example", LINK = "https://auth.example/verify?token=1&type=signup";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const { template } = parse(read("supabase/config.toml")).auth.email;

for (const mail of MAILS) {
  Deno.test(`the ${mail} mail is in the language that was asked for, or else in English`, async () => {
    const cases = [
      ...Object.keys(LANGUAGES).map((language) => [SITE + mailReturnPath(language), language]),
      ...[SITE, `${SITE}/`, `${SITE}/?hl=xx`, "https://c.io"].map((address) => [address, "en"]),
    ];
    const { subject: subjects, content_path } = template[mail];
    const job = JSON.stringify({
      Templates: [subjects, read(content_path)],
      Cases: cases.map(([RedirectTo]) => ({ RedirectTo, SiteURL: SITE, ConfirmationURL: LINK })),
    });
    const rendered = JSON.parse(
      await run(["go", "run", "tools/deploy/testing/render_mail.go", job]),
    );

    for (const [i, [, language]] of cases.entries()) {
      const [subject, body] = rendered[i], messages = await loadMessages(language);
      const hasSubject = subjects.includes(`\`${language}\``);
      assert.equal(
        subject,
        (await loadMessages(hasSubject ? language : "en"))[`mail.${mail}.subject`],
      );
      assert.deepEqual(
        body.replace(/<.*?>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
          .trim().split(/\n\s*/),
        [`mail.${mail}.why`, `mail.${mail}.action`, "mail.unasked"].map((key) => messages[key]),
      );
      assert.ok(body.includes(`href="${LINK.replace("&", "&amp;")}"`), body);
    }
  });
}
