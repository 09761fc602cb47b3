/** The picture with which every link unfolds. tools/icons.ts draws it. */
export const PREVIEW_IMAGE = { path: "/preview.jpg", width: 1200, height: 630 };
