export default function BigScreen(): null {
  return null;
}
