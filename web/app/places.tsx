export { ChooseMode } from "../screens/friends/share.tsx";
export { Death } from "../modes/grow/death.tsx";
export { ResultsCard } from "../modes/merge/results.tsx";
export { Missed } from "../screens/play/missed.tsx";
