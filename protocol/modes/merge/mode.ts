export const merge = { title: "Merge", unpaidPoints: 2000, pointsPerCoin: 200, rounds: true };
