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
