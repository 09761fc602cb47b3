// The island's colours and its font. ui/base.css names the same ones for the screens.

export const INK = "#2a1f3d";
export const PAPER = "#fffaf0";
export const SAND = "#f7e3b5";
export const SEA = "#12808c";
export const CORAL = "#ff5d47";
export const SUN = "#ffc531";
export const MINT = "#8cf5c4";
export const DUST = "#dcb878";
export const SPRAY = "#bff3ee";

export const FONT = `ui-rounded, "SF Pro Rounded", system-ui, sans-serif`;
