export const allowance = { bakes: Infinity };
