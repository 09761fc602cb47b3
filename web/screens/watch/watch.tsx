export default function Watch(): null {
  return null;
}
