import type { AttachResponse } from "../../protocol/http/identity.ts";
import { type Keyring, subjectOf } from "./keyring.ts";
import type { Input, Reply, Route } from "./routes.ts";
import { isUnanswered } from "./settle.ts";
import { allow, ApiError, codeOf, request, type Send } from "./transport.ts";

/** Gives the account's access token, a new one if `renew` is set, or throws an `ApiError`. */
export type AccessToken = (renew: boolean) => Promise<string>;

/**
 * Why the tab's player is now another: a second tab has switched, the database does not know the
 * guest, it knows a guest who was set aside, or the player has been deleted as they asked.
 */
export type Change = "switched" | "guestUnknown" | "guestFound" | "deleted";

export interface Listener {
  changed(why: Change): void;
  sessionEnded(): void;
  guestJoined(reply: AttachResponse): void;
}

/** Refusals that an account's call recovers from, once each. */
const MENDABLE = ["token_expired", "account_unattached"];

/** A tap on Play can meet an unknown guest, then find a spare one, and then be seated. */
const PLAY_TRIES = 3;

/** Whom a tab shows. Each change of player makes a new one, so a call can tell that it is late. */
interface Shown {
  /** As `Keyring.player` has it. */
  player: string | null;
  email: string | null;
  /** From the first access token that was used. An address can pass to a new account. */
  accountId?: string;
  /** The guests' tokens that this account has been offered. */
  offered: Set<string>;
}

/**
 * Calls the API as the player whom this tab shows: nobody yet, a guest, or an account. Once the
 * browser is someone else, a call made for that player fails with `player_changed`.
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

  /** From now on the tab shows whoever the browser is. The listener is not told. */
  follow(): void {
    const { player, email } = this.keyring;
    this.shown = { player, email, offered: new Set() };
  }

  /** Follows a switch that another tab has made, if there is one, and tells the listener. */
  catchUp(): void {
    if (this.keyring.player !== this.shown.player) this.change("switched");
  }

  /** Sends the token if there is one. */
  async call<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R>> {
    this.confirm();
    const { shown, keyring } = this, deletes = route === "DELETE /me";
    const maybeDeleted = !!shown.player && keyring.deleting === shown.player;
    if (deletes) keyring.deleting = shown.player;
    const ask = (token: string | null): Promise<Reply<R>> =>
      request(this.sendAs(token), token, route, ...input);
    let reply: Reply<R>;
    try {
      reply = await (shown.email ? this.asAccount(ask) : ask(keyring.guest));
    } catch (error) {
      this.confirm(shown);
      if (deletes && !isUnanswered(error)) keyring.deleting = null;
      if (codeOf(error) !== "token_invalid" || !deletes && !maybeDeleted) throw this.heed(error);
      // Only a deletion's refusal tells a deleted player from an ended session. The browser may
      // have repeated the request by itself, so even the first refusal can mean that it is done.
      // It can also mean another database, so a guest's token is kept as a spare.
      if (deletes && !shown.email) keyring.setAside(keyring.guest!);
      if (deletes) this.forgetDeleted();
      else await this.call("DELETE /me");
      throw error;
    }
    this.confirm(shown);
    if (deletes) this.forgetDeleted();
    else if (maybeDeleted && route === "GET /me") keyring.deleting = null;
    return reply;
  }

  /** Gives nothing for a visitor who is not a player yet. */
  async callIfPlayer<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R> | undefined> {
    if (this.shown.player) return this.call(route, ...input);
    await this.seekSpare();
  }

  /**
   * Makes a guest of a visitor who is not a player yet. No other call does. Play carries nothing of
   * one player's, so it alone goes on after a change, for whoever the tab shows then.
   */
  async callAsPlayer<R extends Route>(route: R, ...input: Input<R>): Promise<Reply<R>> {
    for (let tries = route === "POST /play" ? PLAY_TRIES : 1;; tries--) {
      const { shown } = this;
      try {
        if (!shown.player) {
          await (this.newGuest ??= this.makeGuest().finally(() => this.newGuest = undefined));
        }
        this.confirm(shown);
        return await this.call(route, ...input);
      } catch (error) {
        if (tries === 1 || shown === this.shown) throw error;
      }
    }
  }

  /** Throws unless the browser is still that player. */
  private confirm(shown = this.shown): void {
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

  /** Acts on what a refusal says about the player, and gives the error to throw. */
  private heed(error: unknown): unknown {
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

  /** Brings back a guest who was set aside, if this database knows one. That is a change. */
  private async seekSpare(): Promise<void> {
    const { shown, keyring } = this, { spares } = keyring;
    const known = await Promise.all(
      spares.map((token) => request(this.send, token, "GET /me").catch(allow("token_invalid"))),
    );
    this.confirm(shown);
    const found = spares.find((_, index) => known[index]);
    if (!found || shown.player) return;
    keyring.restore(found);
    this.change("guestFound");
    throw new ApiError("player_changed");
  }

  /** The visitor and their new guest are one player, so this is no change. */
  private async makeGuest(): Promise<void> {
    const { shown, keyring } = this;
    await this.seekSpare();
    const { token } = await request(this.send, null, "POST /guests");
    this.confirm(shown);
    keyring.guest = token;
    shown.player = keyring.player;
  }

  private async asAccount<Answer>(ask: (token: string) => Promise<Answer>): Promise<Answer> {
    const { shown, keyring } = this;
    const attempt = async (cause?: string): Promise<Answer> => {
      const token = await this.accessToken(cause === "token_expired");
      this.confirm(shown);
      if (subjectOf(token) !== (shown.accountId ??= subjectOf(token))) this.change("switched");
      for (const guestToken of [keyring.guest, ...keyring.spares]) {
        this.confirm(shown);
        if (!guestToken || shown.offered.has(guestToken)) continue;
        await this.offerGuest(token, guestToken);
        shown.offered.add(guestToken);
      }
      if (cause === "account_unattached") await request(this.send, token, "POST /me/account", {});
      return ask(token);
    };
    const mended = new Set<string>();
    for (let cause: string | undefined;;) {
      try {
        return await attempt(cause);
      } catch (error) {
        cause = codeOf(error);
        if (!MENDABLE.includes(cause) || mended.has(cause)) throw error;
        mended.add(cause);
      }
    }
  }

  /** The guest's token goes only when the API says that the account has taken the guest in. */
  private async offerGuest(token: string, guestToken: string): Promise<void> {
    const reply = await request(this.send, token, "POST /me/account", { guestToken })
      .catch(allow("guest_token_invalid"));
    if (!reply?.guestJoined) return this.keyring.setAside(guestToken);
    this.keyring.drop(guestToken);
    this.listener.guestJoined(reply);
  }
}
