export default function Rooms(): null {
  return null;
}
