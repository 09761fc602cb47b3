-- A run that was closed before midnight and goes on after it moves to the new day. If it has helped
-- to earn a reward of the old day, it must not count for the new day's quests as well.
alter table public.open_runs add column quests_spent boolean not null default false;

-- True if a counted run added to a quest that has been claimed.
create function private.is_rewarded(p_run public.open_runs) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return exists (
    select from public.player_days d, unnest(d.quests_claimed, p_run.quest_gains) as q (claimed, gain)
    where d.player = p_run.player and d.day = p_run.day and claimed and gain > 0
  );
end $$;

-- Stores each record of a batch that is not settled yet, and settles the batch's whole range.
create or replace function private.store_batch(p_batch jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  v_boot uuid := (p_batch->>'boot')::uuid;
  v_last bigint := (p_batch->>'last')::bigint;
  v_settled int8multirange;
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
  v_runs := array(
    select distinct on (run) r
    from jsonb_populate_recordset(null::public.open_runs, p_batch->'runs') as r
    where not v_settled @> sequence order by run, sequence desc
  );
  update public.report_marks
  set settled = settled + int8multirange(int8range((p_batch->>'first')::bigint, v_last, '[]'))
  where boot = v_boot returning settled @> int8range(1, v_last, '[]') into v_in_order;

  perform private.lock_with_accounts(array(select player from unnest(v_runs)));

  -- A folded guest's records go to its account, and a deleted player's drop out.
  select array_agg(latest), array_agg(known) filter (where (known).counted) into v_runs, v_before
  from (
    -- What a spent run added to its first day's quests is not taken back.
    select case when spent
      then jsonb_populate_record(known, '{"quest_gains": [0, 0, 0]}') else known end as known, (
      v_boot, r.run, r.sequence, r.final, r.final or known.counted is true, now(),
      coalesce(known.id, nextval('public.run_ids')), coalesce(p.folded_into, p.id), r.mode,
      r.score, r.kills, r.duration_ms, r.ended_at, r.day, greatest(r.coins, known.coins),
      case when spent then '{0,0,0}' else r.quest_gains end, spent
    )::public.open_runs as latest
    from unnest(v_runs) as r
    cross join lateral (
      select id, folded_into from public.players where id = r.player offset 0
    ) as p
    left join public.open_runs known on known.boot = v_boot and known.run = r.run
    cross join lateral (
      select case when known.counted and known.day <> r.day
        then private.is_rewarded(known) or known.quests_spent
        else known.quests_spent is true end as spent offset 0
    ) as quests
    where known.run is null or (known.sequence < r.sequence and not known.final)
    order by r.sequence
  ) as news;

  delete from public.open_runs where boot = v_boot
    and run = any (array(select run from unnest(v_runs)));
  insert into public.open_runs select * from unnest(v_runs) where not (final and v_in_order);
  perform private.count_runs(array(select r from unnest(v_runs) as r where counted), v_before);
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
