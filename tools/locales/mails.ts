// Supabase Auth's mails, as Go templates that hold every language. A template is not told who asked
// for the mail, but it is told the address that its link returns to, which names the language.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { en } from "../../web/text/en.ts";
import { type Language, mailReturnPath, overlay } from "../../web/text/languages.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Derived } from "./command.ts";
import { CODES, nameOf } from "./sheet.ts";

const CONFIG_PATH = "supabase/config.toml";

/** Under Supabase's names. */
export const MAILS = ["confirmation", "recovery"] as const;

/** Supabase's limit on a subject's template, with all of its languages. */
export const SUBJECT_LENGTH_MAX = 255;

const OTHER_LANGUAGES = CODES.filter((code) => code !== "en");

/** Each mail's body is a file. Its subject can only be a line of the project's config. */
export function makeMails(root: string, tables: Catalogue["tables"]): Derived {
  const english = overlay(en, tables.en), derived: Derived = { files: [], notices: [] };
  const textOf = (language: Language, key: keyof typeof en): string =>
    overlay(english, tables[language])[key] as string;
  let config = readFileSync(join(root, CONFIG_PATH), "utf8");

  for (const mail of MAILS) {
    const body = byLanguage(OTHER_LANGUAGES, (language) => {
      const html = (key: keyof typeof en): string => asHtml(textOf(language, key));
      return `
<div lang="${language}" style="font: 16px/1.5 sans-serif">
  <p>${html(`mail.${mail}.why`)}</p>
  <p><a href="{{.ConfirmationURL}}"><b>${html(`mail.${mail}.action`)}</b></a></p>
  <p><small>${html("mail.unasked")}</small></p>
</div>
`;
    });
    derived.files.push([`supabase/mails/${mail}.gohtml`, `${body}\n`]);

    const key = `mail.${mail}.subject` as const, languages: Language[] = [];
    const subjectIn = (others: Language[]): string =>
      byLanguage(others, (language) => asSubject(textOf(language, key)));
    for (const language of OTHER_LANGUAGES) {
      if (subjectIn([...languages, language]).length <= SUBJECT_LENGTH_MAX) {
        languages.push(language);
      } else derived.notices.push(`${key}: Supabase has no room for ${nameOf(language)}.`);
    }
    const subject = subjectIn(languages);
    if (subject.length > SUBJECT_LENGTH_MAX) throw new Error(`${key} is too long for Supabase.`);
    const line = new RegExp(`(?<=^\\[auth\\.email\\.template\\.${mail}\\][^[]*^subject = ).*`, "m");
    if (!line.test(config)) throw new Error(`${CONFIG_PATH} has no subject for the ${mail} mail.`);
    config = config.replace(line, () => JSON.stringify(subject));
  }
  derived.files.push([CONFIG_PATH, config]);
  return derived;
}

/** English is for any other address. The template is terse because of the limit on subjects. */
function byLanguage(others: Language[], write: (language: Language) => string): string {
  if (others.length === 0) return write("en");
  const cases = others.map((code) => `if eq $r (print $s \`${code}\`)}}${write(code)}{{else`);
  const start = `{{$r:=.RedirectTo}}{{$s:=print .SiteURL \`${mailReturnPath("")}\`}}`;
  return `${start}{{${cases.join(" ")}}}${write("en")}{{end}}`;
}

/** A translation can become neither markup nor a template's action. */
function asHtml(text: string): string {
  return text.replace(/[&<>{}]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Auth runs a subject as HTML too, but sends it as text. So it cannot escape these signs. */
function asSubject(text: string): string {
  return text.replace(/[<{}]/g, "").replace(/\s+/g, " ");
}
