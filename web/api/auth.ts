// Supabase Auth. This module is a chunk of its own, which `load.ts` fetches when it is needed.
import type { AuthError, User } from "@supabase/supabase-js";
import {
  accessTokenOf,
  type AuthClient,
  check,
  checkReached,
  openAuthClient,
} from "./auth_client.ts";
import { ACCOUNT_KEY, SESSION_KEY } from "./keyring.ts";
import { browserStore } from "../storage.ts";
import type { LinkTokens } from "./mailed_link.ts";
import { ApiError } from "./transport.ts";
import { type Language, mailReturnPath } from "../text/languages.ts";

/** Auth mails a new account as it makes it, and lets at least this long pass before another mail. */
const FIRST_MAIL_MS = 1000;

export interface Credentials {
  email: string;
  password: string;
}

export async function openAuth(): Promise<Auth> {
  return new Auth(await openAuthClient(SESSION_KEY));
}

/** Every failure is an `ApiError`. */
export class Auth {
  constructor(private readonly client: AuthClient) {}

  accessToken(renew: boolean): Promise<string> {
    return accessTokenOf(this.client, renew);
  }

  /** False when the project wants the address confirmed first. */
  async signUp(credentials: Credentials, language: Language): Promise<boolean> {
    const options = { emailRedirectTo: returnAddress(language) };
    const answer = await this.client.signUp({ ...credentials, options });
    // Such a project answers for a used address with a made-up user, and sends no mail.
    if (answer.data.user?.identities?.length === 0) throw new ApiError("user_already_exists");
    return enter(answer);
  }

  async mailConfirmationAgain(email: string, language: Language): Promise<void> {
    const options = { emailRedirectTo: returnAddress(language) };
    check(await this.client.resend({ type: "signup", email, options }));
  }

  async logIn(credentials: Credentials): Promise<void> {
    enter(await this.client.signInWithPassword(credentials));
  }

  async mailResetLink(email: string, language: Language): Promise<void> {
    check(await this.client.resetPasswordForEmail(email, { redirectTo: returnAddress(language) }));
  }

  /** Gives nothing if the link is no good. This browser's own session is left as it is. */
  async openLink(tokens: LinkTokens): Promise<LinkSession | undefined> {
    const client = await openAuthClient();
    // `setSession` would renew an expired token, and so keep an old link working. Check it first.
    const { data: { user }, error } = await client.getUser(tokens.access_token);
    checkReached(error);
    if (!user) return;
    check(await client.setSession(tokens));
    return new LinkSession(user, client, this.client);
  }

  /** This browser is logged out even if Auth cannot be told. */
  async logOut(): Promise<void> {
    const email = browserStore.getItem(ACCOUNT_KEY);
    await this.client.signOut({ scope: "local" });
    // Another tab may have logged in while Auth was being told.
    if (browserStore.getItem(ACCOUNT_KEY) !== email) return;
    browserStore.removeItem(SESSION_KEY);
    browserStore.removeItem(ACCOUNT_KEY);
  }
}

/** The session that a mailed link carries. The browser is not logged in with it until `logIn`. */
export class LinkSession {
  constructor(
    private readonly user: User,
    private readonly own: AuthClient,
    private readonly browsers: AuthClient,
  ) {}

  get email(): string {
    return this.user.email!;
  }

  /**
   * Auth keeps the password of an address's first sign-up, whoever made it. So someone who confirms
   * a later mail may not be the one who knows that password.
   */
  get wasMailedAgain(): boolean {
    const { created_at, confirmation_sent_at = created_at } = this.user;
    return Date.parse(confirmation_sent_at) - Date.parse(created_at) >= FIRST_MAIL_MS;
  }

  async setPassword(password: string): Promise<void> {
    check(await this.own.updateUser({ password }));
  }

  async logOutOthers(): Promise<void> {
    check(await this.own.signOut({ scope: "others" }));
  }

  async logIn(): Promise<void> {
    const answer = await this.own.getSession();
    check(answer);
    enter(await this.browsers.setSession(answer.data.session!));
  }
}

function returnAddress(language: Language): string {
  return location.origin + mailReturnPath(language);
}

function enter(
  answer: { data: { session: { user: { email?: string } } | null }; error: AuthError | null },
): boolean {
  check(answer);
  const { session } = answer.data;
  if (session) browserStore.setItem(ACCOUNT_KEY, session.user.email!);
  return session !== null;
}
