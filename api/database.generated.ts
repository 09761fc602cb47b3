// Generated from migrations/ by `deno task generate`. Do not edit.

export type GameMode = "grow" | "merge";

/** Every parameter allows null, since Postgres has no way to declare that one does not. */
export interface Functions {
  add_list_entry(
    parameters: {
      p_account: string | null;
      p_list: string | null;
      p_term: string | null;
      p_match: string | null;
      p_note: string | null;
      p_seen: number | null;
    },
  ): object;
  admit_player(
    parameters: {
      p_player: string | null;
      p_mode: string | null;
      p_protocol: number | null;
      p_party: string | null;
      p_distances: object | null;
      p_address: string | null;
      p_player_limit: number | null;
      p_address_limit: number | null;
      p_seated?: boolean | null;
      p_watched?: string | null;
      p_room?: string | null;
      p_guesser?: object | null;
    },
  ): object;
  admit_spectator(
    parameters: {
      p_mode: string | null;
      p_protocol: number | null;
      p_distances: object | null;
      p_address: string | null;
      p_address_limit: number | null;
      p_room?: string | null;
      p_player?: string | null;
      p_guesser?: object | null;
    },
  ): object;
  attach_account(
    parameters: {
      p_account: string | null;
      p_guest: string | null;
      p_name: string | null;
      p_skin: number | null;
    },
  ): object;
  buy_item(
    parameters: { p_player: string | null; p_item: string | null; p_price: number | null },
  ): object;
  check_moderator(parameters: { p_account: string | null }): object;
  check_nickname(
    parameters: {
      p_player: string | null;
      p_candidate: object | null;
      p_alternatives: object | null;
      p_address: string | null;
      p_player_limit: number | null;
      p_address_limit: number | null;
    },
  ): object;
  claim_nickname(
    parameters: {
      p_player: string | null;
      p_candidate: object | null;
      p_address: string | null;
      p_player_limit: number | null;
      p_address_limit: number | null;
    },
  ): object;
  create_guest(
    parameters: {
      p_name: string | null;
      p_skin: number | null;
      p_address: string | null;
      p_address_limit: number | null;
    },
  ): object;
  create_room(
    parameters: {
      p_player: string | null;
      p_codes: object | null;
      p_mode: string | null;
      p_bots: boolean | null;
      p_round_seconds: number | null;
      p_protocol: number | null;
      p_distances: object | null;
      p_address: string | null;
      p_player_limit: number | null;
      p_address_limit: number | null;
    },
  ): object;
  deal_page(
    parameters: {
      p_account: string | null;
      p_view: string | null;
      p_script: string | null;
      p_cursor: string | null;
      p_limit: number | null;
      p_terms: object | null;
    },
  ): object;
  decide(parameters: { p_account: string | null; p_decision: object | null }): object;
  delete_player(parameters: { p_player: string | null; p_account?: string | null }): object;
  equip_item(
    parameters: {
      p_player: string | null;
      p_item: string | null;
      p_slot_mask: number | null;
      p_item_bits: number | null;
    },
  ): object;
  export_player(parameters: { p_player: string | null; p_limit: number | null }): object;
  find_names_with(
    parameters: {
      p_account: string | null;
      p_term: string | null;
      p_before: number | null;
      p_limit: number | null;
    },
  ): object;
  find_outcome(
    parameters: {
      p_player: string | null;
      p_mode: string | null;
      p_boot: string | null;
      p_day?: string | null;
    },
  ): object;
  find_outcomes(parameters: { p_runs: object | null; p_day: string | null }): object;
  preview_list_entry(
    parameters: {
      p_account: string | null;
      p_list: string | null;
      p_term: string | null;
      p_match: string | null;
      p_names: object | null;
    },
  ): object;
  prune(): object;
  read_belongings(parameters: { p_player: string | null }): object;
  read_leaderboard(
    parameters: {
      p_mode: string | null;
      p_period: string | null;
      p_day: string | null;
      p_player: string | null;
      p_limit: number | null;
      p_from: number | null;
      p_cursor: string | null;
    },
  ): object;
  read_ledger(parameters: { p_player: string | null }): object;
  read_lists(parameters: { p_account: string | null }): object;
  read_log(
    parameters: {
      p_account: string | null;
      p_player: string | null;
      p_cursor: string | null;
      p_limit: number | null;
    },
  ): object;
  read_moderator(parameters: { p_account: string | null }): object;
  read_profile(parameters: { p_player: string | null; p_day?: string | null }): object;
  read_quests(parameters: { p_player: string | null; p_day: string | null }): object;
  read_queue(
    parameters: {
      p_account: string | null;
      p_view: string | null;
      p_search: string | null;
      p_script: string | null;
      p_cursor: string | null;
      p_limit: number | null;
    },
  ): object;
  read_recording(
    parameters: {
      p_id: string | null;
      p_start: number | null;
      p_count: number | null;
      p_address: string | null;
      p_address_limit: number | null;
    },
  ): object;
  read_room(
    parameters: { p_room: string | null; p_player: string | null; p_guesser: object | null },
  ): object;
  read_standing(
    parameters: {
      p_mode: string | null;
      p_period: string | null;
      p_day: string | null;
      p_player: string | null;
      p_around: number | null;
    },
  ): object;
  read_struck_suspects(parameters: { p_account: string | null; p_limit: number | null }): object;
  read_suspects(parameters: { p_account: string | null; p_limit: number | null }): object;
  record_report(
    parameters: {
      p_arena: object | null;
      p_batch: object | null;
      p_cursor: number | null;
      p_changes_max: number | null;
      p_evictions_heard: object | null;
      p_evictions_max: number | null;
    },
  ): object;
  remove_list_entry(parameters: { p_account: string | null; p_id: number | null }): object;
  report_name(
    parameters: {
      p_player: string | null;
      p_nickname: string | null;
      p_address: string | null;
      p_player_limit: number | null;
      p_address_limit: number | null;
    },
  ): object;
  search_leaderboard(
    parameters: {
      p_mode: string | null;
      p_period: string | null;
      p_day: string | null;
      p_player: string | null;
      p_nickname: string | null;
    },
  ): object;
  set_moderator(parameters: { p_email: string | null; p_moderator: boolean | null }): object;
  store_recording(
    parameters: {
      p_boot: string | null;
      p_run: number | null;
      p_score: number | null;
      p_cast: object | null;
      p_base64: string | null;
    },
  ): object;
  sync_desk(
    parameters: { p_account: string | null; p_request: object | null; p_terms: object | null },
  ): object;
  undo_decisions(parameters: { p_account: string | null; p_request: object | null }): object;
  want_recordings(parameters: { p_runs: object | null }): object;
  watch_recording(
    parameters: {
      p_id: string | null;
      p_with_cast: boolean | null;
      p_address: string | null;
      p_address_limit: number | null;
    },
  ): object;
}
