-- Quests pay by themselves, a streak pays for coming back, and a day's runs pay up to a limit.
-- These share the row type of `player_days`, so they change in one transaction.

-- What each UTC day pays. The API proposes it with the day's first run, and then it is fixed, so
-- that a release never changes a quest under somebody's progress. It is kept for 30 days.
create table public.day_terms (
  day date primary key,
  -- This, `goals` and `rewards` have one element for each tier of quest.
  quests text[] not null,
  goals integer[] not null,
  rewards integer[] not null,
  -- For the first day of a streak, the second, and so on. Later days pay as the last.
  streak_rewards integer[] not null,
  play_coins_max integer not null
);
alter table public.day_terms enable row level security;
revoke all on public.day_terms from public, anon, authenticated, service_role;

alter table public.player_days
  -- How many days in a row the player had earned a coin by playing, or 0 if not on this one.
  add streak integer not null default 0,
  add streak_coins bigint not null default 0;
comment on column public.player_days.quests_claimed is 'Whether each quest has been paid.';

alter table public.recent_runs
  -- This and the next two are what storing the run paid. All are null in a row from before them.
  add play_coins integer,
  add streak_coins integer,
  -- A `day`, an `id` and a `reward` for each quest. Null if there was none.
  add quests_paid jsonb;

-- A run that crosses midnight counts for the quests of both days, so that none that it finished
-- before midnight is lost. These are null for any other run.
alter table public.open_runs
  drop quests_spent,
  add first_day date,
  add first_day_gains integer[];
drop function private.is_rewarded;

alter table public.folds
  -- For quests and streaks that the two completed only together. It is in the account's days.
  add earned bigint not null default 0;

-- Whether a fold may undo the purchase. What was bought before folds could do so stays for good.
alter table public.player_items add returnable boolean not null default false;
alter table public.player_items alter returnable set default true;

-- A player's day, the run that changed it, if any, and what is paid for which quest, if any.
create type private.payment as (player uuid, day date, run bigint, quest text, coins integer);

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

  -- This comes last, since it takes the lock that all batches share.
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
end $$;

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
  if not p_batch ? 'terms' then
    p_batch := private.name_quests(p_batch);
  end if;
  -- A day that is summed up gets no terms again, or it would pay its quests a second time.
  insert into public.day_terms
  select * from jsonb_populate_recordset(null::public.day_terms, p_batch->'terms')
  where day >= private.oldest_day() order by day on conflict do nothing;
  v_runs := array(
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

  perform private.lock_with_accounts(array(select player from unnest(v_runs)));

  -- A folded guest's records go to its account, and a deleted player's drop out.
  select array_agg(latest), array_agg(known) filter (where (known).counted) into v_runs, v_before
  from (
    select known, (
      v_boot, r.run, r.sequence, r.final, r.final or known.counted is true, now(),
      coalesce(known.id, nextval('public.run_ids')), coalesce(p.folded_into, p.id), r.mode,
      r.score, r.kills, r.duration_ms, r.ended_at, r.day, greatest(r.coins, known.coins),
      r.quest_gains, r.first_day, r.first_day_gains
    )::public.open_runs as latest
    from unnest(v_runs) as r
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
  perform private.count_runs(array(select r from unnest(v_runs) as r where counted), v_before);
end $$;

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

drop function public.claim_quest;

-- Every day that has begun keeps its quests. It began with no limit, and gets none: this number is
-- NO_LIMIT in protocol/economy/day.ts.
insert into public.day_terms
select t.day, quests, goals, rewards, streak_rewards, 2147483647
from (select day from public.player_days union select day from public.open_runs) as begun,
  private.claiming_terms(nullif(begun.day, '-infinity')) as t
where isfinite(begun.day);

-- Pays what was waiting to be claimed, a day at a time so that no array grows too large.
do $$
declare
  v_day date;
begin
  for v_day in select day from public.day_terms loop
    update public.players p set coins = p.coins + waiting.coins from (
      select player, sum(coins) as coins from unnest(private.pay_quests(array(
        select (player, day, null, null, 0)::private.payment from public.player_days
        where day = v_day
      ))) group by player
    ) as waiting where p.id = waiting.player;
  end loop;
end $$;

revoke all on all functions in schema private from public, anon, authenticated, service_role;
