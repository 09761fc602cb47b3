export default function Recording(): null {
  return null;
}
