/** Makes a moderator of a game in which nobody may have signed up yet. */
import { createClient } from "@supabase/supabase-js";
import { changeRole } from "../moderator/role.ts";
import { readKeyring } from "../secrets/folder.ts";
import type { Action } from "./plan.ts";
import { ApiKeys, JSON_OUTPUT } from "./preflight.ts";
import type { Command, Programs } from "./programs.ts";
import type { Deployment } from "./settings.ts";

export function makeModerator(email: string, deployment: Deployment, programs: Programs): Action[] {
  const { project, supabaseUrl, apiUrl, siteUrl, secrets: dir } = deployment;
  const remote = `--remote=${project}`;
  const reveal: Command = ["supabase", "projects", "api-keys", "--reveal", remote, JSON_OUTPUT];
  return [{
    says: `Make an account for ${email} unless it has one, with a key from: ${reveal.join(" ")}`,
    async run() {
      const { secret } = await programs.readJson(reveal, ApiKeys);
      const { auth } = createClient(supabaseUrl, secret?.api_key ?? "", {
        auth: { persistSession: false, autoRefreshToken: false },
      });
      // Nobody knows its password, so only someone who reads the address's mail can get in.
      const { error } = await auth.admin.createUser({ email, email_confirm: true });
      if (error?.code === "email_exists") return;
      if (error) throw new Error(`Auth did not make the account: ${error.message}`);
      console.log(`    The account is new. To get in, ask at ${siteUrl} for a new password.`);
    },
    advice: `Sign up with that address at ${siteUrl}.`,
  }, {
    says: `Give ${email} the moderator's role`,
    async run() {
      const [secret] = readKeyring(dir)!.secrets.COIL_OPERATOR_SECRET;
      console.log(`    ${await changeRole({ apiUrl, secret }, { email, moderator: true })}`);
    },
  }];
}
