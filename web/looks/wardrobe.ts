// Importing this gives snakes the shop's drawings, which are too large to come with the first frame.
import { stock } from "./skins.ts";
import { paintArt } from "./art.ts";
import { FACES } from "./faces.ts";
import { HIDES } from "./hides.ts";
import { SHAPES } from "./shapes.ts";

stock({ FACES, HIDES, SHAPES }, paintArt);
