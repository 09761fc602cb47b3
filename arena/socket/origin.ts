import type { IncomingHttpHeaders } from "node:http";
import { isIPv4, isIPv6 } from "node:net";

/**
 * Where a connection comes from: an IPv4 address or an IPv6 /64. It is nothing for a loopback or
 * unknown address, which must not share a turn with others.
 */
export function originOf(
  peer: string | undefined,
  headers: IncomingHttpHeaders,
  onFly: boolean,
): string | undefined {
  const given = String(onFly ? headers["fly-client-ip"] : peer);
  const address = given.replace(/^::ffff:(?=\d+\.)|%.*/i, "");
  if (isIPv4(address)) return address.startsWith("127.") ? undefined : address;
  if (!isIPv6(address) || address === "::1") return;
  const [front, back = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...front, ...Array(8 - front.length - back.length).fill("0"), ...back];
  return groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16)).join(":");
}
