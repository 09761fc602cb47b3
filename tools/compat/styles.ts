// Finds the CSS that a target lacks, in a style sheet that esbuild has lowered and prefixed.
import type { Identifier } from "@mdn/browser-compat-data/types";
// @ts-types="@types/css-tree"
import { type Block, type CssNode, parse, walk, type WalkContext } from "css-tree";
import { css, type Finding, lacking, lookUp } from "./support.ts";

/** What is inside `@supports` is trusted, as is a property that only one vendor has. */
export function checkStyles(where: string, sheet: string): Finding[] {
  const findings: Finding[] = [];
  walk(parse(sheet, { parseCustomProperty: true }), function (node: CssNode) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const [feature, browsers] = useOf(node, this) ?? [];
    // A feature that only one browser lacks is one that its devices have no use for, like a cursor.
    if (browsers && browsers.length > 1) findings.push({ where, feature: feature!, browsers });
  });
  return findings;
}

function useOf(node: CssNode, { block, declaration }: WalkContext): [string, string[]] | undefined {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, lacking(lookUp(css["at-rules"], node.name))];
    case "Feature":
      return [`(${node.name})`, lacking(lookUp(css["at-rules"].media, node.name))];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, lacking(lookUp(css.selectors, node.name))];
    case "Declaration": {
      if (node.property.startsWith("-")) return;
      const prefixes = prefixesBeside(node.property, block);
      return [node.property, lacking(lookUp(css.properties, node.property), prefixes)];
    }
    case "Identifier": {
      const property = lookUp(css.properties, declaration?.property ?? "");
      const browsers = lacking(lookUp(property, node.name))
        .filter((browser) => !lacking(property).includes(browser));
      return [`${declaration?.property}: ${node.name}`, browsers];
    }
    case "Function":
      return [`${node.name}()`, lacking(findType(node.name))];
    case "Dimension":
      return [`the unit ${node.unit}`, lacking(lookUp(css.types.length, node.unit))];
  }
}

/** The vendors' prefixes with which a rule also sets this property. */
function prefixesBeside(property: string, block: Block | null): string[] {
  return (block?.children.toArray() ?? []).flatMap((node) =>
    node.type === "Declaration" && node.property.replace(/^-\w+-/, "") === property
      ? node.property.slice(0, -property.length)
      : []
  );
}

/** The data has a function among the types, or under the type that it makes. */
function findType(name: string): Identifier | undefined {
  return [css.types, ...Object.values(css.types)]
    .map((type) => lookUp(type as Identifier, name)).find(Boolean);
}
