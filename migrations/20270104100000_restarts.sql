-- An arena that gets SIGTERM saves its games, and the next process goes on under the same boot.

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

create trigger prune_after_new_boot after update of boot on public.arenas
for each row when (old.boot <> new.boot) execute function private.prune_soon();

revoke all on all functions in schema private from public, anon, authenticated, service_role;
