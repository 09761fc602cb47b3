export default function Room(): null {
  return null;
}
