-- An arena's report brings back the outcome of each run whose player is waiting for it, so that the
-- player's browser need not call the API after every run.

-- What a results screen shows of a player.
create function private.outcome_of(p_player uuid, p_mode text, p_day date) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'runs', private.latest_runs(p_player, p_mode, p_day),
    'standing', private.standing_on(private.board_name(p_mode, 'day', p_day), p_player),
    'coins', (select coins from public.players where id = p_player),
    'today', private.day_of(p_player, p_day)
  );
end $$;
revoke all on function private.outcome_of from public, anon, authenticated;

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
  return jsonb_build_object('arena', v_state) || private.outcome_of(v_id, p_mode, p_day);
end $$;

-- Gives the outcome of each `{sequence, player, mode}`, by its sequence. A player who has been
-- deleted or folded into an account since the run began has none.
create function public.find_outcomes(p_runs jsonb, p_day date) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
begin
  return (
    select coalesce(jsonb_object_agg(sequence, private.outcome_of(player, mode, p_day)), '{}')
    from jsonb_to_recordset(p_runs) as asked (sequence bigint, player uuid, mode text)
    where (select folded_into is null from public.players where id = asked.player)
  );
end $$;
revoke all on function public.find_outcomes from public, anon, authenticated;
grant execute on function public.find_outcomes to service_role;
