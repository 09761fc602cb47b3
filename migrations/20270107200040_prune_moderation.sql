-- Pruning also drops old answers to moderators' requests, and suspects that no longer matter.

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
