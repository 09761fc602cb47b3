// What the browser's storage says about who plays here. Every tab reads and writes it.
import type { Store } from "../storage.ts";

/** The guest's token. Changing this key would cut every guest off from their runs. */
export const TOKEN_KEY = "coil.token";

/**
 * Spare guests: tokens that the API refused, the latest first. They are kept because the server may
 * have been started on another database for a while, and they work again when the first is back.
 */
export const SPARES_KEY = "coil.spareTokens";

/**
 * Holds the email address from logging in until logging out. It outlives Auth's session, so that a
 * player whose session has ended is asked to log in, rather than made a new guest.
 */
export const ACCOUNT_KEY = "coil.account";

/** supabase-js keeps the account's session under this key. */
export const SESSION_KEY = "coil.session";

/** Names a player whose deletion was asked for and has not been answered. */
const DELETING_KEY = "coil.deleting";

/** Each spare costs a request. Overflow drops the middle one, and keeps the first and the latest. */
export const SPARES_MAX = 8;

export class Keyring {
  constructor(private readonly storage: Store) {}

  get email(): string | null {
    return this.storage.getItem(ACCOUNT_KEY);
  }

  get guest(): string | null {
    return this.storage.getItem(TOKEN_KEY);
  }

  set guest(token: string | null) {
    this.write(TOKEN_KEY, token);
  }

  get deleting(): string | null {
    return this.storage.getItem(DELETING_KEY);
  }

  set deleting(player: string | null) {
    this.write(DELETING_KEY, player);
  }

  get spares(): string[] {
    return this.storage.getItem(SPARES_KEY)?.split(" ") ?? [];
  }

  /** The account's address, or else the guest's id, which a renewed token keeps. */
  get player(): string | null {
    return this.email ?? (this.guest && subjectOf(this.guest));
  }

  /** Makes a spare of the token, if it is the guest's. */
  setAside(token: string): void {
    if (token !== this.guest) return;
    const spares = [token, ...this.spares];
    if (spares.length > SPARES_MAX) spares.splice(SPARES_MAX / 2, 1);
    this.write(SPARES_KEY, spares.join(" "));
    this.guest = null;
  }

  /** Makes a spare the guest's token again. */
  restore(token: string): void {
    this.guest = token;
    this.dropSpare(token);
  }

  /** Forgets the token of a guest who has joined an account. */
  drop(token: string): void {
    if (token === this.guest) this.guest = null;
    this.dropSpare(token);
  }

  /** For a player who has been deleted. */
  dropPlayer(): void {
    const keys = this.email ? [SESSION_KEY, ACCOUNT_KEY] : [TOKEN_KEY];
    for (const key of [...keys, DELETING_KEY]) this.storage.removeItem(key);
  }

  private dropSpare(token: string): void {
    this.write(SPARES_KEY, this.spares.filter((spare) => spare !== token).join(" "));
  }

  private write(key: string, value: string | null): void {
    if (value) this.storage.setItem(key, value);
    else this.storage.removeItem(key);
  }
}

/** Whose a JSON Web Token says it is. A damaged token stands for itself, and the API refuses it. */
export function subjectOf(token: string): string {
  try {
    return JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub;
  } catch {
    return token;
  }
}
