/** Private rooms. */
export const rooms = {
  "room.qr": "QR code of the room’s link",
};
