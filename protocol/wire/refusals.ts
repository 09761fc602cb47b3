/**
 * Every reason for which an arena ends a connection, with its WebSocket close code. The close
 * frame's reason is the name. Codes below 4000 are the ones that RFC 6455 gives to such faults.
 */
export const CLOSE_CODES = {
  frame_invalid: 1002,
  text_message: 1003,
  message_fragmented: 1008,
  message_too_large: 1009,
  ticket_missing: 4000,
  ticket_invalid: 4001,
  ticket_expired: 4002,
  ticket_used: 4003,
  wrong_arena: 4004,
  seat_expired: 4005,
  full: 4010,
  overloaded: 4011,
  shutting_down: 4012,
  restarting: 4013,
  spectators_full: 4014,
  input_malformed: 4020,
  too_many_messages: 4021,
  unresponsive: 4022,
  idle: 4023,
  replaced: 4030,
  banned: 4031,
  deleted: 4032,
  left: 4033,
  room_unknown: 4040,
  room_full: 4041,
  room_locked: 4042,
  room_closed: 4043,
  room_removed: 4044,
} as const;

export type Refusal = keyof typeof CLOSE_CODES;
