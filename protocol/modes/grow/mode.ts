export const grow = { title: "Grow", unpaidPoints: 100, pointsPerCoin: 15, rounds: false };
