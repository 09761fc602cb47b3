export const merge = { title: "Merge", unpaidPoints: 16, pointsPerCoin: 20 };
