export const merge = { title: "Merge", unpaidPoints: 100, pointsPerCoin: 50 };
