import type { AttachResponse } from "../../protocol/http/identity.ts";
import { type Keyring, subjectOf } from "./keyring.ts";
import type { Input, Reply, Route } from "./routes.ts";
import { isUnanswered } from "./settle.ts";
import { allow, ApiError, codeOf, request, type Send } from "./transport.ts";

/** Gives the account's access token, a new one if `renew` is set, or throws an `ApiError`. */
export type AccessToken = (renew: boolean) => Promise<string>;

/**
 * Why the tab now shows a different player: another tab logged in or out, the database does not
 * know the guest, it does know a spare guest (see `Keyring`), or the player has deleted their data.
 */
export type Change = "switched" | "guestUnknown" | "guestFound" | "deleted";

export interface Listener {
  changed(why: Change): void;
  sessionEnded(): void;
  guestJoined(reply: AttachResponse): void;
}

/** An account's call fixes the cause of each of these and tries again, once. */
const RECOVERABLE = ["token_expired", "account_unattached"];

/** One try may find the guest unknown, and a second restore a spare guest. The third then works. */
const PLAY_TRIES = 3;

/** The player whom a tab shows. Each change replaces the object, which is how a call detects it. */
interface Shown {
  /** As `Keyring.player` has it. */
  player: string | null;
  email: string | null;
  /** From the first access token. A deleted account's email address can be used by a new one. */
  accountId?: string;
  /** The guest tokens that have been sent to `POST /me/account` for this account. */
  attached: Set<string>;
}

/**
 * Calls the API as the player whom this tab shows: nobody yet, a guest, or an account. If the
 * browser changes to another player during a call, the call fails with `player_changed`.
 */
export class Api {
  private shown!: Shown;
  private newGuest?: Promise<void>;

  constructor(
    private readonly keyring: Keyring,
    private readonly send: Send,
    private readonly accessToken: AccessToken,
    private readonly listener: Listener,
  ) {
    this.follow();
  }

  /** The address of the account that this tab shows. */
  get email(): string | null {
    return this.shown.email;
  }

  /** Makes the tab show the player in the browser's storage. The listener is not told. */
  follow(): void {
    const { player, email } = this.keyring;
    this.shown = { player, email, attached: new Set() };
  }

  /** Follows a switch that another tab has made, if there is one, and tells the listener. */
  catchUp(): void {
    if (this.keyring.player !== this.shown.player) this.change("switched");
  }

  /** Sends the token if there is one. */
  async call<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R>> {
    this.assertSamePlayer();
    const { shown, keyring } = this, deletes = route === "DELETE /me";
    const maybeDeleted = !!shown.player && keyring.deleting === shown.player;
    if (deletes) keyring.deleting = shown.player;
    const ask = (token: string | null): Promise<Reply<R>> =>
      request(this.sendAs(token), token, route, ...input);
    let reply: Reply<R>;
    try {
      reply = await (shown.email ? this.asAccount(ask) : ask(keyring.guest));
    } catch (error) {
      this.assertSamePlayer(shown);
      if (deletes && !isUnanswered(error)) keyring.deleting = null;
      if (codeOf(error) !== "token_invalid" || !deletes && !maybeDeleted) {
        throw this.handleRefusal(error);
      }
      // `token_invalid` from `DELETE /me` means that the player is gone: the browser may have sent
      // the request twice. From another route it could be an ended session, so ask to delete again.
      // For a guest it could also mean a different database, so keep the token as a spare.
      if (deletes && !shown.email) keyring.setAside(keyring.guest!);
      if (deletes) this.forgetDeleted();
      else await this.call("DELETE /me");
      throw error;
    }
    this.assertSamePlayer(shown);
    if (deletes) this.forgetDeleted();
    else if (maybeDeleted && route === "GET /me") keyring.deleting = null;
    return reply;
  }

  /** Gives nothing for a visitor who is not a player yet. */
  async callIfPlayer<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R> | undefined> {
    if (this.shown.player) return this.call(route, ...input);
    await this.restoreSpare();
  }

  /**
   * Like `call`, but first creates a guest if the visitor is not a player yet. `POST /play` is the
   * same request for any player, so it alone is sent again when the player changes.
   */
  async callAsPlayer<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R>> {
    for (let tries = route === "POST /play" ? PLAY_TRIES : 1;; tries--) {
      const { shown } = this;
      try {
        if (!shown.player) {
          await (this.newGuest ??= this.makeGuest().finally(() => this.newGuest = undefined));
        }
        this.assertSamePlayer(shown);
        return await this.call(route, ...input);
      } catch (error) {
        if (tries === 1 || shown === this.shown) throw error;
      }
    }
  }

  /** Throws `player_changed` unless the browser's storage still names that player. */
  private assertSamePlayer(shown = this.shown): void {
    this.catchUp();
    if (shown !== this.shown) throw new ApiError("player_changed");
  }

  private change(why: Change): void {
    this.follow();
    this.listener.changed(why);
  }

  private forgetDeleted(): void {
    this.keyring.dropPlayer();
    this.change("deleted");
  }

  /** Handles an unknown guest or an ended session, and returns the error to throw. */
  private handleRefusal(error: unknown): unknown {
    const code = codeOf(error), unknown = code === "token_invalid";
    if (unknown && !this.shown.email) {
      this.keyring.setAside(this.keyring.guest!);
      this.change("guestUnknown");
    } else if (unknown || code === "session_ended") {
      this.listener.sessionEnded();
      return new ApiError("session_ended");
    }
    return error;
  }

  /** After a rotation of the API's secrets, a reply may carry the guest's token signed anew. */
  private sendAs(token: string | null): Send {
    return async (path, init) => {
      const response = await this.send(path, init), renewed = response.headers.get("Renewed-Token");
      if (renewed && this.keyring.guest === token) this.keyring.guest = renewed;
      return response;
    };
  }

  /** Restores a spare guest if the database knows one, and then throws `player_changed`. */
  private async restoreSpare(): Promise<void> {
    const { shown, keyring } = this, { spares } = keyring;
    const known = await Promise.all(
      spares.map((token) => request(this.send, token, "GET /me").catch(allow("token_invalid"))),
    );
    this.assertSamePlayer(shown);
    const found = spares.find((_, index) => known[index]);
    if (!found || shown.player) return;
    keyring.restore(found);
    this.change("guestFound");
    throw new ApiError("player_changed");
  }

  /** The new guest is the same person as the visitor, so the listener hears of no change. */
  private async makeGuest(): Promise<void> {
    const { shown, keyring } = this;
    await this.restoreSpare();
    const { token } = await request(this.send, null, "POST /guests");
    this.assertSamePlayer(shown);
    keyring.guest = token;
    shown.player = keyring.player;
  }

  private async asAccount<Answer>(ask: (token: string) => Promise<Answer>): Promise<Answer> {
    const { shown, keyring } = this;
    const attempt = async (cause?: string): Promise<Answer> => {
      const token = await this.accessToken(cause === "token_expired");
      this.assertSamePlayer(shown);
      if (subjectOf(token) !== (shown.accountId ??= subjectOf(token))) this.change("switched");
      for (const guestToken of [keyring.guest, ...keyring.spares]) {
        this.assertSamePlayer(shown);
        if (!guestToken || shown.attached.has(guestToken)) continue;
        await this.attachGuest(token, guestToken);
        shown.attached.add(guestToken);
      }
      if (cause === "account_unattached") await request(this.send, token, "POST /me/account", {});
      return ask(token);
    };
    const retried = new Set<string>();
    for (let cause: string | undefined;;) {
      try {
        return await attempt(cause);
      } catch (error) {
        cause = codeOf(error);
        if (!RECOVERABLE.includes(cause) || retried.has(cause)) throw error;
        retried.add(cause);
      }
    }
  }

  /** Forgets the guest's token only once the API says that the guest has joined the account. */
  private async attachGuest(token: string, guestToken: string): Promise<void> {
    const reply = await request(this.send, token, "POST /me/account", { guestToken })
      .catch(allow("guest_token_invalid"));
    if (!reply?.guestJoined) return this.keyring.setAside(guestToken);
    this.keyring.drop(guestToken);
    this.listener.guestJoined(reply);
  }
}
