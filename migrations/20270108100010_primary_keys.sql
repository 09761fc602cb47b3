-- Supabase's advisor asks every table for a primary key. What sets these rows apart can be null.
alter table public.desks add column row_id bigint generated always as identity primary key;
alter table public.rejected_stems add column row_id bigint generated always as identity primary key;
revoke all on sequence public.desks_row_id_seq, public.rejected_stems_row_id_seq
  from public, anon, authenticated, service_role;
