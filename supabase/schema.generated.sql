-- Generated from migrations/ by `deno task generate`. Do not edit.
--
-- The schema as it stands after every migration. It is for reading, and is never run.
--
-- Each grant stands under its object, and where there is none only the owner has access. So no API
-- role can reach a table. The API calls the `security definer` functions in `public`, as
-- `service_role`, and their helpers are in `private`.
--
-- A function refuses a request by raising SQLSTATE PTnnn, where nnn is the HTTP status. The message
-- is the API's error code, the detail is a sentence, and the hint, if any, is the seconds to wait.
--
-- To avoid deadlocks, take locks in this order: players, in order of id; the boards' tallies; the
-- change feed. A ticket locks its player, their seat, and then all tickets. Whoever adds, moves or
-- deletes a report of a name also locks the name's owner.

grant usage on schema public to public;

-- Types ===========================================================================================

create type public.game_mode as enum ('grow', 'merge');

create type public.nickname_status as enum ('live', 'held', 'rejected');

create type private.arena_choice as (chosen public.arenas, on_trust boolean);

create type private.queue_place as (tier integer, weight bigint, id bigint);

-- A player's day, the run that changed it, if any, and what is paid for which quest, if any.
create type private.payment as (player uuid, day date, run bigint, quest text, coins integer);

-- An open arena, as one caller sees it.
create type private.weighed_arena as (
  arena public.arenas,
  -- The seats that are filled, or held by the tickets of other players.
  taken bigint,
  -- A struggling arena has seats only for those who sit in them.
  seats_max integer,
  km integer,
  -- It may have died.
  doubtful boolean
);

-- What became of one row of a decision or an undo. `entry` is in the log, and `name_id` is the
-- name whose row goes with the answer.
create type private.row_outcome as (
  id bigint, outcome text, conflict text, entry bigint, name_id bigint
);

-- A board's scores from the best down, and how many runs have each score or a better one.
create type private.ladder as (board text, negated_scores integer[], runs_through integer[]);

-- Tables ==========================================================================================

create table public.players (
  id uuid not null default gen_random_uuid(),
  -- Generated, and not unique. It is kept for life, to fall back on.
  generated_name text not null,
  -- The name that the player asked for last, whether or not it may be shown.
  chosen_name text,
  -- The name to show now: the chosen one if it is live, or else the generated one.
  nickname text not null,
  -- All that the snake wears, packed. The low 8 bits are the base colours.
  skin integer not null,
  coins bigint not null default 0,
  -- The Auth user. Setting this or `folded_into` revokes the guest token.
  account uuid,
  -- A guest is "folded" when it logs in to an account that already has a player: its progress
  -- moves to that player, which this names. Records that arrive later go there too.
  folded_into uuid,
  folded_at timestamp with time zone,
  created_at timestamp with time zone not null default now(),
  -- Null once the player has played, chosen a name or attached an account.
  expires_at timestamp with time zone,
  -- This and `ban_reason` are copied from `bans`. A permanent ban lasts until infinity.
  banned_until timestamp with time zone,
  ban_reason text,
  -- A generated name has no row in `nicknames`, only an id among theirs, by which a moderator can
  -- reach a player who never chose one.
  generated_name_id bigint not null default nextval('public.nicknames_id_seq'::regclass),
  constraint players_pkey PRIMARY KEY (id),
  constraint players_account_key UNIQUE (account),
  constraint players_generated_name_id_key UNIQUE (generated_name_id),
  constraint players_account_fkey FOREIGN KEY (account) REFERENCES auth.users(id) ON DELETE CASCADE,
  constraint players_folded_into_fkey FOREIGN KEY (folded_into) REFERENCES public.players(id) ON DELETE CASCADE,
  constraint players_check CHECK (account IS NULL OR folded_into IS NULL),
  constraint players_coins_check CHECK (coins >= 0),
  constraint players_generated_name_check CHECK (char_length(generated_name) >= 1 AND char_length(generated_name) <= 16),
  constraint players_nickname_check CHECK (char_length(nickname) >= 1 AND char_length(nickname) <= 16),
  constraint players_skin_check CHECK (skin >= 0)
);
alter table public.players enable row level security;
create index players_expiry on public.players (expires_at) where expires_at is not null;
create index players_folded on public.players (folded_into, folded_at) where folded_into is not null;
create index players_banned on public.players (banned_until) where banned_until is not null;
create index players_search on public.players ((private.search_form(nickname) collate "C"))
  where nickname is distinct from chosen_name;
create constraint trigger note_change after update on public.players
deferrable initially deferred for each row
when ((old.nickname, old.skin, old.folded_into) is distinct from
  (new.nickname, new.skin, new.folded_into))
execute function private.note_change();
create constraint trigger note_ban after update on public.players
deferrable initially deferred for each row when (old.banned_until is distinct from new.banned_until)
execute function private.note_change();
create trigger follow_choice after update of chosen_name on public.players
for each row execute function private.follow_choice();
create trigger follow_fold after update of folded_into on public.players
for each row when (new.folded_into is not null) execute function private.follow_fold();
-- Keeps `board_names` in step with the name that is shown.
create trigger rename_on_boards after update of nickname on public.players
for each row when (old.nickname <> new.nickname) execute function private.rename_on_boards();
create constraint trigger note_deletion after delete on public.players
deferrable initially deferred for each row execute function private.note_deletion();
create trigger release_names before delete on public.players
for each row execute function private.release_names();
create index players_generated_outline
  on public.players ((private.generated_outline(generated_name) collate "C"));
create trigger avoid_chosen_names before insert on public.players
for each row when (new.nickname = new.generated_name and new.chosen_name is null)
execute function private.avoid_chosen_names();
-- `refresh_ban` sets `banned_until` after every change to `bans`. Triggers fire in order of name, so
-- this comes after `follow_fold` has moved a guest's bans.
create trigger strike_for_bans after update of banned_until, folded_into on public.players
for each row execute function private.strike_for_bans();

-- Every name that a player has chosen, as it is written.
create table public.nicknames (
  id bigint not null generated always as identity,
  player uuid not null,
  name text not null,
  status public.nickname_status not null,
  -- Why the name was held, and the word that matched.
  doubt text,
  matched text,
  created_at timestamp with time zone not null default now(),
  -- What the API worked out when the name was claimed; `api/moderation/dossier.ts` explains each.
  keys bytea[] not null default '{}'::bytea[],
  readings text not null default ''::text,
  letters text not null default ''::text,
  stem text,
  script text,
  invisible text[] not null default '{}'::text[],
  approved boolean not null default false,
  -- Why it was rejected.
  reason text,
  -- How many of its reports are open.
  reporters integer not null default 0,
  -- Null unless it is the player's chosen name.
  chosen_at timestamp with time zone,
  -- The queue's order. Tier 1 is held, 2 reported and 4 new. Tier 3 is the new names that are high
  -- on a board, which changes too often to be stored.
  tier integer generated always as (
  CASE
      WHEN status = 'held'::public.nickname_status AND chosen_at IS NOT NULL THEN 1
      WHEN status <> 'rejected'::public.nickname_status AND reporters > 0 THEN 2
      WHEN status = 'live'::public.nickname_status AND chosen_at IS NOT NULL AND NOT approved THEN 4
      ELSE NULL::integer
  END) stored,
  -- The name that this one was held for looking like. That name may have been deleted since.
  resembles bigint,
  -- How many of its open reports are by those who play.
  playing_reporters integer not null default 0,
  -- The `version` of its latest report.
  report_version bigint not null default 0,
  -- The order within a tier. Guests cost nothing to make, so one report by somebody who plays
  -- outweighs any number by those who do not.
  weight bigint generated always as (
  CASE
      WHEN reporters > 0 THEN - (playing_reporters * 1000::bigint + LEAST(reporters, 999))
      ELSE EXTRACT(epoch FROM (chosen_at AT TIME ZONE 'UTC'::text))::bigint
  END) stored,
  constraint nicknames_pkey PRIMARY KEY (id),
  constraint nicknames_player_name_key UNIQUE (player, name),
  constraint nicknames_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE,
  constraint nicknames_name_check CHECK (char_length(name) >= 1 AND char_length(name) <= 16)
) with (autovacuum_vacuum_scale_factor=0.02, autovacuum_vacuum_insert_scale_factor=0.02);
alter table public.nicknames enable row level security;
-- A search reads one of these two in order until its page is full, and never visits the table.
create index nicknames_queue on public.nicknames (tier, weight, id) include (letters, script)
  where tier is not null;
create index nicknames_search on public.nicknames (id) include (letters, script, status, approved);
create index nicknames_name on public.nicknames (name);
create index nicknames_stem on public.nicknames (stem, id);
create index nicknames_held_copies on public.nicknames (resembles)
  where status = 'held' and doubt = 'rejected';
create trigger note_outlines after insert on public.nicknames
for each row execute function private.note_outlines();
create trigger follow_rejection after update of status on public.nicknames
for each row when ((old.status = 'rejected') <> (new.status = 'rejected'))
execute function private.follow_rejection();
-- The first of a name's `letters` is its plain reading.
create index nicknames_plain on public.nicknames ((split_part(letters, ' ', 1) collate "C"));
-- A console that is filtered by a rare script asks for its names every few seconds.
create index nicknames_queue_by_script on public.nicknames (script, tier, weight, id)
  where tier is not null and script <> 'Latin';

-- Digests of the lookalike forms of each chosen name, which keep names unique. A key can outlast
-- its player, and then only says that the name is taken.
create table public.nickname_keys (
  key bytea not null,
  player uuid,
  -- When a deleted player's key can be claimed again. It is null while the key has an owner. A key
  -- with neither is from before this column, and stays taken in case a moderator had rejected it.
  free_at timestamp with time zone,
  constraint nickname_keys_pkey PRIMARY KEY (key),
  constraint nickname_keys_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE SET NULL
);
alter table public.nickname_keys enable row level security;
create index nickname_keys_player on public.nickname_keys (player);
create index nickname_keys_free_at on public.nickname_keys (free_at) where free_at is not null;

-- A limit of N in a window allows N uses at once, and gives one back every Nth of the window. A row
-- says that `used` uses had yet to come back at the time `resets_at` less one window.
create table public.rate_limits (
  action text not null,
  subject text not null,
  used integer not null,
  resets_at timestamp with time zone not null,
  -- When the next use comes back. Null while there is one left.
  blocked_until timestamp with time zone,
  constraint rate_limits_pkey PRIMARY KEY (action, subject)
);
alter table public.rate_limits enable row level security;

create table public.moderators (
  account uuid not null,
  constraint moderators_pkey PRIMARY KEY (account),
  constraint moderators_account_fkey FOREIGN KEY (account) REFERENCES auth.users(id) ON DELETE CASCADE
);
alter table public.moderators enable row level security;

-- It refers to players and names by id alone and has no foreign keys, so deleting a player takes
-- their names out of it without changing a row.
create table public.moderation_log (
  id bigint not null generated always as identity,
  at timestamp with time zone not null default now(),
  -- An email address. Null is the operator.
  moderator text,
  action text not null,
  player uuid,
  name_id bigint,
  reason text,
  note text,
  detail jsonb not null default '{}'::jsonb,
  -- What the decision changed: `ban`, `name ID`, `run ID`.
  subjects text[] not null default '{}'::text[],
  -- The status, approval and reason until then of each name that the decision changed, by id.
  names_before jsonb,
  undoes bigint,
  constraint moderation_log_pkey PRIMARY KEY (id),
  constraint moderation_log_undoes_key UNIQUE (undoes)
);
alter table public.moderation_log enable row level security;
create index moderation_log_player on public.moderation_log (player, id);
create trigger append_only before update or delete or truncate on public.moderation_log
execute function private.refuse_rewrite();

-- `entry` and `lifted_by` are ids in `moderation_log`, as is `name_reports.settled_by`. An undo
-- finds its rows by them.
create table public.bans (
  entry bigint not null,
  player uuid not null,
  reason text not null,
  until timestamp with time zone not null,
  lifted_by bigint,
  -- False for a ban from before bans struck runs, since its moderator was told that they would stay.
  may_strike boolean not null default true,
  constraint bans_pkey PRIMARY KEY (entry),
  constraint bans_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.bans enable row level security;
create index bans_player on public.bans (player);

create table public.name_reports (
  name_id bigint not null,
  reporter uuid not null,
  created_at timestamp with time zone not null default now(),
  settled_by bigint,
  -- Whether its maker had played when they last sent it.
  plays boolean not null default false,
  -- Drawn from the log's ids under the lock of the name's owner, so that one version tells which
  -- decisions and which reports a moderator has seen.
  version bigint not null default 0,
  constraint name_reports_pkey PRIMARY KEY (name_id, reporter),
  constraint name_reports_name_id_fkey FOREIGN KEY (name_id) REFERENCES public.nicknames(id) ON DELETE CASCADE,
  constraint name_reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.name_reports enable row level security;
create index name_reports_reporter on public.name_reports (reporter);
create trigger count_reporters after insert or delete or update of settled_by, plays
on public.name_reports for each row execute function private.count_reporters();

-- Rows taken out of `board_runs`.
create table public.struck_runs (
  board text collate "C" not null,
  slot bigint not null,
  id bigint not null,
  player uuid not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamp with time zone not null,
  negated_score integer not null,
  constraint struck_runs_pkey PRIMARY KEY (id, board),
  constraint struck_runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.struck_runs enable row level security;
create index struck_runs_player on public.struck_runs (player);

create table public.list_entries (
  id bigint not null generated always as identity,
  list text not null,
  -- Only letters, their marks and digits, so it is safe inside a pattern.
  term text not null,
  match text not null,
  note text,
  added_by text not null,
  added_at timestamp with time zone not null default now(),
  constraint list_entries_pkey PRIMARY KEY (id),
  constraint list_entries_term_key UNIQUE (term),
  constraint list_entries_list_check CHECK (list = ANY (ARRAY['block'::text, 'hold'::text, 'allow'::text])),
  constraint list_entries_match_check CHECK (match = ANY (ARRAY['word'::text, 'anywhere'::text])),
  constraint list_entries_term_check CHECK (term <> ''::text)
);
alter table public.list_entries enable row level security;

-- The runs on every leaderboard. An all-time board has any number for a player, and a day's or a
-- week's has each player's best. Of two equal scores, the one reported first ranks higher.
-- Triggers keep `board_tallies`, `board_ties` and `board_names` exact. To move a run to another
-- player or board, delete it and insert it again.
create table public.board_runs (
  -- As `private.board_name` makes it.
  board text collate "C" not null,
  -- The run's id on an all-time board and 0 on the others, which makes one key serve both rules.
  slot bigint not null,
  id bigint not null,
  player uuid not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamp with time zone not null,
  -- Ascends with `id`, so that one row comparison finds a place on the board.
  negated_score integer not null generated always as (- score) stored,
  constraint board_runs_pkey PRIMARY KEY (player, board, slot),
  constraint board_runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (autovacuum_vacuum_scale_factor=0.05);
alter table public.board_runs enable row level security;
create index board_runs_order on public.board_runs (board, negated_score, id);
create trigger tally_inserts after insert on public.board_runs
referencing new table as added execute function private.tally_runs();
create trigger tally_updates after update on public.board_runs
referencing new table as added old table as removed execute function private.tally_runs();
create trigger tally_deletes after delete on public.board_runs
referencing old table as removed execute function private.tally_runs();
create trigger add_names after insert on public.board_runs
referencing new table as added execute function private.add_board_names();
create trigger drop_names after delete on public.board_runs
referencing old table as removed execute function private.drop_board_names();
-- One player may have any number of runs on an all-time board.
create index board_runs_best on public.board_runs (player, board, negated_score, id) where slot <> 0;

-- How many runs each board has of each score. A rank is a sum over the few thousand scores above
-- it, not a count of 100,000 runs.
create table public.board_tallies (
  board text collate "C" not null,
  negated_score integer not null,
  runs integer not null,
  constraint board_tallies_pkey PRIMARY KEY (board, negated_score)
) with (fillfactor=50);
alter table public.board_tallies enable row level security;

-- The size of each mode's all-time board. A mode's first run adds its row.
create table public.boards (
  mode public.game_mode not null,
  places integer not null default 100000,
  -- The last place's score at the latest pruning; -1 while the board has room.
  score_to_beat integer not null default '-1'::integer,
  constraint boards_pkey PRIMARY KEY (mode),
  constraint boards_places_check CHECK (places > 0)
);
alter table public.boards enable row level security;

-- A player's earnings and quests on one UTC day. Days past keeping add up in the day `-infinity`.
create table public.player_days (
  player uuid not null,
  day date not null,
  play_coins bigint not null default 0,
  quest_coins bigint not null default 0,
  -- One element for each tier of quest.
  quest_progress integer[] not null default '{0,0,0}'::integer[],
  -- Whether each quest has been paid.
  quests_claimed boolean[] not null default '{f,f,f}'::boolean[],
  -- How many days in a row the player had earned a coin by playing, or 0 if not on this one.
  streak integer not null default 0,
  streak_coins bigint not null default 0,
  constraint player_days_pkey PRIMARY KEY (player, day),
  constraint player_days_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (fillfactor=80);
alter table public.player_days enable row level security;
create index player_days_age on public.player_days (day);

create table public.player_items (
  player uuid not null,
  item text not null,
  price integer not null,
  bought_at timestamp with time zone not null default now(),
  -- Whether a fold may undo the purchase. What was bought before folds could do so stays for good.
  returnable boolean not null default true,
  constraint player_items_pkey PRIMARY KEY (player, item),
  constraint player_items_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.player_items enable row level security;

-- A player's bests and totals, for good.
create table public.player_stats (
  player uuid not null,
  mode public.game_mode not null,
  runs bigint not null,
  kills bigint not null,
  played_ms bigint not null,
  best_score integer not null,
  constraint player_stats_pkey PRIMARY KEY (player, mode),
  constraint player_stats_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (fillfactor=80);
alter table public.player_stats enable row level security;

-- A player's last 20 runs.
create table public.recent_runs (
  id bigint not null,
  player uuid not null,
  mode public.game_mode not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamp with time zone not null,
  -- This and the next two are what storing the run paid. All are null in a row from before them.
  play_coins integer,
  streak_coins integer,
  -- A `day`, an `id` and a `reward` for each quest. Null if there was none.
  quests_paid jsonb,
  constraint recent_runs_pkey PRIMARY KEY (player, id),
  constraint recent_runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (autovacuum_vacuum_scale_factor=0.05);
alter table public.recent_runs enable row level security;

-- The sequences of each arena boot that have been dealt with. Delivered in order, they form one
-- range whose upper end is a high-water mark; a batch that overtakes another makes a second.
create table public.report_marks (
  boot uuid not null,
  settled int8multirange not null default '{}'::int8multirange,
  updated_at timestamp with time zone not null default now(),
  constraint report_marks_pkey PRIMARY KEY (boot)
);
alter table public.report_marks enable row level security;

-- The latest record of each run of which another may come.
create table public.open_runs (
  boot uuid not null,
  run bigint not null,
  sequence bigint not null,
  -- A final record stays only while an earlier batch is missing, to shut out its checkpoints.
  final boolean not null,
  -- True once this record is in the player's totals, so that a later one must replace it there.
  counted boolean not null,
  heard_at timestamp with time zone not null,
  id bigint not null,
  player uuid not null,
  mode public.game_mode not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamp with time zone not null,
  day date not null,
  coins integer not null,
  quest_gains integer[] not null,
  -- A run that crosses midnight counts for the quests of both days, so that none that it finished
  -- before midnight is lost. These are null for any other run.
  first_day date,
  first_day_gains integer[],
  constraint open_runs_pkey PRIMARY KEY (boot, run),
  constraint open_runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (fillfactor=70);
alter table public.open_runs enable row level security;
create index open_runs_player on public.open_runs (player);

create table public.player_changes (
  player uuid not null,
  position bigint not null,
  -- A player's row in the feed outlives the player by a day, so that arenas hear of the deletion.
  deleted_at timestamp with time zone,
  constraint player_changes_pkey PRIMARY KEY (player),
  constraint player_changes_position_key UNIQUE ("position")
);
alter table public.player_changes enable row level security;
create index player_changes_deleted on public.player_changes (deleted_at)
  where deleted_at is not null;

-- The latest report from each home. A home is one outbox folder and so one arena at a time: a new
-- boot overwrites the one before, whose address is then never handed out again.
create table public.arenas (
  home uuid not null,
  boot uuid not null,
  url text not null,
  region text,
  modes public.game_mode[] not null,
  protocol integer not null,
  players integer not null,
  seats_max integer not null,
  admitting boolean not null,
  draining boolean not null,
  -- The arena's clock, compared only with itself.
  sent_at_ms double precision not null,
  -- Where the change feed stood at this boot's first report, in case that reply is lost.
  first_cursor bigint not null,
  reported_at timestamp with time zone not null default now(),
  -- Players of a later turn may still be on their way, and so hold a seat beside `players`.
  settled_turn bigint not null default 0,
  -- These three are null if the arena does not say.
  spectators integer,
  spectators_max integer,
  rooms_max integer,
  -- How many of `players` are in private rooms.
  private_players bigint not null default 0,
  constraint arenas_pkey PRIMARY KEY (home)
);
alter table public.arenas enable row level security;
create trigger prune_after_new_boot after update of boot on public.arenas
for each row when (old.boot <> new.boot) execute function private.prune_soon();

-- When each recurring job is next due. Pruning is the only one.
create table public.chores (
  name text not null,
  due_at timestamp with time zone not null,
  -- Until this time nothing is deleted for its age, because the clock has jumped and may be wrong.
  clock_trusted_from timestamp with time zone not null default '-infinity'::timestamp with time zone,
  -- The weeks before this board were over when prizes were last given. A late report wins nothing in
  -- them, even on a board that nobody was on. At first they are the weeks that have been pruned.
  judged_before text collate "C" not null default ''::text,
  constraint chores_pkey PRIMARY KEY (name)
);
alter table public.chores enable row level security;

-- Each player's latest ticket. Arenas do not report who sits in them, so this is all that is known
-- of seats and of parties.
create table public.seats (
  player uuid not null,
  boot uuid not null,
  issue bigint not null,
  -- Numbers the players sent to this boot, so that counting them is one subtraction.
  turn bigint not null,
  party text,
  -- True if the arena was full, and the player was sent there only because they might still have a
  -- seat in it. If they soon ask again, it turned them away, and they are sent elsewhere.
  on_trust boolean not null,
  issued_at timestamp with time zone not null,
  -- When the player was first sent to this boot since its last report.
  waiting_since timestamp with time zone not null,
  -- A private room may be far from its player, so a seat in one does not draw them back there.
  is_private boolean not null default false,
  constraint seats_pkey PRIMARY KEY (player),
  constraint seats_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
) with (autovacuum_vacuum_scale_factor=0.05);
alter table public.seats enable row level security;
create index seats_of_boot on public.seats (boot, turn);
create index seats_of_party on public.seats (party, issue) where party is not null;
create index seats_age on public.seats (issued_at);

-- Seats that their players have left for another arena, until the old arena has heard of it.
create table public.evictions (
  boot uuid not null,
  -- One more than the issue of the ticket that took the seat.
  issue bigint not null,
  player uuid not null,
  created_at timestamp with time zone not null default now(),
  constraint evictions_pkey PRIMARY KEY (boot, issue)
);
alter table public.evictions enable row level security;
create index evictions_age on public.evictions (created_at);

-- The names on each board, in the order in which a search reads them. Triggers keep it exact, and
-- write it only under the tallies' lock. A foreign key's cascade would not wait for that lock.
create table public.board_names (
  player uuid not null,
  board text collate "C" not null,
  -- The player's present name, as `private.search_form` gives it.
  name text collate "C" not null,
  constraint board_names_pkey PRIMARY KEY (player, board)
) with (autovacuum_vacuum_scale_factor=0.05);
alter table public.board_names enable row level security;
create index board_names_order on public.board_names (board, name);

-- On a large board a fifth of the players may share one low score, and a rank counted through them
-- all. So each score is also tallied by spans of ids, and only the last span's runs are counted.
create table public.board_ties (
  board text collate "C" not null,
  negated_score integer not null,
  -- As `private.span_of` gives it.
  span bigint not null,
  runs integer not null,
  constraint board_ties_pkey PRIMARY KEY (board, negated_score, span)
) with (fillfactor=70);
alter table public.board_ties enable row level security;

-- What became of each folded guest's coins. A balance is the sum of the player's days, less the
-- prices of their items, less `withheld` and `reclaimed` here.
create table public.folds (
  guest uuid not null,
  -- These two add up to the guest's balance.
  joined bigint not null,
  withheld bigint not null,
  -- The prices of the items that both had bought.
  refunded bigint not null,
  -- Repeated rewards that the guest had spent, which came out of the account's balance.
  reclaimed bigint not null,
  -- For quests and streaks that the two completed only together. It is in the account's days.
  earned bigint not null default 0,
  constraint folds_pkey PRIMARY KEY (guest),
  constraint folds_guest_fkey FOREIGN KEY (guest) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.folds enable row level security;

-- One row: the highest position that has left the feed. The cursor never falls below it.
create table public.change_floor (
  position bigint not null,
  constraint change_floor_pkey PRIMARY KEY ("position")
);
alter table public.change_floor enable row level security;

-- Auth's log holds email addresses, so deleting an account deletes its entries. A hosted project
-- may put a trigger on that log but no index, so this table is the index. It has no foreign keys,
-- which would make Auth wait for our locks.
create table public.auth_log_mentions (
  account uuid not null,
  entry uuid not null,
  constraint auth_log_mentions_pkey PRIMARY KEY (account, entry)
);
alter table public.auth_log_mentions enable row level security;

-- Ties a database to the data folder of `deno task start`, which writes the one row. A deployed
-- project leaves it empty.
create table public.pairing (
  -- Also in the folder. It stays the same in a copy of the database.
  id uuid not null,
  -- SHA-256 of the secret that signs the tokens of this database's guests.
  secret_digest text not null,
  constraint pairing_pkey PRIMARY KEY (id)
);
alter table public.pairing enable row level security;

-- What each UTC day pays. The API proposes it with the day's first run, and then it is fixed, so
-- that a release never changes a quest under somebody's progress. It is kept for 30 days.
create table public.day_terms (
  day date not null,
  -- This, `goals` and `rewards` have one element for each tier of quest.
  quests text[] not null,
  goals integer[] not null,
  rewards integer[] not null,
  -- For the first day of a streak, the second, and so on. Later days pay as the last.
  streak_rewards integer[] not null,
  play_coins_max integer not null,
  constraint day_terms_pkey PRIMARY KEY (day)
);
alter table public.day_terms enable row level security;

-- The weeks' boards whose prizes are given, so that none is judged twice if a pass stops halfway or
-- the clock goes back.
create table public.judged_boards (
  board text collate "C" not null,
  constraint judged_boards_pkey PRIMARY KEY (board)
);
alter table public.judged_boards enable row level security;

-- Each place won. What it gives to wear is in `player_items`, at a price of 0.
create table public.prizes (
  -- Its Monday.
  week date not null,
  mode public.game_mode not null,
  place integer not null,
  player uuid not null,
  item text not null,
  constraint prizes_pkey PRIMARY KEY (week, mode, place),
  constraint prizes_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.prizes enable row level security;
create index prizes_player on public.prizes (player, week);

-- A row is made when a run is stored high on a board, and the arena's upload fills it. It has the
-- run's figures, since a link that is being shared outlasts the run's place.
create table public.recordings (
  -- 80 random bits, so that one address leads to no other.
  id text collate "C" not null default "left"(encode(sha256(uuid_send(gen_random_uuid())), 'hex'::text), 20),
  -- The run's id in `board_runs`.
  run_id bigint not null,
  -- This and `run` are what the arena calls the run.
  boot uuid not null,
  run bigint not null,
  player uuid not null,
  mode public.game_mode not null,
  score integer not null,
  kills integer not null,
  duration_ms integer not null,
  ended_at timestamp with time zone not null,
  -- When the run's result was stored. Null if the run was counted from a checkpoint.
  finished_at timestamp with time zone,
  -- It is kept until then even if it is at the top of no board, so long as there is room.
  wanted_until timestamp with time zone not null default '-infinity'::timestamp with time zone,
  -- The length of `bytes`, or 0 until the upload.
  size integer not null default 0,
  -- The player of each number in the bytes, which hold no name or id.
  cast_players uuid[],
  -- Stored uncompressed, so that reading a range reads only the pages that hold it.
  bytes bytea,
  cast_swept_at timestamp with time zone not null default now(),
  -- A second id, as random as the first, which only moderators are told. It works only while the run
  -- is struck, when the public one does not.
  review_id text collate "C" not null default "left"(encode(sha256(uuid_send(gen_random_uuid())), 'hex'::text), 20),
  constraint recordings_pkey PRIMARY KEY (id),
  constraint recordings_boot_run_key UNIQUE (boot, run),
  constraint recordings_review_id_key UNIQUE (review_id),
  constraint recordings_run_id_key UNIQUE (run_id),
  constraint recordings_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.recordings enable row level security;
create index recordings_player on public.recordings (player);

-- The arena is the judge of a room. This is what it last said, and what it needs to open the room.
-- Only reports change a row, and they do so before they lock any player.
create table public.rooms (
  code text not null,
  -- It is tied to the home, so that it outlasts a restart.
  home uuid not null,
  mode public.game_mode not null,
  bots boolean not null,
  round_seconds integer,
  -- The boot that has it open. Null before anyone comes, and once it has closed or been lost.
  boot uuid,
  players integer not null default 0,
  locked boolean not null default false,
  closed boolean not null default false,
  -- When it was made, or when its arena last listed it, to within five minutes.
  heard_at timestamp with time zone not null default now(),
  constraint rooms_pkey PRIMARY KEY (code)
);
alter table public.rooms enable row level security;
create index rooms_of_home on public.rooms (home) where boot is not null;
create index rooms_age on public.rooms (heard_at);

-- A room's maker, and everyone who has had a ticket for it.
create table public.room_members (
  room text not null,
  player uuid not null,
  is_maker boolean not null default false,
  joined_at timestamp with time zone not null default now(),
  constraint room_members_pkey PRIMARY KEY (room, player),
  constraint room_members_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE,
  constraint room_members_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(code) ON DELETE CASCADE
);
alter table public.room_members enable row level security;
create index room_members_player on public.room_members (player);

-- What each character outside ASCII can be taken for, less its accents. A character that has no
-- row stands for itself. The table is here, and not in the API, so that it can be applied to the
-- names that are stored already, and so that a new worker does not have to load it.
create table public.lookalikes (
  letter text collate "C" not null,
  -- What its small form looks like, and what it looks like as written: Greek Η is n, and h.
  small text not null,
  written text not null,
  constraint lookalikes_pkey PRIMARY KEY (letter)
);
alter table public.lookalikes enable row level security;

-- The outlines of every chosen name.
create table public.name_outlines (
  outline text collate "C" not null,
  name_id bigint not null,
  constraint name_outlines_pkey PRIMARY KEY (outline, name_id),
  constraint name_outlines_name_id_fkey FOREIGN KEY (name_id) REFERENCES public.nicknames(id) ON DELETE CASCADE
);
alter table public.name_outlines enable row level security;
create index name_outlines_name on public.name_outlines (name_id);

-- Digests of the stems of every rejected name. They outlast its player, as its keys do, so that
-- deleting oneself is no way back to a near copy.
create table public.rejected_stems (
  digest bytea not null,
  name_id bigint,
  row_id bigint not null generated always as identity,
  constraint rejected_stems_pkey PRIMARY KEY (row_id),
  constraint rejected_stems_name_id_fkey FOREIGN KEY (name_id) REFERENCES public.nicknames(id) ON DELETE SET NULL
);
alter table public.rejected_stems enable row level security;
create index rejected_stems_digest on public.rejected_stems (digest);
create index rejected_stems_name on public.rejected_stems (name_id);

-- An open console, or a moderator's use of `GET /moderation/queue`, with the names leased to it.
-- A lease only steers who is shown what. It never stops a decision.
create table public.desks (
  account uuid not null,
  -- Made up by the console. Null is the desk of `GET /moderation/queue`.
  id uuid,
  -- An email address.
  moderator text not null,
  view text not null,
  script text,
  -- The ids of its names.
  hand bigint[] not null,
  -- The names that it was last told to drop. They stay in its hand until it calls again, because it
  -- may decide one before it hears.
  leaving bigint[] not null,
  -- It got less than its share, which makes others give up what they hold beyond theirs.
  is_short boolean not null,
  renewed_at timestamp with time zone not null,
  lease interval not null,
  -- Supabase's advisor asks every table for a primary key. What sets these rows apart can be null.
  row_id bigint not null generated always as identity,
  constraint desks_pkey PRIMARY KEY (row_id),
  constraint desks_account_id_key UNIQUE NULLS NOT DISTINCT (account, id)
);
alter table public.desks enable row level security;

-- The outcomes of each request that came with a key.
create table public.moderation_answers (
  account uuid not null,
  key uuid not null,
  request_digest bytea not null,
  outcomes private.row_outcome[] not null,
  at timestamp with time zone not null default now(),
  constraint moderation_answers_pkey PRIMARY KEY (account, key)
);
alter table public.moderation_answers enable row level security;
create index moderation_answers_age on public.moderation_answers (at);

-- Each strike that stands. A run is off the boards for as long as any of them covers it.
create table public.strikes (
  -- The log entry of the strike, or of the ban for cheating.
  entry bigint not null,
  -- A fold moves a ban's strike with the ban. Any other stays with the guest, whose runs it meant.
  player uuid not null,
  by_ban boolean not null,
  -- It also covers each run that is reported later, but began before this. Null if it is of one run.
  began_before timestamp with time zone,
  constraint strikes_pkey PRIMARY KEY (entry),
  constraint strikes_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.strikes enable row level security;
create index strikes_player on public.strikes (player);

-- The runs that each strike covers. Their rows of `board_runs` wait in `struck_runs`.
create table public.run_strikes (
  run_id bigint not null,
  entry bigint not null,
  constraint run_strikes_pkey PRIMARY KEY (run_id, entry),
  constraint run_strikes_entry_fkey FOREIGN KEY (entry) REFERENCES public.strikes(entry) ON DELETE CASCADE
);
alter table public.run_strikes enable row level security;
create index run_strikes_entry on public.run_strikes (entry);
create trigger hold_recording after insert on public.run_strikes
for each row execute function private.hold_struck_recording();

-- Only runs that the API found suspect have a row, and only while they are high on a board.
create table public.suspect_runs (
  -- The run's id in `board_runs`.
  run_id bigint not null,
  -- After a fold this is still the guest, whose row lasts as long as the account.
  player uuid not null,
  -- `Shares` in protocol/http/reports.ts: four percentages, which name no victim and no address.
  shares jsonb not null,
  -- The log entry of the moderator who found nothing wrong with it.
  cleared_by bigint,
  constraint suspect_runs_pkey PRIMARY KEY (run_id),
  constraint suspect_runs_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE
);
alter table public.suspect_runs enable row level security;
create index suspect_runs_player on public.suspect_runs (player);

-- Triggers on Auth's tables =======================================================================

create trigger coil_note_mentions after insert on auth.audit_log_entries
for each row execute function private.note_mentions();

create trigger coil_evict_at_new_password after update on auth.users
for each row execute function private.evict_at_new_password();

-- Sequences and views =============================================================================

-- A run has the same id wherever it is kept. Ids rise in the order in which runs are first seen.
create sequence public.run_ids as bigint;

-- Orders `player_changes`, the feed that tells arenas of new names, skins, bans and deletions. A
-- player has one row there, which moves to the end at each change.
create sequence public.change_positions as bigint;

create sequence public.ticket_issues as bigint;

-- Functions that the API calls ====================================================================

create or replace function public.create_guest(
  p_name text, p_skin integer, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_guest jsonb;
begin
  perform private.spend_allowance(
    'guests an hour from one address', private.address_group(p_address), p_address_limit, '1 hour'
  );
  insert into public.players (generated_name, nickname, skin, expires_at)
  values (p_name, p_name, p_skin, now() + interval '1 day')
  returning jsonb_build_object('player', id, 'nickname', nickname) into v_guest;
  return v_guest;
end $$;
grant execute on function public.create_guest to service_role;

create function public.check_nickname(
  p_player uuid, p_candidate jsonb, p_alternatives jsonb, p_address text,
  p_player_limit integer, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_id uuid := (private.find_player(p_player)).id;
  v_standing text := private.standing_of(p_candidate, v_id);
  v_answer jsonb := jsonb_build_object('result', v_standing, 'nickname', p_candidate->'nickname');
begin
  p_candidate := private.weigh_name(p_candidate, v_id);
  if p_candidate ? 'refusal' then
    return jsonb_build_object('result', 'refused', 'reason', p_candidate->'refusal');
  end if;
  perform private.spend_allowance(
    'name checks a minute for one player', v_id::text, p_player_limit, '1 minute'
  );
  perform private.spend_allowance(
    'name checks a minute from one address', private.address_group(p_address), p_address_limit,
    '1 minute'
  );
  if v_standing <> 'taken' then
    return v_answer || jsonb_build_object('status', private.status_of(p_candidate, v_id));
  end if;
  return v_answer || jsonb_build_object('suggestions', array(
    select alternative->>'nickname' from jsonb_array_elements(p_alternatives) as alternative
    where private.standing_of(alternative, v_id) = 'free'
      and not private.weigh_name(alternative, null) ?| '{refusal,doubt}' limit 3
  ));
end $$;
grant execute on function public.check_nickname to service_role;

-- Asking again for the chosen name changes nothing. Neither that nor a refusal counts as a rename.
create or replace function public.claim_nickname(
  p_player uuid, p_candidate jsonb, p_address text, p_player_limit integer, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.lock_player(p_player);
  v_name text := p_candidate->>'nickname';
  v_keys bytea[] := private.keys_of(p_candidate);
  v_weighed jsonb;
  v_status public.nickname_status;
  v_free boolean;
begin
  -- Of two lookalikes that are claimed at once, the second waits here and then sees the first.
  perform pg_advisory_xact_lock('public.name_outlines'::regclass::oid::integer, hash)
  from (select hashtext(unnest(private.outlines_of(v_name))) order by 1) as outlines (hash);
  v_weighed := private.weigh_name(p_candidate, v_player.id);
  v_status := private.status_of(v_weighed, v_player.id);
  if v_weighed ? 'refusal' then
    return jsonb_build_object('refusal', v_weighed->'refusal');
  end if;
  if v_name is distinct from v_player.chosen_name then
    perform private.refuse_if_banned(v_player);
    v_free := private.standing_of(p_candidate, v_player.id) <> 'taken';
    -- A rival's insert waits here for ours to commit. The order keeps the two from deadlocking.
    insert into public.nickname_keys
    select key, v_player.id from unnest(v_keys) as key where v_free order by key
    on conflict do nothing;
    -- A key that was in the way may have been freed since, so it is not enough to find no rival.
    if not v_keys <@ array(
      select key from public.nickname_keys where key = any (v_keys) and player = v_player.id
    ) then
      raise 'nickname_taken' using errcode = 'PT409',
        detail = 'That name, or one that looks like it, belongs to another player';
    end if;

    perform private.spend_allowance(
      'renames a day for one player', v_player.id::text, p_player_limit, '1 day'
    );
    perform private.spend_allowance(
      'renames an hour from one address', private.address_group(p_address), p_address_limit,
      '1 hour'
    );
    perform private.file_name(v_player.id, v_weighed, v_status);
    perform private.choose_name(v_player.id, v_name);
    update public.players set expires_at = null where id = v_player.id;
  end if;
  return jsonb_build_object('nickname', v_name, 'status', v_status);
end $$;
grant execute on function public.claim_nickname to service_role;

-- p_guest may be null, or a guest that has expired. p_name and p_skin are for a fresh player.
-- A guest that this account has folded in before gets the same answer again.
create or replace function public.attach_account(
  p_account uuid, p_guest uuid, p_name text, p_skin integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_account uuid := private.account_of(p_account);
  v_own public.players;
  v_guest public.players;
  v_fold public.folds;
  v_outcome text := 'unchanged';
begin
  -- An account that has no player yet has no row of ours to lock.
  perform pg_advisory_xact_lock(hashtextextended(v_account::text, 0));
  perform private.lock_leaver(p_guest, array[(private.find_player(v_account)).id]);
  v_own := private.find_player(private.require_account(p_account));
  select * into v_guest from public.players where id = p_guest;

  if v_guest.id is null and v_own.id is null then
    insert into public.players (generated_name, nickname, skin, account)
    values (p_name, p_name, p_skin, v_account);
    v_outcome := 'created';
  elsif v_guest.id is null or v_own.id in (v_guest.id, v_guest.folded_into) then
    null;
  elsif (private.find_player(p_guest)).id is null then
    raise 'guest_token_invalid' using errcode = 'PT403',
      detail = 'That guest belongs to another account';
  elsif v_own.id is null then
    update public.players set account = v_account, expires_at = null where id = p_guest;
    v_outcome := 'adopted';
  else
    perform private.fold_guest(v_guest, v_own);
  end if;

  select * into v_fold from public.folds where guest = p_guest;
  return jsonb_build_object(
    'outcome', case when found then 'folded' else v_outcome end,
    'nickname', (private.find_player(v_account)).nickname,
    'guestJoined', v_guest.id is not null,
    'coins', jsonb_build_object(
      'joined', coalesce(v_fold.joined, 0),
      'withheld', coalesce(v_fold.withheld, 0),
      'refunded', coalesce(v_fold.refunded, 0),
      'reclaimed', coalesce(v_fold.reclaimed, 0),
      'earned', coalesce(v_fold.earned, 0)
    )
  );
end $$;
grant execute on function public.attach_account to service_role;

create or replace function public.export_player(p_player uuid, p_limit integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
begin
  perform private.spend_allowance(
    'exports an hour for one player', v_player.id::text, p_limit, '1 hour'
  );
  return jsonb_build_object(
    'player', jsonb_build_object(
      'id', v_player.id,
      'nickname', v_player.nickname,
      'generatedName', v_player.generated_name,
      'skin', v_player.skin,
      'coins', v_player.coins,
      'createdAt', v_player.created_at
    ),
    'account', (
      select jsonb_build_object('id', id, 'email', email, 'createdAt', created_at)
      from auth.users where id = v_player.account
    ),
    'nicknames', array(
      select jsonb_build_object('nickname', name, 'status', status, 'chosenAt', created_at)
      from public.nicknames where player = v_player.id order by id
    ),
    'moderation', private.export_moderation(v_player),
    'progress', private.export_progress(v_player.id),
    'recordings', private.export_recordings(v_player.id)
  );
end $$;
grant execute on function public.export_player to service_role;

-- Everything else goes by cascade or by trigger. p_account is the account that the caller's token
-- names, if it is not a guest's.
create function public.delete_player(p_player uuid, p_account uuid default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_account uuid := private.account_of(p_player);
  v_id uuid;
begin
  -- After a lost reply, a client takes `token_invalid` to mean that the deletion went through.
  if v_account <> p_account and exists (select from auth.users where id = p_account) then
    raise 'token_expired' using errcode = 'PT401', detail = 'The session has ended; log in again';
  end if;
  -- Takes turns with `attach_account`.
  perform pg_advisory_xact_lock(hashtextextended(v_account::text, 0));
  v_id := (private.find_player(v_account)).id;
  perform private.lock_leaver(v_id, array(select id from public.players where folded_into = v_id));

  delete from auth.users where id = v_account;
  if found then
    with mentions as (
      delete from public.auth_log_mentions where account = v_account returning entry
    )
    delete from auth.audit_log_entries where id = any (array(select entry from mentions));
  else
    v_id := (private.require_player(p_player)).id;
    delete from public.players where id = v_id;
  end if;
  return jsonb_build_object('deleted', true);
end $$;
grant execute on function public.delete_player to service_role;

create function public.read_leaderboard(
  p_mode text, p_period text, p_day date, p_player uuid, p_limit integer, p_from integer,
  p_cursor text
) returns jsonb language plpgsql stable security definer set search_path = '' as $$
declare
  v_board text := private.board_name(p_mode, p_period, p_day);
begin
  if p_cursor is not null then
    p_from := 1 + private.rank_of(
      v_board, -split_part(p_cursor, '_', 1)::bigint, split_part(p_cursor, '_', 2)::bigint
    );
  end if;
  return private.board_page(v_board, p_from, p_limit, (private.find_player(p_player)).id);
end $$;
grant execute on function public.read_leaderboard to service_role;

create function public.read_standing(
  p_mode text, p_period text, p_day date, p_player uuid, p_around integer
) returns jsonb language plpgsql stable security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
  v_board text := private.board_name(p_mode, p_period, p_day);
  v_best public.board_runs := private.best_run(v_board, v_player.id);
  v_rank integer := private.rank_of(v_board, v_best.negated_score, v_best.id);
  v_from integer := greatest(v_rank - p_around, 1);
  v_size integer := private.board_size(v_board);
begin
  if v_rank not between 1 and v_size then
    return jsonb_build_object('rank', null, 'runs', '[]'::jsonb, 'next', null, 'total', v_size);
  end if;
  return private.board_page(v_board, v_from, v_rank + p_around - v_from + 1, v_player.id)
    || jsonb_build_object('rank', v_rank);
end $$;
grant execute on function public.read_standing to service_role;

-- Takes the first 20 names in order, so that an exact match is always among them. The text bounds
-- a range and is no pattern, so none of its characters is special.
create or replace function public.search_leaderboard(
  p_mode text, p_period text, p_day date, p_player uuid, p_nickname text
) returns jsonb language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_viewer public.players := private.find_player(p_player);
  v_board text := private.board_name(p_mode, p_period, p_day);
  v_size integer := private.board_size(v_board);
  v_first text := private.search_form(p_nickname);
  v_past text := v_first || chr(1114111);
begin
  return (
    with named as (
      select player from public.board_names
      where board = v_board and name >= v_first and name < v_past and v_first <> ''
      order by name limit 20
    ), ranked as materialized (
      select best, private.rank_of(v_board, best.negated_score, best.id) as rank
      from named, private.best_run(v_board, named.player) as best
    )
    select jsonb_build_object(
      'runs', coalesce(jsonb_agg(private.board_line(best, rank, v_viewer.id) order by rank), '[]')
    ) from ranked where rank <= v_size
  );
end $$;
grant execute on function public.search_leaderboard to service_role;

create function public.read_belongings(p_player uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'coins', p.coins,
    'skin', p.skin,
    'items', array(select item from public.player_items where player = p.id)
  ) from private.find_player(p_player) as p
$$;
grant execute on function public.read_belongings to service_role;

create function public.buy_item(p_player uuid, p_item text, p_price integer) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.lock_player(p_player);
begin
  insert into public.player_items (player, item, price) values (v_player.id, p_item, p_price)
  on conflict do nothing;
  if not found then
    raise 'item_owned' using errcode = 'PT409', detail = format('You already own %s', p_item);
  elsif v_player.coins < p_price then
    raise 'coins_short' using errcode = 'PT402',
      detail = format('%s costs %s coins, and you have %s', p_item, p_price, v_player.coins);
  end if;
  update public.players set coins = coins - p_price where id = v_player.id;
  return jsonb_build_object('item', p_item, 'coins', v_player.coins - p_price);
end $$;
grant execute on function public.buy_item to service_role;

-- Sets some bits of the skin. With a null item they need no owning: an empty slot, or colours.
create or replace function public.equip_item(
  p_player uuid, p_item text, p_slot_mask integer, p_item_bits integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.lock_player(p_player);
  v_skin integer := (v_player.skin & ~p_slot_mask) | p_item_bits;
begin
  if p_item is not null
    and not exists (select from public.player_items where player = v_player.id and item = p_item)
  then
    raise 'item_not_owned' using errcode = 'PT403', detail = format('You do not own %s', p_item);
  end if;
  perform private.spend_allowance(
    'changes of look a minute for one player', v_player.id::text, 120, '1 minute'
  );
  update public.players set skin = v_skin where id = v_player.id;
  return jsonb_build_object('skin', v_skin);
end $$;
grant execute on function public.equip_item to service_role;

create function public.read_ledger(p_player uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('coins', p.coins, 'entries', private.ledger_of(p.id))
  from private.require_player(p_player) as p
$$;
grant execute on function public.read_ledger to service_role;

create or replace function public.read_quests(p_player uuid, p_day date) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.day_of(p.id, p_day) from private.require_player(p_player) as p
$$;
grant execute on function public.read_quests to service_role;

create or replace function public.record_report(
  p_arena jsonb, p_batch jsonb, p_cursor bigint, p_changes_max integer,
  p_evictions_heard jsonb, p_evictions_max integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_arena public.arenas;
begin
  insert into public.arenas as a (
    home, boot, url, region, modes, protocol, players, seats_max, admitting, draining,
    sent_at_ms, spectators, spectators_max, rooms_max, private_players, first_cursor
  )
  select *, (
    select coalesce(sum((room->>'players')::integer), 0)
    from jsonb_array_elements(p_arena->'rooms') as room
  ), private.last_change() from jsonb_to_record(p_arena) as r (
    home uuid, boot uuid, url text, region text, modes public.game_mode[], protocol integer,
    players integer, "seatsMax" integer, admitting boolean, draining boolean,
    "sentAtMs" double precision, spectators integer, "spectatorsMax" integer, "roomsMax" integer
  )
  on conflict (home) do update set
    boot = excluded.boot,
    url = excluded.url,
    region = excluded.region,
    modes = excluded.modes,
    protocol = excluded.protocol,
    players = excluded.players,
    seats_max = excluded.seats_max,
    admitting = excluded.admitting,
    draining = excluded.draining,
    sent_at_ms = excluded.sent_at_ms,
    spectators = excluded.spectators,
    spectators_max = excluded.spectators_max,
    rooms_max = excluded.rooms_max,
    private_players = excluded.private_players,
    first_cursor = case when a.boot = excluded.boot
      then a.first_cursor else excluded.first_cursor end,
    reported_at = now(),
    settled_turn = case when a.boot = excluded.boot
      then private.settle_tickets(a, excluded.players) else 0 end
  -- A delayed report must not undo a later one, nor a clock set back lock its home out for long.
  where excluded.sent_at_ms >= a.sent_at_ms or not private.is_within(a.reported_at, '7 seconds')
  returning * into v_arena;

  if found and p_arena ? 'rooms' then
    perform private.note_rooms(v_arena, p_arena->'rooms');
  end if;
  if p_batch ? 'boot' then
    perform private.store_batch(p_batch);
  end if;
  -- This locks the rooms' members, which a deletion locks after their player. So it must come after
  -- the batch, which waits for players.
  perform private.expire_rooms(20) where private.is_clock_trusted();
  -- Seats pile up only where arenas report, and each report can take far more than its share.
  perform private.expire_seats(200) where private.is_clock_trusted();
  return jsonb_build_object(
    'evictions', private.evictions_for((p_arena->>'boot')::uuid, p_evictions_heard, p_evictions_max),
    'bars', private.recording_bars(),
    'pruneDue', exists (select from public.chores c where name = 'prune' and private.is_due(c)),
    'feed', private.changes_after(coalesce(
      p_cursor, (select first_cursor from public.arenas where home = (p_arena->>'home')::uuid)
    ), p_changes_max)
  );
end $$;
grant execute on function public.record_report to service_role;

-- Chooses an arena and notes the ticket. A refusal evicts nobody, and uses up no limit unless it is
-- for a wrong code.
create or replace function public.admit_player(
  p_player uuid, p_mode text, p_protocol integer, p_party text, p_distances jsonb, p_address text,
  p_player_limit integer, p_address_limit integer, p_seated boolean default false,
  p_watched uuid default null, p_room text default null, p_guesser jsonb default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- Read before the player, so that the ticket has every change up to here.
  v_cursor bigint := private.last_change();
  v_player public.players := private.require_player(p_player);
  v_mode public.game_mode := p_mode::public.game_mode;
  v_room public.rooms;
  v_seat public.seats;
  v_choice private.arena_choice;
  v_arena public.arenas;
  v_issue bigint;
begin
  perform private.refuse_if_banned(v_player);
  -- This locks the player's row of `rate_limits`, so one player's requests run one at a time.
  perform private.spend_allowance(
    'tickets a minute for one player', v_player.id::text, p_player_limit, '1 minute'
  );
  perform private.spend_allowance(
    'tickets a minute from one address', private.address_group(p_address), p_address_limit,
    '1 minute'
  );

  if p_room is not null then
    v_room := private.find_room(p_room, v_mode, v_player.id, p_guesser);
    if v_room.code is null then
      return jsonb_build_object('wrongCode', true);
    end if;
  end if;
  perform private.require_arena(v_mode, p_protocol, v_room.home);

  update public.players set expires_at = null where id = v_player.id and expires_at is not null;
  perform from public.players where id = v_player.id for key share;
  v_player := private.require_player(p_player);
  select * into v_seat from public.seats where player = v_player.id for update;
  -- The player has shown that they still have a seat in that arena, so it did not turn them away.
  if v_seat.on_trust and (p_seated or private.is_mid_run(v_seat, v_mode)) then
    v_seat.on_trust := false;
  end if;
  -- A guest that has joined this account may still sit somewhere under its own id.
  with gone as (
    delete from public.seats where player = any (array(
      select id from public.players where folded_into = v_player.id order by folded_at desc limit 10
    )) returning *
  )
  insert into public.evictions select boot, issue + 1, player from gone;

  -- Tickets are issued one at a time, so that each counts all before it. Every lock that could
  -- mean a wait is already held, and the commit does not wait for the disk: a ticket that a crash
  -- of the database forgets costs nothing.
  perform set_config('synchronous_commit', 'off', true);
  perform pg_advisory_xact_lock('public.seats'::regclass::oid::bigint);
  if p_room is null then
    v_choice := private.choose_arena(
      v_player.id, v_seat, v_mode, p_protocol, p_party, p_distances,
      case when not p_seated then p_watched end
    );
  else
    v_choice := (private.enter_room(v_room, v_player.id, v_seat, p_protocol), false);
  end if;
  v_arena := v_choice.chosen;
  if v_arena.boot is null then
    raise 'arenas_full' using errcode = 'PT503', hint = '2',
      detail = format('Every arena for %s is full', p_mode);
  end if;

  if v_seat.boot <> v_arena.boot and exists (select from public.arenas where boot = v_seat.boot) then
    insert into public.evictions values (v_seat.boot, v_seat.issue + 1, v_player.id);
  end if;
  insert into public.seats as s values (
    v_player.id, v_arena.boot, nextval('public.ticket_issues'),
    case when private.is_awaited(v_seat, v_arena)
      then v_seat.turn else private.last_turn(v_arena) + 1 end,
    p_party, v_choice.on_trust, now(), now(), p_room is not null
  )
  on conflict (player) do update set
    boot = excluded.boot,
    issue = excluded.issue,
    turn = excluded.turn,
    party = excluded.party,
    on_trust = excluded.on_trust,
    is_private = excluded.is_private,
    issued_at = now(),
    waiting_since = case when s.boot = excluded.boot and s.waiting_since > v_arena.reported_at
      then s.waiting_since else now() end
  returning issue into v_issue;
  return jsonb_build_object(
    'player', v_player.id,
    'boot', v_arena.boot,
    'issue', v_issue,
    'cursor', v_cursor,
    'url', v_arena.url,
    'room', private.terms_of_room(v_room),
    'nickname', v_player.nickname,
    'skin', v_player.skin,
    'newGuest', private.is_new_guest(v_player),
    'addressGroup', private.address_group(p_address),
    'runs', coalesce(
      (select runs from public.player_stats where player = v_player.id and mode = v_mode), 0
    )
  );
end $$;
grant execute on function public.admit_player to service_role;

create function public.read_profile(p_player uuid, p_day date default null) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
begin
  return private.runs_of(v_player.id) || private.sanctions_of(v_player) || jsonb_build_object(
    'nickname', v_player.nickname,
    'skin', v_player.skin,
    'coins', v_player.coins,
    'identity', private.identity_of(v_player),
    'today', private.day_of(v_player.id, p_day),
    'prizes', private.prizes_of(v_player.id, 20)
  );
end $$;
grant execute on function public.read_profile to service_role;

-- One bounded pass over everything that expires, if one is due. It is due again in a minute, or
-- at once when it left work behind.
create or replace function public.prune() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  c_rows_max constant integer := 10000;
  -- These steps hold players, who cannot buy or be paid until the pass ends.
  c_players_max constant integer := 1000;
  v_trusted boolean;
  v_behind boolean := false;
  v_judged boolean := false;
begin
  perform from public.chores c where name = 'prune' and private.is_due(c) for update skip locked;
  if not found then
    return jsonb_build_object('ran', false);
  end if;
  v_trusted := private.is_clock_trusted();

  -- An arena that last reported under a wrong clock stays live only if it reports again.
  update public.arenas set reported_at = now(), sent_at_ms = 0 where home in (
    select home from public.arenas where private.is_ahead(reported_at) for update skip locked
  );
  if v_trusted then
    delete from public.arenas where home in (
      select home from public.arenas where reported_at < now() - interval '1 hour'
      for update skip locked
    );
    -- A mark must outlast any outbox that could still deliver its boot's records.
    delete from public.report_marks where updated_at < now() - interval '1 year';
    perform private.expire_answers(c_rows_max);
    v_behind := c_rows_max = greatest(
      private.expire_deletions(c_rows_max), private.expire_name_keys(c_rows_max)
    );
    v_behind := c_players_max = greatest(
      private.expire_closed_runs(c_players_max),
      private.expire_guests(c_players_max),
      private.sum_old_days(c_players_max)
    ) or v_behind;
  end if;
  if private.close_silent_runs(c_players_max) = c_players_max then
    v_behind := true;
  elsif v_trusted then
    -- After a long stop, the wait for trust is also the arenas' time to deliver their outboxes.
    v_judged := private.award_prizes();
  end if;

  perform private.lock_tallies();
  v_behind := private.expire_rate_limits(c_rows_max) = c_rows_max or v_behind;
  v_behind := c_rows_max = (select max(private.trim_board(b, c_rows_max)) from public.boards b)
    or v_behind;
  if v_trusted then
    v_behind := private.drop_past_boards('day', c_rows_max) = c_rows_max or v_behind;
  end if;
  if v_judged then
    v_behind := private.drop_past_boards('week', c_rows_max) = c_rows_max or v_behind;
  end if;
  delete from public.board_tallies where runs = 0;
  perform private.trim_recordings();
  perform private.sweep_casts();
  perform private.trim_suspects();

  update public.chores c set
    due_at = now() + case when v_behind then interval '0' else '1 minute' end,
    clock_trusted_from = private.end_of_doubt(c)
  where name = 'prune';
  return jsonb_build_object('ran', true);
end $$;
grant execute on function public.prune to service_role;

create function public.check_moderator(p_account uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('email', private.require_moderator(p_account))
$$;
grant execute on function public.check_moderator to service_role;

-- Anyone can sign up with an address that is not theirs, so only a confirmed account gets the role.
create or replace function public.set_moderator(p_email text, p_moderator boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_user record;
begin
  select id, email into v_user from auth.users
  where email = lower(p_email) and (email_confirmed_at is not null or not p_moderator);
  if not found then
    raise 'account_unknown' using errcode = 'PT404', detail = 'No confirmed account has that address';
  end if;
  if p_moderator then
    insert into public.moderators values (v_user.id) on conflict do nothing;
  else
    delete from public.moderators where account = v_user.id;
  end if;
  if not found then
    return jsonb_build_object('changed', false);
  end if;
  insert into public.moderation_log (action, detail) values (
    case when p_moderator then 'role_add' else 'role_remove' end,
    jsonb_build_object('email', v_user.email)
  );
  return jsonb_build_object('changed', true);
end $$;
grant execute on function public.set_moderator to service_role;

create function public.read_log(p_account uuid, p_player uuid, p_cursor text, p_limit integer)
returns jsonb language plpgsql stable security definer set search_path = '' as $$
declare
  v_before bigint := coalesce(p_cursor::bigint, 9223372036854775807);
  v_page public.moderation_log[];
begin
  perform private.require_moderator(p_account);
  if p_player is null then
    v_page := array(
      select e from public.moderation_log e where id < v_before order by id desc limit p_limit + 1
    );
  else
    v_page := array(
      select e from private.entries_about(p_player) e
      where id < v_before order by id desc limit p_limit + 1
    );
  end if;
  return jsonb_build_object(
    'entries', array(select private.log_line(e) from unnest(v_page[:p_limit]) as e),
    'next', case when cardinality(v_page) > p_limit then (v_page[p_limit]).id::text end
  );
end $$;
grant execute on function public.read_log to service_role;

create function public.read_lists(p_account uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_moderator(p_account);
  return jsonb_build_object('entries', array(
    select jsonb_build_object(
      'id', id, 'list', list, 'term', term, 'match', match, 'note', note, 'addedBy', added_by,
      'addedAt', private.iso_time(added_at)
    ) from public.list_entries order by added_at desc, id desc
  ));
end $$;
grant execute on function public.read_lists to service_role;

-- p_seen is the highest entry id that the caller has been shown. If the term has an entry with a
-- higher id, another moderator has just listed it: that entry is kept, and returned as `conflict`.
-- Asking for what is listed already changes nothing, so a request can be sent again.
create or replace function public.add_list_entry(
  p_account uuid, p_list text, p_term text, p_match text, p_note text, p_seen bigint
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- Every check of a name reads them all.
  c_entries_max constant integer := 2000;
  v_moderator text := private.require_moderator(p_account);
  v_entry public.list_entries;
begin
  perform pg_advisory_xact_lock('public.list_entries'::regclass::oid::bigint);
  select * into v_entry from public.list_entries where term = p_term for update;
  if (v_entry.list, v_entry.match) = (p_list, p_match)
    and (p_note is null or p_note = v_entry.note) then
    return public.read_lists(p_account);
  elsif v_entry.id > p_seen then
    return public.read_lists(p_account) || jsonb_build_object('conflict', v_entry.id);
  end if;
  delete from public.list_entries where term = p_term;
  if (select count(*) from public.list_entries) >= c_entries_max then
    raise 'list_full' using errcode = 'PT409',
      detail = format('The lists hold at most %s entries', c_entries_max);
  end if;
  insert into public.list_entries (list, term, match, note, added_by)
  values (p_list, p_term, p_match, p_note, v_moderator)
  returning * into v_entry;
  perform private.log_list_change(v_moderator, 'list_add', v_entry);
  return public.read_lists(p_account);
end $$;
grant execute on function public.add_list_entry to service_role;

create function public.remove_list_entry(p_account uuid, p_id bigint) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_moderator text := private.require_moderator(p_account);
  v_entry public.list_entries;
begin
  delete from public.list_entries where id = p_id returning * into v_entry;
  if found then
    perform private.log_list_change(v_moderator, 'list_remove', v_entry);
  end if;
  return public.read_lists(p_account);
end $$;
grant execute on function public.remove_list_entry to service_role;

-- Which of p_names, each an `id` with its `readings`, a claim would be stopped at by the entry.
-- `spared` counts those that have the term but are excused. An entry of the allow list stops
-- nothing, so its names are those that have the term.
create function public.preview_list_entry(
  p_account uuid, p_list text, p_term text, p_match text, p_names jsonb
) returns jsonb language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  v_draft public.list_entries;
  v_caught bigint[];
  v_count integer;
begin
  perform private.require_moderator(p_account);
  select p_list, p_term, p_match into v_draft.list, v_draft.term, v_draft.match;
  select count(*), array_agg((dossier->>'id')::bigint) filter (where p_list = 'allow' or exists (
    select from private.objections_to(dossier, v_draft) where doubt = 'list' and matched = p_term
  )) into v_count, v_caught
  from jsonb_array_elements(p_names) as dossier
  where private.has_term(dossier->>'readings', p_term, p_match);
  return jsonb_build_object('spared', v_count - coalesce(cardinality(v_caught), 0), 'names', array(
    select private.name_in_brief(n) || jsonb_build_object(
      'version', private.row_version(n), 'approved', n.approved
    )
    from public.nicknames n where id = any (v_caught) order by id desc
  ));
end $$;
grant execute on function public.preview_list_entry to service_role;

-- A name that its player has just left can still be reported, so renaming is no escape.
create or replace function public.report_name(
  p_player uuid, p_nickname text, p_address text, p_player_limit integer, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_player public.players := private.require_player(p_player);
  v_name public.nicknames;
  v_plays boolean;
begin
  select * into v_name from public.nicknames where name = p_nickname and status = 'live';
  perform private.lock_with_accounts(array[v_player.id, v_name.player]);
  v_player := private.require_player(p_player);
  perform private.refuse_if_banned(v_player);
  perform private.spend_allowance(
    'name reports an hour for one player', v_player.id::text, p_player_limit, '1 hour'
  );
  perform private.spend_allowance(
    'name reports an hour from one address', private.address_group(p_address), p_address_limit,
    '1 hour'
  );
  if not exists (
    select from public.nicknames where id = v_name.id and status = 'live' and player <> v_player.id
  ) then
    return jsonb_build_object('outcome', 'ignored');
  end if;
  update public.players set expires_at = null where id = v_player.id and expires_at is not null;
  v_plays := private.has_played(v_player.id);
  insert into public.name_reports (name_id, reporter, plays, version)
  values (v_name.id, v_player.id, v_plays, nextval('public.moderation_log_id_seq'))
  on conflict do nothing;
  if found then
    return jsonb_build_object('outcome', 'reported');
  end if;
  update public.name_reports set plays = true, version = nextval('public.moderation_log_id_seq')
  where name_id = v_name.id and reporter = v_player.id and settled_by is null
    and v_plays and not plays;
  return jsonb_build_object('outcome', 'repeated');
end $$;
grant execute on function public.report_name to service_role;

-- Every lookup has an index, and a plan made while a table was small must not scan it when large.
create or replace function public.read_queue(
  p_account uuid, p_view text, p_search text, p_script text, p_cursor text, p_limit integer
) returns jsonb language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_after private.queue_place := private.read_cursor(p_cursor);
  v_first_match integer := v_after.tier / 10;
  v_leaders jsonb;
  v_leading private.queue_place[];
  v_wanted integer;
  v_part private.queue_place[];
  v_page private.queue_place[] := '{}'::private.queue_place[];
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  v_after.tier := v_after.tier % 10;
  for v_match in v_first_match..(case when p_search is null then 0 else 2 end) loop
    v_wanted := p_limit + 1 - cardinality(v_page);
    exit when v_wanted = 0;
    if p_view = any (private.causes() || 'queue'::text) then
      v_leading := coalesce(v_leading, private.leading_names(v_leaders));
      v_part := private.waiting_page(
        p_view, v_after, v_leading, p_search, v_match, p_script, null, v_wanted
      );
    elsif p_view = 'leaders' then
      v_part := private.leaders_page(v_leaders, v_after, p_search, v_match, p_script, v_wanted);
    else
      v_part := private.archive_page(p_view, v_after.id, p_search, v_match, p_script, v_wanted);
    end if;
    v_page := v_page || array(
      select (v_match * 10 + tier, weight, id)::private.queue_place from unnest(v_part)
    );
    v_after := private.read_cursor(null);
  end loop;
  return private.page_of_rows(v_page, p_limit, v_leaders);
end $$;
grant execute on function public.read_queue to service_role;

create or replace function public.read_moderator(p_account uuid) returns jsonb
language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_email text := private.require_moderator(p_account);
begin
  return jsonb_build_object(
    'email', v_email, 'waiting', private.count_waiting(private.leading_names(private.leaders()))
  );
end $$;
grant execute on function public.read_moderator to service_role;

-- A row is refused if, since its version, another moderator has decided anything about its player,
-- or the caller has decided on this name in another request.
create or replace function public.decide(p_account uuid, p_decision jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_moderator text := private.require_moderator(p_account);
  v_account uuid := private.account_of(p_account);
  v_outcomes private.row_outcome[] := private.recall_outcomes(v_account, p_decision);
  v_seen bigint[] := array(select jsonb_array_elements_text(p_decision->'seen')::bigint);
  v_row record;
begin
  if v_outcomes is not null then
    return private.results_of(v_outcomes);
  end if;
  perform private.lock_owners(array(
    select id from jsonb_to_recordset(p_decision->'rows') as r (id bigint)
  ));
  for v_row in
    select * from jsonb_to_recordset(p_decision->'rows') as r (id bigint, version bigint, run bigint)
  loop
    v_outcomes := array_append(v_outcomes, private.decide_row(
      v_moderator, p_decision, v_row.id, v_row.version, v_row.run,
      v_seen || array(select entry from unnest(v_outcomes) where outcome = 'done')
    ));
  end loop;
  perform private.keep_outcomes(v_account, p_decision, v_outcomes);
  -- A program that works through a page makes no other call by which to keep it.
  update public.desks d set renewed_at = now()
  where account = v_account and id is null and private.is_open(d)
    and hand && array(select id from unnest(v_outcomes));
  return private.results_of(v_outcomes);
end $$;
grant execute on function public.decide to service_role;

-- An entry is refused if it is undone already, or if a later decision on the same subject stands.
create or replace function public.undo_decisions(p_account uuid, p_request jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_moderator text := private.require_moderator(p_account);
  v_account uuid := private.account_of(p_account);
  v_outcomes private.row_outcome[] := private.recall_outcomes(v_account, p_request);
  v_ids bigint[] := array(select jsonb_array_elements_text(p_request->'entries')::bigint);
  v_index integer;
begin
  if v_outcomes is not null then
    return private.results_of(v_outcomes);
  end if;
  perform private.lock_owners(array(
    select name_id from public.moderation_log where id = any (v_ids)
  ));
  -- Latest first, so that a chain of decisions can be taken back at once.
  for v_index in select i from generate_subscripts(v_ids, 1) as i order by v_ids[i] desc loop
    v_outcomes[v_index] := private.undo_entry(v_moderator, p_request->>'note', v_ids[v_index]);
  end loop;
  perform private.keep_outcomes(v_account, p_request, v_outcomes);
  -- Whoever takes a decision back means to make another, so no colleague is dealt the name.
  update public.desks
  set hand = hand || array(select name_id from unnest(v_outcomes) where outcome = 'done')
  where account = v_account and id = (p_request->>'desk')::uuid;
  return private.results_of(v_outcomes);
end $$;
grant execute on function public.undo_decisions to service_role;

create or replace function public.find_outcome(
  p_player uuid, p_mode text, p_boot uuid, p_day date default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_id uuid := (private.require_player(p_player)).id;
  v_state text := private.state_of_boot(p_boot);
begin
  -- Pruning would count a dead arena's checkpoints too, but up to 90 s later.
  if v_state <> 'running' and p_boot is not null then
    v_id := (private.lock_player(p_player)).id;
    perform private.close_runs(array(
      select r from public.open_runs r where player = v_id and boot = p_boot and not counted
    ));
  end if;
  return jsonb_build_object('arena', v_state) || private.outcome_of(
    v_id, p_mode, p_day, private.ladder_of(private.board_name(p_mode, 'day', p_day))
  );
end $$;
grant execute on function public.find_outcome to service_role;

-- Says of each `{boot, run, score}` whether its recording is awaited. An arena asks only about runs
-- that are over, so one that a restart ended at its last checkpoint is counted now.
create function public.want_recordings(p_runs jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_open public.open_runs[] := array(
    select r from jsonb_to_recordset(p_runs) as asked (boot uuid, run bigint, score integer)
    join public.open_runs r using (boot, run, score) where not counted
  );
begin
  perform private.lock_with_accounts(array(select player from unnest(v_open)));
  perform private.close_runs(v_open);
  return jsonb_build_object('wanted', array(
    select exists (
      select from public.recordings r
      where (r.boot, r.run, r.score) = (asked.boot, asked.run, asked.score) and size = 0
        and not exists (select from public.struck_runs where id = run_id)
    ) from rows from (jsonb_to_recordset(p_runs) as (boot uuid, run bigint, score integer))
      with ordinality as asked order by ordinality
  ));
end $$;
grant execute on function public.want_recordings to service_role;

-- p_score is the one that the recording ends on, which after a crash may not be the stored one.
-- The ten minutes let a player share a run that has lost its place already.
create function public.store_recording(
  p_boot uuid, p_run bigint, p_score integer, p_cast jsonb, p_base64 text
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_bytes bytea := decode(p_base64, 'base64');
begin
  update public.recordings set
    bytes = v_bytes,
    size = length(v_bytes),
    cast_players = array(select jsonb_array_elements_text(p_cast)::uuid),
    wanted_until = greatest(wanted_until, now() + interval '10 minutes')
  where (boot, run, score) = (p_boot, p_run, p_score) and size = 0;
  -- Trimming here too holds the bound on storage between passes of pruning.
  if found then
    perform private.trim_recordings();
  end if;
  return jsonb_build_object('kept', exists (
    select from public.recordings
    where (boot, run, score) = (p_boot, p_run, p_score) and private.is_watchable(size, run_id)
  ));
end $$;
grant execute on function public.store_recording to service_role;

-- Up to p_count bytes from p_start, which counts from the end if it is negative.
create or replace function public.read_recording(
  p_id text, p_start integer, p_count integer, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  c_large_bytes constant integer := 256 * 1024;
  v_slice record;
begin
  perform private.count_read(p_address, p_address_limit);
  select size, start, substring(bytes from start + 1 for p_count) as bytes into v_slice
  from public.recordings,
    greatest(case when p_start < 0 then size + p_start else p_start end, 0) as start
  where id = private.recording_at(p_id);
  if not found then
    perform private.refuse_missing_recording();
  elsif length(v_slice.bytes) > c_large_bytes then
    perform private.spend_allowance(
      'large reads of recordings a minute from one address', private.address_group(p_address),
      greatest(p_address_limit / 10, 1), '1 minute'
    );
  end if;
  return jsonb_build_object(
    'size', v_slice.size, 'start', v_slice.start, 'base64', encode(v_slice.bytes, 'base64')
  );
end $$;
grant execute on function public.read_recording to service_role;

-- Describes a recording's run, and keeps the recording for 30 days from now.
create or replace function public.watch_recording(
  p_id text, p_with_cast boolean, p_address text, p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  c_wanted_until constant timestamptz := now() + interval '30 days';
  v_run jsonb;
begin
  perform private.count_read(p_address, p_address_limit);
  select jsonb_build_object(
    'mode', mode, 'nickname', nickname, 'skin', skin, 'score', score, 'kills', kills,
    'durationMs', duration_ms, 'endedAt', private.iso_time(ended_at), 'size', size,
    'cast', private.names_of(case when p_with_cast then cast_players end)
  ) into v_run from public.recordings r join public.players p on p.id = player
  where r.id = private.recording_at(p_id);
  if not found then
    perform private.refuse_missing_recording();
  end if;
  -- A crowd of watchers writes the row once an hour, and none of them waits for another.
  update public.recordings set wanted_until = c_wanted_until where id = (
    select id from public.recordings
    where id = p_id and wanted_until < c_wanted_until - interval '1 hour' for update skip locked
  );
  return v_run;
end $$;
grant execute on function public.watch_recording to service_role;

create function public.read_room(p_room text, p_player uuid, p_guesser jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  v_room public.rooms :=
    private.find_room(p_room, null, (private.find_player(p_player)).id, p_guesser);
begin
  if v_room.code is null then
    return jsonb_build_object('wrongCode', true);
  end if;
  return jsonb_build_object(
    'code', v_room.code,
    'mode', v_room.mode,
    'bots', v_room.bots,
    'roundSeconds', v_room.round_seconds,
    'players', v_room.players,
    'state', private.state_of_room(v_room)
  );
end $$;
grant execute on function public.read_room to service_role;

-- Makes a room on the emptiest arena nearby, under the first of p_codes that is free.
create function public.create_room(
  p_player uuid, p_codes jsonb, p_mode text, p_bots boolean, p_round_seconds integer,
  p_protocol integer, p_distances jsonb, p_address text, p_player_limit integer,
  p_address_limit integer
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  -- ROOM_PLAYERS_MAX in protocol/private_room.ts.
  c_players_max constant integer := 60;
  v_player public.players := private.require_player(p_player);
  v_mode public.game_mode := p_mode::public.game_mode;
  v_home uuid;
  v_code text;
begin
  perform private.refuse_if_banned(v_player);
  perform private.spend_allowance(
    'rooms an hour for one player', v_player.id::text, p_player_limit, '1 hour'
  );
  perform private.spend_allowance(
    'rooms an hour from one address', private.address_group(p_address), p_address_limit, '1 hour'
  );
  perform private.require_arena(v_mode, p_protocol, null);
  v_player := private.lock_player(p_player);

  -- A new room counts while its players are on their way. One that nobody uses then takes no place.
  with counted as (
    select *, seats_max - taken < c_players_max as cramped, (
      select count(*) from public.rooms where home = (arena).home
        and (boot is not null or not closed and heard_at > now() - interval '30 seconds')
    ) as rooms
    from private.weigh_arenas(v_mode, p_protocol, null, p_distances) where taken < seats_max
  )
  select (arena).home into v_home from counted where (rooms < (arena).rooms_max) is not false
  order by doubtful, cramped, private.is_far(km, min(km) over (partition by doubtful, cramped)),
    seats_max - taken - rooms desc, km, (arena).boot
  limit 1;
  if v_home is null then
    raise 'arenas_full' using errcode = 'PT503', hint = '2',
      detail = format('No arena for %s can take another room', p_mode);
  end if;

  insert into public.rooms (code, home, mode, bots, round_seconds)
  select drawn, v_home, v_mode, p_bots, p_round_seconds
  from jsonb_array_elements_text(p_codes) as drawn
  where not exists (select from public.rooms where code = drawn) limit 1
  returning code into strict v_code;
  insert into public.room_members (room, player, is_maker) values (v_code, v_player.id, true);
  return jsonb_build_object('code', v_code);
end $$;
grant execute on function public.create_room to service_role;

-- Chooses an arena for a spectator, who holds no seat. It prefers one with people to watch.
create function public.admit_spectator(
  p_mode text, p_protocol integer, p_distances jsonb, p_address text, p_address_limit integer,
  p_room text default null, p_player uuid default null, p_guesser jsonb default null
) returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  v_mode public.game_mode := p_mode::public.game_mode;
  v_room public.rooms;
  v_best record;
begin
  perform private.spend_allowance(
    'tickets to watch a minute from one address', private.address_group(p_address),
    p_address_limit, '1 minute'
  );
  if p_room is not null then
    v_room := private.find_room(p_room, v_mode, (private.find_player(p_player)).id, p_guesser);
    if v_room.code is null then
      return jsonb_build_object('wrongCode', true);
    end if;
  end if;
  perform private.require_arena(v_mode, p_protocol, v_room.home);

  with willing as (
    select a.boot, a.url, a.players - a.private_players as crowd, w.km, w.doubtful
    from private.weigh_arenas(v_mode, p_protocol, null, p_distances) w,
      lateral (select (w.arena).*) a
    where a.home = coalesce(v_room.home, a.home) and (a.spectators < a.spectators_max) is not false
      -- One that has seats and admits nobody is struggling.
      and (a.admitting or a.players >= a.seats_max)
  )
  select boot, url into v_best from willing
  order by doubtful, crowd <= 0, private.is_far(km, min(km) over (partition by doubtful, crowd <= 0)),
    crowd desc, km, boot
  limit 1;
  if not found then
    raise 'spectators_full' using errcode = 'PT503', hint = '5',
      detail = 'No arena can take another spectator';
  end if;
  return jsonb_build_object(
    'boot', v_best.boot, 'url', v_best.url, 'room', private.terms_of_room(v_room)
  );
end $$;
grant execute on function public.admit_spectator to service_role;

-- The first step of a preview: the names, newest first, that have the term's letters in them. The
-- API reads each by today's rules, which a stored dossier may be older than.
create function public.find_names_with(
  p_account uuid, p_term text, p_before bigint, p_limit integer
) returns jsonb language plpgsql stable security definer
set search_path = '' set plan_cache_mode = force_custom_plan as $$
begin
  perform private.require_moderator(p_account);
  return jsonb_build_object('names', array(
    select jsonb_build_object('id', id, 'nickname', name) from public.nicknames
    where id = any (array(
      select id from public.nicknames
      where strpos(letters, p_term) > 0 and (p_before is null or id < p_before)
      order by id desc limit p_limit
    )) order by id desc
  ));
end $$;
grant execute on function public.find_names_with to service_role;

-- A page of the names that nobody else holds, which are then leased to the caller. A first page
-- takes the place of what the caller held, and a later one adds to it.
create function public.deal_page(
  p_account uuid, p_view text, p_script text, p_cursor text, p_limit integer, p_terms jsonb
) returns jsonb language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  d public.desks := private.take_desk(p_account, null, p_view, p_script, p_terms);
  v_leaders jsonb := private.leaders();
  v_leading private.queue_place[] := private.leading_names(v_leaders);
  v_share integer := private.share_of(d, v_leading, p_limit);
  v_page private.queue_place[] := private.waiting_page(
    p_view, private.read_cursor(p_cursor), v_leading, null, 0, p_script, private.held_by_others(d),
    v_share + 1
  );
  v_hand bigint[] := array(select id from unnest(v_page[:v_share]));
begin
  if p_cursor is not null and not private.is_pressed(d) then
    v_hand := (v_hand || d.hand)[:(p_terms->>'rowsMax')::integer];
  end if;
  perform private.store_hand(d, v_hand, '{}', cardinality(v_hand) < v_share);
  return private.page_of_rows(v_page, v_share, v_leaders);
end $$;
grant execute on function public.deal_page to service_role;

create function public.sync_desk(p_account uuid, p_request jsonb, p_terms jsonb) returns jsonb
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_id uuid := (p_request->>'desk')::uuid;
  v_deal jsonb := p_request->'deal';
  v_leaders jsonb;
  v_leading private.queue_place[];
  v_news jsonb;
  d public.desks;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  v_leading := private.leading_names(v_leaders);
  select jsonb_build_object(
    'changed', private.name_rows(array_agg(n.id) filter (where n.id is not null), v_leaders),
    'gone', coalesce(array_agg(r.id) filter (where n.id is null), '{}'),
    'waiting', private.count_waiting(v_leading)
  ) into v_news
  from jsonb_to_recordset(p_request->'rows') as r (id bigint, version bigint, cause text),
    private.find_name(r.id) as n
  where n.id is null or private.row_version(n) <> r.version
    or private.cause_of(n, v_leaders) is distinct from r.cause;

  if v_deal is null then
    delete from public.desks where account = private.account_of(p_account) and id = v_id;
    return v_news || '{"released": [], "dealt": [], "heldByOthers": 0}';
  end if;
  d := private.take_desk(p_account, v_id, v_deal->>'view', v_deal->>'script', p_terms);
  -- Names may have been decided during the wait for the desk.
  v_leading := private.leading_names(v_leaders);
  return v_news || private.deal_hand(
    d, p_request->'rows', (v_deal->>'size')::integer, (p_terms->>'rowsMax')::integer, v_leaders,
    v_leading
  );
end $$;
grant execute on function public.sync_desk to service_role;

-- The suspects in the top 100 of a board, each with its best place. They are ordered by that place
-- over the square of the share, so third place wholly fed comes before first place half fed.
create function public.read_suspects(p_account uuid, p_limit integer) returns jsonb
language plpgsql stable security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_leaders jsonb;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  return (
    with suspects as materialized (
      select distinct on (top.id) top.*, period, shares
      from unnest(enum_range(null::public.game_mode)) as mode
      cross join unnest('{all,week,day}'::text[]) with ordinality as periods (period, brevity)
      cross join lateral (
        select *, row_number() over (order by negated_score, id) as rank from (
          select r as run, id, negated_score from public.board_runs r
          where board = private.board_name(mode::text, period, (now() at time zone 'UTC')::date)
          order by negated_score, id limit 100
        ) as first_places
      ) as top
      join public.suspect_runs on run_id = top.id and cleared_by is null
      order by top.id, rank, brevity
    )
    select jsonb_build_object('total', (select count(*) from suspects), 'suspects', array(
      select private.describe_suspect(run, shares, v_leaders) || jsonb_build_object(
        'place', jsonb_build_object('period', period, 'rank', rank),
        'recordingId', private.recording_news(s.id)->'recordingId'
      ) from (
        select *, rank / greatest((shares->>'any')::numeric, 1) ^ 2 as weight from suspects
        order by weight, id limit p_limit
      ) as s order by weight, s.id
    ))
  );
end $$;
grant execute on function public.read_suspects to service_role;

-- The suspects that are struck, the latest strike first.
create function public.read_struck_suspects(p_account uuid, p_limit integer) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  v_leaders jsonb;
begin
  perform private.require_moderator(p_account);
  v_leaders := private.leaders();
  return (
    with suspects as materialized (
      select distinct on (r.id) row(r.*)::public.board_runs as run, shares, entry
      from public.suspect_runs join public.run_strikes using (run_id)
      join public.struck_runs r on r.id = run_id order by r.id, entry desc
    )
    select jsonb_build_object('total', (select count(*) from suspects), 'suspects', array(
      select private.describe_suspect(s.run, shares, v_leaders) || jsonb_build_object(
        'place', null,
        'recordingId', (select review_id from public.recordings where run_id = (s.run).id and size > 0)
      ) from (select * from suspects order by entry desc, (run).id limit p_limit) as s
      order by entry desc, (run).id
    ))
  );
end $$;
grant execute on function public.read_struck_suspects to service_role;

-- Gives the outcome of each `{sequence, player, mode, score}`, by its sequence. A player who has
-- been deleted or folded into an account since the run began has none.
create or replace function public.find_outcomes(p_runs jsonb, p_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  return (
    with asked as (
      select * from jsonb_to_recordset(p_runs)
        as run (sequence bigint, player uuid, mode text, score integer)
      where (select folded_into is null from public.players where id = run.player)
    ), ladders as materialized (
      select mode, private.ladder_of(private.board_name(mode, 'day', p_day)) as ladder
      from asked group by mode
    )
    select coalesce(
      jsonb_object_agg(sequence, private.outcome_of(player, mode, p_day, ladder, score)), '{}'
    ) from asked join ladders using (mode)
  );
end $$;
grant execute on function public.find_outcomes to service_role;

-- Their helpers ===================================================================================

-- Counts one use, or refuses it, which rolls the count back. A null subject is unknown, and is not
-- limited.
create or replace function private.spend_allowance(
  p_action text, p_subject text, p_limit integer, p_window interval
) returns void language plpgsql set search_path = '' as $$
declare
  v_row public.rate_limits := (p_action, p_subject, 0, now(), null::timestamptz);
begin
  if p_subject is null then
    return;
  end if;
  insert into public.rate_limits as r select * from private.add_use(v_row, p_limit, p_window)
  on conflict (action, subject) do update set (used, resets_at, blocked_until) = (
    select used, resets_at, blocked_until from private.add_use(r, p_limit, p_window)
  )
  returning * into v_row;
  if v_row.used > p_limit then
    raise 'rate_limited' using
      errcode = 'PT429',
      detail = format('The limit of %s %s is reached', p_limit, p_action),
      hint = greatest(ceil(extract(epoch from v_row.blocked_until - clock_timestamp())), 1)::text;
  end if;
end $$;

-- One IPv6 subscriber holds a whole /64, so that is what counts as an address.
create function private.address_group(p_address text) returns text
language sql immutable set search_path = '' as $$
  select case
    when a << '::ffff:0:0/96' then host('0.0.0.0'::inet + (a - '::ffff:0:0'::inet))
    when family(a) = 6 then network(set_masklen(a, 64))::text
    else host(a)
  end
  from (select p_address::inet as a) as parsed
$$;

-- The player behind the id of a guest, a session or an account. A null row if there is none.
create or replace function private.find_player(p_player uuid) returns public.players
language plpgsql stable set search_path = '' as $$
declare
  v_account uuid := private.account_of(p_player);
  v_player public.players;
begin
  select * into v_player from public.players
  where account = v_account or (id = p_player and account is null and folded_into is null);
  return v_player;
end $$;

create or replace function private.require_player(p_player uuid) returns public.players
language plpgsql stable set search_path = '' as $$
declare
  v_player public.players := private.find_player(p_player);
begin
  if v_player.id is not null then
    return v_player;
  elsif exists (select from public.players where id = p_player) then
    raise 'token_invalid' using errcode = 'PT401',
      detail = 'The guest token was revoked when its player joined an account';
  end if;
  perform private.require_account(p_player);
  raise 'account_unattached' using errcode = 'PT409',
    detail = 'The account has no player yet; call POST /me/account';
end $$;

-- Locks the caller's row, and resolves the caller again in case a fold or a deletion came first.
create function private.lock_player(p_player uuid) returns public.players
language plpgsql set search_path = '' as $$
declare
  v_id uuid := (private.require_player(p_player)).id;
begin
  perform from public.players where id = v_id for no key update;
  return private.require_player(p_player);
end $$;

create function private.iso_time(p_time timestamptz) returns text
language sql stable set search_path = '' as $$
  select to_char(p_time at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
$$;

create or replace function private.identity_of(p public.players) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'account', p.account is not null,
    'named', p.chosen_name is not null,
    'heldName', (
      select name from public.nicknames
      where player = p.id and name = p.chosen_name and status = 'held'
    ),
    'nextRenameAt', (
      select private.iso_time(blocked_until) from public.rate_limits
      where action = 'renames a day for one player' and subject = p.id::text
        and blocked_until > now() and not private.is_ahead(resets_at - interval '24 hours')
    )
  )
$$;

create function private.refuse_rewrite() returns trigger
language plpgsql set search_path = '' as $$
begin
  raise 'Cannot % %: it is append-only', lower(tg_op), tg_table_name;
end $$;

-- A candidate is a dossier, as `api/moderation/dossier.ts` makes it. Gives the digests of its keys.
create function private.keys_of(p_candidate jsonb) returns bytea[]
language sql immutable set search_path = '' as $$
  select array_agg(sha256(convert_to(key, 'UTF8')))
  from jsonb_array_elements_text(p_candidate->'keys') as key
$$;

-- 'taken' if any key is another's or a deleted player's, 'yours' if any is p_id's, or else 'free'.
-- A name that looks like a generated one is taken too, except for a player who was given that one.
create or replace function private.standing_of(p_candidate jsonb, p_id uuid) returns text
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_keys bytea[] := private.keys_of(p_candidate);
  v_outlines text[] := array(
    select private.generated_outline(unnest(private.outlines_of(p_candidate->>'nickname')))
  );
begin
  return coalesce(
    (select case bool_and((player = p_id) is true) when true then 'yours' when false then 'taken' end
      from public.nickname_keys where key = any (v_keys)),
    (select case when not bool_or((p_id in (id, folded_into)) is true) then 'taken' end
      from public.players
      where private.generated_outline(generated_name) collate "C" = any (v_outlines)),
    'free'
  );
end $$;

-- Takes a weighed candidate. A name that is held stays so until a moderator decides.
create function private.status_of(p_candidate jsonb, p_id uuid) returns public.nickname_status
language sql stable set search_path = '' as $$
  select coalesce(
    (select status from public.nicknames
      where player = p_id and name = p_candidate->>'nickname' and status = 'held'),
    case when p_candidate ? 'doubt' then 'held' else 'live' end::public.nickname_status
  )
$$;

-- Makes one of the player's names, or none, the chosen one, and shows it if it is live.
create function private.choose_name(p_id uuid, p_name text) returns void
language sql set search_path = '' as $$
  update public.players set
    chosen_name = p_name,
    nickname = coalesce(
      (select name from public.nicknames where player = p_id and name = p_name and status = 'live'),
      generated_name
    )
  where id = p_id
$$;

-- Moves all that a guest has to an account's player. The account's name wins, if it has chosen one.
create function private.fold_guest(p_guest public.players, p_into public.players) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.fold_progress(p_guest.id, p_into.id);
  update public.nickname_keys set player = p_into.id where player = p_guest.id;
  update public.nicknames set player = p_into.id where player = p_guest.id;
  if p_into.chosen_name is null then
    perform private.choose_name(p_into.id, p_guest.chosen_name);
  end if;
  perform private.choose_name(p_guest.id, null);
  update public.players set folded_into = p_into.id, folded_at = now() where id = p_guest.id;
end $$;

-- An index and `board_names` hold what this returns, so whoever changes it must rebuild both.
create or replace function private.search_form(p_name text) returns text
language plpgsql immutable set search_path = '' as $$
declare
  -- The accents of Latin, Greek and Cyrillic, except those that make the letters й, ў and ї, and
  -- the optional vowels of Hebrew and Arabic. The marks of other scripts are part of the spelling.
  c_accents constant text := '(?<![иу])\u0306|(?<!і)\u0308|[\u0300-\u0305\u0307\u0309-\u036f]'
    '|[\u0591-\u05c7\u064b-\u065f\u0670]';
  v_form text;
begin
  -- Most names are ASCII, and need none of the slow steps.
  if octet_length(p_name) = char_length(p_name) then
    return lower(p_name collate "C");
  end if;
  v_form := regexp_replace(private.fold_case(normalize(p_name, nfkd)), c_accents, '', 'g');
  -- Unicode does not take these apart.
  v_form := translate(v_form, 'øłđðħŧ’・', 'olddht''·');
  -- A joiner only shapes a name, which is found with it or without.
  v_form := translate(v_form, E'\u200c\u200d', '');
  v_form := replace(replace(replace(v_form, 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe');
  -- Otherwise и would be the start of й.
  return normalize(v_form, nfc);
end $$;

-- `all/grow`, `day/2027-01-01/grow` or `week/2026-12-28/grow`. A period's names sort by date.
create function private.board_name(p_mode text, p_period text, p_day date) returns text
language sql stable set search_path = '' as $$
  select case p_period
    when 'all' then 'all/'
    else p_period || to_char(date_trunc(p_period, p_day::timestamp), '/YYYY-MM-DD/')
  end || p_mode
$$;

-- Takes the lock on the boards until the commit. Batches update the same tallies in different
-- orders, and would deadlock without it. Lock the players whose runs will be written first.
create function private.lock_tallies() returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock('public.board_tallies'::regclass::oid::bigint)
$$;

create or replace function private.tally_runs() returns trigger
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_changes public.board_ties[] := '{}'::public.board_ties[];
  v_emptied tid[];
begin
  if tg_op <> 'DELETE' then
    v_changes := array(
      select (board, negated_score, private.span_of(id), 1)::public.board_ties from added
    );
  end if;
  if tg_op <> 'INSERT' then
    v_changes := v_changes || array(
      select (board, negated_score, private.span_of(id), -1)::public.board_ties from removed
    );
  end if;
  if cardinality(v_changes) > 0 then
    perform private.lock_tallies();
    insert into public.board_tallies as t
    select board, negated_score, sum(runs) from unnest(v_changes) group by board, negated_score
    on conflict (board, negated_score) do update set runs = t.runs + excluded.runs;

    with changed as (
      insert into public.board_ties as t
      select board, negated_score, span, sum(runs) from unnest(v_changes) group by 1, 2, 3
      on conflict (board, negated_score, span) do update set runs = t.runs + excluded.runs
      returning ctid, runs
    )
    select array(select ctid from changed where runs = 0) into v_emptied;
    delete from public.board_ties where ctid = any (v_emptied);
  end if;
  return null;
end $$;

-- Puts runs on their boards, each unless its slot holds a better one. No two may share a slot.
-- A struck run's rows are set aside, and its player's next best is offered in its place.
create or replace function private.post_runs(p_runs public.board_runs[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_struck bigint[] := array(
    select run_id from public.run_strikes where run_id = any (array(select id from unnest(p_runs)))
  );
begin
  insert into public.board_runs as held
    (board, slot, id, player, score, kills, duration_ms, ended_at)
  select board, slot, id, player, score, kills, duration_ms, ended_at from unnest(p_runs)
  where id <> all (v_struck)
  on conflict (player, board, slot) do update set
    id = excluded.id,
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at
  where (excluded.negated_score, excluded.id) <= (held.negated_score, held.id);
  if v_struck = '{}' then
    return;
  end if;

  insert into public.struck_runs select * from unnest(p_runs) where id = any (v_struck)
  on conflict (id, board) do update set
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at,
    negated_score = excluded.negated_score;
  perform private.refill_boards(player)
  from (select distinct player from unnest(p_runs) where id = any (v_struck)) as owners;
end $$;

-- Runs that have been pushed off an all-time board may still await pruning, and do not count.
create function private.board_size(p_board text) returns integer
language plpgsql stable set search_path = '' as $$
begin
  return least(
    (select coalesce(sum(runs), 0) from public.board_tallies where board = p_board),
    (select places from public.boards where private.board_name(mode::text, 'all', null) = p_board)
  );
end $$;

-- How many runs rank at or above this one, whether or not it is on the board.
create or replace function private.rank_of(p_board text, p_negated_score bigint, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return private.rank_among_ties(p_board, p_negated_score, p_id) + (
    select coalesce(sum(runs), 0) from public.board_tallies
    where board = p_board and negated_score < p_negated_score
  );
end $$;

-- Up to p_count runs in order, from a rank on.
create or replace function private.runs_from(p_board text, p_rank integer, p_count integer)
returns setof public.board_runs language plpgsql stable set search_path = '' as $$
declare
  v_score record;
  v_span record;
  v_id bigint;
begin
  select negated_score, through - runs as above into v_score from (
    select negated_score, runs, sum(runs) over (order by negated_score) as through
    from public.board_tallies where board = p_board order by negated_score
  ) as scores where through >= p_rank limit 1;
  select span, through - runs as above into v_span from (
    select span, runs, v_score.above + sum(runs) over (order by span) as through
    from public.board_ties where board = p_board and negated_score = v_score.negated_score
    order by span
  ) as spans where through >= p_rank limit 1;
  select id into v_id from public.board_runs
  where board = p_board and negated_score = v_score.negated_score and id >= v_span.span
  order by id offset p_rank - 1 - v_span.above limit 1;

  return query select * from public.board_runs
  where board = p_board and (negated_score, id) >= (v_score.negated_score, v_id)
  order by negated_score, id limit greatest(p_count, 0);
end $$;

-- A null row if the player is not on the board.
create or replace function private.best_run(p_board text, p_player uuid) returns public.board_runs
language plpgsql stable set search_path = '' as $$
begin
  return coalesce(
    (select r from public.board_runs r where player = p_player and board = p_board and slot = 0),
    (
      -- Written as a range, this cannot be planned as a walk down the whole board.
      select r from public.board_runs r
      where (player, board) >= (p_player, p_board) and (player, board) <= (p_player, p_board)
        and slot <> 0
      order by player, board, negated_score, id limit 1
    )
  );
end $$;

create or replace function private.board_line(p_run public.board_runs, p_rank bigint, p_viewer uuid)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'rank', p_rank,
    'nickname', nickname,
    'skin', skin,
    'score', p_run.score,
    'kills', p_run.kills,
    'durationMs', p_run.duration_ms,
    'endedAt', private.iso_time(p_run.ended_at),
    'mine', id is not distinct from p_viewer,
    'recordingId', (select id from public.recordings where run_id = p_run.id and size > 0)
  ) from public.players where id = p_run.player
$$;

-- A cursor is the last run of the page before, as SCORE_ID.
create function private.board_page(p_board text, p_from integer, p_limit integer, p_viewer uuid)
returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_size integer := private.board_size(p_board);
  v_runs public.board_runs[] := array(
    select r from private.runs_from(p_board, p_from, least(p_limit, v_size - p_from + 1)) as r
  );
  v_last public.board_runs := v_runs[p_limit];
begin
  return jsonb_build_object(
    'runs', to_jsonb(array(
      select private.board_line(v_runs[line], p_from + line - 1, p_viewer)
      from generate_subscripts(v_runs, 1) as line
    )),
    'next', case when p_from <= v_size - p_limit then v_last.score || '_' || v_last.id end,
    'total', v_size
  );
end $$;

-- Adds each row to the stored one of its player and day. No two may share both.
create or replace function private.add_days(p_days public.player_days[]) returns void
language sql set search_path = '' as $$
  insert into public.player_days as d select * from unnest(p_days)
  on conflict (player, day) do update set
    play_coins = d.play_coins + excluded.play_coins,
    quest_coins = d.quest_coins + excluded.quest_coins,
    streak_coins = d.streak_coins + excluded.streak_coins,
    streak = greatest(d.streak, excluded.streak),
    quest_progress = array[
      d.quest_progress[1] + excluded.quest_progress[1],
      d.quest_progress[2] + excluded.quest_progress[2],
      d.quest_progress[3] + excluded.quest_progress[3]
    ],
    quests_claimed = array[
      d.quests_claimed[1] or excluded.quests_claimed[1],
      d.quests_claimed[2] or excluded.quests_claimed[2],
      d.quests_claimed[3] or excluded.quests_claimed[3]
    ]
$$;

create or replace function private.ledger_of(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  with earned (source, day, coins) as (
    select source, day, coins from public.player_days,
      lateral (values ('play', play_coins), ('quests', quest_coins), ('streak', streak_coins))
        as sources (source, coins)
    where player = p_player
    union all
    select 'withheld', case when day < private.oldest_day()
      then '-infinity' else day end, -(withheld + reclaimed)
    from public.players p join public.folds on guest = p.id,
      cast(folded_at at time zone 'UTC' as date) as day
    where folded_into = p_player
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'kind', kind, 'day', nullif(day, '-infinity'), 'item', item, 'amount', amount
  ) order by day desc, bought_at desc nulls last, kind desc), '[]')
  from (
    select 'purchase' as kind, (bought_at at time zone 'UTC')::date as day, item, bought_at,
      -price as amount
    from public.player_items where player = p_player and price > 0
    union all
    select case when isfinite(day) then source else 'earlier' end, day, null, null, sum(coins)
    from earned where coins <> 0 group by 1, 2
  ) as entries
$$;

-- Adds each row to the stored one of its player and mode. No two may share both.
create function private.add_stats(p_stats public.player_stats[]) returns void
language sql set search_path = '' as $$
  insert into public.player_stats as s select * from unnest(p_stats)
  on conflict (player, mode) do update set
    runs = s.runs + excluded.runs,
    kills = s.kills + excluded.kills,
    played_ms = s.played_ms + excluded.played_ms,
    best_score = greatest(s.best_score, excluded.best_score)
$$;

create function private.trim_recent_runs(p_players uuid[]) returns void
language sql set search_path = '' as $$
  delete from public.recent_runs where ctid = any (array(
    select surplus.ctid from unnest(p_players) as p (id), lateral (
      select r.ctid from public.recent_runs r where r.player = p.id order by r.id desc offset 20
    ) as surplus
  ))
$$;

-- Adds runs to their players' totals, coins, quests and boards. p_before has the earlier records
-- that these replace, which are subtracted. The caller must have locked the players.
create or replace function private.count_runs(
  p_runs public.open_runs[], p_before public.open_runs[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_replaced public.recent_runs[];
begin
  perform private.add_stats(array(
    select (
      player, mode, sum(sign), sum(sign * kills), sum(sign * duration_ms), max(score)
    )::public.player_stats from (
      select 1::bigint as sign, * from unnest(p_runs) union all select -1, * from unnest(p_before)
    ) as signed group by player, mode
  ));

  with gone as (
    delete from public.recent_runs r using unnest(p_before) as b
    where r.player = b.player and r.id = b.id returning r
  )
  select array(select r from gone) into v_replaced;
  with receipts as materialized (
    select run as id, sum(coins) filter (where kind = 'play') as play,
      coalesce(sum(coins) filter (where kind = 'streak'), 0) as streak,
      jsonb_agg(jsonb_build_object('day', day, 'id', quest, 'reward', coins) order by day, coins)
        filter (where kind = 'quest') as quests
    from private.pay_runs(p_runs, p_before) group by run
  )
  insert into public.recent_runs
  select id, r.player, r.mode, r.score, r.kills, r.duration_ms, r.ended_at,
    paid.play + coalesce(earlier.play_coins, 0), paid.streak + coalesce(earlier.streak_coins, 0),
    coalesce(earlier.quests_paid || paid.quests, earlier.quests_paid, paid.quests)
  from unnest(p_runs) as r join receipts paid using (id)
  left join unnest(v_replaced) as earlier using (id);
  perform private.trim_recent_runs(array(select distinct player from unnest(p_runs)));

  -- A mode's first run makes its row. Looking first avoids a wait for pruning, which updates them.
  insert into public.boards (mode)
  select mode from unnest(p_runs) except select mode from public.boards order by 1
  on conflict do nothing;

  -- The boards come last, since they take the lock that all batches share.
  perform private.post_runs(array(
    with targets as materialized (
      select mode, day, period, private.board_name(mode::text, period, day) as board,
        case period when 'all' then score_to_beat else -1 end as score_to_beat
      from (select distinct mode, day from unnest(p_runs)) as played
      join public.boards using (mode), unnest('{all,day,week}'::text[]) as period
    ), offers as (
      select board, case period when 'all' then id else 0 end as slot, r.*
      from unnest(p_runs) as r join targets using (mode, day) where score > score_to_beat
    )
    select distinct on (player, board, slot)
      (board, slot, id, player, score, kills, duration_ms, ended_at, -score)::public.board_runs
    from offers o
    -- Most runs do not beat the stored one, and a read costs far less than a refused write.
    where not exists (
      select from public.board_runs held
      where (held.player, held.board, held.slot) = (o.player, o.board, o.slot)
        and held.score > o.score offset 0
    )
    order by player, board, slot, score desc, id
  ));
  perform private.await_recordings(p_runs);
end $$;

-- Locks players and the accounts that they were folded into, in order of id so that nothing
-- deadlocks. If a fold ends during the wait, its account is out of order: let go and try again.
create or replace function private.lock_with_accounts(p_players uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  -- A null, for a player who is gone, would make the test below neither true nor false.
  v_wanted uuid[] := array_remove(p_players, null);
begin
  loop
    v_wanted := v_wanted || array(
      select folded_into from public.players where id = any (v_wanted) and folded_into is not null
    );
    begin
      if (
        select bool_or(folded_into <> all (v_wanted)) filter (where folded_into is not null) from (
          select folded_into from public.players where id = any (v_wanted)
          order by id for no key update
        ) as held
      ) then
        raise serialization_failure;
      end if;
      return;
    exception when serialization_failure then
      continue;
    end;
  end loop;
end $$;

-- Stores each record of a batch that is not settled yet, and settles the batch's whole range.
create or replace function private.store_batch(p_batch jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_boot uuid := (p_batch->>'boot')::uuid;
  v_last bigint := (p_batch->>'last')::bigint;
  v_settled int8multirange;
  v_reported public.open_runs[];
  v_runs public.open_runs[];
  v_before public.open_runs[];
  v_in_order boolean;
begin
  -- Every lookup has an index, and a plan made while a table was small must not scan it when large.
  set local enable_seqscan = off;
  set local jit = off;

  -- The row lock makes a second copy of this batch wait, and then find it settled.
  insert into public.report_marks (boot) values (v_boot)
  on conflict (boot) do update set updated_at = now()
  returning settled into v_settled;
  if not p_batch ? 'terms' then
    p_batch := private.name_quests(p_batch);
  end if;
  -- A day that is summed up gets no terms again, or it would pay its quests a second time.
  insert into public.day_terms
  select * from jsonb_populate_recordset(null::public.day_terms, p_batch->'terms')
  where day >= private.oldest_day() order by day on conflict do nothing;
  v_reported := array(
    select distinct on (r.run) (
      v_boot, r.run, r.sequence, r.final, null, null, null, r.player, r.mode, r.score, r.kills,
      r.duration_ms, r.ended_at, r.day, r.coins, array[
        coalesce((r.gains->>t.quests[1])::integer, 0),
        coalesce((r.gains->>t.quests[2])::integer, 0),
        coalesce((r.gains->>t.quests[3])::integer, 0)
      ], r.first_day, case when began.day is not null then array[
        coalesce((r.gains->>began.quests[1])::integer, 0),
        coalesce((r.gains->>began.quests[2])::integer, 0),
        coalesce((r.gains->>began.quests[3])::integer, 0)
      ] end
    )::public.open_runs
    from jsonb_to_recordset(p_batch->'runs') as r (
      run bigint, sequence bigint, final boolean, player uuid, mode public.game_mode, score integer,
      kills integer, duration_ms integer, ended_at timestamptz, day date, first_day date,
      coins integer, gains jsonb
    ) left join public.day_terms t using (day)
    left join public.day_terms began on began.day = r.first_day
    where not v_settled @> r.sequence order by r.run, r.sequence desc
  );
  update public.report_marks
  set settled = settled + int8multirange(int8range((p_batch->>'first')::bigint, v_last, '[]'))
  where boot = v_boot returning settled @> int8range(1, v_last, '[]') into v_in_order;

  perform private.lock_with_accounts(array(select player from unnest(v_reported)));

  -- A folded guest's records go to its account, and a deleted player's drop out.
  select array_agg(latest), array_agg(known) filter (where (known).counted) into v_runs, v_before
  from (
    select known, (
      v_boot, r.run, r.sequence, r.final, r.final or known.counted is true, now(),
      coalesce(known.id, nextval('public.run_ids')), coalesce(p.folded_into, p.id), r.mode,
      r.score, r.kills, r.duration_ms, r.ended_at, r.day, greatest(r.coins, known.coins),
      r.quest_gains, r.first_day, r.first_day_gains
    )::public.open_runs as latest
    from unnest(v_reported) as r
    cross join lateral (
      select id, folded_into from public.players where id = r.player offset 0
    ) as p
    left join public.open_runs known on known.boot = v_boot and known.run = r.run
    where known.run is null or (known.sequence < r.sequence and not known.final)
    order by r.sequence
  ) as news;

  delete from public.open_runs where boot = v_boot
    and run = any (array(select run from unnest(v_runs)));
  insert into public.open_runs select * from unnest(v_runs) where not (final and v_in_order);
  perform private.cover_reported_runs(v_runs, v_reported);
  perform private.note_suspects(v_runs, p_batch->'suspects');
  perform private.count_runs(array(select r from unnest(v_runs) as r where counted), v_before);
end $$;

-- The lock lasts until the commit, so positions become visible in order and a cursor never passes
-- one that is still to come. The trigger is deferred to make this the last lock and a brief one.
-- By then the API's function has returned, hence `security definer`.
create function private.note_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform pg_advisory_xact_lock('public.player_changes'::regclass::oid::bigint);
  insert into public.player_changes
  select id, nextval('public.change_positions') from public.players where id = new.id
  on conflict (player) do update set position = excluded.position;
  return null;
end $$;

create or replace function private.last_change() returns bigint
language sql stable set search_path = '' as $$
  select greatest((select max(position) from public.player_changes), position)
  from public.change_floor
$$;

-- A folded guest may still be in a match under its own id, and looks like its account there.
-- Only the last ten follow the account's changes, since anybody can fold in guests without end.
-- When the account is deleted, each of its guests gets a row of its own.
create or replace function private.changes_after(p_cursor bigint, p_limit integer) returns jsonb
language sql stable set search_path = '' as $$
  with page as (
    select * from public.player_changes where position > p_cursor order by position limit p_limit
  ), changes (position, change) as (
    select page.position, jsonb_build_object(
      'player', seated.id, 'nickname', shown.nickname, 'skin', shown.skin,
      'banned', (shown.banned_until > now()) is true
    )
    from page, lateral (
      select id, folded_into from public.players where id = page.player
      union all (
        select id, folded_into from public.players where folded_into = page.player
        order by folded_at desc limit 10
      )
    ) as seated, lateral (
      select nickname, skin, banned_until from public.players
      where id = coalesce(seated.folded_into, seated.id)
    ) as shown
    union all
    select position, jsonb_build_object(
      'player', player, 'nickname', '', 'skin', 0, 'banned', false, 'deleted', true
    ) from page where deleted_at is not null
  )
  select jsonb_build_object(
    'cursor', coalesce((select max(position) from page), least(p_cursor, private.last_change())),
    'changes', coalesce(jsonb_agg(change order by position), '[]')
  ) from changes
$$;

-- Arenas report every 2 s, so this forgives two lost reports.
create function private.is_fresh(p_time timestamptz) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return p_time > now() - interval '7 seconds';
end $$;

-- An arena with no players reports only every 20 s.
create function private.is_live(p_arena public.arenas) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.is_fresh(
    p_arena.reported_at + case p_arena.players when 0 then interval '20 seconds' else '0' end
  );
end $$;

-- A player with no ticket, result or checkpoint for this long has left, since an
-- arena frees the seat of one who does nothing for five minutes.
create or replace function private.may_be_seated(p_seat public.seats) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  c_age constant interval := interval '6 minutes';
begin
  return private.is_within(p_seat.issued_at, c_age) or exists (
    select from public.recent_runs where player = p_seat.player and private.is_within(ended_at, c_age)
  ) or exists (
    select from public.open_runs where player = p_seat.player and private.is_within(heard_at, c_age)
  );
end $$;

-- Where the party's other members went last. Only the newest few are looked at, as a link may have
-- been posted to thousands.
create function private.boot_of_party(p_party text, p_player uuid) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  return (
    select (seat).boot from (
      select s as seat from public.seats s
      where party = p_party and player <> p_player order by issue desc limit 20
    ) as newest
    where private.may_be_seated(seat) order by (seat).issue desc limit 1
  );
end $$;

-- The turn of the last player who was sent to an arena.
create function private.last_turn(p_arena public.arenas) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return greatest(
    p_arena.settled_turn, (select max(turn) from public.seats where boot = p_arena.boot)
  );
end $$;

-- Where `settled_turn` moves at a report that shows p_players. Each player more than last time
-- has used a ticket, and a ticket that is 10 s old has been used or will not be.
create or replace function private.settle_tickets(p_arena public.arenas, p_players integer) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return greatest(
    p_arena.settled_turn,
    least(p_arena.settled_turn + p_players - p_arena.players, private.last_turn(p_arena)),
    (
      select max(turn) from public.seats where boot = p_arena.boot and turn > p_arena.settled_turn
        and not private.is_within(issued_at, '10 seconds')
    )
  );
end $$;

-- Forgets the evictions that a boot says it has heard, and returns the next ones.
create function private.evictions_for(p_boot uuid, p_heard jsonb, p_limit integer) returns jsonb
language plpgsql set search_path = '' as $$
begin
  delete from public.evictions
  where boot = p_boot and issue = any (array(select jsonb_array_elements_text(p_heard)::bigint));
  return to_jsonb(array(
    select jsonb_build_object('player', player, 'issue', issue) from public.evictions
    where boot = p_boot order by issue limit p_limit
  ));
end $$;

-- Deletes up to p_rows_max of the seats and of the evictions that are over a day old.
create function private.expire_seats(p_rows_max integer) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.seats where ctid = any (array(
    select ctid from public.seats where issued_at < now() - interval '1 day'
    order by issued_at limit p_rows_max for update skip locked
  ));
  delete from public.evictions where ctid = any (array(
    select ctid from public.evictions where created_at < now() - interval '1 day'
    order by created_at limit p_rows_max for update skip locked
  ));
end $$;

-- The live arenas that serve the mode and are not stopping, whether or not they have room.
create function private.open_arenas(p_mode public.game_mode, p_protocol integer)
returns setof public.arenas language plpgsql stable set search_path = '' as $$
begin
  return query select * from public.arenas a
  where private.is_live(a) and p_mode = any (modes) and protocol >= p_protocol and not draining;
end $$;

-- True while a ticket holds a seat in the arena. Another for the same player holds no second one.
create function private.is_awaited(p_seat public.seats, p_arena public.arenas) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return (p_seat.boot = p_arena.boot and p_seat.turn > p_arena.settled_turn) is true;
end $$;

-- True if an idle arena was sent a player and has not reported since. It reports as soon as a player
-- comes, so it may have died.
create function private.is_unwoken(p_arena public.arenas) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (
    select from public.seats where boot = p_arena.boot and turn > p_arena.settled_turn
      and waiting_since > p_arena.reported_at and not private.is_fresh(waiting_since)
  );
end $$;

-- The best arena for a player whose last ticket was p_seat, or nulls when all are full.
-- p_watched is the boot that they have been watching, if they ask to join it.
create function private.choose_arena(
  p_player uuid, p_seat public.seats, p_mode public.game_mode, p_protocol integer, p_party text,
  p_distances jsonb, p_watched uuid
) returns private.arena_choice language plpgsql stable set search_path = '' as $$
declare
  v_friends_boot uuid := private.boot_of_party(p_party, p_player);
  v_own_boot uuid := case
    when p_seat.is_private or p_seat.boot <> p_watched then null
    when private.may_be_seated(p_seat) then p_seat.boot
  end;
  -- A player who is back so soon with the same request had no seat after all, and must not be sent
  -- there for ever.
  v_trusted boolean := not (
    p_seat.on_trust and p_seat.issued_at > now() - interval '1 minute'
    and p_seat.party is not distinct from p_party
  );
  v_best record;
begin
  with claimed as (
    select *, case
      when boot = v_friends_boot and (taken < seats_max or boot = v_own_boot and v_trusted) then 1
      when boot = v_own_boot and (taken < seats_max or v_trusted) then 2
      -- The last twentieth of the seats, up to 50, is for friends and for those who come back.
      when taken < seats_max - least(seats_max / 20, 50) then 3
    end as claim
    from (
      select *, (arena).boot from private.weigh_arenas(p_mode, p_protocol, p_seat, p_distances)
    ) as weighed
  )
  select arena, taken >= seats_max as is_full into v_best from claimed where claim is not null
  order by doubtful, claim, private.is_far(km, min(km) over (partition by doubtful, claim)),
    boot is distinct from p_watched, taken - (arena).private_players desc, km, boot
  limit 1;
  return (v_best.arena, v_best.is_full)::private.arena_choice;
end $$;

-- A player's totals in every mode, played or not, and their latest runs.
create or replace function private.runs_of(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'stats', (
      select jsonb_object_agg(b.mode, jsonb_build_object(
        'bestScore', coalesce(s.best_score, 0),
        'runs', coalesce(s.runs, 0),
        'kills', coalesce(s.kills, 0),
        'playedMs', coalesce(s.played_ms, 0)
      ))
      from unnest(enum_range(null::public.game_mode)) as b (mode)
      left join public.player_stats s on s.mode = b.mode and s.player = p_player
    ),
    'recentRuns', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'mode', mode,
        'score', score,
        'kills', kills,
        'durationMs', duration_ms,
        'endedAt', private.iso_time(ended_at)
      ) order by id desc), '[]')
      from public.recent_runs where player = p_player
    )
  )
$$;

create or replace function private.export_progress(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.runs_of(p_player) || jsonb_build_object(
    'coins', (select coins from public.players where id = p_player),
    'ledger', private.ledger_of(p_player),
    'items', array(select item from public.player_items where player = p_player order by bought_at),
    'prizes', private.prizes_of(p_player, null),
    'streak', array(
      select jsonb_build_object('day', day, 'days', streak)
      from public.player_days where player = p_player and streak > 0 order by day desc
    ),
    'quests', array(
      select jsonb_build_object('day', day, 'progress', quest_progress, 'claimed', quests_claimed)
      from public.player_days where player = p_player and isfinite(day) order by day desc
    ),
    'boardRuns', array(
      select private.board_line(r, null, p_player) - '{rank,nickname,skin,mine}'::text[]
        || jsonb_build_object('board', board)
      from public.board_runs r where player = p_player order by board, negated_score, id
    )
  )
$$;

-- Moves all that p_from has earned to p_into.
create or replace function private.fold_progress(p_from uuid, p_into uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_stats public.player_stats[];
  v_runs public.board_runs[];
begin
  perform from public.players where id in (p_from, p_into) order by id for no key update;
  perform private.fold_belongings(p_from, p_into);
  perform private.fold_days(p_from, p_into);

  with moved as (
    delete from public.player_stats where player = p_from
    returning p_into, mode, runs, kills, played_ms, best_score
  )
  select array_agg(row(moved.*)::public.player_stats) into v_stats from moved;
  perform private.add_stats(v_stats);

  update public.open_runs set player = p_into where player = p_from;
  update public.recent_runs set player = p_into where player = p_from;
  perform private.trim_recent_runs(array[p_into]);

  perform private.lock_tallies();
  with moved as (
    delete from public.board_runs where player = p_from
    returning board, slot, id, p_into, score, kills, duration_ms, ended_at, negated_score
  )
  select array_agg(row(moved.*)::public.board_runs) into v_runs from moved;
  perform private.post_runs(v_runs);
end $$;

create function private.expire_guests(p_rows_max integer) returns integer
language sql set search_path = '' as $$
  with gone as (
    delete from public.players where id = any (array(
      select id from public.players where expires_at <= now()
      limit p_rows_max for update skip locked
    )) returning 1
  )
  select count(*) from gone
$$;

create function private.expire_rate_limits(p_rows_max integer) returns integer
language sql set search_path = '' as $$
  with gone as (
    delete from public.rate_limits where ctid = any (array(
      select ctid from public.rate_limits where resets_at <= now()
      limit p_rows_max for update skip locked
    )) returning 1
  )
  select count(*) from gone
$$;

-- Forgets old days' quests, and keeps only the sum of their earnings.
create or replace function private.sum_old_days(p_rows_max integer) returns integer
language plpgsql set search_path = '' as $$
declare
  v_sums public.player_days[];
  v_count integer;
begin
  delete from public.day_terms where day < private.oldest_day();
  with gone as (
    delete from public.player_days where (player, day) in (
      select player, day from public.player_days join public.players p on p.id = player
      where day > '-infinity' and day < private.oldest_day()
      limit p_rows_max for no key update of p skip locked
    ) returning *
  )
  select (select count(*) from gone), array(
    select (
      player, '-infinity', sum(play_coins), sum(quest_coins), '{0,0,0}', '{f,f,f}', 0,
      sum(streak_coins)
    )::public.player_days from gone group by player
  ) into v_count, v_sums;
  perform private.add_days(v_sums);
  return v_count;
end $$;

-- Counts a run as of its last checkpoint if it has missed several, or if a new boot has replaced
-- the one that had it. A later record of the run still replaces what was counted.
create or replace function private.close_silent_runs(p_rows_max integer) returns integer
language plpgsql set search_path = '' as $$
declare
  v_runs public.open_runs[];
begin
  with closed as (
    update public.open_runs r set counted = true where not counted and (boot, run) in (
      select boot, run from public.open_runs join public.players p on p.id = player
      where not counted and (
        not private.is_within(heard_at, '30 seconds')
        or boot not in (select boot from public.arenas)
      )
      limit p_rows_max for no key update of p skip locked
    ) returning r
  )
  select array(select r from closed) into v_runs;
  perform private.count_runs(v_runs, '{}');
  return cardinality(v_runs);
end $$;

-- Deletes runs in the order of boards and ranks, from just after one run until a board is reached.
create function private.drop_runs(
  p_board text, p_negated_score integer, p_id bigint, p_board_past text, p_rows_max integer
) returns integer language sql set search_path = '' as $$
  with gone as (
    delete from public.board_runs where ctid = any (array(
      select ctid from public.board_runs
      where (board, negated_score, id) > (p_board, p_negated_score, p_id) and board < p_board_past
      order by board, negated_score, id limit p_rows_max for update skip locked
    )) returning 1
  )
  select count(*) from gone
$$;

-- Deletes the runs below an all-time board's last place.
create function private.trim_board(p_board public.boards, p_rows_max integer) returns integer
language plpgsql set search_path = '' as $$
declare
  v_board text := private.board_name(p_board.mode::text, 'all', null);
  v_last public.board_runs;
begin
  select * into v_last from private.runs_from(v_board, p_board.places, 1);
  update public.boards set score_to_beat = coalesce(v_last.score, -1) where mode = p_board.mode;
  if v_last.id is null then
    return 0;
  end if;
  return private.drop_runs(v_board, v_last.negated_score, v_last.id, v_board || '/', p_rows_max);
end $$;

-- Deletes the boards of days or weeks that are over.
create or replace function private.drop_past_boards(p_period text, p_rows_max integer)
returns integer language sql set search_path = '' as $$
  select private.drop_runs(p_period, 0, 0, private.first_open_board(p_period), p_rows_max)
$$;

-- Every moderator's function starts here. Gives the caller's email address.
create or replace function private.require_moderator(p_account uuid) returns text
language plpgsql stable set search_path = '' as $$
declare
  v_account uuid := private.require_account(p_account);
  v_email text;
begin
  select coalesce(u.email, u.id::text) into v_email
  from public.moderators m join auth.users u on u.id = m.account where m.account = v_account;
  if not found then
    raise 'moderator_required' using errcode = 'PT403', detail = 'The account is not a moderator';
  end if;
  return v_email;
end $$;

-- A chosen name's row, or one made up for a generated name, or else a null row.
create function private.find_name(p_id bigint) returns public.nicknames
language plpgsql stable set search_path = '' as $$
declare
  n public.nicknames;
begin
  select * into n from public.nicknames where id = p_id;
  if not found then
    select p_id, coalesce(folded_into, id), generated_name, lower(generated_name), 'Latin',
      'live'::public.nickname_status, false, 0, '{}'::text[], created_at
    into n.id, n.player, n.name, n.letters, n.script, n.status, n.approved, n.reporters,
      n.invisible, n.created_at
    from public.players where generated_name_id = p_id;
  end if;
  return n;
end $$;

-- True for the row that `find_name` makes up for a generated name, which has no keys.
create function private.is_generated(n public.nicknames) returns boolean
language sql immutable set search_path = '' as $$
  select n.keys is null
$$;

-- The entries about a player, and about the guests that were folded into it.
create function private.entries_about(p_player uuid) returns setof public.moderation_log
language plpgsql stable set search_path = '' as $$
declare
  v_ids uuid[] := p_player || array(select id from public.players where folded_into = p_player);
begin
  return query select * from public.moderation_log where player = any (v_ids);
end $$;

-- Null for a null row.
create function private.log_line(e public.moderation_log) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return case when e.id is not null then jsonb_build_object(
    'id', e.id,
    'at', private.iso_time(e.at),
    'moderator', e.moderator,
    'action', e.action,
    'player', e.player,
    'nameId', e.name_id,
    'nickname', (private.find_name(e.name_id)).name,
    'reason', e.reason,
    'note', e.note,
    'detail', e.detail || jsonb_strip_nulls(jsonb_build_object('respelling', (
      select (private.find_name(id::bigint)).name from jsonb_object_keys(e.names_before) as id
      where id::bigint <> e.name_id
    ))),
    'undoes', e.undoes,
    'undoneBy', (select id from public.moderation_log where undoes = e.id)
  ) end;
end $$;

-- Whether any reading has the term: as one or more whole words, or anywhere.
create function private.has_term(p_readings text, p_term text, p_match text) returns boolean
language sql immutable set search_path = '' as $$
  select strpos(replace(p_readings, ' ', ''), p_term) > 0 and (
    p_match = 'anywhere'
    or p_readings ~ (' ' || array_to_string(string_to_array(p_term, null), ' ?') || ' ')
  )
$$;

-- Two spellings of one name count once.
create function private.rejections_of(p_id uuid) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return (
    select count(distinct keys[1]) from public.nicknames where player = p_id and status = 'rejected'
  );
end $$;

-- Checks a name against the built-in words, the moderators' lists and other names. Returns the
-- dossier with `refusal` added, or with `doubt` and its grounds, or else unchanged.
create or replace function private.weigh_name(p_dossier jsonb, p_id uuid) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_keys bytea[] := private.keys_of(p_dossier);
begin
  -- A decision on this very name stands, and so does the name that the player has now.
  if exists (
    select from public.nicknames where player = p_id and name = p_dossier->>'nickname'
      and status <> 'rejected' and (approved or chosen_at is not null)
  ) then
    return p_dossier;
  elsif exists (
    select from public.nicknames where player = p_id and status = 'rejected' and keys && v_keys
  ) then
    return p_dossier || '{"refusal": "nickname_rejected"}';
  end if;
  return p_dossier || coalesce(private.case_against(p_dossier, v_keys, p_id), '{}');
end $$;

create function private.log_list_change(p_moderator text, p_action text, e public.list_entries)
returns void language sql set search_path = '' as $$
  insert into public.moderation_log (moderator, action, note, detail) values (
    p_moderator, p_action, e.note,
    jsonb_build_object('list', e.list, 'term', e.term, 'match', e.match)
  )
$$;

create function private.ban_of(p public.players) returns jsonb
language sql stable set search_path = '' as $$
  select case when p.banned_until > now() then jsonb_build_object(
    'reason', p.ban_reason, 'until', private.iso_time(nullif(p.banned_until, 'infinity'))
  ) end
$$;

create function private.refuse_if_banned(p public.players) returns void
language plpgsql stable set search_path = '' as $$
begin
  if p.banned_until > now() then
    raise 'player_banned' using errcode = 'PT403', detail = format(
      'The player is banned (%s) %s', p.ban_reason,
      coalesce('until ' || (private.ban_of(p)->>'until'), 'for good')
    );
  end if;
end $$;

-- A fold can leave a player with two bans. The longer one counts.
create function private.refresh_ban(p_id uuid) returns void
language sql set search_path = '' as $$
  update public.players set (banned_until, ban_reason) = (
    select until, reason from public.bans where player = p_id and lifted_by is null
    order by until desc limit 1
  ) where id = p_id
$$;

create function private.sanctions_of(p public.players) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('ban', private.ban_of(p), 'rejection', (
    select jsonb_build_object('nickname', name, 'reason', reason) from public.nicknames
    where player = p.id and name = p.chosen_name and status = 'rejected'
  ))
$$;

create function private.export_moderation(p public.players) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'moderator', exists (select from public.moderators where account = p.account),
    'ban', private.ban_of(p),
    'decisions', array(
      select private.log_line(e) - '{moderator,note}'::text[]
      from private.entries_about(p.id) e order by id
    ),
    'reportsMade', array(
      select jsonb_build_object('nickname', n.name, 'at', private.iso_time(r.created_at))
      from public.name_reports r join public.nicknames n on n.id = r.name_id
      where reporter = p.id order by r.created_at
    ),
    'struckRuns', array(
      select distinct jsonb_build_object(
        'id', id, 'score', score, 'endedAt', private.iso_time(ended_at)
      ) from public.struck_runs where player = p.id
    )
  )
$$;

-- Stores a weighed dossier. A name that the player returns to keeps its row.
create or replace function private.file_name(
  p_id uuid, p_dossier jsonb, p_status public.nickname_status
) returns void language sql set search_path = '' as $$
  insert into public.nicknames as n (
    player, name, status, keys, doubt, matched, resembles, readings, letters, stem, script, invisible
  )
  select p_id, nickname, p_status, private.keys_of(p_dossier), doubt, matched, resembles, readings,
    letters, stem, script, invisible
  from jsonb_to_record(p_dossier) as d (
    nickname text, doubt text, matched text, resembles bigint, readings text, letters text,
    stem text, script text, invisible text[]
  )
  on conflict (player, name) do update set (status, doubt, matched, resembles) =
    (p_status, excluded.doubt, excluded.matched, excluded.resembles)
  where n.status <> p_status
$$;

create function private.mark_chosen(p_id uuid) returns void
language sql set search_path = '' as $$
  update public.nicknames n set chosen_at = case when n.chosen_at is null then now() end
  from public.players p where p.id = p_id and n.player = p_id
    and (n.name is not distinct from p.chosen_name) = (n.chosen_at is null)
$$;

create function private.follow_choice() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.mark_chosen(new.id);
  return null;
end $$;

create or replace function private.follow_fold() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.mark_chosen(new.folded_into);
  update public.struck_runs set player = new.folded_into where player = new.id;
  update public.recordings set player = new.folded_into where player = new.id;
  update public.prizes set player = new.folded_into where player = new.id;
  update public.bans set player = new.folded_into where player = new.id;
  if found then
    perform private.refresh_ban(id) from unnest(array[new.id, new.folded_into]) as id;
  end if;
  -- The two were one person, whose reports of a name count once.
  delete from public.name_reports where reporter = new.id
    and name_id in (select name_id from public.name_reports where reporter = new.folded_into);
  update public.name_reports set reporter = new.folded_into where reporter = new.id;
  return null;
end $$;

-- Auth's own role fires this when it deletes a user, hence `security definer`.
create or replace function private.count_reporters() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_is_open boolean := tg_op <> 'DELETE' and new.settled_by is null;
  v_was_open boolean := tg_op <> 'INSERT' and old.settled_by is null;
begin
  update public.nicknames set
    reporters = reporters + v_is_open::integer - v_was_open::integer,
    playing_reporters = playing_reporters + (v_is_open and new.plays)::integer
      - (v_was_open and old.plays)::integer,
    report_version = greatest(report_version, new.version)
  where id = coalesce(new.name_id, old.name_id) and (v_is_open or v_was_open);
  return null;
end $$;

create function private.causes() returns text[]
language sql immutable set search_path = '' as $$
  select '{held,reported,board,new}'::text[]
$$;

-- New names of a lower weight have waited a week, and have left the queue.
create function private.oldest_new() returns bigint
language sql stable set search_path = '' as $$
  select extract(epoch from now() - interval '7 days')::bigint
$$;

-- The best rank of each player in the top 100 of a present board, keyed by player.
create function private.leaders() returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(jsonb_object_agg(player, rank), '{}') from (
      select player, min(rank) as rank
      from public.boards b, unnest('{all,day,week}'::text[]) as period, lateral (
        select player, row_number() over (order by negated_score, id) as rank from (
          select player, negated_score, id from public.board_runs
          where board = private.board_name(b.mode::text, period, (now() at time zone 'UTC')::date)
          order by negated_score, id limit 100
        ) as top
      ) as ranked group by player
    ) as best
  );
end $$;

-- Tier 3, weighted by rank.
create function private.leading_names(p_leaders jsonb) returns private.queue_place[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select (3, leader.value::bigint, n.id)::private.queue_place
    from jsonb_each_text(p_leaders) as leader, lateral (
      select id, tier from public.nicknames where player = leader.key::uuid offset 0
    ) as n where n.tier = 4
  );
end $$;

-- The places of one tier that come after p_after, in order, without the names in p_skipped.
create function private.tier_page(
  p_tier integer, p_after private.queue_place, p_leading private.queue_place[], p_search text,
  p_match integer, p_script text, p_skipped bigint[], p_limit integer
) returns private.queue_place[] language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_after private.queue_place := greatest(p_after, (
    p_tier, case p_tier when 4 then private.oldest_new() else -1e17::bigint end, 0
  )::private.queue_place);
  v_skipped bigint[] := p_skipped || array(select id from unnest(p_leading) where p_tier = 4);
  v_range text[] := private.range_of_match(p_search, p_match);
begin
  if v_after.tier > p_tier then
    return '{}'::private.queue_place[];
  elsif p_tier = 3 then
    return array(
      select place from unnest(p_leading) as place, lateral (
        select letters, script from public.nicknames where id = place.id offset 0
      ) as n
      where place > v_after and (p_search is null or private.match_of(letters, p_search) = p_match)
        and (p_script is null or script = p_script) and place.id <> all (v_skipped)
      order by place limit p_limit
    );
  end if;
  return array(
    select (tier, weight, id)::private.queue_place from public.nicknames
    where tier = p_tier and (weight, id) > (v_after.weight, v_after.id)
      and (v_range is null
        or split_part(letters, ' ', 1) collate "C" between v_range[1] and v_range[2])
      and (p_match < 2 or strpos(letters, p_search) > 1)
      and (p_script is null or script = p_script) and id <> all (v_skipped)
    order by weight, id limit p_limit
  );
end $$;

-- Every leader in order of rank, under the name that they chose last, or else the generated one.
create function private.leaders_page(
  p_leaders jsonb, p_after private.queue_place, p_search text, p_match integer, p_script text,
  p_limit integer
) returns private.queue_place[] language plpgsql stable set search_path = '' as $$
begin
  return array(
    select place from (
      select (0, leader.value::bigint, n.id)::private.queue_place as place
      from jsonb_each_text(p_leaders) as leader, private.find_name((
        select coalesce(
          (select id from public.nicknames where player = p.id and name = p.chosen_name),
          generated_name_id
        ) from public.players p where p.id = leader.key::uuid
      )) as n
      where private.match_of(n.letters, p_search) = p_match
        and (p_script is null or n.script = p_script)
    ) as leading_places where place > p_after order by place limit p_limit
  );
end $$;

-- The generated names that an archive lists: those of banned players who have no other, and those
-- now shown that are searched for in full.
create function private.generated_names(p_view text, p_search text) returns bigint[]
language plpgsql stable set search_path = '' as $$
begin
  if p_view = 'banned' then
    return array(
      select generated_name_id from public.players where banned_until > now()
        and chosen_name is null and (p_search is null or strpos(lower(nickname), p_search) > 0)
    );
  end if;
  return array(
    select generated_name_id from public.players
    where p_view = 'all' and private.search_form(nickname) collate "C" = p_search
      and nickname is distinct from chosen_name and folded_into is null
  );
end $$;

-- A view that is not part of the queue, newest first.
create function private.archive_page(
  p_view text, p_before bigint, p_search text, p_match integer, p_script text, p_limit integer
) returns private.queue_place[] language plpgsql stable
set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  v_range text[] := private.range_of_match(p_search, p_match);
begin
  return array(
    select (0, 0, id)::private.queue_place from (
      (
        select id from public.nicknames
        where (p_before = 0 or id < p_before)
          and (v_range is null
            or split_part(letters, ' ', 1) collate "C" between v_range[1] and v_range[2])
          and (p_match < 2 or strpos(letters, p_search) > 1)
          and (p_script is null or script = p_script)
          and (p_view <> 'approved' or approved) and (p_view <> 'rejected' or status = 'rejected')
          and (p_view <> 'banned' or player = any (array(
            select id from public.players where banned_until > now()
          )))
        order by id desc limit p_limit
      )
      union all
      select id from unnest(private.generated_names(p_view, p_search)) as id
      where (p_before = 0 or id < p_before) and (p_script is null or p_script = 'Latin')
        and (p_search is null
          or coalesce(private.match_of((private.find_name(id)).letters, p_search), 0) = p_match)
    ) as names order by id desc limit p_limit
  );
end $$;

create function private.name_in_brief(n public.nicknames) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object('id', n.id, 'nickname', n.name, 'status', n.status);
end $$;

-- The latest entry about a player. Entries are written under the player's lock, so it only rises.
create function private.version_of(p_player uuid) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return (select coalesce(max(id), 0) from private.entries_about(p_player));
end $$;

create function private.player_history(p_player uuid, p_other_than bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    select jsonb_build_object(
      'id', p.id,
      'shownName', p.nickname,
      'account', p.account is not null,
      'createdAt', private.iso_time(p.created_at),
      'runs', (select coalesce(sum(runs), 0) from public.player_stats where player = p_player),
      'rejections', private.rejections_of(p_player),
      'ban', case when p.banned_until is not null then private.ban_of(p) end,
      'names', array(
        select private.name_in_brief(n) from public.nicknames n
        where player = p_player and id <> p_other_than order by created_at desc, id desc limit 10
      ),
      'history', array(
        select private.log_line(e) from private.entries_about(p_player) e order by id desc limit 10
      ),
      'boardRuns', array(
        select jsonb_build_object(
          'id', id, 'mode', mode, 'score', score, 'kills', kills, 'durationMs', duration_ms,
          'endedAt', private.iso_time(ended_at), 'struck', struck
        ) from (
          select mode, id, score, kills, duration_ms, ended_at, struck,
            bool_or(slot = 0) as best_of_period,
            row_number() over (partition by mode, struck order by score desc, id) as place
          from (
            select *, false as struck from public.board_runs where player = p_player
            union all select *, true from public.struck_runs where player = p_player
          ) as runs, split_part(board, '/', -1) as mode
          group by mode, id, score, kills, duration_ms, ended_at, struck
        ) as ranked where place <= 5 or best_of_period and not struck order by score desc, id
      )
    ) from public.players p where id = p_player
  );
end $$;

-- Null if there is no such name. The API adds what follows from the spelling alone.
create or replace function private.name_row(p_id bigint, p_leaders jsonb) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  n public.nicknames := private.find_name(p_id);
  v_cause text := private.cause_of(n, p_leaders);
begin
  if n.id is null then
    return null;
  end if;
  return private.name_in_brief(n) || jsonb_build_object(
    'version', private.row_version(n),
    'cause', v_cause,
    'approved', n.approved,
    'current', n.chosen_at is not null,
    'generated', private.is_generated(n),
    'createdAt', private.iso_time(n.created_at),
    'reason', n.reason,
    'doubt', n.doubt,
    'matched', coalesce(n.matched, (select name from public.nicknames where id = n.resembles)),
    'reporters', n.reporters,
    'playingReporters', coalesce(n.playing_reporters, 0),
    'dealtTo', (
      select min(moderator) from public.desks d
      where v_cause is not null and n.id = any (hand) and private.is_open(d)
    ),
    'rank', p_leaders->(n.player::text),
    'invisible', n.invisible,
    'similar', array(
      select private.name_in_brief(other) from public.nicknames other
      where stem >= n.stem and stem <= n.stem and player <> n.player
      order by stem desc, id desc limit 5
    ),
    'player', private.player_history(n.player, n.id)
  );
end $$;

-- Sets a name's `{status, approved, reason}`, and shows its player under the right name.
create or replace function private.set_verdict(p_name bigint, p_verdict jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  n public.nicknames;
begin
  update public.nicknames set (status, approved, reason) = (
    select status, approved, reason from jsonb_populate_record(null::public.nicknames, p_verdict)
  ) where id = p_name returning * into n;
  perform private.choose_name(id, chosen_name) from public.players where id = n.player;
  if n.status = 'rejected' and n.chosen_at is not null then
    delete from public.rate_limits
    where action = 'renames a day for one player' and subject = n.player::text;
  end if;
end $$;

-- The current verdict, by id, of each name that giving p_verdict to n would change. Rejecting a
-- former name also rejects the current one if that is a lookalike and has not been approved.
create function private.verdicts_replaced(n public.nicknames, p_verdict jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_object_agg(id, verdict) from public.nicknames,
    jsonb_build_object('status', status, 'approved', approved, 'reason', reason) as verdict
  where player = n.player and p_verdict is not null and case when id = n.id
    then verdict <> p_verdict or reporters > 0
    else p_verdict->>'status' = 'rejected' and keys && n.keys and chosen_at is not null
      and status <> 'rejected' and not approved
  end
$$;

-- Offers today's and this week's boards the best that is still known of a player's runs.
create or replace function private.refill_boards(p_player uuid) returns void
language sql set search_path = '' as $$
  select private.post_runs(array(
    select distinct on (board)
      (board, 0, id, p_player, score, kills, duration_ms, ended_at, -score)::public.board_runs
    from (
      select mode::text, id, score, kills, duration_ms, ended_at
      from public.recent_runs where player = p_player
      union all
      select split_part(board, '/', -1), id, score, kills, duration_ms, ended_at
      from public.board_runs where player = p_player
    ) as known, unnest('{day,week}'::text[]) as period,
      private.board_name(mode, period, (now() at time zone 'UTC')::date) as board
    where board = private.board_name(mode, period, (ended_at at time zone 'UTC')::date)
      and not exists (select from public.run_strikes where run_id = known.id)
    order by board, score desc, id
  ))
$$;

-- Strikes one run, or with a null, all that have begun. The caller must have locked the player.
create function private.strike_runs(p_entry bigint, p_player uuid, p_run bigint) returns void
language plpgsql set search_path = '' as $$
declare
  s public.strikes := (p_entry, p_player, false, case when p_run is null then clock_timestamp() end);
begin
  insert into public.strikes select s.*;
  perform private.cover_runs(s, p_run);
end $$;

-- Ends a strike, and puts back those of its runs that no other covers. The caller must have locked
-- their player.
create function private.restore_runs(p_entry bigint) returns void
language plpgsql set search_path = '' as $$
declare
  v_ids bigint[] := array(select run_id from public.run_strikes where entry = p_entry);
  v_player uuid;
  v_rows public.board_runs[];
begin
  perform private.lock_tallies();
  delete from public.strikes s using public.players p where entry = p_entry and p.id = s.player
  returning coalesce(p.folded_into, p.id) into v_player;
  with restored as (
    delete from public.struck_runs r where id = any (v_ids)
      and not exists (select from public.run_strikes where run_id = r.id)
    returning *
  )
  select array(
    select distinct on (board, slot) row(restored.*)::public.board_runs from restored
    order by board, slot, score desc, id
  ) into v_rows;
  perform private.post_runs(v_rows);
  perform private.refill_boards(v_player);
end $$;

-- Carries out a decision on one name, and gives its log entry, or null if there was nothing to
-- change. Reports that came after p_version stay open.
create function private.carry_out(
  p_moderator text, p_decision jsonb, n public.nicknames, p_version bigint, p_run bigint
) returns bigint language plpgsql set search_path = '' as $$
declare
  v_action text := p_decision->>'action';
  v_reason text := p_decision->>'reason';
  v_before jsonb;
  v_verdict jsonb;
  v_reporters uuid[];
  v_subjects text[];
  v_detail jsonb := '{}'::jsonb;
  v_entry bigint;
begin
  if v_action = 'approve' then
    v_verdict := jsonb_build_object('status', 'live', 'approved', true, 'reason', null);
  elsif v_action = 'reject' or p_decision @> '{"rejectName": true}' then
    v_verdict := jsonb_build_object('status', 'rejected', 'approved', false, 'reason', v_reason);
  end if;
  v_before := private.verdicts_replaced(n, v_verdict);
  v_subjects := array(select 'name ' || jsonb_object_keys(v_before));
  v_reporters := array(
    select reporter from public.name_reports
    where v_verdict is not null and name_id = n.id and settled_by is null and version <= p_version
  );

  if v_action = 'ban' then
    v_subjects := v_subjects || 'ban'::text;
    v_detail := private.describe_ban(p_decision, n.player, v_before is not null);
  elsif v_action = 'unban' then
    v_subjects := array(select 'ban' from public.players where id = n.player and banned_until > now());
    v_detail := jsonb_strip_nulls(
      jsonb_build_object('restoredRuns', nullif(private.runs_to_restore(n.player), 0))
    );
  elsif v_action = 'strike' then
    v_detail := private.runs_to_strike(n.player, p_run);
    if (v_detail->>'runs')::integer > 0 or p_run is null and private.may_be_playing(n.player) then
      v_subjects := array[coalesce('run ' || p_run, 'runs')];
    end if;
  elsif v_action = 'clear' and private.is_suspect(n.player, p_run) then
    v_subjects := array['suspect ' || p_run];
  end if;
  if v_subjects = '{}' then
    return null;
  end if;
  if v_reporters <> '{}' then
    v_detail := v_detail || jsonb_build_object('reports', cardinality(v_reporters));
  end if;

  insert into public.moderation_log
    (moderator, action, player, name_id, reason, note, detail, subjects, names_before)
  values (
    p_moderator, v_action, n.player, n.id, v_reason, p_decision->>'note', v_detail, v_subjects,
    v_before
  ) returning id into v_entry;

  update public.name_reports set settled_by = v_entry
  where name_id = n.id and reporter = any (v_reporters);
  perform private.set_verdict(id::bigint, v_verdict) from jsonb_object_keys(v_before) as id;
  if 'ban' = any (v_subjects) then
    update public.bans set lifted_by = v_entry where player = n.player and lifted_by is null;
    insert into public.bans (entry, player, reason, until)
    select v_entry, n.player, v_reason, private.asked_ban_end(p_decision) where v_action = 'ban';
    perform private.refresh_ban(n.player);
  elsif v_action = 'strike' then
    perform private.strike_runs(v_entry, n.player, p_run);
  elsif v_action = 'clear' then
    perform private.clear_suspect(v_entry, p_run);
  end if;
  return v_entry;
end $$;

-- Gives the undo's own entry.
create function private.take_back(
  p_moderator text, p_note text, e public.moderation_log, n public.nicknames
) returns bigint language plpgsql set search_path = '' as $$
declare
  v_entry bigint;
begin
  insert into public.moderation_log (moderator, action, player, name_id, note, detail, undoes)
  values (p_moderator, 'undo', n.player, n.id, p_note, jsonb_build_object('undid', e.action), e.id)
  returning id into v_entry;
  update public.name_reports set settled_by = null
  where name_id = any (array(select jsonb_object_keys(e.names_before)::bigint))
    and settled_by = e.id;
  perform private.set_verdict(key::bigint, value) from jsonb_each(e.names_before);
  if e.action = 'strike' then
    perform private.restore_runs(e.id);
  elsif e.action = 'clear' then
    perform private.reopen_suspect(e.id);
  elsif 'ban' = any (e.subjects) then
    delete from public.bans where entry = e.id;
    update public.bans set lifted_by = null where player = n.player and lifted_by = e.id;
    perform private.refresh_ban(n.player);
  end if;
  return v_entry;
end $$;

create function private.lock_owners(p_names bigint[]) returns void
language sql set search_path = '' as $$
  select private.lock_with_accounts(array(
    select (private.find_name(id)).player from unnest(p_names) as id
  ))
$$;

-- True while the arena of a seat is sending checkpoints of its player's run.
create or replace function private.is_mid_run(p_seat public.seats, p_mode public.game_mode) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (
    select from public.open_runs where player = p_seat.player and boot = p_seat.boot
      and mode = p_mode and not final and private.is_within(heard_at, '30 seconds')
  );
end $$;

-- True of a time that was stored while the clock ran ahead, now that the clock has come back. The
-- margin allows for small corrections, and for what others stored while this transaction waited.
create function private.is_ahead(p_time timestamptz) returns boolean
language sql stable set search_path = '' as $$
  select p_time > now() + interval '10 seconds'
$$;

-- A row as it stands after one more use. If `used` is then over the limit, that use is too many.
create function private.add_use(r public.rate_limits, p_limit integer, p_window interval)
returns public.rate_limits language plpgsql set search_path = '' as $$
declare
  -- Not the start of the transaction, which may have waited for the row.
  c_now constant timestamptz := clock_timestamp();
  c_window_seconds constant double precision := extract(epoch from p_window);
  -- In hours, since a day of the session's time zone need not have 24.
  c_window constant interval := make_interval(secs => c_window_seconds);
  v_counted_at timestamptz := r.resets_at - c_window;
  v_returned double precision :=
    floor(greatest(extract(epoch from c_now - v_counted_at), 0) * p_limit / c_window_seconds);
begin
  -- The limit may have been lowered.
  r.used := least(r.used, p_limit);
  if v_returned >= r.used or private.is_ahead(v_counted_at) then
    r.used := 1;
    v_counted_at := c_now;
  else
    r.used := r.used - v_returned + 1;
    v_counted_at := v_counted_at + c_window * (v_returned / p_limit);
  end if;
  r.resets_at := v_counted_at + c_window;
  r.blocked_until := case when r.used >= p_limit then v_counted_at + c_window / p_limit end;
  return r;
end $$;

create function private.is_within(p_time timestamptz, p_age interval) returns boolean
language sql stable set search_path = '' as $$
  select p_time > now() - p_age and not private.is_ahead(p_time)
$$;

-- Pruning is never set over a minute ahead, so a later time is from a wrong clock, and is due.
create function private.is_due(p_chore public.chores) returns boolean
language sql stable set search_path = '' as $$
  select p_chore.due_at <= now() or private.is_ahead(p_chore.due_at - interval '1 minute')
$$;

-- The value that `clock_trusted_from` should have now. Pruning that is over ten minutes late means
-- that the clock has jumped ahead or that the server was off, and the two cannot be told apart.
-- Deletions then wait only five minutes, so that a server which runs for an hour at a time still
-- prunes. A clock that has gone back makes nothing look old, so it is trusted at once.
create function private.end_of_doubt(p_chore public.chores) returns timestamptz
language sql stable set search_path = '' as $$
  select case
    when p_chore.due_at < now() - interval '10 minutes' then now() + interval '5 minutes'
    when p_chore.due_at > now() + interval '10 minutes' then '-infinity'
    else p_chore.clock_trusted_from
  end
$$;

-- Whatever deletes rows for their age asks this first.
create function private.is_clock_trusted() returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return (select private.end_of_doubt(c) <= now() from public.chores c where name = 'prune');
end $$;

-- Takes text in NFKD. `lower` follows the locale, and under "C" knows only ASCII, so the other
-- letters are listed: each that NFKD leaves whole, with the small form of its capital in Unicode.
create function private.fold_case(p_text text) returns text
language sql immutable set search_path = '' as $$
  select translate(
    lower(p_text collate "C"),
    'ÆÐØÞĐĦıŁŊŒŦƁƂƄƆƇƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƢƤƦƧƩƬƮƱƲƳƵƷƸƼǤǶǷȜȠȢȤȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΑΒΓΔΕΖΗΘΙΚΛ'
    'ΜΝΞΟΠΡΣΤΥΦΧΨΩςϏϘϚϜϞϠϢϤϦϨϪϬϮϷϺϽϾϿЂЄЅІЈЉЊЋЏАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯѠѢѤѦѨѪѬѮ'
    'ѰѲѴѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӃӅӇӉӋӍӔӘӠӨӶӺӼӾԀԂԄԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶ'
    'ԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖႠႡႢႣႤႥႦႧႨႩႪႫႬႭႮႯႰႱႲႳႴႵႶႷႸႹႺႻႼႽႾႿჀჁჂჃჄჅჇჍᎠᎡᎢᎣᎤᎥᎦᎧ'
    'ᎨᎩᎪᎫᎬᎭᎮᎯᎰᎱᎲᎳᎴᎵᎶᎷᎸᎹᎺᎻᎼᎽᎾᎿᏀᏁᏂᏃᏄᏅᏆᏇᏈᏉᏊᏋᏌᏍᏎᏏᏐᏑᏒᏓᏔᏕᏖᏗᏘᏙᏚᏛᏜᏝᏞᏟᏠᏡᏢᏣᏤᏥᏦᏧᏨᏩᏪᏫᏬᏭᏮᏯᏰᏱᏲᏳᏴᏵᲀᲁ'
    'ᲂᲃᲄᲅᲆᲇᲈᲉᲐᲑᲒᲓᲔᲕᲖᲗᲘᲙᲚᲛᲜᲝᲞᲟᲠᲡᲢᲣᲤᲥᲦᲧᲨᲩᲪᲫᲬᲭᲮᲯᲰᲱᲲᲳᲴᲵᲶᲷᲸᲹᲺᲽᲾᲿẞỺỼỾℲↃⰀⰁⰂⰃⰄⰅⰆⰇⰈⰉⰊⰋⰌⰍⰎⰏⰐⰑⰒⰓ'
    'ⰔⰕⰖⰗⰘⰙⰚⰛⰜⰝⰞⰟⰠⰡⰢⰣⰤⰥⰦⰧⰨⰩⰪⰫⰬⰭⰮⰯⱠⱢⱣⱤⱧⱩⱫⱭⱮⱯⱰⱲⱵⱾⱿⲀⲂⲄⲆⲈⲊⲌⲎⲐⲒⲔⲖⲘⲚⲜⲞⲠⲢⲤⲦⲨⲪⲬⲮⲰⲲⲴⲶⲸⲺⲼⲾⳀⳂⳄⳆⳈ'
    'ⳊⳌⳎⳐⳒⳔⳖⳘⳚⳜⳞⳠⳢⳫⳭⳲꙀꙂꙄꙆꙈꙊꙌꙎꙐꙒꙔꙖꙘꙚꙜꙞꙠꙢꙤꙦꙨꙪꙬꚀꚂꚄꚆꚈꚊꚌꚎꚐꚒꚔꚖꚘꚚꜢꜤꜦꜨꜪꜬꜮꜲꜴꜶꜸꜺꜼꜾꝀꝂꝄꝆꝈꝊꝌꝎꝐꝒꝔꝖꝘ'
    'ꝚꝜꝞꝠꝢꝤꝦꝨꝪꝬꝮꝹꝻꝽꝾꞀꞂꞄꞆꞋꞍꞐꞒꞖꞘꞚꞜꞞꞠꞢꞤꞦꞨꞪꞫꞬꞭꞮꞰꞱꞲꞳꞴꞶꞸꞺꞼꞾꟀꟂꟄꟅꟆꟇꟉꟋꟌꟐꟖꟘꟚꟜꟵ𐐀𐐁𐐂𐐃𐐄𐐅𐐆𐐇𐐈𐐉𐐊𐐋𐐌𐐍𐐎𐐏𐐐'
    '𐐑𐐒𐐓𐐔𐐕𐐖𐐗𐐘𐐙𐐚𐐛𐐜𐐝𐐞𐐟𐐠𐐡𐐢𐐣𐐤𐐥𐐦𐐧𐒰𐒱𐒲𐒳𐒴𐒵𐒶𐒷𐒸𐒹𐒺𐒻𐒼𐒽𐒾𐒿𐓀𐓁𐓂𐓃𐓄𐓅𐓆𐓇𐓈𐓉𐓊𐓋𐓌𐓍𐓎𐓏𐓐𐓑𐓒𐓓𐕰𐕱𐕲𐕳𐕴𐕵𐕶𐕷𐕸𐕹𐕺𐕼𐕽𐕾𐕿𐖀𐖁𐖂𐖃𐖄𐖅'
    '𐖆𐖇𐖈𐖉𐖊𐖌𐖍𐖎𐖏𐖐𐖑𐖒𐖔𐖕𐲀𐲁𐲂𐲃𐲄𐲅𐲆𐲇𐲈𐲉𐲊𐲋𐲌𐲍𐲎𐲏𐲐𐲑𐲒𐲓𐲔𐲕𐲖𐲗𐲘𐲙𐲚𐲛𐲜𐲝𐲞𐲟𐲠𐲡𐲢𐲣𐲤𐲥𐲦𐲧𐲨𐲩𐲪𐲫𐲬𐲭𐲮𐲯𐲰𐲱𐲲𐵐𐵑𐵒𐵓𐵔𐵕𐵖𐵗𐵘𐵙𐵚𐵛𐵜𐵝𐵞'
    '𐵟𐵠𐵡𐵢𐵣𐵤𐵥𑢠𑢡𑢢𑢣𑢤𑢥𑢦𑢧𑢨𑢩𑢪𑢫𑢬𑢭𑢮𑢯𑢰𑢱𑢲𑢳𑢴𑢵𑢶𑢷𑢸𑢹𑢺𑢻𑢼𑢽𑢾𑢿𖹀𖹁𖹂𖹃𖹄𖹅𖹆𖹇𖹈𖹉𖹊𖹋𖹌𖹍𖹎𖹏𖹐𖹑𖹒𖹓𖹔𖹕𖹖𖹗𖹘𖹙𖹚𖹛𖹜𖹝𖹞𖹟𞤀𞤁𞤂𞤃𞤄𞤅𞤆𞤇𞤈'
    '𞤉𞤊𞤋𞤌𞤍𞤎𞤏𞤐𞤑𞤒𞤓𞤔𞤕𞤖𞤗𞤘𞤙𞤚𞤛𞤜𞤝𞤞𞤟𞤠𞤡',
    'æðøþđħiłŋœŧɓƃƅɔƈɖɗƌǝəɛƒɠɣɩɨƙɯɲɵƣƥʀƨʃƭʈʊʋƴƶʒƹƽǥƕƿȝƞȣȥⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳαβγδεζηθικλ'
    'μνξοπρστυφχψωσϗϙϛϝϟϡϣϥϧϩϫϭϯϸϻͻͼͽђєѕіјљњћџабвгдежзиклмнопрстуфхцчшщъыьэюяѡѣѥѧѩѫѭѯ'
    'ѱѳѵѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӄӆӈӊӌӎӕәӡөӷӻӽӿԁԃԅԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզ'
    'էըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆⴀⴁⴂⴃⴄⴅⴆⴇⴈⴉⴊⴋⴌⴍⴎⴏⴐⴑⴒⴓⴔⴕⴖⴗⴘⴙⴚⴛⴜⴝⴞⴟⴠⴡⴢⴣⴤⴥⴧⴭꭰꭱꭲꭳꭴꭵꭶꭷ'
    'ꭸꭹꭺꭻꭼꭽꭾꭿꮀꮁꮂꮃꮄꮅꮆꮇꮈꮉꮊꮋꮌꮍꮎꮏꮐꮑꮒꮓꮔꮕꮖꮗꮘꮙꮚꮛꮜꮝꮞꮟꮠꮡꮢꮣꮤꮥꮦꮧꮨꮩꮪꮫꮬꮭꮮꮯꮰꮱꮲꮳꮴꮵꮶꮷꮸꮹꮺꮻꮼꮽꮾꮿᏸᏹᏺᏻᏼᏽвд'
    'осттъѣꙋᲊაბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰჱჲჳჴჵჶჷჸჹჺჽჾჿßỻỽỿⅎↄⰰⰱⰲⰳⰴⰵⰶⰷⰸⰹⰺⰻⰼⰽⰾⰿⱀⱁⱂⱃ'
    'ⱄⱅⱆⱇⱈⱉⱊⱋⱌⱍⱎⱏⱐⱑⱒⱓⱔⱕⱖⱗⱘⱙⱚⱛⱜⱝⱞⱟⱡɫᵽɽⱨⱪⱬɑɱɐɒⱳⱶȿɀⲁⲃⲅⲇⲉⲋⲍⲏⲑⲓⲕⲗⲙⲛⲝⲟⲡⲣⲥⲧⲩⲫⲭⲯⲱⲳⲵⲷⲹⲻⲽⲿⳁⳃⳅⳇⳉ'
    'ⳋⳍⳏⳑⳓⳕⳗⳙⳛⳝⳟⳡⳣⳬⳮⳳꙁꙃꙅꙇꙉꙋꙍꙏꙑꙓꙕꙗꙙꙛꙝꙟꙡꙣꙥꙧꙩꙫꙭꚁꚃꚅꚇꚉꚋꚍꚏꚑꚓꚕꚗꚙꚛꜣꜥꜧꜩꜫꜭꜯꜳꜵꜷꜹꜻꜽꜿꝁꝃꝅꝇꝉꝋꝍꝏꝑꝓꝕꝗꝙ'
    'ꝛꝝꝟꝡꝣꝥꝧꝩꝫꝭꝯꝺꝼᵹꝿꞁꞃꞅꞇꞌɥꞑꞓꞗꞙꞛꞝꞟꞡꞣꞥꞧꞩɦɜɡɬɪʞʇʝꭓꞵꞷꞹꞻꞽꞿꟁꟃꞔʂᶎꟈꟊɤꟍꟑꟗꟙꟛƛꟶ𐐨𐐩𐐪𐐫𐐬𐐭𐐮𐐯𐐰𐐱𐐲𐐳𐐴𐐵𐐶𐐷𐐸'
    '𐐹𐐺𐐻𐐼𐐽𐐾𐐿𐑀𐑁𐑂𐑃𐑄𐑅𐑆𐑇𐑈𐑉𐑊𐑋𐑌𐑍𐑎𐑏𐓘𐓙𐓚𐓛𐓜𐓝𐓞𐓟𐓠𐓡𐓢𐓣𐓤𐓥𐓦𐓧𐓨𐓩𐓪𐓫𐓬𐓭𐓮𐓯𐓰𐓱𐓲𐓳𐓴𐓵𐓶𐓷𐓸𐓹𐓺𐓻𐖗𐖘𐖙𐖚𐖛𐖜𐖝𐖞𐖟𐖠𐖡𐖣𐖤𐖥𐖦𐖧𐖨𐖩𐖪𐖫𐖬'
    '𐖭𐖮𐖯𐖰𐖱𐖳𐖴𐖵𐖶𐖷𐖸𐖹𐖻𐖼𐳀𐳁𐳂𐳃𐳄𐳅𐳆𐳇𐳈𐳉𐳊𐳋𐳌𐳍𐳎𐳏𐳐𐳑𐳒𐳓𐳔𐳕𐳖𐳗𐳘𐳙𐳚𐳛𐳜𐳝𐳞𐳟𐳠𐳡𐳢𐳣𐳤𐳥𐳦𐳧𐳨𐳩𐳪𐳫𐳬𐳭𐳮𐳯𐳰𐳱𐳲𐵰𐵱𐵲𐵳𐵴𐵵𐵶𐵷𐵸𐵹𐵺𐵻𐵼𐵽𐵾'
    '𐵿𐶀𐶁𐶂𐶃𐶄𐶅𑣀𑣁𑣂𑣃𑣄𑣅𑣆𑣇𑣈𑣉𑣊𑣋𑣌𑣍𑣎𑣏𑣐𑣑𑣒𑣓𑣔𑣕𑣖𑣗𑣘𑣙𑣚𑣛𑣜𑣝𑣞𑣟𖹠𖹡𖹢𖹣𖹤𖹥𖹦𖹧𖹨𖹩𖹪𖹫𖹬𖹭𖹮𖹯𖹰𖹱𖹲𖹳𖹴𖹵𖹶𖹷𖹸𖹹𖹺𖹻𖹼𖹽𖹾𖹿𞤢𞤣𞤤𞤥𞤦𞤧𞤨𞤩𞤪'
    '𞤫𞤬𞤭𞤮𞤯𞤰𞤱𞤲𞤳𞤴𞤵𞤶𞤷𞤸𞤹𞤺𞤻𞤼𞤽𞤾𞤿𞥀𞥁𞥂𞥃'
  )
$$;

-- Whoever adds runs holds their players, so no name changes meanwhile. Every lookup has an index,
-- and a plan made while a table was small must not scan it when large.
create function private.add_board_names() returns trigger
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if exists (select from added) then
    perform private.lock_tallies();
    insert into public.board_names
    select player, unnest(boards), name from (
      select player, array_agg(distinct board) as boards,
        (select private.search_form(nickname) from public.players where id = player) as name
      from added a where not exists (
        select from public.board_names n where n.player = a.player and n.board = a.board offset 0
      ) group by player
    ) as named;
  end if;
  return null;
end $$;

create function private.drop_board_names() returns trigger
language plpgsql security definer
set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  if exists (select from removed) then
    perform private.lock_tallies();
    delete from public.board_names where ctid = any (array(
      select (select ctid from public.board_names n where n.player = r.player and n.board = r.board)
      from (select distinct player, board from removed) as r
      where not exists (
        select from public.board_runs where player = r.player and board = r.board offset 0
      )
    ));
  end if;
  return null;
end $$;

create function private.rename_on_boards() returns trigger
language plpgsql security definer set search_path = '' set enable_seqscan = off as $$
begin
  if exists (select from public.board_names where player = new.id) then
    perform private.lock_tallies();
    update public.board_names set name = private.search_form(new.nickname) where player = new.id;
  end if;
  return null;
end $$;

-- The first id of a run's span. A day of 600 runs a second has 800 spans.
create function private.span_of(p_id bigint) returns bigint
language sql immutable set search_path = '' as $$
  select p_id - p_id % 65536
$$;

-- The account of a live session. Any other id comes back as it is.
create function private.account_of(p_caller uuid) returns uuid
language plpgsql stable set search_path = '' as $$
begin
  return coalesce((select user_id from auth.sessions where id = p_caller), p_caller);
end $$;

create function private.require_account(p_caller uuid) returns uuid
language plpgsql stable set search_path = '' as $$
declare
  v_account uuid := private.account_of(p_caller);
begin
  if not exists (select from auth.users where id = v_account) then
    raise 'token_invalid' using errcode = 'PT401',
      detail = 'The token''s session has ended, or its player does not exist';
  end if;
  return v_account;
end $$;

create function private.reported_by(p_reporter uuid) returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select (select player from public.nicknames where id = name_id)
    from public.name_reports where reporter = p_reporter
  );
end $$;

-- Locks a player who is to be folded or deleted, those whom it has reported, and p_others. If a
-- report or a fold adds to them during the wait, it lets go and tries again.
create function private.lock_leaver(p_leaver uuid, p_others uuid[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_wanted uuid[];
begin
  loop
    v_wanted := p_leaver || p_others || private.reported_by(p_leaver);
    begin
      perform from public.players where id = any (v_wanted) order by id for update;
      if exists (select unnest(private.reported_by(p_leaver)) except select unnest(v_wanted)) then
        raise serialization_failure;
      end if;
      return;
    exception when serialization_failure then
      continue;
    end;
  end loop;
end $$;

-- What a guest must give up when it is folded, because the account was paid it on the same day.
-- Otherwise one could log out, earn it as a new guest and log in again without end. The first fold
-- in 24 hours keeps its quests' rewards, as it may be a second device.
create or replace function private.repeated_rewards(p_from uuid, p_into uuid) returns bigint
language sql stable set search_path = '' as $$
  -- A day's `streak_coins` would not do here, since they include what earlier folds withheld.
  select coalesce(sum(private.streak_reward(t.streak_rewards, least(guest.streak, own.streak)) + (
    select coalesce(sum(reward), 0)
    from unnest(t.rewards, guest.quests_claimed, own.quests_claimed) as q (reward, by_guest, by_own)
    where by_guest and by_own and exists (
      select from public.players where folded_into = p_into and private.is_within(folded_at, '1 day')
    )
  )), 0)
  from public.player_days guest join public.player_days own using (day)
  join public.day_terms t using (day) where guest.player = p_from and own.player = p_into
$$;

-- Moves p_from's items and balance to p_into, whose own balance does not go below zero.
create or replace function private.fold_belongings(p_from uuid, p_into uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_brought bigint := (select coins from public.players where id = p_from);
  v_own bigint := (select coins from public.players where id = p_into);
  v_owed bigint :=
    private.coins_over_limit(p_from, p_into) + private.repeated_rewards(p_from, p_into);
  v_bought public.player_items;
  f public.folds;
begin
  with twice as (
    delete from public.player_items where player = p_from
      and item in (select item from public.player_items where player = p_into)
    returning price
  )
  select coalesce(sum(price), 0) into f.refunded from twice;
  -- If both balances are spent, the guest's last purchases go back, or they would be free.
  for v_bought in
    select * from public.player_items where player = p_from and price > 0 and returnable
    order by bought_at desc
  loop
    exit when v_brought + v_own + f.refunded >= v_owed;
    delete from public.player_items where player = p_from and item = v_bought.item;
    f.refunded := f.refunded + v_bought.price;
  end loop;
  update public.player_items set player = p_into where player = p_from;

  f.guest := p_from;
  f.withheld := least(v_owed, v_brought);
  f.joined := v_brought - f.withheld;
  f.reclaimed := least(v_owed - f.withheld, v_own + f.refunded);
  f.earned := 0;
  insert into public.folds select f.*;
  update public.players set coins = coins + f.joined + f.refunded - f.reclaimed where id = p_into;
  update public.players set coins = 0 where id = p_from;
end $$;

-- Deferred, and under the same lock as `note_change`, for the same reasons.
create function private.note_deletion() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if old.expires_at <= now() then
    -- A guest that expires has never had a ticket, so no arena needs the news.
    update public.player_changes set deleted_at = now() where player = old.id;
    return null;
  end if;
  perform pg_advisory_xact_lock('public.player_changes'::regclass::oid::bigint);
  insert into public.player_changes values (old.id, nextval('public.change_positions'), now())
  on conflict (player) do update set position = excluded.position, deleted_at = now();
  return null;
end $$;

-- A step of pruning.
create function private.expire_deletions(p_rows_max integer) returns integer
language sql set search_path = '' as $$
  with gone as (
    delete from public.player_changes where player = any (array(
      select player from public.player_changes where deleted_at < now() - interval '1 day'
      limit p_rows_max
    )) returning position
  ), raised as (
    update public.change_floor set position = (select max(position) from gone)
    where position < (select max(position) from gone)
  )
  select count(*) from gone
$$;

-- An entry names whoever acted, and sometimes an account that was acted on.
create function private.accounts_named_in(p_payload json) returns setof uuid
language sql stable set search_path = '' as $$
  select id from auth.users where id = any (array(
    select (regexp_matches(p_payload::text, '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}', 'g'))[1]
  )::uuid[])
$$;

-- Auth's own role fires this, hence `security definer`.
create function private.note_mentions() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.auth_log_mentions select private.accounts_named_in(new.payload), new.id
  on conflict do nothing;
  return null;
end $$;

-- Decides when a deleted player's names can be claimed again: at once if the player never finished
-- a run, and otherwise after 30 days. A name stays taken during a ban, and for good if rejected.
create function private.release_names() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  v_free_at timestamptz := greatest(old.banned_until, case
    when exists (select from public.player_stats where player = old.id)
    then now() + interval '30 days' else now()
  end);
  v_rejected bytea[] := array(
    select unnest(keys) from public.nicknames where player = old.id and status = 'rejected'
  );
begin
  delete from public.nickname_keys
  where player = old.id and key <> all (v_rejected) and v_free_at <= now();
  update public.nickname_keys
  set player = null, free_at = case when key = any (v_rejected) then 'infinity' else v_free_at end
  where player = old.id;
  return old;
end $$;

-- A step of pruning.
create function private.expire_name_keys(p_rows_max integer) returns integer
language sql set search_path = '' as $$
  with gone as (
    delete from public.nickname_keys where key = any (array(
      select key from public.nickname_keys where free_at <= now() limit p_rows_max
    )) returning 1
  )
  select count(*) from gone
$$;

-- Deletes closed runs that no outbox can still have a record of.
create function private.expire_closed_runs(p_rows_max integer) returns integer
language sql set search_path = '' as $$
  with gone as (
    delete from public.open_runs where (boot, run) in (
      select boot, run from public.open_runs join public.players p on p.id = player
      where counted and heard_at < now() - case when final then interval '1 hour' else '1 year' end
      limit p_rows_max for no key update of p skip locked
    ) returning 1
  )
  select count(*) from gone
$$;

-- Every arena is told, since `seats` has only the latest ticket, which may not be the one in use.
create function private.evict_at_new_password() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  -- Not a condition of the trigger, which would stop Auth's own migrations from altering the column.
  if new.encrypted_password is distinct from old.encrypted_password then
    insert into public.evictions
    select a.boot, nextval('public.ticket_issues') + 1, seated.id
    from public.arenas a, public.players p, lateral (
      select p.id union all (
        select id from public.players where folded_into = p.id order by folded_at desc limit 10
      )
    ) as seated
    where p.account = new.id;
  end if;
  return null;
end $$;

-- 'running', 'stopped' while records of the boot may still come, or 'settled' once none will.
create or replace function private.state_of_boot(p_boot uuid) returns text
language plpgsql stable set search_path = '' as $$
declare
  -- RESTART_WINDOW_MS in protocol/wire/restart.ts.
  c_restart_window constant interval := interval '60 seconds';
  v_arena public.arenas;
begin
  select * into v_arena from public.arenas where boot = p_boot;
  if found then
    -- An arena that still had players when it stopped has saved them for the next process.
    return case when case when v_arena.draining
      then v_arena.players > 0 and private.is_within(v_arena.reported_at, c_restart_window)
      else private.is_live(v_arena)
    end then 'running' else 'stopped' end;
  end if;
  -- The next boot in its home sends the outbox with its first report, and ten batches a second after.
  return case when exists (
    select from public.report_marks where boot = p_boot and private.is_within(updated_at, '1 second')
  ) then 'stopped' else 'settled' end;
end $$;

-- Pruning is what counts the runs that a replaced boot left unfinished, so it should not wait.
create function private.prune_soon() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.chores set due_at = now() where name = (
    select name from public.chores
    where name = 'prune' and not private.is_due(chores) for update skip locked
  );
  return null;
end $$;

-- Older days are summed up, and their quests and streaks are forgotten.
create function private.oldest_day() returns date
language sql stable set search_path = '' as $$
  select (now() at time zone 'UTC')::date - 30
$$;

-- The terms of the release in which quests were claimed, whose days went through each tier in turn.
create function private.claiming_terms(p_day date) returns public.day_terms
language sql immutable set search_path = '' as $$
  select p_day, array_agg(quests[turn] order by reward), array_agg(goals[turn] order by reward),
    array_agg(reward order by reward), '{10,15,20,25,30,35,40}'::integer[], 1000
  from (values
    (40, '{first_blood,stretch,pocket_money,warm_up,stay_alive}'::text[], '{2,1,60,1,1}'::integer[]),
    (70, '{hunter,upper_half,steady,double,collector,survivor}', '{6,2,5,1,1500,2}'),
    (100, '{giant,big_block,hat_trick,payday,podium,terror,devourer}', '{1,1,1,300,1,15,6}')
  ) as tiers (reward, quests, goals),
    lateral (select 1 + (p_day - date '1970-01-01') % cardinality(quests)) as turns (turn)
$$;

-- The API of that release goes on reporting until it is replaced. It sends no terms, and gives a
-- run's gains by tier. This puts its batch in the present form.
create function private.name_quests(p_batch jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select p_batch || jsonb_build_object(
    'terms', coalesce(jsonb_agg(distinct to_jsonb(t)), '[]'),
    'runs', coalesce(jsonb_agg(run || jsonb_build_object('gains', jsonb_object(
      t.quests, array(select jsonb_array_elements_text(run->'quest_gains'))
    ))), '[]')
  )
  from jsonb_array_elements(p_batch->'runs') as run, private.claiming_terms((run->>'day')::date) as t
$$;

-- Marks the finished quests of these days as paid, and enters their rewards in the days. The caller
-- must have locked the players, names no day twice, and adds what this returns to their balances.
create function private.pay_quests(p_days private.payment[]) returns private.payment[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_paid private.payment[];
begin
  with due as materialized (
    select player, day, tier, t.quests[tier] as quest, t.rewards[tier] as reward
    from unnest(p_days) as changed join public.day_terms t using (day), lateral (
      select quest_progress, quests_claimed from public.player_days
      where player = changed.player and day = changed.day offset 0
    ) as d, unnest('{1,2,3}'::integer[]) as tier
    where d.quest_progress[tier] >= t.goals[tier] and not d.quests_claimed[tier]
  ), entered as (
    update public.player_days d set quest_coins = quest_coins + coins, quests_claimed = array[
      quests_claimed[1] or 1 = any (tiers),
      quests_claimed[2] or 2 = any (tiers),
      quests_claimed[3] or 3 = any (tiers)
    ]
    from (
      select player, day, array_agg(tier) as tiers, sum(reward) as coins from due group by 1, 2
    ) as sums where (d.player, d.day) = (sums.player, sums.day)
  )
  select array(select (player, day, null, quest, reward)::private.payment from due) into v_paid;
  return v_paid;
end $$;

create function private.streak_reward(p_rewards integer[], p_days integer) returns integer
language sql immutable set search_path = '' as $$
  select coalesce(p_rewards[least(p_days, cardinality(p_rewards))], 0)
$$;

-- Counts these days in their players' streaks, with the same duties for the caller as `pay_quests`.
-- A day that arrives late lengthens the streak on the days after it, which are paid the difference.
create function private.pay_streaks(p_days private.payment[]) returns private.payment[]
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_paid private.payment[] := '{}'::private.payment[];
  v_raised private.payment[];
begin
  while cardinality(p_days) > 0 loop
    with due as materialized (
      select player, day, run, days, private.streak_reward(t.streak_rewards, days)
        - private.streak_reward(t.streak_rewards, d.streak) as coins
      from unnest(p_days) as kept join public.day_terms t using (day), lateral (
        select streak, 1 + coalesce((
          select streak from public.player_days where player = kept.player and day = kept.day - 1
        ), 0) as days
        from public.player_days where player = kept.player and day = kept.day offset 0
      ) as d
      where days > d.streak
    ), entered as (
      update public.player_days d set streak = days, streak_coins = streak_coins + coins
      from due where (d.player, d.day) = (due.player, due.day)
    )
    select array(select (player, day, run, null, coins)::private.payment from due) into v_raised;
    v_paid := v_paid || v_raised;
    p_days := array(
      select (player, day + 1, run, null, 0)::private.payment from unnest(v_raised) as r
      where 0 < (select streak from public.player_days where player = r.player and day = r.day + 1)
    );
  end loop;
  return v_paid;
end $$;

-- What runs add to each day's quests: one row for a run, or two if it crosses midnight.
create function private.gains_by_day(p_runs public.open_runs[])
returns table (player uuid, day date, run bigint, gains integer[])
language sql immutable set search_path = '' as $$
  select player, day, id, quest_gains from unnest(p_runs)
  union all select player, first_day, id, first_day_gains from unnest(p_runs)
  where first_day_gains <> '{0,0,0}'
$$;

-- Adds runs to their days, and pays for them, for the quests that they finish and for the streaks
-- that they keep. Returns each payment with its run. The arguments are those of `count_runs`.
-- Here and in its helpers, each `offset 0` keeps a lookup by key from becoming a scan of a whole day.
create function private.pay_runs(p_runs public.open_runs[], p_before public.open_runs[])
returns table (kind text, run bigint, day date, quest text, coins integer)
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
#variable_conflict use_column
declare
  v_play private.payment[];
  v_kept private.payment[];
  v_quests private.payment[];
  v_streaks private.payment[];
begin
  -- What an earlier record of a run was paid stays in that record's day.
  with offers as (
    select r.player, r.day, r.id, r.coins - coalesce(b.coins, 0) as coins, d.streak,
      coalesce(t.play_coins_max, 2147483647) - coalesce(d.play_coins, 0) as room
    from unnest(p_runs) as r left join unnest(p_before) as b using (id)
    left join public.day_terms t on t.day = r.day
    left join lateral (
      select play_coins, streak from public.player_days
      where player = r.player and day = r.day offset 0
    ) as d on true
  )
  select array(
    select (player, day, id, null, least(coins, greatest(
      room + coins - sum(coins) over (partition by player, day order by id), 0
    )))::private.payment from offers
  ), array(
    select (player, day, min(id), null, 0)::private.payment from offers
    where coins > 0 and coalesce(streak, 0) = 0 group by player, day
  ) into v_play, v_kept;

  perform private.add_days(array(
    select (
      player, day, sum(coins), 0,
      array[sum(sign * gains[1]), sum(sign * gains[2]), sum(sign * gains[3])], '{f,f,f}', 0, 0
    )::public.player_days from (
      select player, day, 0 as sign, '{0,0,0}'::integer[] as gains, coins from unnest(v_play)
      union all select player, day, 1, gains, 0 from private.gains_by_day(p_runs)
      union all select player, day, -1, gains, 0 from private.gains_by_day(p_before)
    ) as signed group by player, day
  ));
  v_quests := private.pay_quests(array(
    select distinct (player, day, null, null, 0)::private.payment from private.gains_by_day(p_runs)
    where gains <> '{0,0,0}'
  ));
  v_streaks := private.pay_streaks(v_kept);

  update public.players p set coins = p.coins + earned.coins, expires_at = null
  from (
    select player, sum(coins) as coins from unnest(v_play || v_quests || v_streaks) group by player
  ) as earned
  where p.id = earned.player and (earned.coins <> 0 or p.expires_at is not null);

  return query
  select 'play', run, day, quest, coins from unnest(v_play)
  union all select 'streak', run, day, quest, coins from unnest(v_streaks)
  -- Of several runs that advanced a quest, the last is the one on the player's screen.
  union all select 'quest', max(r.run), day, q.quest, q.coins
  from unnest(v_quests) as q join public.day_terms t using (day)
  join private.gains_by_day(p_runs) as r using (player, day)
  where r.gains[array_position(t.quests, q.quest)] > 0 group by player, day, q.quest, q.coins;
end $$;

-- The coins from play that a guest and an account have, together, beyond each day's limit. Days that
-- are summed up have no limit, as some are from before there was one. So a guest that waits 30 days
-- to log in keeps all its coins, which is a small hole beside taking what was fairly earned.
create function private.coins_over_limit(p_from uuid, p_into uuid) returns bigint
language sql stable set search_path = '' as $$
  select coalesce(sum(greatest(
    guest.play_coins + own.play_coins - greatest(play_coins_max, guest.play_coins, own.play_coins), 0
  )), 0)
  from public.player_days guest join public.player_days own using (day)
  join public.day_terms using (day) where guest.player = p_from and own.player = p_into
$$;

-- Moves p_from's days to p_into, and pays for what the two have finished only together.
create function private.fold_days(p_from uuid, p_into uuid) returns void
language plpgsql set search_path = '' as $$
declare
  v_days public.player_days[];
  v_earned bigint;
begin
  with moved as (
    delete from public.player_days where player = p_from returning
      p_into, day, play_coins, quest_coins, quest_progress, quests_claimed, streak, streak_coins
  )
  select array_agg(row(moved.*)::public.player_days) into v_days from moved;
  perform private.add_days(v_days);

  select coalesce(sum(coins), 0) into v_earned from unnest(private.pay_quests(array(
    select (player, day, null, null, 0)::private.payment from unnest(v_days)
  )) || private.pay_streaks(array(
    select (player, day, null, null, 0)::private.payment from public.player_days
    where player = p_into and streak > 0
  )));
  update public.players set coins = coins + v_earned where id = p_into;
  update public.folds set earned = v_earned where guest = p_from;
end $$;

-- The boards of a period that sort before this name are over. The hour allows for the API's clock,
-- and for late reports.
create function private.first_open_board(p_period text) returns text
language sql stable set search_path = '' as $$
  select private.board_name('', p_period, (now() at time zone 'UTC' - interval '1 hour')::date)
$$;

-- A board's first three players who are not banned, in order. Struck runs are on no board.
create function private.winners_of(p_board text) returns uuid[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select player from public.board_runs r where board = p_board and not exists (
      select from public.players where id = r.player and banned_until > now() offset 0
    ) order by negated_score, id limit 3
  );
end $$;

-- Gives the prizes of every week that is over. It returns false if a winner was locked, so that a
-- board must wait for the next pass: pruning holds other players, and so may wait for none.
create function private.award_prizes() returns boolean
language plpgsql set search_path = '' as $$
declare
  -- PRIZES in protocol/economy/items.ts.
  c_items constant text[] := '{gold_laurel,silver_laurel,bronze_laurel}'::text[];
  v_first_open text := private.first_open_board('week');
  v_board text;
  v_winners uuid[];
  v_held uuid[];
begin
  for v_board in
    select board from public.board_tallies where board > 'week' and board < v_first_open
      and board >= (select judged_before from public.chores where name = 'prune')
    except select board from public.judged_boards order by 1
  loop
    v_winners := private.winners_of(v_board);
    v_held := array(
      select id from public.players where id = any (v_winners) for no key update skip locked
    );
    -- A ban, a strike or a fold may have ended just before the lock.
    v_winners := private.winners_of(v_board);
    if not v_winners <@ v_held then
      return false;
    end if;
    insert into public.judged_boards values (v_board);
    with won as (
      insert into public.prizes
      select split_part(v_board, '/', 2)::date, split_part(v_board, '/', 3)::public.game_mode,
        place, player, c_items[place]
      from unnest(v_winners) with ordinality as winners (player, place) returning player, item
    )
    insert into public.player_items (player, item, price) select player, item, 0 from won
    on conflict do nothing;
  end loop;
  update public.chores set judged_before = v_first_open where name = 'prune';
  return true;
end $$;

-- Newest first. A null limit gives all.
create function private.prizes_of(p_player uuid, p_limit integer) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return to_jsonb(array(
    select jsonb_build_object('item', item, 'mode', mode, 'place', place, 'week', week)
    from public.prizes where player = p_player order by week desc, place, mode limit p_limit
  ));
end $$;

-- `StoredDay` in protocol/economy/day.ts.
create function private.day_of(p_player uuid, p_day date) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  d public.player_days;
begin
  select * into d from public.player_days where player = p_player and day = p_day;
  return jsonb_build_object(
    'terms', (select to_jsonb(t) from public.day_terms t where day = p_day),
    'progress', coalesce(d.quest_progress, '{0,0,0}'),
    'claimed', coalesce(d.quests_claimed, '{f,f,f}'),
    'playCoins', coalesce(d.play_coins, 0),
    'streak', coalesce(d.streak, 0),
    'streakBefore', coalesce(
      (select streak from public.player_days where player = p_player and day = p_day - 1), 0
    )
  );
end $$;

-- The place of a player's best run on a day's board, and who is next above. Null if they have none.
create function private.standing_on(p_ladder private.ladder, p_best public.board_runs) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  if p_best.id is null then
    return null;
  end if;
  return jsonb_build_object(
    'rank', private.rank_on(p_ladder, p_best.negated_score, p_best.id),
    'score', p_best.score,
    'total', p_ladder.runs_through[cardinality(p_ladder.runs_through)],
    'above', (
      select jsonb_build_object(
        'nickname', (select nickname from public.players where id = r.player), 'score', score
      ) from public.board_runs r
      where board = p_best.board and (negated_score, id) < (p_best.negated_score, p_best.id)
      order by negated_score desc, id desc limit 1
    )
  );
end $$;

-- How many of a board's runs keep a recording. The 20 beyond the hundredth move up when runs above
-- them are struck or deleted.
create function private.recorded_places() returns integer
language sql immutable set search_path = '' as $$
  select 120
$$;

-- The runs in the recorded places of a mode's boards on one day. A run may come up to three times.
create function private.recorded_runs(p_mode public.game_mode, p_day date) returns setof bigint
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  return query select top.id from unnest('{all,day,week}'::text[]) as period, lateral (
    select id from public.board_runs where board = private.board_name(p_mode::text, period, p_day)
    order by negated_score, id limit private.recorded_places()
  ) as top;
end $$;

-- For each mode, the score that a run must reach to take a recorded place. The day's board is always
-- the easiest. It is read half a minute ahead, since a run that ends after midnight meets an empty one.
create function private.recording_bars() returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_day date := (now() + interval '30 seconds') at time zone 'UTC';
begin
  return (
    select jsonb_object_agg(mode, coalesce((
      -- Of two equal scores the earlier ranks higher, so the last place must be beaten.
      select least(1 - negated_score::bigint, 2147483647) from public.board_runs
      where board = private.board_name(mode::text, 'day', v_day)
      order by negated_score, id offset private.recorded_places() - 1 limit 1
    ), 0)) from unnest(enum_range(null::public.game_mode)) as mode
  );
end $$;

-- Makes a row for each of these runs that has just taken a recorded place. A run that was counted
-- before keeps its row and its address, but not a recording that ends before the run does.
create function private.await_recordings(p_runs public.open_runs[]) returns void
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_wanted bigint[] := array(
    select private.recorded_runs(mode, day) from (select distinct mode, day from unnest(p_runs)) as d
    union select run_id from public.recordings
    where run_id = any (array(select id from unnest(p_runs)))
  );
begin
  insert into public.recordings
    (run_id, boot, run, player, mode, score, kills, duration_ms, ended_at, finished_at)
  select id, boot, run, player, mode, score, kills, duration_ms, ended_at,
    case when final then now() end
  from unnest(p_runs) where id in (select unnest(v_wanted))
  -- A second result under one number is a run of its own to the boards, and must not fail its batch.
  on conflict (boot, run) do update set
    run_id = excluded.run_id,
    player = excluded.player,
    mode = excluded.mode,
    score = excluded.score,
    kills = excluded.kills,
    duration_ms = excluded.duration_ms,
    ended_at = excluded.ended_at,
    finished_at = excluded.finished_at,
    size = 0,
    cast_players = null,
    bytes = null;
end $$;

-- Deletes the recordings that have no recorded place and are not wanted, and the least wanted of the
-- rest beyond 1,000 recordings or 200 MiB.
-- This waits for no lock, and so may come anywhere in the order of locks.
create or replace function private.trim_recordings() returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  c_spares_max constant integer := 1000;
  c_spare_bytes_max constant integer := 200 * 1024 * 1024;
  v_trusted boolean := private.is_clock_trusted();
begin
  with placed as materialized (
    select private.top_runs() as run_id
  ), spares as materialized (
    select id, size, wanted_until, count(*) over queue as place, sum(size) over queue as bytes
    from public.recordings where run_id not in (select run_id from placed)
    window queue as (order by wanted_until desc, run_id desc)
  )
  delete from public.recordings where id = any (array(
    -- Comparing `wanted_until` again spares a row that has been filled or watched meanwhile.
    select r.id from spares s join public.recordings r using (id, wanted_until)
    where place > c_spares_max or s.bytes > c_spare_bytes_max or v_trusted and wanted_until < now()
    for update of r skip locked
  ));
  perform private.sweep_casts();
end $$;

-- A struck run's recording is hidden at once. Its bytes wait a day, in case the strike is undone.
create or replace function private.hold_struck_recording() returns trigger
language plpgsql set search_path = '' as $$
begin
  update public.recordings set wanted_until = now() + interval '1 day' where run_id = new.run_id;
  return null;
end $$;

create or replace function private.is_watchable(p_size integer, p_run bigint) returns boolean
language sql stable set search_path = '' as $$
  select p_size > 0 and not exists (select from public.run_strikes where run_id = p_run)
$$;

-- Counts those of these runs that are still uncounted, each as of its last checkpoint. A later
-- record still replaces what was counted. The caller must have locked the players.
create function private.close_runs(p_runs public.open_runs[]) returns void
language plpgsql set search_path = '' as $$
declare
  v_closed public.open_runs[];
begin
  with closed as (
    update public.open_runs r set counted = true from unnest(p_runs) as chosen
    where (r.boot, r.run) = (chosen.boot, chosen.run) and not r.counted returning r
  )
  select array_agg(r) into v_closed from closed;
  if v_closed is not null then
    perform private.count_runs(v_closed, '{}');
  end if;
end $$;

-- The commit does not wait for the disk, since a count that a crash forgets costs nothing.
create function private.count_read(p_address text, p_address_limit integer) returns void
language plpgsql set search_path = '' as $$
begin
  perform set_config('synchronous_commit', 'off', true);
  perform private.spend_allowance(
    'reads of recordings a minute from one address', private.address_group(p_address),
    p_address_limit, '1 minute'
  );
end $$;

create function private.refuse_missing_recording() returns void
language plpgsql set search_path = '' as $$
begin
  raise 'not_found' using errcode = 'PT404', detail = 'The recording is gone, or never existed';
end $$;

-- The name that each of these players is shown under now, in order. Null for one who is deleted.
create function private.names_of(p_players uuid[]) returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
begin
  return to_jsonb(array(
    select (
      select shown.nickname from public.players p
      join public.players shown on shown.id = coalesce(p.folded_into, p.id) where p.id = member
    ) from unnest(p_players) with ordinality as members (member, place) order by place
  ));
end $$;

-- A run's recording, or whether its arena may be about to send one.
create function private.recording_news(p_run bigint) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  r record;
begin
  select id, size, finished_at into r from public.recordings where run_id = p_run;
  return jsonb_build_object(
    'recordingId', case when private.is_watchable(r.size, p_run) then r.id end,
    'recordingExpected', (r.size = 0 and private.is_within(r.finished_at, '20 seconds')) is true
  );
end $$;

-- An edge function has little memory, so only the first 8 MiB of recordings come with their bytes.
create function private.export_recordings(p_player uuid) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'mode', mode, 'score', score, 'kills', kills, 'durationMs', duration_ms,
      'endedAt', private.iso_time(ended_at), 'size', size,
      'bytes', case when sum(size) over (order by score desc, run_id) <= 8 * 1024 * 1024
        then replace(encode(bytes, 'base64'), E'\n', '')
      end
    ) from public.recordings where player = p_player and private.is_watchable(size, run_id)
    order by score desc, run_id
  ))
$$;

-- Takes in a report's list of open rooms. It writes only the rooms that have changed.
create function private.note_rooms(p_arena public.arenas, p_rooms jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  c_listed constant jsonb := (
    select coalesce(jsonb_object_agg(room->>'code', room), '{}')
    from jsonb_array_elements(p_rooms) as room
  );
begin
  update public.rooms set
    boot = p_arena.boot,
    players = (c_listed->code->>'players')::integer,
    locked = (c_listed->code->>'locked')::boolean,
    closed = false,
    heard_at = now()
  where code = any (array(select jsonb_object_keys(c_listed))) and home = p_arena.home and (
    boot is distinct from p_arena.boot
    or players <> (c_listed->code->>'players')::integer
    or locked <> (c_listed->code->>'locked')::boolean
    or heard_at not between now() - interval '5 minutes' and now() + interval '10 seconds'
  );
  -- A room that its own boot no longer lists has emptied. One that a new boot lacks was lost in a
  -- restart, and the next ticket opens it afresh. An arena that is stopping says neither.
  update public.rooms set closed = boot = p_arena.boot, boot = null, players = 0, locked = false
  where home = p_arena.home and boot is not null and not c_listed ? code and not p_arena.draining;
end $$;

-- This waits for no lock: a room with a member whom somebody holds is left for a later report.
create or replace function private.expire_rooms(p_rows_max integer) returns void
language plpgsql set search_path = '' as $$
declare
  v_code public.rooms.code%type;
begin
  for v_code in
    select code from public.rooms where heard_at < now() - interval '1 day'
    order by heard_at limit p_rows_max for update skip locked
  loop
    delete from public.rooms where code = v_code and not exists (
      select player from public.room_members where room = v_code
      except select player from (
        select player from public.room_members where room = v_code for update skip locked
      ) as held
    );
  end loop;
end $$;

create function private.is_member(p_code text, p_player uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.room_members where room = p_code and player = p_player)
$$;

-- Counts a wrong code. Once a limit is spent it refuses right codes too, or it would still tell
-- them apart. Callers with no token have a count of their own, so that one of them cannot lock out
-- the players at the same address.
create function private.spend_guess(p_is_wrong boolean, p_player uuid, p_guesser jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.spend_allowance(
    'wrong room codes an hour for one player', p_player::text,
    (p_guesser->>'playerLimit')::integer, '1 hour'
  );
  perform private.spend_allowance(
    case when p_player is null then 'wrong room codes an hour from one address with no token'
      else 'wrong room codes an hour from one address' end,
    private.address_group(p_guesser->>'address'), (p_guesser->>'addressLimit')::integer, '1 hour'
  );
  -- A right code takes its turn at the counts like a wrong one, and then its use is rolled back.
  if not p_is_wrong then
    raise no_data_found;
  end if;
exception when no_data_found then
  return;
end $$;

-- The open room with a code. A wrong code gives a null row and not a refusal, which would roll its
-- count back. A null p_mode is any.
create function private.find_room(
  p_code text, p_mode public.game_mode, p_player uuid, p_guesser jsonb
) returns public.rooms language plpgsql set search_path = '' as $$
declare
  v_room public.rooms;
begin
  select * into v_room from public.rooms where code = p_code;
  if not private.is_member(p_code, p_player) then
    perform private.spend_guess(v_room.code is null, p_player, p_guesser);
  end if;
  if v_room.code is null then
    return v_room;
  -- It has emptied, or nobody came, or its arena has been gone for longer than a restart takes.
  elsif v_room.closed or not private.is_within(v_room.heard_at, '30 minutes') or not exists (
    select from public.arenas where home = v_room.home and reported_at > now() - interval '3 minutes'
  ) then
    raise 'room_closed' using errcode = 'PT410', detail = 'The room has closed';
  elsif v_room.mode <> p_mode then
    raise 'room_other_mode' using errcode = 'PT409',
      detail = format('The room plays %s, not %s', v_room.mode, p_mode);
  end if;
  return v_room;
end $$;

-- What a newcomer would find. Those who were let in since the last report hold a seat too.
create function private.state_of_room(p_room public.rooms) returns text
language plpgsql stable set search_path = '' as $$
declare
  -- ROOM_PLAYERS_MAX in protocol/private_room.ts.
  c_players_max constant integer := 60;
begin
  return case when p_room.locked then 'locked' when p_room.players + (
    select count(*) from public.room_members where room = p_room.code
      and joined_at > (select reported_at from public.arenas where home = p_room.home)
  ) >= c_players_max then 'full' else 'open' end;
end $$;

-- A ticket's `RoomTerms`, or null for a null row.
create function private.terms_of_room(p_room public.rooms) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object(
    'code', p_room.code,
    'bots', p_room.bots,
    'roundSeconds', p_room.round_seconds,
    'host', (
      select coalesce(p.folded_into, p.id)
      from public.room_members m join public.players p on p.id = m.player
      where m.room = p_room.code and m.is_maker
    )
  )) where p_room.code is not null
$$;

-- The arenas that a client could use, whether or not they have room. p_seat is the caller's last
-- ticket, if any, and p_distances has the kilometres to each region that is known.
create function private.weigh_arenas(
  p_mode public.game_mode, p_protocol integer, p_seat public.seats, p_distances jsonb
) returns setof private.weighed_arena language plpgsql stable set search_path = '' as $$
declare
  c_unknown_km constant integer := 100000;
begin
  return query select a,
    a.players + private.last_turn(a) - a.settled_turn - private.is_awaited(p_seat, a)::integer,
    case when a.admitting then a.seats_max else 0 end,
    coalesce((p_distances->>a.region)::integer, c_unknown_km),
    case when private.is_fresh(a.reported_at) then false else private.is_unwoken(a) end
  from private.open_arenas(p_mode, p_protocol) a where a.protocol = p_protocol;
end $$;

-- An arena counts as nearby up to 1,500 km farther off than the nearest that would do.
create function private.is_far(p_km integer, p_nearest_km integer) returns boolean
language plpgsql immutable set search_path = '' as $$
begin
  return p_km > p_nearest_km + 1500;
end $$;

-- Refuses unless an arena is open for the mode and the protocol. p_home, if given, says which.
create function private.require_arena(p_mode public.game_mode, p_protocol integer, p_home uuid)
returns void language plpgsql stable set search_path = '' as $$
declare
  c_protocol constant integer := (
    select min(protocol) from private.open_arenas(p_mode, p_protocol)
    where home = coalesce(p_home, home)
  );
begin
  if c_protocol is null then
    raise 'no_arena' using errcode = 'PT503', hint = '2', detail = format(
      '%s open for %s on protocol %s',
      case when p_home is null then 'No arena is' else 'The room''s arena is not' end,
      p_mode, p_protocol
    );
  elsif c_protocol > p_protocol then
    raise 'client_outdated' using errcode = 'PT409',
      detail = format('The arenas speak protocol %s, not %s', c_protocol, p_protocol);
  end if;
end $$;

-- Makes a player a member of a room, and gives its arena. A member may still have a seat there, so
-- is refused only by the arena itself.
create function private.enter_room(
  p_room public.rooms, p_player uuid, p_seat public.seats, p_protocol integer
) returns public.arenas language plpgsql set search_path = '' as $$
declare
  v_weighed private.weighed_arena;
  v_state text;
begin
  select * into v_weighed from private.weigh_arenas(p_room.mode, p_protocol, p_seat, '{}')
  where (arena).home = p_room.home;
  if not private.is_member(p_room.code, p_player) then
    v_state := private.state_of_room(p_room);
    if v_state = 'locked' then
      raise 'room_locked' using errcode = 'PT403', detail = 'The host has locked the room';
    elsif v_state = 'full' then
      raise 'room_full' using errcode = 'PT409', detail = 'Every seat in the room is taken';
    elsif v_weighed.taken >= v_weighed.seats_max then
      raise 'arenas_full' using errcode = 'PT503', hint = '2', detail = 'The room''s arena is full';
    end if;
    insert into public.room_members (room, player) values (p_room.code, p_player);
  end if;
  return v_weighed.arena;
end $$;

-- Blanks the deleted players in a few casts, so that each cast has a turn within a day. A deletion
-- cannot do this itself: it would read every cast, and an upload may still be on its way.
create function private.sweep_casts() returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  update public.recordings set cast_swept_at = now(), cast_players = array(
    select (select id from public.players where id = member)
    from unnest(cast_players) with ordinality as members (member, place) order by place
  ) where id = any (array(
    select id from public.recordings where size > 0 and not private.is_within(cast_swept_at, '12 hours')
    order by cast_swept_at limit 5 for update skip locked
  ));
end $$;

-- The part of an outline that needs no table. An index holds what this returns.
create function private.outline_ascii(p_text text) returns text
language sql immutable set search_path = '' as $$
  select replace(translate(lower(p_text collate "C"), '01 _-.''', 'ol'), 'm', 'rn')
$$;

-- What a name looks like without its case, accents and separators: José, Josè and JOSE have the
-- same outline. Like keys, there are two where a capital looks unlike its small form.
create function private.outlines_of(p_name text) returns text[]
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_small text := p_name;
  v_written text := p_name;
begin
  if octet_length(p_name) > char_length(p_name) then
    select string_agg(coalesce(l.small, one), '' order by place),
      string_agg(coalesce(l.written, one), '' order by place)
    into v_small, v_written
    from string_to_table(normalize(p_name, nfd), null) with ordinality as c (one, place)
    left join lateral (select * from public.lookalikes where letter = one limit 1) l on true;
    -- In South and Southeast Asian scripts, a repeated vowel sign is drawn on top of itself.
    v_small := regexp_replace(v_small, '([\u0900-\u109f\u1780-\u17ff])\1+', '\1', 'g');
  end if;
  v_small := private.outline_ascii(v_small);
  v_written := private.outline_ascii(replace(v_written, 'I', 'l'));
  return v_small || array_remove(array[v_written], v_small);
end $$;

-- What a name reads as: its outlines with digits as letters, and with no letter doubled.
create function private.stems_of(p_name text) returns setof text
language sql stable set search_path = '' as $$
  select regexp_replace(
    translate(replace(outline, 'rn', 'm'), '3456789iv', 'easbtbglu'), '(.)\1+', '\1', 'g'
  ) from unnest(private.outlines_of(p_name)) as outline where outline <> ''
$$;

-- A stem this long is seldom part of a name by chance. A shorter one has to be the whole name.
create function private.is_telling(p_stem text) returns boolean
language sql immutable set search_path = '' as $$
  select char_length(p_stem) >= 7
$$;

-- The digests of each stem, and of what is left when it loses a letter. Two stems that are one
-- slip apart then have a digest in common.
create function private.stem_digests(p_stems text[]) returns bytea[]
language sql immutable set search_path = '' as $$
  select array_agg(sha256(convert_to(form, 'UTF8'))) from (
    select unnest(p_stems)
    union
    select overlay(stem placing '' from place for 1)
    from unnest(p_stems) as stem, generate_series(1, char_length(stem)) as place
    where private.is_telling(substr(stem, 2))
  ) as forms (form)
$$;

-- The number in Max1488 may be all that was wrong, so Max is no copy of it. A number is left off
-- only if it is one digit, or if what remains is telling.
create function private.note_rejection(p_id bigint, p_name text) returns void
language sql set search_path = '' as $$
  insert into public.rejected_stems
  select unnest(private.stem_digests(array(
    select private.stems_of(p_name)
    union
    select stem from regexp_replace(p_name, '^[0-9]+|[0-9]+$', '', 'g') as bare,
      private.stems_of(bare) as stem
    where char_length(p_name) - char_length(bare) = 1 or private.is_telling(stem)
  ))), p_id
$$;

-- The rejected name that p_name is a near copy of, as a row whose digest is null if there is none.
create function private.find_rejected(p_name text) returns public.rejected_stems
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  -- A digit at either end may be a letter, as in St1nk3r, or mere padding.
  v_stems text[] := array(
    select distinct private.stems_of(trimmed) from (
      select distinct regexp_replace(p_name, padding, '', 'gi') as trimmed from unnest(array[
        '^$', '^[0-9]+', '[0-9]+$', '(?<=[0-9])[0-9]+$', '[0-9]$',
        '^([0-9 _.-]|xx+)+|([0-9 _.-]|xx+)+$'
      ]) as padding
    ) as trims
  );
  v_digests bytea[] := private.stem_digests(v_stems) || array(
    select sha256(convert_to(part, 'UTF8'))
    from private.stems_of(p_name) as stem, generate_series(1, char_length(stem)) as first,
      generate_series(first, char_length(stem)) as last, substr(stem, first, last - first + 1) as part
    where private.is_telling(part)
  );
  v_found public.rejected_stems;
begin
  select r.* into v_found from unnest(v_digests) as d (wanted),
    lateral (select * from public.rejected_stems where digest = wanted limit 1) r
  order by r.name_id limit 1;
  return v_found;
end $$;

-- Why a name is held, if it is, for the sake of other names: `doubt` and `resembles`.
create function private.doubt_by_likeness(p_name text, p_keys bytea[], p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_rejected public.rejected_stems := private.find_rejected(p_name);
  v_outlines text[] := private.outlines_of(p_name);
  v_other bigint;
begin
  if v_rejected.digest is not null then
    return jsonb_build_object('doubt', 'rejected', 'resembles', v_rejected.name_id);
  end if;
  -- Whoever has been shown under a name may return to it or respell it, whatever has come since.
  if not exists (
    select from public.nicknames where player = p_id and status = 'live' and keys && p_keys
  ) then
    select n.id into v_other from public.name_outlines o, lateral (
      select id, status from public.nicknames
      where id = o.name_id and player is distinct from p_id limit 1
    ) n
    where o.outline = any (v_outlines) order by n.status, n.id limit 1;
    -- Only keys are left of a deleted player's name. The key of a plain name is its outline.
    if found or exists (
      select from public.nickname_keys
      where key = any (private.keys_of(jsonb_build_object('keys', v_outlines))) and player is null
    ) then
      return jsonb_build_object('doubt', 'lookalike', 'resembles', v_other);
    end if;
  end if;
  return case when private.rejections_of(p_id) >= 2 then '{"doubt": "history"}'::jsonb end;
end $$;

-- What stands against a name, the gravest first: the dossier's findings, and the terms of the
-- moderators' lists, less what the allow list excuses. A claim and the lists' preview both ask
-- this. The preview gives p_draft, an entry to count as listed.
create function private.objections_to(p_dossier jsonb, p_draft public.list_entries default null)
returns table (refusal text, doubt text, matched text)
language plpgsql stable set search_path = '' as $$
declare
  v_readings text := p_dossier->>'readings';
  v_letters text := replace(v_readings, ' ', '');
  v_unexcused text := v_letters;
  v_entries public.list_entries[] := array(
    select entry from (
      select e from public.list_entries e
      where strpos(v_letters, term) > 0 and term is distinct from p_draft.term
      union all select p_draft
    ) as listed (entry) where private.has_term(v_readings, (entry).term, (entry).match)
  );
  v_allowed text[] := array(
    select term from unnest(v_entries) where list = 'allow' order by char_length(term) desc, term
  );
  v_term text;
begin
  foreach v_term in array v_allowed loop
    v_unexcused := replace(v_unexcused, v_term, '|');
  end loop;
  return query select f.refusal, f.doubt, f.matched from (
    select * from rows from (jsonb_to_recordset(p_dossier->'findings') as (
      refusal text, doubt text, matched text, term text
    )) with ordinality
    union all
    select case list when 'block' then 'nickname_abusive' end, 'list', term, term, 0
    from unnest(v_entries) where list <> 'allow'
  ) as f
  -- An allowed term excuses a name that is nothing else, and what is found only within the term.
  where split_part(v_letters, '|', 1) <> all (v_allowed) and not (
    strpos(array_to_string(v_allowed, '|'), f.term) > 0 and strpos(v_unexcused, f.term) = 0
  )
  order by f.refusal is null, f.ordinality, f.term;
end $$;

-- The gravest thing against a name, as `refusal` or as `doubt`, or else null.
create function private.case_against(p_dossier jsonb, p_keys bytea[], p_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(coalesce(
    (select to_jsonb(o) from private.objections_to(p_dossier) o limit 1),
    private.doubt_by_likeness(p_dossier->>'nickname', p_keys, p_id)
  ))
$$;

-- Generated names are ASCII. Taking i for l as well leaves each with one outline.
create function private.generated_outline(p_name text) returns text
language sql immutable set search_path = '' as $$
  select replace(private.outline_ascii(p_name), 'i', 'l')
$$;

create function private.note_outlines() returns trigger
language plpgsql set search_path = '' as $$
begin
  insert into public.name_outlines select unnest(private.outlines_of(new.name)), new.id;
  return null;
end $$;

-- Weighs again the names that were held as near copies of a name that is no longer rejected. To
-- wait for a player here would break the order of locks, so a busy one's is left to a moderator.
create function private.release_copies(p_name bigint) returns void
language plpgsql set search_path = '' as $$
declare
  c_copies_max constant integer := 200;
  n public.nicknames;
  v_case jsonb;
begin
  for n in
    select copy.* from public.nicknames copy join public.players p on p.id = copy.player
    where resembles = p_name and status = 'held' and doubt = 'rejected'
    order by copy.id limit c_copies_max for no key update skip locked
  loop
    v_case := private.case_against(
      jsonb_build_object('nickname', n.name, 'readings', n.readings), n.keys, n.player
    );
    update public.nicknames set
      status = case when v_case is null then 'live' else status end,
      doubt = v_case->>'doubt', matched = v_case->>'matched',
      resembles = (v_case->>'resembles')::bigint
    where id = n.id;
    perform private.choose_name(id, chosen_name) from public.players
    where id = n.player and chosen_name = n.name and v_case is null;
  end loop;
end $$;

create function private.follow_rejection() returns trigger
language plpgsql set search_path = '' as $$
begin
  if new.status = 'rejected' then
    perform private.note_rejection(new.id, new.name);
  else
    delete from public.rejected_stems where name_id = new.id;
    perform private.release_copies(new.id);
  end if;
  return null;
end $$;

-- A newcomer whose generated name somebody has chosen gets another number, from the range of
-- `api/guests/names.ts`.
create function private.avoid_chosen_names() returns trigger
language plpgsql set search_path = '' set enable_seqscan = off set jit = off as $$
declare
  v_name text := new.generated_name;
begin
  for v_number in 20..67 loop
    exit when not exists (
      select from public.name_outlines where outline = any (private.outlines_of(v_name))
    );
    v_name := regexp_replace(v_name, '[0-9]{2}$', v_number::text);
  end loop;
  new.generated_name := v_name;
  new.nickname := v_name;
  return new;
end $$;

-- A run that is under way counts from its first checkpoint.
create function private.has_played(p_player uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from public.player_stats where player = p_player)
    or exists (select from public.open_runs where player = p_player);
end $$;

-- 0 is the exact name, 1 starts with the search and 2 has it elsewhere. Null does not have it.
-- Without a search, every name is 0.
create function private.match_of(p_letters text, p_search text) returns integer
language plpgsql immutable set search_path = '' as $$
begin
  return case
    when p_search is null or split_part(p_letters, ' ', 1) = p_search then 0
    when starts_with(p_letters, p_search) then 1
    when strpos(p_letters, p_search) > 0 then 2
  end;
end $$;

-- The first and last plain readings that are a match of kind 0 or 1, or else null. Queries of the
-- whole table use this and not `match_of`, so that the planner can tell how many names there are.
create function private.range_of_match(p_search text, p_match integer) returns text[]
language sql immutable set search_path = '' as $$
  select case
    when p_search is null then null
    when p_match = 0 then array[p_search, p_search]
    when p_match = 1 then array[p_search || chr(1), p_search || chr(1114111)]
  end
$$;

-- The same for the whole queue, or for the one tier that p_view names.
create function private.waiting_page(
  p_view text, p_after private.queue_place, p_leading private.queue_place[], p_search text,
  p_match integer, p_script text, p_skipped bigint[], p_limit integer
) returns private.queue_place[] language plpgsql stable set search_path = '' as $$
declare
  v_page private.queue_place[] := '{}'::private.queue_place[];
begin
  for tier in 1..4 loop
    exit when cardinality(v_page) >= p_limit;
    continue when p_view not in ('queue', (private.causes())[tier]);
    v_page := v_page || private.tier_page(
      tier, p_after, p_leading, p_search, p_match, p_script, p_skipped,
      p_limit - cardinality(v_page)
    );
  end loop;
  return v_page;
end $$;

-- A cursor is the last place of the page before, as TIER_WEIGHT_ID. In a search, the tens of its
-- tier are the kind of match.
create function private.read_cursor(p_cursor text) returns private.queue_place
language sql immutable set search_path = '' as $$
  select parts[1]::integer, parts[2]::bigint, parts[3]::bigint
  from string_to_array(coalesce(p_cursor, '0_0_0'), '_') as parts
$$;

-- The first p_limit places as rows, and a cursor if there are more.
create function private.page_of_rows(
  p_page private.queue_place[], p_limit integer, p_leaders jsonb
) returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_last private.queue_place := p_page[p_limit];
begin
  return jsonb_build_object(
    'rows', private.name_rows(array(select id from unnest(p_page[:p_limit])), p_leaders),
    'next', case when cardinality(p_page) > p_limit then
      concat_ws('_', v_last.tier, v_last.weight, v_last.id)
    end
  );
end $$;

-- Leaves out a name that is gone.
create function private.name_rows(p_ids bigint[], p_leaders jsonb) returns jsonb[]
language sql stable set search_path = '' as $$
  select array_remove(array(select private.name_row(id, p_leaders) from unnest(p_ids) as id), null)
$$;

create function private.count_waiting(p_leading private.queue_place[]) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_object_agg(
    cause, cardinality(private.waiting_page(cause, null, p_leading, null, 0, null, null, 1000))
  ) from unnest(private.causes()) as cause
$$;

create function private.is_open(d public.desks) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return private.is_within(d.renewed_at, d.lease)
    and exists (select from public.moderators where account = d.account);
end $$;

-- Waits for any other deal, and gives the caller's desk, which is new if it had lapsed. A deal
-- locks nothing but desks, so it neither waits for players nor holds them up.
create function private.take_desk(
  p_caller uuid, p_id uuid, p_view text, p_script text, p_terms jsonb
) returns public.desks language plpgsql set search_path = '' as $$
declare
  v_moderator text := private.require_moderator(p_caller);
  v_account uuid := private.account_of(p_caller);
  d public.desks;
begin
  perform pg_advisory_xact_lock(hashtext('coil desks'));
  delete from public.desks lapsed where not private.is_open(lapsed);
  insert into public.desks values (
    v_account, p_id, v_moderator, p_view, p_script, '{}', '{}', false, now(),
    make_interval(secs => (p_terms->>'seconds')::integer)
  ) on conflict (account, id) do update set view = p_view, script = p_script, renewed_at = now()
  returning * into d;
  return d;
end $$;

-- The desks whose names d is not dealt. A moderator's own program and console leave each other
-- alone, so that looking at the queue with one does not empty the other.
create function private.other_desks(d public.desks) returns setof public.desks
language sql stable set search_path = '' as $$
  select * from public.desks where account <> d.account or id <> d.id
$$;

create function private.held_by_others(d public.desks) returns bigint[]
language sql stable set search_path = '' as $$
  select array(select distinct unnest(hand) from private.other_desks(d))
$$;

-- Those of the other desks that may want the same names.
create function private.rivals_of(d public.desks) returns setof public.desks
language sql stable set search_path = '' as $$
  select * from private.other_desks(d)
  where (view = d.view or 'queue' in (view, d.view)) and coalesce(script = d.script, true)
$$;

create function private.is_pressed(d public.desks) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from private.rivals_of(d) where is_short)
$$;

-- How many names a desk may hold, from 1 to p_wanted. What waits is split evenly among the
-- moderators, and each one's part among their desks.
create function private.share_of(d public.desks, p_leading private.queue_place[], p_wanted integer)
returns integer language plpgsql stable set search_path = '' as $$
declare
  v_parts integer := (
    select (1 + count(distinct account) filter (where account <> d.account))
      * (1 + count(*) filter (where account = d.account))
    from private.rivals_of(d)
  );
begin
  return greatest(1, ceil(cardinality(private.waiting_page(
    d.view, null, p_leading, null, 0, d.script, null, p_wanted * v_parts
  )) / v_parts::numeric));
end $$;

create function private.store_hand(
  d public.desks, p_hand bigint[], p_leaving bigint[], p_is_short boolean
) returns void language sql set search_path = '' as $$
  update public.desks set hand = p_hand, leaving = p_leaving, is_short = p_is_short
  where account = d.account and id is not distinct from d.id
$$;

-- Why a name is in the queue, or null if it is not.
create function private.cause_of(n public.nicknames, p_leaders jsonb) returns text
language plpgsql stable set search_path = '' as $$
begin
  return (private.causes())[case
    when n.tier = 4 and p_leaders ? n.player::text then 3
    when n.tier < 4 or n.weight >= private.oldest_new() then n.tier
  end];
end $$;

-- Those of the names that wait in a desk's view, in the order given.
create function private.waiting_at(d public.desks, p_ids bigint[], p_leaders jsonb) returns bigint[]
language plpgsql stable set search_path = '' as $$
begin
  return array(
    select listed.id from unnest(p_ids) with ordinality as listed (id, place),
      private.find_name(listed.id) as n, private.cause_of(n, p_leaders) as cause
    where cause is not null and d.view in ('queue', cause) and coalesce(n.script = d.script, true)
    order by place
  );
end $$;

create function private.without(p_ids bigint[], p_others bigint[]) returns bigint[]
language sql immutable set search_path = '' as $$
  select array(select id from unnest(p_ids) as id where id <> all (p_others))
$$;

create function private.row_version(n public.nicknames) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return greatest(private.version_of(n.player), n.report_version);
end $$;

-- Renews the leases on a console's rows, and deals it the most urgent names that are free. While a
-- rival is short, it is held to its share, and gives up the rows that it would have reached last.
create function private.deal_hand(
  d public.desks, p_rows jsonb, p_size integer, p_rows_max integer, p_leaders jsonb,
  p_leading private.queue_place[]
) returns jsonb language plpgsql set search_path = '' as $$
declare
  v_busy bigint[] := array(
    select id from jsonb_to_recordset(p_rows) as r (id bigint, busy boolean) where busy
  );
  v_listed bigint[] := v_busy || array(
    select id from jsonb_to_recordset(p_rows) as r (id bigint, busy boolean) where not busy
  );
  v_others bigint[] := private.held_by_others(d);
  v_share integer := private.share_of(d, p_leading, p_size);
  v_most integer := case when private.is_pressed(d) then v_share else p_rows_max end;
  v_waiting bigint[] := private.waiting_at(d, v_listed, p_leaders);
  v_own bigint[] := private.without(v_waiting, v_others);
  v_busy_count integer := cardinality(v_own) - cardinality(private.without(v_own, v_busy));
  v_kept bigint[] := v_own[:least(greatest(v_most, v_busy_count), p_rows_max)];
  v_leaving bigint[] := private.without(v_own, v_kept);
  -- A busy row that is not waiting may be about to, by an undo.
  v_returning bigint[] := private.without(v_busy, v_waiting || v_others);
  v_dealt bigint[] := array(
    select id from unnest(
      private.waiting_page(d.view, null, p_leading, null, 0, d.script, v_others, v_share)
    ) where id <> all (v_listed) limit greatest(0, v_most - cardinality(v_kept))
  );
begin
  perform private.store_hand(
    d, v_kept || v_dealt || v_returning || private.without(v_leaving, d.leaving), v_leaving,
    cardinality(v_kept || v_dealt) < v_share
  );
  return jsonb_build_object(
    'released', private.without(v_waiting, v_kept),
    'dealt', private.name_rows(v_dealt, p_leaders),
    'heldByOthers', cardinality(private.waiting_at(d, v_others, p_leaders))
  );
end $$;

create function private.digest_of_request(p_request jsonb) returns bytea
language sql immutable set search_path = '' as $$
  select sha256(convert_to(p_request::text, 'UTF8'))
$$;

-- Null if the request is new. A repeat that overtakes the first waits here for it to end.
create function private.recall_outcomes(p_account uuid, p_request jsonb)
returns private.row_outcome[] language plpgsql set search_path = '' as $$
declare
  v_key uuid := (p_request->>'key')::uuid;
  v_answer public.moderation_answers;
begin
  perform pg_advisory_xact_lock(hashtextextended(v_key::text, 0));
  select * into v_answer from public.moderation_answers where account = p_account and key = v_key;
  if v_answer.request_digest <> private.digest_of_request(p_request) then
    raise 'invalid_request' using errcode = 'PT400',
      detail = 'key: It was used for a different request; make up a new one';
  end if;
  return v_answer.outcomes;
end $$;

create function private.keep_outcomes(
  p_account uuid, p_request jsonb, p_outcomes private.row_outcome[]
) returns void language sql set search_path = '' as $$
  insert into public.moderation_answers
  select p_account, (p_request->>'key')::uuid, private.digest_of_request(p_request), p_outcomes
  where p_request ? 'key'
$$;

create function private.expire_answers(p_rows_max integer) returns void
language sql set search_path = '' as $$
  delete from public.moderation_answers where (account, key) in (
    select account, key from public.moderation_answers where at < now() - interval '7 days'
    order by at limit p_rows_max
  )
$$;

-- Rows are read last, so that two of one player both have its final version.
create function private.results_of(p_outcomes private.row_outcome[]) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  v_leaders jsonb := private.leaders();
begin
  return jsonb_build_object('results', array(
    select jsonb_build_object(
      'id', o.id, 'outcome', o.outcome, 'conflict', o.conflict,
      'entry', (select private.log_line(e) from public.moderation_log e where e.id = o.entry),
      'row', private.name_row(o.name_id, v_leaders)
    ) from unnest(p_outcomes) as o
  ));
end $$;

create function private.asked_ban_end(p_decision jsonb) returns timestamptz
language sql stable set search_path = '' as $$
  select coalesce(now() + make_interval(hours => (p_decision->>'hours')::integer), 'infinity')
$$;

-- What the log says of a ban that is about to be made.
create function private.describe_ban(p_decision jsonb, p_player uuid, p_rejects boolean)
returns jsonb language plpgsql set search_path = '' as $$
declare
  v_standing jsonb := (select private.ban_of(p) from public.players p where id = p_player);
  v_detail jsonb := jsonb_build_object(
    'until', private.iso_time(nullif(private.asked_ban_end(p_decision), 'infinity')),
    'rejectedName', p_rejects
  );
begin
  if v_standing is not null then
    v_detail := v_detail || jsonb_build_object('replacedUntil', v_standing->'until');
  end if;
  if p_decision->>'reason' = 'cheating' then
    v_detail := v_detail || private.runs_to_strike(p_player, null);
  end if;
  return v_detail;
end $$;

-- p_seen has the entries after p_version that the moderator knows of.
create function private.decide_row(
  p_moderator text, p_decision jsonb, p_id bigint, p_version bigint, p_run bigint, p_seen bigint[]
) returns private.row_outcome language plpgsql set search_path = '' as $$
declare
  n public.nicknames := private.find_name(p_id);
  v_action text := p_decision->>'action';
  v_entry bigint;
begin
  select max(id) into v_entry from private.entries_about(n.player)
  where id > p_version and id <> all (p_seen)
    and (moderator <> p_moderator or name_id = n.id or names_before ? n.id::text);
  if v_entry is not null then
    return (p_id, 'conflict', 'decision', v_entry, p_id)::private.row_outcome;
  end if;
  if n.id is null or v_action = 'strike' and p_run is not null and not exists (
    select from public.board_runs where player = n.player and id = p_run
    union all select from public.struck_runs where player = n.player and id = p_run
  ) then
    return (p_id, 'gone', null, null, p_id)::private.row_outcome;
  end if;
  if v_action = 'approve' and exists (
    select from public.name_reports where name_id = p_id and settled_by is null and version > p_version
  ) then
    return (p_id, 'conflict', 'reports', null, p_id)::private.row_outcome;
  end if;
  if v_action = 'ban' and not p_decision @> '{"shorten": true}' then
    select entry into v_entry from public.bans
    where player = n.player and lifted_by is null and until > private.asked_ban_end(p_decision)
    order by until desc limit 1;
    if found then
      return (p_id, 'conflict', 'longer_ban', v_entry, p_id)::private.row_outcome;
    end if;
  end if;
  v_entry := private.carry_out(p_moderator, p_decision, n, p_version, p_run);
  return (
    p_id, case when v_entry is null then 'unchanged' else 'done' end, null, v_entry, p_id
  )::private.row_outcome;
end $$;

-- An entry is refused if it is undone already, or if a later decision on the same subject stands.
create function private.undo_entry(p_moderator text, p_note text, p_id bigint)
returns private.row_outcome language plpgsql set search_path = '' as $$
declare
  e public.moderation_log;
  n public.nicknames;
  v_entry bigint;
begin
  select * into e from public.moderation_log where id = p_id and subjects <> '{}';
  n := private.find_name(e.name_id);
  select max(id) into v_entry from private.entries_about(n.player) later
  where undoes = e.id or id > e.id and subjects && e.subjects
    and not exists (select from public.moderation_log where undoes = later.id);
  if v_entry is not null then
    return (p_id, 'conflict', 'decision', v_entry, n.id)::private.row_outcome;
  elsif n.id is null then
    return (p_id, 'gone', null, null, null)::private.row_outcome;
  end if;
  return (p_id, 'done', null, private.take_back(p_moderator, p_note, e, n), n.id)::private.row_outcome;
end $$;

-- Makes a strike cover one of its player's runs, or with a null, all that began before its time.
create function private.cover_runs(s public.strikes, p_run bigint) returns void
language plpgsql set search_path = '' as $$
declare
  v_rows public.board_runs[];
begin
  perform private.lock_tallies();
  insert into public.run_strikes
  select distinct id, s.entry from (
    select id, ended_at, duration_ms from public.board_runs where player = s.player
    union all select id, ended_at, duration_ms from public.struck_runs where player = s.player
    union all select id, ended_at, duration_ms from public.recent_runs where player = s.player
    union all select id, ended_at, duration_ms from public.open_runs where player = s.player
  ) as known
  -- A run that is known already has begun, whatever its arena's clock says.
  where id = p_run or s.began_before >= now()
    or ended_at - duration_ms * interval '1 millisecond' < s.began_before
  on conflict do nothing;

  with removed as (
    delete from public.board_runs r where player = s.player
      and id in (select run_id from public.run_strikes where entry = s.entry)
    returning r
  )
  select array(select r from removed) into v_rows;
  perform private.post_runs(v_rows);
end $$;

-- Makes strikes cover the runs that have just been reported. p_reported has the records as they
-- came, which name the guest even if it has been folded since.
create function private.cover_reported_runs(
  p_runs public.open_runs[], p_reported public.open_runs[]
) returns void language plpgsql set search_path = '' as $$
declare
  v_strikes public.strikes[] := array(
    select s from public.strikes s where began_before is not null and player = any (array(
      select player from unnest(p_runs) union all select player from unnest(p_reported)
    ))
  );
begin
  if v_strikes <> '{}' then
    insert into public.run_strikes
    select r.id, s.entry from unnest(p_runs) as r join unnest(p_reported) as sent using (run)
    join unnest(v_strikes) as s on s.player in (r.player, sent.player)
    where r.ended_at - r.duration_ms * interval '1 millisecond' < s.began_before
    on conflict do nothing;
  end if;
end $$;

-- For the log: how many stored runs a strike would take, and the best of their scores. One that only
-- a ban keeps off the boards counts, since a strike of its own would outlast the ban.
create function private.runs_to_strike(p_player uuid, p_run bigint) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_strip_nulls(jsonb_build_object('runs', count(distinct id), 'score', max(score)))
  from (
    select id, score from public.board_runs where player = p_player
    union all select id, score from public.struck_runs where player = p_player
    union all select id, score from public.recent_runs where player = p_player and p_run is null
  ) as stored
  where id = coalesce(p_run, id) and not exists (
    select from public.run_strikes join public.strikes using (entry)
    where run_id = stored.id and not by_ban
  )
$$;

-- For the log: how many stored runs would return if the player's present bans were lifted.
create function private.runs_to_restore(p_player uuid) returns integer
language sql stable set search_path = '' as $$
  select count(*)::integer from (
    select id from public.struck_runs where player = p_player
    union select id from public.recent_runs where player = p_player
  ) as stored where (
    select bool_and(by_ban and began_before > now())
    from public.run_strikes join public.strikes using (entry) where run_id = stored.id
  )
$$;

-- True if a run of the player's may have begun that is on no board yet.
create function private.may_be_playing(p_player uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.open_runs where player = p_player and not counted)
    or exists (select from public.seats where player = p_player)
$$;

-- When a ban ends or ended, going on through any bans that replaced it. Null if it was lifted before
-- its end, which is the one way in which a ban is found to have been wrong.
create function private.end_of_ban(b public.bans) returns timestamptz
language plpgsql stable set search_path = '' as $$
begin
  while b.lifted_by is not null
    and b.until > coalesce((select at from public.moderation_log where id = b.lifted_by), now())
  loop
    select * into b from public.bans where entry = b.lifted_by;
  end loop;
  return b.until;
end $$;

-- Keeps a strike of all of a player's runs for each of their bans for cheating that was not lifted.
-- One that runs out keeps its strike, which spares the runs that are played afterwards.
create function private.strike_for_bans() returns trigger
language plpgsql set search_path = '' as $$
declare
  v_player uuid := coalesce(new.folded_into, new.id);
  v_due public.strikes[] := array(
    select (entry, player, true, ends_at)::public.strikes
    from public.bans b, private.end_of_ban(b) as ends_at
    where player = v_player and reason = 'cheating' and may_strike and ends_at is not null
  );
  s public.strikes;
  v_is_new boolean;
begin
  foreach s in array v_due loop
    update public.strikes set player = s.player, began_before = s.began_before where entry = s.entry;
    v_is_new := not found;
    insert into public.strikes select s.* where v_is_new;
    -- A fold brings more runs, which only a ban that is still in force takes.
    perform private.cover_runs(s, null) where v_is_new or s.began_before > now();
  end loop;
  perform private.restore_runs(entry) from public.strikes
  where player = v_player and by_ban and entry not in (select entry from unnest(v_due));
  return null;
end $$;

-- Follows the latest record of each run. p_suspects has the shares of the suspect ones, by sequence.
create function private.note_suspects(p_runs public.open_runs[], p_suspects jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  delete from public.suspect_runs where run_id = any (array(select id from unnest(p_runs)));
  if p_suspects <> '{}' then
    insert into public.suspect_runs
    select id, player, p_suspects->sequence::text from unnest(p_runs)
    where p_suspects ? sequence::text;
  end if;
end $$;

-- The runs in the recorded places of every present board. A board counts for the hour that its rows
-- outlast it, and the API's clock, which names the boards, may be ahead of this one.
create function private.top_runs() returns setof bigint
language sql stable set search_path = '' as $$
  select private.recorded_runs(mode, day) from unnest(enum_range(null::public.game_mode)) as mode, (
    select distinct ((now() + shift) at time zone 'UTC')::date as day
    from unnest('{-1 hour,1 hour}'::interval[]) as shift
  ) as days
$$;

-- Forgets the suspects that are not at the top, unless they may yet get there: those that are still
-- going, and those that are struck. It waits for no lock.
create function private.trim_suspects() returns void
language plpgsql set search_path = '' set jit = off as $$
begin
  delete from public.suspect_runs where run_id = any (array(
    select run_id from public.suspect_runs s where run_id not in (select private.top_runs())
      and not exists (select from public.struck_runs where id = s.run_id)
      and not exists (
        select from public.open_runs where id = s.run_id and not counted
      )
    for update skip locked
  ));
end $$;

create function private.is_suspect(p_player uuid, p_run bigint) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.suspect_runs where run_id = p_run and cleared_by is null)
    and exists (select from public.board_runs where player = p_player and id = p_run)
$$;

create function private.clear_suspect(p_entry bigint, p_run bigint) returns void
language sql set search_path = '' as $$
  update public.suspect_runs set cleared_by = p_entry where run_id = p_run
$$;

create function private.reopen_suspect(p_entry bigint) returns void
language sql set search_path = '' as $$
  update public.suspect_runs set cleared_by = null where cleared_by = p_entry
$$;

create function private.describe_suspect(r public.board_runs, p_shares jsonb, p_leaders jsonb)
returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'run', r.id, 'mode', split_part(r.board, '/', -1), 'score', r.score, 'kills', r.kills,
    'durationMs', r.duration_ms, 'endedAt', private.iso_time(r.ended_at), 'shares', p_shares,
    'row', private.name_row(coalesce(
      (select id from public.nicknames where player = p.id and name = p.chosen_name),
      p.generated_name_id
    ), p_leaders)
  ) from public.players p where p.id = r.player
$$;

-- A guest that was made in the last day, and has played for less than ten minutes.
create function private.is_new_guest(p public.players) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return p.account is null and p.created_at > now() - interval '1 day' and (
    select coalesce(sum(played_ms), 0) from public.player_stats where player = p.id
  ) < 10 * 60 * 1000;
end $$;

-- The recording that an address leads to now, if any.
create function private.recording_at(p_id text) returns text
language sql stable set search_path = '' as $$
  select id from public.recordings where p_id in (id, review_id) and size > 0
    and p_id = case when private.is_watchable(size, run_id) then id else review_id end
$$;

-- What a results screen shows of a player. p_ladder is that of p_mode's board for p_day. `runs` has
-- their last five in the mode, or only those of them that scored p_score, if it is given. A run's
-- rank counts the player's best, which is either the run itself or stands in for it.
create function private.outcome_of(
  p_player uuid, p_mode text, p_day date, p_ladder private.ladder, p_score integer default null
) returns jsonb language plpgsql stable set search_path = '' as $$
declare
  v_best public.board_runs := private.best_run(p_ladder.board, p_player);
begin
  return jsonb_build_object(
    'runs', array(
      select jsonb_build_object(
        'score', score, 'kills', kills, 'durationMs', duration_ms,
        'endedMsAgo', round(1000 * extract(epoch from clock_timestamp() - ended_at)),
        'day', (ended_at at time zone 'UTC')::date,
        'rank', case
          when (ended_at at time zone 'UTC')::date = p_day
            and (v_best.negated_score, v_best.id) <= (-score, id)
            and not exists (select from public.run_strikes where run_id = r.id)
          then private.rank_on(p_ladder, -score, id)
        end,
        'paid', case when play_coins is not null then jsonb_build_object(
          'play', play_coins, 'streak', streak_coins, 'quests', coalesce(quests_paid, '[]')
        ) end
      ) || private.recording_news(id) from (
        select * from public.recent_runs where player = p_player and mode = p_mode::public.game_mode
        order by ended_at desc, id desc limit 5
      ) as r where score = coalesce(p_score, score) order by ended_at desc, id desc
    ),
    'standing', private.standing_on(p_ladder, v_best),
    'coins', (select coins from public.players where id = p_player),
    'today', private.day_of(p_player, p_day)
  );
end $$;

-- It costs a few calls of `rank_of`, and serves any number of ranks.
create function private.ladder_of(p_board text) returns private.ladder
language plpgsql stable set search_path = '' as $$
begin
  return (
    select (p_board, array_agg(negated_score), array_agg(runs_through))::private.ladder from (
      select negated_score,
        (sum(runs) over (order by negated_score rows unbounded preceding))::integer as runs_through
      from public.board_tallies where board = p_board order by negated_score
    ) as rungs
  );
end $$;

-- How many runs of this score rank at or above this one, whether or not it is on the board.
create function private.rank_among_ties(p_board text, p_negated_score bigint, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
declare
  v_span bigint := private.span_of(p_id);
begin
  return (
    select coalesce(sum(runs), 0) from public.board_ties
    where board = p_board and negated_score = p_negated_score and span < v_span
  ) + (
    select count(*) from public.board_runs
    where board = p_board and negated_score = p_negated_score and id between v_span and p_id
  );
end $$;

-- The same as `rank_of`, from a ladder.
create function private.rank_on(p_ladder private.ladder, p_negated_score integer, p_id bigint)
returns integer language plpgsql stable set search_path = '' as $$
begin
  return private.rank_among_ties(p_ladder.board, p_negated_score, p_id) +
    coalesce(p_ladder.runs_through[width_bucket(p_negated_score - 1, p_ladder.negated_scores)], 0);
end $$;
