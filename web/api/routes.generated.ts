// Generated from the OpenAPI document by `deno task generate`. Do not edit.

export interface paths {
  "/guests": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Create a guest */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The new guest */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description Send it as `Authorization: Bearer TOKEN` */
              token: string;
              nickname: string;
              /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
              skin: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/nicknames/check": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Say what would become of a name, without claiming it */
    get: {
      parameters: {
        query: {
          /** @description As it was typed */
          nickname: string;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Free, yours, taken or refused */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The name as it would be shown: trimmed and normalised */
              nickname: string;
              /**
               * @description A held name is reserved, but the generated one is shown until a moderator decides
               * @enum {string}
               */
              status: "live" | "held";
              /** @enum {string} */
              result: "free" | "yours";
            } | {
              /** @enum {string} */
              result: "taken";
              /** @description The name as it would be shown: trimmed and normalised */
              nickname: string;
              /** @description Up to three names that are free and would be live */
              suggestions: string[];
            } | {
              /** @enum {string} */
              result: "refused";
              /** @enum {string} */
              reason:
                | "nickname_too_short"
                | "nickname_too_long"
                | "nickname_characters"
                | "nickname_abusive"
                | "nickname_impersonates"
                | "nickname_rejected";
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/nickname": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Choose the caller's name, and reserve it */
    put: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description As it was typed */
            nickname: string;
          };
        };
      };
      responses: {
        /** @description The name, and whether it is shown yet */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The name as it would be shown: trimmed and normalised */
              nickname: string;
              /**
               * @description A held name is reserved, but the generated one is shown until a moderator decides
               * @enum {string}
               */
              status: "live" | "held";
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/auth/config": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read what supabase-js needs in order to reach Auth */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The publishable key */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description For supabase-js, whose URL is the origin of this API */
              publishableKey: string;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/account": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Attach the caller's account to a player, taking in this device's guest */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description This device's guest, if it has one */
            guestToken?: string;
          };
        };
      };
      responses: {
        /** @description What was done */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /**
               * @description The guest became the account's player; was folded into it; the account got a fresh player; or there was nothing to do
               * @enum {string}
               */
              outcome: "adopted" | "folded" | "created" | "unchanged";
              nickname: string;
              /** @description Whether the guest is now this account's, by this request or an earlier one */
              guestJoined: boolean;
              /** @description All 0 unless the outcome is `folded` */
              coins: {
                /** @description The guest's balance, less `withheld` */
                joined: number;
                /** @description Rewards that the account had been paid already, and coins beyond a day's limit */
                withheld: number;
                /** @description The prices of the items that both had bought, and of any that the guest must give back because it bought them with coins beyond a day's limit */
                refunded: number;
                /** @description What the guest had spent of those withheld, taken from the account */
                reclaimed: number;
                /** @description For quests and streaks that the two completed only together */
                earned: number;
              };
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/export": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Export the caller's data */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The player, account, names, progress and recordings */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              player: {
                /** Format: uuid */
                id: string;
                nickname: string;
                generatedName: string;
                skin: number;
                coins: number;
                /** Format: date-time */
                createdAt: string;
              };
              account: {
                /** Format: uuid */
                id: string;
                email: string | null;
                /** Format: date-time */
                createdAt: string;
              } | null;
              nicknames: {
                /** @description The name as it would be shown: trimmed and normalised */
                nickname: string;
                /** @enum {string} */
                status: "live" | "held" | "rejected";
                /** Format: date-time */
                chosenAt: string;
              }[];
              moderation: {
                moderator: boolean;
                ban: {
                  /** @enum {string} */
                  reason:
                    | "offensive"
                    | "hateful"
                    | "sexual"
                    | "harassment"
                    | "impersonation"
                    | "personal_data"
                    | "spam"
                    | "cheating"
                    | "other";
                  /**
                   * Format: date-time
                   * @description Null: for good
                   */
                  until: string | null;
                } | null;
                decisions: {
                  id: number;
                  /** Format: date-time */
                  at: string;
                  /** @enum {string} */
                  action:
                    | "approve"
                    | "reject"
                    | "ban"
                    | "unban"
                    | "strike"
                    | "clear"
                    | "undo"
                    | "list_add"
                    | "list_remove"
                    | "role_add"
                    | "role_remove";
                  /** Format: uuid */
                  player: string | null;
                  nameId: number | null;
                  /** @description Also null once its player is deleted */
                  nickname: string | null;
                  /** @enum {string|null} */
                  reason:
                    | "offensive"
                    | "hateful"
                    | "sexual"
                    | "harassment"
                    | "impersonation"
                    | "personal_data"
                    | "spam"
                    | "cheating"
                    | "other"
                    | null;
                  detail: {
                    /**
                     * Format: date-time
                     * @description Of a ban; null is for good
                     */
                    until?: string | null;
                    /**
                     * Format: date-time
                     * @description Of the ban that this one took the place of
                     */
                    replacedUntil?: string | null;
                    /** @description The ban also rejected the name */
                    rejectedName?: boolean;
                    /** @description How many reports of the name it closed */
                    reports?: number;
                    /** @description How many runs a strike or a ban took off the boards */
                    runs?: number;
                    /** @description How many runs an unban put back */
                    restoredRuns?: number;
                    /** @description Of the best of them */
                    score?: number;
                    /** @description The player's newer spelling, which was rejected with the name */
                    respelling?: string;
                    /** @enum {string} */
                    undid?:
                      | "approve"
                      | "reject"
                      | "ban"
                      | "unban"
                      | "strike"
                      | "clear"
                      | "undo"
                      | "list_add"
                      | "list_remove"
                      | "role_add"
                      | "role_remove";
                    list?: string;
                    term?: string;
                    match?: string;
                    /** @description Whose role changed */
                    email?: string;
                  };
                  undoes: number | null;
                  undoneBy: number | null;
                }[];
                reportsMade: {
                  nickname: string;
                  /** Format: date-time */
                  at: string;
                }[];
                struckRuns: {
                  id: number;
                  score: number;
                  /** Format: date-time */
                  endedAt: string;
                }[];
              };
              /** @description Runs, totals, coins, items, prizes, quests and streaks */
              progress: {
                [key: string]: unknown;
              };
              /** @description Of the player's own runs, best first */
              recordings: {
                mode: components["schemas"]["Mode"];
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                score: number;
                kills: number;
                durationMs: number;
                /** Format: date-time */
                endedAt: string;
                /** @description Of the recording, in bytes */
                size: number;
                /** Format: uri */
                address: string;
                /** @description The recording itself. Null, with only `address`, once an export has 8 MiB of them. */
                bytes: string | null;
              }[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the caller's profile */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Name, coins, bests, totals, recent runs, today and prizes */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              nickname: string;
              /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
              skin: number;
              coins: number;
              identity: {
                /** @description False for a guest */
                account: boolean;
                /** @description Whether the player has chosen a name */
                named: boolean;
                /** @description The chosen name, while it waits for a moderator */
                heldName: string | null;
                /**
                 * Format: date-time
                 * @description Null when a rename is allowed now
                 */
                nextRenameAt: string | null;
              };
              rejection: {
                nickname: string;
                /** @enum {string} */
                reason:
                  | "offensive"
                  | "hateful"
                  | "sexual"
                  | "harassment"
                  | "impersonation"
                  | "personal_data"
                  | "spam"
                  | "cheating"
                  | "other";
              } | null;
              ban: {
                /** @enum {string} */
                reason:
                  | "offensive"
                  | "hateful"
                  | "sexual"
                  | "harassment"
                  | "impersonation"
                  | "personal_data"
                  | "spam"
                  | "cheating"
                  | "other";
                /**
                 * Format: date-time
                 * @description Null: for good
                 */
                until: string | null;
              } | null;
              /** @description All zero for a mode that was never played */
              stats: {
                grow: {
                  /** @description In Grow, one point per 10 cm of the run's greatest length */
                  bestScore: number;
                  runs: number;
                  kills: number;
                  playedMs: number;
                };
                merge: {
                  /** @description In Grow, one point per 10 cm of the run's greatest length */
                  bestScore: number;
                  runs: number;
                  kills: number;
                  playedMs: number;
                };
              };
              /** @description The last 20, newest first */
              recentRuns: {
                mode: components["schemas"]["Mode"];
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                score: number;
                kills: number;
                durationMs: number;
                /** Format: date-time */
                endedAt: string;
              }[];
              today: components["schemas"]["Today"];
              /** @description The last 20 places won on a week's board, newest first */
              prizes: {
                /** @enum {string} */
                item: "gold_laurel" | "silver_laurel" | "bronze_laurel";
                mode: components["schemas"]["Mode"];
                place: number;
                /**
                 * Format: date
                 * @description Its Monday
                 */
                week: string;
              }[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    /** Delete the caller's data and account for good */
    delete: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description All is gone; the names may stay reserved */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @enum {boolean} */
              deleted: true;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/ledger": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Explain the caller's balance */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Earnings by day, and purchases */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The caller's coins */
              coins: number;
              /** @description Newest day first. The amounts add up to `coins`. */
              entries: {
                /**
                 * @description `withheld` takes back, at a login, what a guest earned that the account could not have. `earlier` is the sum of all but purchases from over 30 days ago.
                 * @enum {string}
                 */
                kind: "play" | "quests" | "streak" | "purchase" | "withheld" | "earlier";
                /**
                 * Format: date
                 * @description In UTC; null for `earlier`
                 */
                day: string | null;
                /**
                 * @description What a `purchase` bought
                 * @enum {string|null}
                 */
                item:
                  | "watermelon"
                  | "bee"
                  | "candy"
                  | "clownfish"
                  | "doughnut"
                  | "tiger"
                  | "koi"
                  | "skeleton"
                  | "wave"
                  | "circuit"
                  | "rainbow"
                  | "lava"
                  | "galaxy"
                  | "gold"
                  | "shades"
                  | "hibiscus"
                  | "snorkel"
                  | "cat"
                  | "pirate"
                  | "ninja"
                  | "alien"
                  | "unicorn"
                  | "crown"
                  | "beads"
                  | "spikes"
                  | "fins"
                  | "centipede"
                  | "rocket"
                  | "dragon"
                  | null;
                amount: number;
              }[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/play": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Get a ticket to an arena, or to a private room */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            mode: components["schemas"]["Mode"];
            /** @default 3 */
            protocol?: number;
            /** @description Where the caller is, as a region of Fly or Supabase. By default, where the API ran. */
            region?: string;
            /** @description A private room's code. With it, `party`, `arena` and `region` are ignored. */
            room?: string;
            /** @description A friend link's code, made up by the client. Players who send one code meet. */
            party?: string;
            /**
             * Format: uuid
             * @description The `arena` that the player has been watching. They go there if it has room.
             */
            arena?: string;
            /**
             * @description True if the player holds a seat now, which a full arena then lets them keep.
             * @default false
             */
            seated?: boolean;
          };
        };
      };
      responses: {
        /** @description Where to connect */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description A WebSocket address that carries a single-use ticket */
              url: string;
              /**
               * Format: uuid
               * @description Names that arena's process, for `/play/outcome` and `/play`
               */
              arena: string;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/watch": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Get a spectator's ticket to an arena, or to a private room */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            mode: components["schemas"]["Mode"];
            /** @default 3 */
            protocol?: number;
            /** @description Where the caller is, as a region of Fly or Supabase. By default, where the API ran. */
            region?: string;
            /** @description A private room's code */
            room?: string;
          };
        };
      };
      responses: {
        /** @description Where to connect */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description A WebSocket address that carries a single-use ticket */
              url: string;
              /**
               * Format: uuid
               * @description Names that arena's process, for `/play/outcome` and `/play`
               */
              arena: string;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/play/outcome": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Learn which runs are stored, what they paid and where they stand
     * @description If the arena has stopped, the player's last checkpoint there counts at once.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            mode: components["schemas"]["Mode"];
            /**
             * Format: uuid
             * @description Names that arena's process, for `/play/outcome` and `/play`
             */
            arena?: string;
          };
        };
      };
      responses: {
        /** @description The arena's state, and the player's latest runs and day */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /**
               * @description Runs of a stopped arena may still come. A settled one's successor has sent them, or it is unknown.
               * @enum {string}
               */
              arena: "running" | "stopped" | "settled";
              /** @description The player's last five stored runs in the mode, newest first */
              runs: {
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                score: number;
                kills: number;
                durationMs: number;
                endedMsAgo: number;
                /**
                 * Format: date
                 * @description The UTC day on which it ended
                 */
                day: string;
                /** @description Among the other players' bests of today; null if struck, or of another day */
                rank: number | null;
                /** @description Null if it was stored before receipts were kept */
                paid: {
                  /** @description For the run itself, within the day's limit */
                  play: number;
                  streak: number;
                  /** @description A run that crosses midnight can finish quests of both days */
                  quests: {
                    /** Format: date */
                    day: string;
                    /** @enum {string} */
                    id:
                      | "first_blood"
                      | "stretch"
                      | "pocket_money"
                      | "warm_up"
                      | "stay_alive"
                      | "hunter"
                      | "upper_half"
                      | "steady"
                      | "double"
                      | "collector"
                      | "survivor"
                      | "giant"
                      | "big_block"
                      | "hat_trick"
                      | "payday"
                      | "podium"
                      | "terror"
                      | "devourer";
                    reward: number;
                  }[];
                } | null;
                /**
                 * Format: uri
                 * @description Gives the bytes of the run's recording with no token. Null if it has none.
                 */
                recording: string | null;
                /** @description True for up to 20 s while a top run waits for its recording. Ask again. */
                recordingExpected: boolean;
              }[];
              /** @description The player's best on today's board of the mode, if they are on it */
              standing: {
                rank: number;
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                score: number;
                /** @description How many players the board has */
                total: number;
                /** @description Who is one rank higher; null for the leader */
                above: {
                  nickname: string;
                  /** @description In Grow, one point per 10 cm of the run's greatest length */
                  score: number;
                } | null;
              } | null;
              /** @description The caller's coins */
              coins: number;
              today: components["schemas"]["Today"];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/rooms": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Make a private room, with the caller as its host
     * @description Each call makes a room. One that nobody enters closes after 30 minutes.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            mode: components["schemas"]["Mode"];
            /** @default 3 */
            protocol?: number;
            /** @description Where the caller is, as a region of Fly or Supabase. By default, where the API ran. */
            region?: string;
            /** @default true */
            bots?: boolean;
            /** @description By default, the arena's usual length. A mode without rounds ignores it. */
            roundSeconds?: number;
          };
        };
      };
      responses: {
        /** @description The room's code, for `/play` and `/watch` */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description Eight digits, from 2 to 9 */
              code: string;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/rooms/{code}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Look a private room up by its code */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          code: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The room, if it is open */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description Eight digits, from 2 to 9 */
              code: string;
              mode: components["schemas"]["Mode"];
              bots: boolean;
              /** @description Null for the arena's usual length */
              roundSeconds: number | null;
              /** @description As of the arena's last report */
              players: number;
              /**
               * @description What a newcomer would find. Someone who has been in the room may still go back.
               * @enum {string}
               */
              state: "open" | "locked" | "full";
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/leaderboard": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a page of a board */
    get: {
      parameters: {
        query: {
          mode: components["schemas"]["Mode"];
          /** @description `all` has a mode's best 100,000 runs, any number of them a player. `day` and `week` have each player's best since 00:00 UTC, and since Monday. */
          period?: "all" | "day" | "week";
          limit?: number;
          /** @description The rank to start at, unless there is a `cursor` */
          from?: number;
          cursor?: string;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Runs, best first */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              runs: components["schemas"]["LeaderboardRun"][];
              /** @description The `cursor` of the next page; null on the last */
              next: string | null;
              /** @description How many runs the board has */
              total: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/leaderboard/me": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Find the caller's best run on a board */
    get: {
      parameters: {
        query: {
          mode: components["schemas"]["Mode"];
          /** @description `all` has a mode's best 100,000 runs, any number of them a player. `day` and `week` have each player's best since 00:00 UTC, and since Monday. */
          period?: "all" | "day" | "week";
          /** @description Neighbours on each side */
          around?: number | null;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The caller's rank, and the runs around it */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              runs: components["schemas"]["LeaderboardRun"][];
              /** @description The `cursor` of the next page; null on the last */
              next: string | null;
              /** @description How many runs the board has */
              total: number;
              /** @description Null, with no runs, when not on the board */
              rank: number | null;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/leaderboard/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Find players on a board by the start of their nickname */
    get: {
      parameters: {
        query: {
          mode: components["schemas"]["Mode"];
          /** @description `all` has a mode's best 100,000 runs, any number of them a player. `day` and `week` have each player's best since 00:00 UTC, and since Monday. */
          period?: "all" | "day" | "week";
          /** @description The start of a name, in any case and with or without accents. It has no wildcards. The letters й, ї and ў differ from и, і and у, as simplified Chinese does from traditional. */
          nickname: string;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The best run of each player found */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description Best first. If over 20 players match, it has the first 20 in order of name. */
              runs: components["schemas"]["LeaderboardRun"][];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/arena/recordings/wanted": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask which recordings are worth handing over
     * @description A run whose last record is a checkpoint with that score counts at once.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Runs that are over, each with the score that its recording ends on */
            runs: {
              /** Format: uuid */
              boot: string;
              /** @description As in the run's records, which must be acknowledged first */
              run: number;
              /** @description In Grow, one point per 10 cm of the run's greatest length */
              score: number;
            }[];
          };
        };
      };
      responses: {
        /** @description An answer for each run, in order */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description For each run, whether its recording is awaited */
              wanted: boolean[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/arena/recordings": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Hand over the recording of a stored run
     * @description It is safe to repeat: a run keeps the first recording that it is given.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** Format: uuid */
            boot: string;
            /** @description As in the run's records, which must be acknowledged first */
            run: number;
            /** @description The player of each number in the bytes, from 0 */
            cast: string[];
            /** @description As `protocol/recording/format.ts` lays them out */
            bytes: string;
          };
        };
      };
      responses: {
        /** @description The recording is settled and may be forgotten */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description False if the run is unknown, struck, high on no board, or stored with another score */
              kept: boolean;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/recordings/{id}/run": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read whose run a recording shows, and the present names of those in it
     * @description This counts as watching it, which keeps a recording that has left the boards.
     */
    get: {
      parameters: {
        query?: {
          /** @description With `false`, the cast is left empty */
          cast?: "true" | "false";
        };
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The run and its cast */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              mode: components["schemas"]["Mode"];
              nickname: string;
              /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
              skin: number;
              /** @description In Grow, one point per 10 cm of the run's greatest length */
              score: number;
              kills: number;
              durationMs: number;
              /** Format: date-time */
              endedAt: string;
              /** @description Of the recording, in bytes */
              size: number;
              /** @description The name of each number in the recording, from 0. Null is a deleted player. */
              cast: (string | null)[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/recordings/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read a recording's bytes, or one `Range` of them */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          id: string;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The whole recording */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/octet-stream": string;
          };
        };
        /** @description The range that `Content-Range` names */
        206: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/octet-stream": string;
          };
        };
        /** @description The range is past the end. `Content-Range` has the size. */
        416: {
          headers: {
            [name: string]: unknown;
          };
          content?: never;
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/shop": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** List the items, and which of them the caller owns and wears */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The catalogue */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The caller's coins; null without a valid token */
              coins: number | null;
              /** @description Cheapest first */
              items: {
                /** @enum {string} */
                id:
                  | "watermelon"
                  | "bee"
                  | "candy"
                  | "clownfish"
                  | "doughnut"
                  | "tiger"
                  | "koi"
                  | "skeleton"
                  | "wave"
                  | "circuit"
                  | "rainbow"
                  | "lava"
                  | "galaxy"
                  | "gold"
                  | "shades"
                  | "hibiscus"
                  | "snorkel"
                  | "cat"
                  | "pirate"
                  | "ninja"
                  | "alien"
                  | "unicorn"
                  | "crown"
                  | "beads"
                  | "spikes"
                  | "fins"
                  | "centipede"
                  | "rocket"
                  | "dragon";
                /** @enum {string} */
                slot: "skin" | "face" | "shape";
                price: number;
                owned: boolean;
                equipped: boolean;
              }[];
              /** @description What can be worn but not bought, first place first */
              prizes: {
                /** @enum {string} */
                id: "gold_laurel" | "silver_laurel" | "bronze_laurel";
                /** @enum {string} */
                slot: "skin" | "face" | "shape";
                /** @description The place on a week's board that wins it */
                place: number;
                owned: boolean;
                equipped: boolean;
              }[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/shop/purchases": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Buy an item */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            item:
              | "watermelon"
              | "bee"
              | "candy"
              | "clownfish"
              | "doughnut"
              | "tiger"
              | "koi"
              | "skeleton"
              | "wave"
              | "circuit"
              | "rainbow"
              | "lava"
              | "galaxy"
              | "gold"
              | "shades"
              | "hibiscus"
              | "snorkel"
              | "cat"
              | "pirate"
              | "ninja"
              | "alien"
              | "unicorn"
              | "crown"
              | "beads"
              | "spikes"
              | "fins"
              | "centipede"
              | "rocket"
              | "dragon";
          };
        };
      };
      responses: {
        /** @description The item is the caller's */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @enum {string} */
              item:
                | "watermelon"
                | "bee"
                | "candy"
                | "clownfish"
                | "doughnut"
                | "tiger"
                | "koi"
                | "skeleton"
                | "wave"
                | "circuit"
                | "rainbow"
                | "lava"
                | "galaxy"
                | "gold"
                | "shades"
                | "hibiscus"
                | "snorkel"
                | "cat"
                | "pirate"
                | "ninja"
                | "alien"
                | "unicorn"
                | "crown"
                | "beads"
                | "spikes"
                | "fins"
                | "centipede"
                | "rocket"
                | "dragon";
              /** @description The caller's coins */
              coins: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/equipment": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Wear an item, or empty a slot */
    put: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @enum {string} */
            slot: "skin" | "face" | "shape";
            /**
             * @description Null empties the slot
             * @enum {string|null}
             */
            item:
              | "watermelon"
              | "bee"
              | "candy"
              | "clownfish"
              | "doughnut"
              | "tiger"
              | "koi"
              | "skeleton"
              | "wave"
              | "circuit"
              | "rainbow"
              | "lava"
              | "galaxy"
              | "gold"
              | "shades"
              | "hibiscus"
              | "snorkel"
              | "cat"
              | "pirate"
              | "ninja"
              | "alien"
              | "unicorn"
              | "crown"
              | "beads"
              | "spikes"
              | "fins"
              | "centipede"
              | "rocket"
              | "dragon"
              | "gold_laurel"
              | "silver_laurel"
              | "bronze_laurel"
              | null;
          };
        };
      };
      responses: {
        /** @description What the caller now wears */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
              skin: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/me/colours": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Pick the colours that show without a skin */
    put: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description The low 8 bits of `skin` */
            base: number;
          };
        };
      };
      responses: {
        /** @description What the caller now wears */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
              skin: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/quests": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the caller's quests, streak and coins of today */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Three quests, easiest first, and the rest of the day */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["Today"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/arena/reports": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /** Announce an arena, store its records and read the change feed */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            arena: {
              /** Format: uuid */
              boot: string;
              /** Format: uri */
              url: string;
              region?: string;
              modes: components["schemas"]["Mode"][];
              protocol: number;
              players: number;
              seatsMax: number;
              /** @description False while it is full, struggling or stopping */
              admitting: boolean;
              /** @description It is stopping, so nobody is sent to it. Any `players` are saved for the next process. */
              draining: boolean;
              /** @description On the arena's clock. Orders one home's reports. */
              sentAtMs: number;
              /**
               * Format: uuid
               * @description Names the outbox folder. A new boot there replaces the one before.
               */
              home: string;
              /** @description Every private room that is open here. One that this boot stops listing has closed. */
              rooms?: {
                code: string;
                /** @description How many of its seats are taken */
                players: number;
                locked: boolean;
              }[];
              /** @description How many private rooms it takes */
              roomsMax?: number;
              spectators?: number;
              /** @description How many it takes now, which is none if it struggles */
              spectatorsMax?: number;
            };
            /** @description That of this boot's last reply, if it has had one */
            cursor?: number;
            batch?: {
              /**
               * Format: uuid
               * @description The boot that finished these runs, which may be long dead
               */
              boot: string;
              /** @description Run records. Each is checked alone, so that a bad one does not stop the others. */
              records: ({
                sequence: number;
              } & {
                [key: string]: unknown;
              })[];
            };
            /** @description The `issue` of each eviction in this boot's last reply */
            evictionsHeard?: number[];
            /** @description The batch's results whose players are connected, by `sequence` */
            outcomesWanted?: number[];
          };
        };
      };
      responses: {
        /** @description The batch is settled and may be forgotten */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The batch's highest sequence, now that all of it is settled; 0 without a batch */
              acknowledged: number;
              /** @description Records that are not valid runs and were passed over */
              rejected: {
                sequence: number;
                reason: string;
              }[];
              /** @description Players whose name, skin or ban changed after `cursor` */
              changes: {
                /** Format: uuid */
                player: string;
                nickname: string;
                /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
                skin: number;
                banned: boolean;
                /** @description The player no longer exists, and loses any seat */
                deleted?: boolean;
              }[];
              cursor: number;
              /** @description Players who have gone to another arena. Each comes until it is in `evictionsHeard`. */
              evictions?: {
                /** Format: uuid */
                player: string;
                /** @description The player's seats from tickets of a lower issue must go */
                issue: number;
              }[];
              /** @description For each mode, the score that a run must reach for its recording to be kept */
              bars?: {
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                grow?: number;
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                merge?: number;
              };
              /** @description For wanted runs, what `POST /play/outcome` would say of that run, without `arena` */
              outcomes?: {
                sequence: number;
                json: string;
              }[];
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/me": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Confirm the caller's role, and count what is waiting */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The moderator and the counts */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              email: string;
              /** @description Each count stops at 1,000 */
              waiting: {
                held: number;
                reported: number;
                board: number;
                new: number;
              };
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/queue": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /**
     * Read, search or filter the names to review
     * @description A page of waiting names leaves out those that other moderators hold, and is leased to the caller for 30 seconds. It may be short, to leave them a share.
     */
    get: {
      parameters: {
        query?: {
          /** @description `queue` has `held`, `reported`, `board` and `new`, in that order. `leaders` has the top 100 of each board, by rank. The rest come newest first. `all` has a generated name only if it is searched for in full. */
          view?:
            | "queue"
            | "held"
            | "reported"
            | "board"
            | "new"
            | "leaders"
            | "approved"
            | "rejected"
            | "banned"
            | "all";
          /** @description Part of a name or of its transliteration, in any case. The exact name comes first, and then those that start so. */
          search?: string;
          /** @description A row's first `scripts` */
          script?: string;
          limit?: number;
          /** @description `false` reads every waiting name, whoever holds it, and leases none. So does a search. */
          deal?: "true" | "false";
          cursor?: string;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description A page of names */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              rows: components["schemas"]["NameRow"][];
              /** @description The next page's `cursor`; null on the last */
              next: string | null;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/sync": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Renew a desk's leases, be dealt more names, and learn which loaded rows changed
     * @description Call it every two seconds. A lease lapses after 15.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /**
             * Format: uuid
             * @description Made up by the caller, one for each open console
             */
            desk: string;
            /** @description The loaded rows, the next to be decided first */
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
              /**
               * @description Why it is in the queue; null if it is not
               * @enum {string|null}
               */
              cause: "held" | "reported" | "board" | "new" | null;
              /**
               * @description Being decided, so it is not handed to another
               * @default false
               */
              busy?: boolean;
            }[];
            /** @description What the desk is working on. Without it, the desk gives up its leases. */
            deal?: {
              /**
               * @default queue
               * @enum {string}
               */
              view?: "queue" | "held" | "reported" | "board" | "new";
              /** @description A row's first `scripts` */
              script?: string;
              /**
               * @description How many names to hold
               * @default 20
               */
              size?: number;
            };
          };
        };
      };
      responses: {
        /** @description What has changed for the desk */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description Those of `rows` that have another `version` or `cause` now */
              changed: components["schemas"]["NameRow"][];
              /** @description Those of `rows` whose player was deleted */
              gone: number[];
              /** @description With `deal`: those of `rows` that still wait in its view, but are not this desk's. Drop them. */
              released: number[];
              /** @description Newly leased names, not among `rows`, the most urgent first */
              dealt: components["schemas"]["NameRow"][];
              /** @description How many waiting names are leased to other desks */
              heldByOthers: number;
              /** @description Each count stops at 1,000 */
              waiting: {
                held: number;
                reported: number;
                board: number;
                new: number;
              };
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/decisions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Approve or reject names, ban or unban their players, or strike or clear their runs
     * @description A row conflicts if, since its `version`, another moderator has decided anything about its player, or the caller has decided on that name. So does an approval of a name that was reported since, and a ban that would shorten another.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "approve";
          } | {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "reject";
            /** @enum {string} */
            reason:
              | "offensive"
              | "hateful"
              | "sexual"
              | "harassment"
              | "impersonation"
              | "personal_data"
              | "spam"
              | "cheating"
              | "other";
          } | {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "ban";
            /** @enum {string} */
            reason:
              | "offensive"
              | "hateful"
              | "sexual"
              | "harassment"
              | "impersonation"
              | "personal_data"
              | "spam"
              | "cheating"
              | "other";
            /** @description Null: for good */
            hours: number | null;
            /**
             * @description Reject the name too, for the same reason
             * @default true
             */
            rejectName?: boolean;
            /**
             * @description Replace a longer ban, rather than conflict
             * @default false
             */
            shorten?: boolean;
          } | {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "unban";
          } | {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
              /** @description One of the row's `player.boardRuns`. Null: all the player's runs */
              run: number | null;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "strike";
            /** @enum {string} */
            reason:
              | "offensive"
              | "hateful"
              | "sexual"
              | "harassment"
              | "impersonation"
              | "personal_data"
              | "spam"
              | "cheating"
              | "other";
          } | {
            rows: {
              id: number;
              /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
              version: number;
              /** @description A suspect run that was found to be honest */
              run: number;
            }[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /** @description Log entries after a row's `version` that the caller knows of, and that are no conflict */
            seen?: number[];
            /** @enum {string} */
            action: "clear";
          };
        };
      };
      responses: {
        /** @description What became of each row */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["DecisionResponse"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/undo": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Take decisions back
     * @description An entry conflicts if it is undone already, or if a later decision on the same name, ban or run stands.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description Log entries */
            entries: number[];
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * Format: uuid
             * @description Make one up for each request, and send the same request again if its answer is lost. For a week, a repeat changes nothing and gets the first outcomes and entries.
             */
            key?: string;
            /**
             * Format: uuid
             * @description The desk that is dealt any name that returns to the queue
             */
            desk?: string;
          };
        };
      };
      responses: {
        /** @description What became of each entry */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["DecisionResponse"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/log": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read who did what, when and why */
    get: {
      parameters: {
        query?: {
          player?: string;
          limit?: number;
          cursor?: string;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description A page of entries */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              entries: components["schemas"]["LogEntry"][];
              /** @description The next page's `cursor`; null on the last */
              next: string | null;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/lists": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the block, hold and allow lists */
    get: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Every entry */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ListsResponse"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    /** Put a term on a list */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            term: string;
            /**
             * @default word
             * @enum {string}
             */
            match?: "word" | "anywhere";
            /**
             * @description Refuse later names that have the term; hold them; or excuse the listed words within it
             * @enum {string}
             */
            list: "block" | "hold" | "allow";
            /** @description For the log. Players never see it. */
            note?: string;
            /**
             * @description The highest entry `id` that the caller knows
             * @default 0
             */
            seen?: number;
          };
        };
      };
      responses: {
        /** @description Every entry */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ListsResponse"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/lists/preview": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Find the existing names that an entry would catch */
    get: {
      parameters: {
        query: {
          term: string;
          match?: "word" | "anywhere";
          /** @description Refuse later names that have the term; hold them; or excuse the listed words within it */
          list?: "block" | "hold" | "allow";
          /** @description How many names with the term's letters to judge. A page may catch none, yet have a `next`. */
          limit?: number;
          cursor?: number;
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The names */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description As it would be stored: letters and digits in lower case */
              term: string;
              /** @description How many `names` this page has */
              total: number;
              /** @description Newest first: those that the entry would stop a new player from having. For the allow list, those that have the term. */
              names: {
                id: number;
                nickname: string;
                /** @enum {string} */
                status: "live" | "held" | "rejected";
                /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
                version: number;
                approved: boolean;
              }[];
              /** @description How many more have the term, but are excused by the allow list */
              spared: number;
              /** @description The next page's `cursor`; null on the last */
              next: number | null;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/lists/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    /** Take an entry off its list */
    delete: {
      parameters: {
        query?: never;
        header?: never;
        path: {
          id: number;
        };
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description Every entry */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ListsResponse"];
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/moderation/suspects": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    /** Read the top runs that may have been fed */
    get: {
      parameters: {
        query?: {
          view?: "standing" | "struck";
        };
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody?: never;
      responses: {
        /** @description The suspects that await a decision, or those that are struck */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /** @description The best and most suspect first, or the latest struck */
              suspects: {
                /** @description Send it with a decision to strike or to clear */
                run: number;
                mode: components["schemas"]["Mode"];
                /** @description On the board where it ranks best. Null if it is struck. */
                place: {
                  /** @enum {string} */
                  period: "all" | "week" | "day";
                  rank: number;
                } | null;
                /** @description In Grow, one point per 10 cm of the run's greatest length */
                score: number;
                kills: number;
                durationMs: number;
                /** Format: date-time */
                endedAt: string;
                shares: {
                  /** @description From guests who had hardly played */
                  newGuests: number;
                  /** @description From players whom the run had gained from before */
                  repeatVictims: number;
                  /** @description From players at the address of the run's own player */
                  sameAddress: number;
                  /** @description From at least one of those three, which overlap */
                  any: number;
                };
                /**
                 * Format: uri
                 * @description A struck run has an address for moderators alone
                 */
                recording: string | null;
                /** @description Its player's name, which a decision is addressed to */
                row: {
                  id: number;
                  nickname: string;
                  /** @enum {string} */
                  status: "live" | "held" | "rejected";
                  /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
                  version: number;
                  /**
                   * @description Why it is in the queue; null if it is not
                   * @enum {string|null}
                   */
                  cause: "held" | "reported" | "board" | "new" | null;
                  approved: boolean;
                  /** @description Whether it is the name that its player chose last */
                  current: boolean;
                  /** @description Coil made it up, so it is neither approved nor rejected */
                  generated: boolean;
                  /** Format: date-time */
                  createdAt: string;
                  /**
                   * @description Why it was rejected
                   * @enum {string|null}
                   */
                  reason:
                    | "offensive"
                    | "hateful"
                    | "sexual"
                    | "harassment"
                    | "impersonation"
                    | "personal_data"
                    | "spam"
                    | "cheating"
                    | "other"
                    | null;
                  /**
                   * @description Why it was held: a built-in word, odd scripts, the hold list, two rejections, or a likeness to another player's name or to a rejected one
                   * @enum {string|null}
                   */
                  doubt: "word" | "script" | "list" | "history" | "lookalike" | "rejected" | null;
                  matched: string | null;
                  /** @description Distinct players who reported it since the last decision */
                  reporters: number;
                  /** @description Those of them who had played. One outweighs all the rest. */
                  playingReporters: number;
                  /** @description The address of the moderator who holds its lease */
                  dealtTo: string | null;
                  /** @description Its player's best place in the top 100 of any board */
                  rank: number | null;
                  /** @description Such as `Latin`, the commonest first */
                  scripts: string[];
                  transliteration: string;
                  characters: {
                    character: string;
                    /** @description Such as `U+0430` */
                    codePoint: string;
                    script: string;
                    /** @description In a word that mixes scripts, and not in that word's main one */
                    odd: boolean;
                  }[];
                  /** @description Code points that were typed, and tidied away */
                  invisible: string[];
                  /** @description Up to five names of other players */
                  similar: {
                    id: number;
                    nickname: string;
                    /** @enum {string} */
                    status: "live" | "held" | "rejected";
                  }[];
                  player: {
                    /** Format: uuid */
                    id: string;
                    shownName: string;
                    account: boolean;
                    /** Format: date-time */
                    createdAt: string;
                    runs: number;
                    rejections: number;
                    ban: {
                      /** @enum {string} */
                      reason:
                        | "offensive"
                        | "hateful"
                        | "sexual"
                        | "harassment"
                        | "impersonation"
                        | "personal_data"
                        | "spam"
                        | "cheating"
                        | "other";
                      /**
                       * Format: date-time
                       * @description Null: for good
                       */
                      until: string | null;
                    } | null;
                    /** @description The latest ten others */
                    names: {
                      id: number;
                      nickname: string;
                      /** @enum {string} */
                      status: "live" | "held" | "rejected";
                    }[];
                    /** @description The latest ten decisions, newest first */
                    history: components["schemas"]["LogEntry"][];
                    /** @description For each mode, the best five, the best of the day and week, and five struck */
                    boardRuns: {
                      id: number;
                      mode: components["schemas"]["Mode"];
                      score: number;
                      kills: number;
                      durationMs: number;
                      /** Format: date-time */
                      endedAt: string;
                      struck: boolean;
                    }[];
                  };
                };
              }[];
              /** @description Counts those that are left out too */
              total: number;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/nicknames/reports": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    /**
     * Ask the moderators to look at a name
     * @description One player's report of a name counts only once, ever.
     */
    post: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            /** @description As it is shown */
            nickname: string;
          };
        };
      };
      responses: {
        /** @description Whether the report counts */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              /**
               * @description `ignored`: the name is generated, a bot's, the caller's own, or no longer shown
               * @enum {string}
               */
              outcome: "reported" | "repeated" | "ignored";
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/operator/moderators": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    /** Give an account the moderator's role, or take it away */
    put: {
      parameters: {
        query?: never;
        header?: never;
        path?: never;
        cookie?: never;
      };
      requestBody: {
        content: {
          "application/json": {
            email: string;
            moderator: boolean;
          };
        };
      };
      responses: {
        /** @description Whether the role changed */
        200: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": {
              changed: boolean;
            };
          };
        };
        /** @description An error */
        default: {
          headers: {
            [name: string]: unknown;
          };
          content: {
            "application/json": components["schemas"]["ErrorResponse"];
          };
        };
      };
    };
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    ErrorResponse: {
      error: {
        /** @enum {string} */
        code:
          | "invalid_request"
          | "token_missing"
          | "token_invalid"
          | "token_expired"
          | "coins_short"
          | "item_not_owned"
          | "account_required"
          | "guest_token_invalid"
          | "moderator_required"
          | "player_banned"
          | "room_locked"
          | "not_found"
          | "account_unknown"
          | "room_unknown"
          | "item_owned"
          | "client_outdated"
          | "account_unattached"
          | "nickname_taken"
          | "list_full"
          | "room_full"
          | "room_other_mode"
          | "room_closed"
          | "body_too_large"
          | "unsupported_media_type"
          | "nickname_too_short"
          | "nickname_too_long"
          | "nickname_characters"
          | "nickname_abusive"
          | "nickname_impersonates"
          | "nickname_rejected"
          | "rate_limited"
          | "internal"
          | "no_arena"
          | "arenas_full"
          | "spectators_full"
          | "database_unavailable";
        /** @description In English, for developers. Clients translate `code`. */
        message: string;
      };
    };
    /** @enum {string} */
    Mode: "grow" | "merge";
    Today: {
      /** Format: date-time */
      resetsAt: string;
      quests: {
        /**
         * @description Its rule is in `protocol/economy/quests.ts`
         * @enum {string}
         */
        id:
          | "first_blood"
          | "stretch"
          | "pocket_money"
          | "warm_up"
          | "stay_alive"
          | "hunter"
          | "upper_half"
          | "steady"
          | "double"
          | "collector"
          | "survivor"
          | "giant"
          | "big_block"
          | "hat_trick"
          | "payday"
          | "podium"
          | "terror"
          | "devourer";
        goal: number;
        reward: number;
        /** @description From the day's finished runs; at most `goal` */
        progress: number;
        /** @description Whether the reward is paid, as it is once `goal` is reached */
        claimed: boolean;
      }[];
      streak: {
        /** @description Days in a row, up to today if `kept`, and otherwise up to yesterday */
        days: number;
        /** @description Whether a run has earned a coin today, and so `reward` is paid */
        kept: boolean;
        /** @description Today's */
        reward: number;
        /** @description Tomorrow's, if today is kept */
        nextReward: number;
      };
      /** @description What today's runs have paid, and the most that they can */
      playCoins: {
        earned: number;
        limit: number;
      };
    };
    LeaderboardRun: {
      rank: number;
      nickname: string;
      /** @description All that the snake wears. Bits, lowest first: base colours (8), then the codes of the skin, face and shape (6 each; 0 is none), as `protocol/economy/items.ts` lists them. */
      skin: number;
      /** @description In Grow, one point per 10 cm of the run's greatest length */
      score: number;
      kills: number;
      durationMs: number;
      /** Format: date-time */
      endedAt: string;
      /** @description True on the caller's runs, when a valid token was sent */
      mine: boolean;
      /**
       * Format: uri
       * @description Gives the bytes of the run's recording with no token. Null if it has none.
       */
      recording: string | null;
    };
    NameRow: {
      id: number;
      nickname: string;
      /** @enum {string} */
      status: "live" | "held" | "rejected";
      /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
      version: number;
      /**
       * @description Why it is in the queue; null if it is not
       * @enum {string|null}
       */
      cause: "held" | "reported" | "board" | "new" | null;
      approved: boolean;
      /** @description Whether it is the name that its player chose last */
      current: boolean;
      /** @description Coil made it up, so it is neither approved nor rejected */
      generated: boolean;
      /** Format: date-time */
      createdAt: string;
      /**
       * @description Why it was rejected
       * @enum {string|null}
       */
      reason:
        | "offensive"
        | "hateful"
        | "sexual"
        | "harassment"
        | "impersonation"
        | "personal_data"
        | "spam"
        | "cheating"
        | "other"
        | null;
      /**
       * @description Why it was held: a built-in word, odd scripts, the hold list, two rejections, or a likeness to another player's name or to a rejected one
       * @enum {string|null}
       */
      doubt: "word" | "script" | "list" | "history" | "lookalike" | "rejected" | null;
      matched: string | null;
      /** @description Distinct players who reported it since the last decision */
      reporters: number;
      /** @description Those of them who had played. One outweighs all the rest. */
      playingReporters: number;
      /** @description The address of the moderator who holds its lease */
      dealtTo: string | null;
      /** @description Its player's best place in the top 100 of any board */
      rank: number | null;
      /** @description Such as `Latin`, the commonest first */
      scripts: string[];
      transliteration: string;
      characters: {
        character: string;
        /** @description Such as `U+0430` */
        codePoint: string;
        script: string;
        /** @description In a word that mixes scripts, and not in that word's main one */
        odd: boolean;
      }[];
      /** @description Code points that were typed, and tidied away */
      invisible: string[];
      /** @description Up to five names of other players */
      similar: {
        id: number;
        nickname: string;
        /** @enum {string} */
        status: "live" | "held" | "rejected";
      }[];
      player: {
        /** Format: uuid */
        id: string;
        shownName: string;
        account: boolean;
        /** Format: date-time */
        createdAt: string;
        runs: number;
        rejections: number;
        ban: {
          /** @enum {string} */
          reason:
            | "offensive"
            | "hateful"
            | "sexual"
            | "harassment"
            | "impersonation"
            | "personal_data"
            | "spam"
            | "cheating"
            | "other";
          /**
           * Format: date-time
           * @description Null: for good
           */
          until: string | null;
        } | null;
        /** @description The latest ten others */
        names: {
          id: number;
          nickname: string;
          /** @enum {string} */
          status: "live" | "held" | "rejected";
        }[];
        /** @description The latest ten decisions, newest first */
        history: components["schemas"]["LogEntry"][];
        /** @description For each mode, the best five, the best of the day and week, and five struck */
        boardRuns: {
          id: number;
          mode: components["schemas"]["Mode"];
          score: number;
          kills: number;
          durationMs: number;
          /** Format: date-time */
          endedAt: string;
          struck: boolean;
        }[];
      };
    };
    LogEntry: {
      id: number;
      /** Format: date-time */
      at: string;
      /** @description An email address; null for the operator */
      moderator: string | null;
      /** @enum {string} */
      action:
        | "approve"
        | "reject"
        | "ban"
        | "unban"
        | "strike"
        | "clear"
        | "undo"
        | "list_add"
        | "list_remove"
        | "role_add"
        | "role_remove";
      /** Format: uuid */
      player: string | null;
      nameId: number | null;
      /** @description Also null once its player is deleted */
      nickname: string | null;
      /** @enum {string|null} */
      reason:
        | "offensive"
        | "hateful"
        | "sexual"
        | "harassment"
        | "impersonation"
        | "personal_data"
        | "spam"
        | "cheating"
        | "other"
        | null;
      note: string | null;
      detail: {
        /**
         * Format: date-time
         * @description Of a ban; null is for good
         */
        until?: string | null;
        /**
         * Format: date-time
         * @description Of the ban that this one took the place of
         */
        replacedUntil?: string | null;
        /** @description The ban also rejected the name */
        rejectedName?: boolean;
        /** @description How many reports of the name it closed */
        reports?: number;
        /** @description How many runs a strike or a ban took off the boards */
        runs?: number;
        /** @description How many runs an unban put back */
        restoredRuns?: number;
        /** @description Of the best of them */
        score?: number;
        /** @description The player's newer spelling, which was rejected with the name */
        respelling?: string;
        /** @enum {string} */
        undid?:
          | "approve"
          | "reject"
          | "ban"
          | "unban"
          | "strike"
          | "clear"
          | "undo"
          | "list_add"
          | "list_remove"
          | "role_add"
          | "role_remove";
        list?: string;
        term?: string;
        match?: string;
        /** @description Whose role changed */
        email?: string;
      };
      undoes: number | null;
      undoneBy: number | null;
    };
    DecisionResponse: {
      results: {
        /** @description The name's id, or the entry's, as it was sent */
        id: number;
        /**
         * @description `conflict`: nothing was done, and the next field says why. `unchanged`: it was so already. `gone`: there is no such name, run or decision.
         * @enum {string}
         */
        outcome: "done" | "conflict" | "unchanged" | "gone";
        /**
         * @description Another decision came first; the name to approve was reported after `version`; or the player is banned for longer already
         * @enum {string|null}
         */
        conflict: "decision" | "reports" | "longer_ban" | null;
        /** @description If done, the new entry; on a conflict, the one in the way */
        entry: {
          id: number;
          /** Format: date-time */
          at: string;
          /** @description An email address; null for the operator */
          moderator: string | null;
          /** @enum {string} */
          action:
            | "approve"
            | "reject"
            | "ban"
            | "unban"
            | "strike"
            | "clear"
            | "undo"
            | "list_add"
            | "list_remove"
            | "role_add"
            | "role_remove";
          /** Format: uuid */
          player: string | null;
          nameId: number | null;
          /** @description Also null once its player is deleted */
          nickname: string | null;
          /** @enum {string|null} */
          reason:
            | "offensive"
            | "hateful"
            | "sexual"
            | "harassment"
            | "impersonation"
            | "personal_data"
            | "spam"
            | "cheating"
            | "other"
            | null;
          note: string | null;
          detail: {
            /**
             * Format: date-time
             * @description Of a ban; null is for good
             */
            until?: string | null;
            /**
             * Format: date-time
             * @description Of the ban that this one took the place of
             */
            replacedUntil?: string | null;
            /** @description The ban also rejected the name */
            rejectedName?: boolean;
            /** @description How many reports of the name it closed */
            reports?: number;
            /** @description How many runs a strike or a ban took off the boards */
            runs?: number;
            /** @description How many runs an unban put back */
            restoredRuns?: number;
            /** @description Of the best of them */
            score?: number;
            /** @description The player's newer spelling, which was rejected with the name */
            respelling?: string;
            /** @enum {string} */
            undid?:
              | "approve"
              | "reject"
              | "ban"
              | "unban"
              | "strike"
              | "clear"
              | "undo"
              | "list_add"
              | "list_remove"
              | "role_add"
              | "role_remove";
            list?: string;
            term?: string;
            match?: string;
            /** @description Whose role changed */
            email?: string;
          };
          undoes: number | null;
          undoneBy: number | null;
        } | null;
        /** @description As it is now, with its new version */
        row: {
          id: number;
          nickname: string;
          /** @enum {string} */
          status: "live" | "held" | "rejected";
          /** @description Rises with each decision about its player and each report of it. Send it back with a decision. */
          version: number;
          /**
           * @description Why it is in the queue; null if it is not
           * @enum {string|null}
           */
          cause: "held" | "reported" | "board" | "new" | null;
          approved: boolean;
          /** @description Whether it is the name that its player chose last */
          current: boolean;
          /** @description Coil made it up, so it is neither approved nor rejected */
          generated: boolean;
          /** Format: date-time */
          createdAt: string;
          /**
           * @description Why it was rejected
           * @enum {string|null}
           */
          reason:
            | "offensive"
            | "hateful"
            | "sexual"
            | "harassment"
            | "impersonation"
            | "personal_data"
            | "spam"
            | "cheating"
            | "other"
            | null;
          /**
           * @description Why it was held: a built-in word, odd scripts, the hold list, two rejections, or a likeness to another player's name or to a rejected one
           * @enum {string|null}
           */
          doubt: "word" | "script" | "list" | "history" | "lookalike" | "rejected" | null;
          matched: string | null;
          /** @description Distinct players who reported it since the last decision */
          reporters: number;
          /** @description Those of them who had played. One outweighs all the rest. */
          playingReporters: number;
          /** @description The address of the moderator who holds its lease */
          dealtTo: string | null;
          /** @description Its player's best place in the top 100 of any board */
          rank: number | null;
          /** @description Such as `Latin`, the commonest first */
          scripts: string[];
          transliteration: string;
          characters: {
            character: string;
            /** @description Such as `U+0430` */
            codePoint: string;
            script: string;
            /** @description In a word that mixes scripts, and not in that word's main one */
            odd: boolean;
          }[];
          /** @description Code points that were typed, and tidied away */
          invisible: string[];
          /** @description Up to five names of other players */
          similar: {
            id: number;
            nickname: string;
            /** @enum {string} */
            status: "live" | "held" | "rejected";
          }[];
          player: {
            /** Format: uuid */
            id: string;
            shownName: string;
            account: boolean;
            /** Format: date-time */
            createdAt: string;
            runs: number;
            rejections: number;
            ban: {
              /** @enum {string} */
              reason:
                | "offensive"
                | "hateful"
                | "sexual"
                | "harassment"
                | "impersonation"
                | "personal_data"
                | "spam"
                | "cheating"
                | "other";
              /**
               * Format: date-time
               * @description Null: for good
               */
              until: string | null;
            } | null;
            /** @description The latest ten others */
            names: {
              id: number;
              nickname: string;
              /** @enum {string} */
              status: "live" | "held" | "rejected";
            }[];
            /** @description The latest ten decisions, newest first */
            history: components["schemas"]["LogEntry"][];
            /** @description For each mode, the best five, the best of the day and week, and five struck */
            boardRuns: {
              id: number;
              mode: components["schemas"]["Mode"];
              score: number;
              kills: number;
              durationMs: number;
              /** Format: date-time */
              endedAt: string;
              struck: boolean;
            }[];
          };
        } | null;
      }[];
    };
    ListsResponse: {
      /** @description Newest first */
      entries: {
        term: string;
        /** @enum {string} */
        match: "word" | "anywhere";
        /**
         * @description Refuse later names that have the term; hold them; or excuse the listed words within it
         * @enum {string}
         */
        list: "block" | "hold" | "allow";
        note: string | null;
        id: number;
        addedBy: string;
        /** Format: date-time */
        addedAt: string;
      }[];
      /** @description The term's entry, if it was not `seen` and so was left alone */
      conflict?: number;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
