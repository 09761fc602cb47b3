import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** The parts of Math whose every bit is the same on all engines and processors. */
const EXACT = new Set("PI abs ceil clz32 floor imul max min round sign sqrt trunc".split(" "));

/** Every file that the games of all the modes run, found by following their imports. */
function sourcesOfGames() {
  const sources = new Map(), urls = new Set([import.meta.resolve("../modes/list.ts")]);
  for (const url of urls) {
    const path = fileURLToPath(url);
    const source = ts.createSourceFile(path, Deno.readTextFileSync(path), ts.ScriptTarget.Latest);
    sources.set(path, source);
    for (const { importClause, moduleSpecifier } of source.statements) {
      if (!moduleSpecifier?.text.startsWith(".") || importClause?.isTypeOnly) continue;
      urls.add(new URL(moduleSpecifier.text, url).href);
    }
  }
  return sources;
}

/** What a piece of code uses that could give two processes different worlds. */
function faultOf(node) {
  if (ts.isPrivateIdentifier(node)) return `${node.text}, which a save cannot see`;
  if (ts.isIdentifier(node) && ["Date", "performance", "crypto"].includes(node.text)) {
    return node.text;
  }
  if (ts.isPropertyAccessExpression(node) && node.expression.text === "Math") {
    if (!EXACT.has(node.name.text)) return `Math.${node.name.text}`;
  }
  const isPower = node.operatorToken?.kind === ts.SyntaxKind.AsteriskAsteriskToken;
  if (isPower && !(node.left.text === "2" && ts.isNumericLiteral(node.right))) return "**";
}

Deno.test("no game uses a clock, chance without a seed, or Math that differs between machines", () => {
  const sources = sourcesOfGames(), faults = [];
  for (const [path, source] of sources) {
    source.forEachChild(function visit(node) {
      const fault = faultOf(node);
      if (fault) faults.push(`${path}: ${fault}`);
      node.forEachChild(visit);
    });
  }
  assert.ok([...sources.keys()].some((path) => path.endsWith("motion.ts")));
  assert.deepEqual(faults, []);
});
