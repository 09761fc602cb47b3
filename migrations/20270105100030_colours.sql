-- Colours are free, so anybody can now fill the change feed, and a change of look has a limit.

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
