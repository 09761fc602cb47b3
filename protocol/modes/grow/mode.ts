export const grow = { title: "Grow", unpaidPoints: 30, pointsPerCoin: 10 };
