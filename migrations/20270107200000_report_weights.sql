-- A report counts for more if its maker plays, and raises the version of its name's row.

alter table public.name_reports
  -- Whether its maker had played when they last sent it.
  add plays boolean not null default false,
  -- Drawn from the log's ids under the lock of the name's owner, so that one version tells which
  -- decisions and which reports a moderator has seen.
  add version bigint not null default 0;

alter table public.nicknames drop weight,
  -- How many of its open reports are by those who play.
  add playing_reporters integer not null default 0,
  -- The `version` of its latest report.
  add report_version bigint not null default 0;
alter table public.nicknames
  -- The order within a tier. Guests cost nothing to make, so one report by somebody who plays
  -- outweighs any number by those who do not.
  add weight bigint generated always as (case
    when reporters > 0 then -(playing_reporters * 1000::bigint + least(reporters, 999))
    else extract(epoch from chosen_at at time zone 'UTC')::bigint
  end) stored;
create index nicknames_queue on public.nicknames (tier, weight, id) include (letters, script)
  where tier is not null;

-- A run that is under way counts from its first checkpoint.
create function private.has_played(p_player uuid) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (select from public.player_stats where player = p_player)
    or exists (select from public.open_runs where player = p_player);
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

drop trigger count_reporters on public.name_reports;
create trigger count_reporters after insert or delete or update of settled_by, plays
on public.name_reports for each row execute function private.count_reporters();

update public.name_reports set plays = true where private.has_played(reporter);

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

revoke all on all functions in schema private from public, anon, authenticated, service_role;
