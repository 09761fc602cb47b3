-- A released migration cannot be edited. A `comment on` replaces the comment that it gave an
-- object, in supabase/schema.generated.sql and in any tool that reads the catalogue.

comment on table public.rate_limits is
'A limit of N in a window allows N uses at once, and gives one back every Nth of the window. A row
says that `used` uses had yet to come back at the time `resets_at` less one window.';

comment on column public.players.account is
'The Auth user. Setting this or `folded_into` revokes the guest token.';

comment on column public.players.folded_into is
'A guest is "folded" when it logs in to an account that already has a player: its progress
moves to that player, which this names. Records that arrive later go there too.';

comment on column public.players.banned_until is
'This and `ban_reason` are copied from `bans`. A permanent ban lasts until infinity.';

comment on table public.nickname_keys is
'Digests of the lookalike forms of each chosen name, which keep names unique. A key can outlast
its player, and then only says that the name is taken.';

comment on column public.nickname_keys.free_at is
'When a deleted player''s key can be claimed again. It is null while the key has an owner. A key
with neither is from before this column, and stays taken in case a moderator had rejected it.';

comment on table public.bans is
'`entry` and `lifted_by` are ids in `moderation_log`, as is `name_reports.settled_by`. An undo
finds its rows by them.';

comment on trigger rename_on_boards on public.players is
'Keeps `board_names` in step with the name that is shown.';

comment on table public.board_runs is
'The runs on every leaderboard. An all-time board has any number for a player, and a day''s or a
week''s has each player''s best. Of two equal scores, the one reported first ranks higher.
Triggers keep `board_tallies`, `board_ties` and `board_names` exact. To move a run to another
player or board, delete it and insert it again.';

comment on table public.boards is
'The size of each mode''s all-time board. A mode''s first run adds its row.';

comment on sequence public.change_positions is
'Orders `player_changes`, the feed that tells arenas of new names, skins, bans and deletions. A
player has one row there, which moves to the end at each change.';

comment on table public.chores is
'When each recurring job is next due. Pruning is the only one.';

comment on column public.chores.clock_trusted_from is
'Until this time nothing is deleted for its age, because the clock has jumped and may be wrong.';

comment on table public.folds is
'What became of each folded guest''s coins. A balance is the sum of the player''s days, less the
prices of their items, less `withheld` and `reclaimed` here.';

comment on function private.end_of_doubt is
'The value that `clock_trusted_from` should have now. Pruning that is over ten minutes late means
that the clock has jumped ahead or that the server was off, and the two cannot be told apart.
Deletions then wait only five minutes, so that a server which runs for an hour at a time still
prunes. A clock that has gone back makes nothing look old, so it is trusted at once.';

comment on function private.is_due is
'Pruning is never set over a minute ahead, so a later time is from a wrong clock, and is due.';

comment on function private.lock_tallies is
'Takes the lock on the boards until the commit. Batches update the same tallies in different
orders, and would deadlock without it. Lock the players whose runs will be written first.';

comment on function private.weigh_name is
'Checks a name against the built-in words, the moderators'' lists and the player''s rejections.
Returns the dossier with `refusal` added, or with `doubt` and `matched`, or else unchanged.';

comment on function private.repeated_rewards is
'The quest coins that a guest must give up when it is folded: those of each day on which the account
has claimed all the same quests. Otherwise one could log out, claim as a new guest and log in
again without end. The first fold in 24 hours gives up nothing, as it may be a second device.';

comment on function private.verdicts_replaced is
'The current verdict, by id, of each name that giving p_verdict to n would change. Rejecting a
former name also rejects the current one if that is a lookalike and has not been approved.';

comment on function private.release_names is
'Decides when a deleted player''s names can be claimed again: at once if the player never finished
a run, and otherwise after 30 days. A name stays taken during a ban, and for good if rejected.';

comment on function public.add_list_entry is
'p_seen is the highest entry id that the caller has been shown. If the term has an entry with a
higher id, another moderator has just listed it: that entry is kept, and returned as `conflict`.';

comment on function private.is_generated is
'True for the row that `find_name` makes up for a generated name, which has no keys.';
