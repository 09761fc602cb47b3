/** Recordings' ids and addresses. This file has no zod, so the browser may import it. */

/** An id is 80 random bits. */
export const RECORDING_ID = /^[0-9a-f]{20}$/;

export function recordingAddress(apiUrl: string, id: string): string {
  return `${apiUrl}/recordings/${id}`;
}

export function recordingIdOf(address: string): string {
  return address.slice(address.lastIndexOf("/") + 1);
}
