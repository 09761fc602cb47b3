// Finds the built-ins and DOM APIs that scripts use and a target lacks. TypeScript's checker
// says what each name refers to, so that `list.with` is told from a method of our own.
import type { Identifier } from "@mdn/browser-compat-data/types";
import ts from "typescript";
import { api, type Finding, javascript, lacking, lookUp } from "./support.ts";

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: "preact",
  types: [],
};

const { builtins } = javascript, { SyntaxKind: Kind } = ts;

type Use = Omit<Finding, "where">;

/** A file that tests for a name, as by `in`, `typeof` or `?.`, is trusted to do without it. */
export function checkScripts(paths: string[]): Finding[] {
  const program = ts.createProgram(paths, OPTIONS), uses = new Uses(program);
  return paths.flatMap((path) => {
    const file = program.getSourceFile(path)!, names = namesIn(file);
    const tested = new Set(names.filter(isTested).map(({ text }) => text));
    const defined = new Set(names.filter(isDefined).map(({ text }) => text));
    return names.filter(({ text }) => !tested.has(text)).flatMap((name) => {
      const use = uses.of(name, defined);
      if (!use?.browsers.length) return [];
      const { line } = file.getLineAndCharacterOfPosition(name.getStart());
      return { where: `${path}:${line + 1}`, ...use };
    });
  });
}

type Name = ts.Identifier | ts.StringLiteral;

/** Types are left out, since no browser sees them. */
function namesIn(node: ts.Node, names: Name[] = []): Name[] {
  if (ts.isIdentifier(node) || ts.isStringLiteral(node)) names.push(node);
  else if (!ts.isPartOfTypeNode(node)) node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** `a.b` for the name `b`. */
function expressionOf(name: Name): ts.Node {
  const { parent } = name;
  return ts.isPropertyAccessExpression(parent) && parent.name === name ? parent : name;
}

function isAssigned({ parent, pos }: ts.Node): boolean {
  return ts.isBinaryExpression(parent) && parent.left.pos === pos &&
    parent.operatorToken.kind === Kind.EqualsToken;
}

function isDefined(name: Name): boolean {
  const { parent } = name;
  return isAssigned(expressionOf(name)) ||
    (ts.isClassElement(parent) || ts.isObjectLiteralElement(parent)) && parent.name === name;
}

/** A key such as `Symbol.dispose` harms no browser that lacks it: it is then the key "undefined". */
function isKey(key: ts.Node): boolean {
  const { parent } = key;
  return ts.isComputedPropertyName(parent) ||
    ts.isElementAccessExpression(parent) && parent.argumentExpression === key;
}

function isTested(name: Name): boolean {
  const value = expressionOf(name), { parent } = value;
  if (ts.isBinaryExpression(parent)) {
    const tests = ts.isStringLiteral(name)
      ? [Kind.InKeyword]
      : [Kind.AmpersandAmpersandToken, Kind.BarBarToken, Kind.QuestionQuestionToken];
    return parent.left === value && tests.includes(parent.operatorToken.kind);
  }
  return ts.isTypeOfExpression(parent) || ts.isIfStatement(parent) ||
    ts.isConditionalExpression(parent) && parent.condition === value ||
    ts.isPrefixUnaryExpression(parent) && parent.operator === Kind.ExclamationToken ||
    ts.isOptionalChain(parent) && parent.expression === value && "questionDotToken" in parent &&
      !!parent.questionDotToken;
}

/** What the name is a member of, if it is one. */
function receiverOf(name: Name): ts.Node | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return parent.expression;
  if (ts.isElementAccessExpression(parent) && ts.isStringLiteral(name)) return parent.expression;
  const taken = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  if (taken && ts.isObjectBindingPattern(parent.parent)) return parent.parent;
}

/** Says which feature of the platform a name stands for. */
class Uses {
  private readonly checker: ts.TypeChecker;

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  /** `defined` has the names of the members that the file gives to its own objects. */
  of(name: Name, defined: Set<string>): Use | undefined {
    const receiver = receiverOf(name), { text } = name;
    if (!receiver) {
      const global = ts.isIdentifier(name) &&
        this.isPlatform(this.checker.getSymbolAtLocation(name));
      return global ? globalNamed(text) : undefined;
    }
    if (isKey(name.parent)) return;
    const type = this.checker.getTypeAtLocation(receiver);
    if (type.flags & ts.TypeFlags.Any) return defined.has(text) ? undefined : untypedMember(text);
    return this.member(type, text);
  }

  private member(receiver: ts.Type, name: string): Use | undefined {
    const whole = receiver.getNonNullableType();
    for (const part of whole.isUnion() ? whole.types : [whole]) {
      const type = this.checker.getApparentType(part), symbol = type.getProperty(name);
      if (!this.isPlatform(symbol)) continue;
      // The data lists a mixin's members under each interface that has them, so try both.
      const owners = [...this.lineage(type), ...symbol!.declarations!.map(ownerOf)];
      for (const owner of owners) {
        const use = memberOf(owner, name);
        if (use) return use;
      }
      if (!symbol!.declarations!.some(ts.isTypeElement)) return globalNamed(name);
    }
  }

  /** The names of a type and of all that it extends. */
  private lineage(type: ts.Type): string[] {
    if (type.isIntersection()) return type.types.flatMap((part) => this.lineage(part));
    const bases = ((type as ts.TypeReference).target ?? type).getBaseTypes() ?? [];
    return [type.symbol?.name ?? "", ...bases.flatMap((base) => this.lineage(base))];
  }

  private isPlatform(symbol: ts.Symbol | undefined): boolean {
    return !!symbol?.declarations?.some((declaration) =>
      this.program.isSourceFileDefaultLibrary(declaration.getSourceFile())
    );
  }
}

/** The interface, variable or namespace in which TypeScript's library declares a member. */
function ownerOf({ parent }: ts.Declaration): string {
  const named = ts.findAncestor(
    parent,
    (node) =>
      ts.isInterfaceDeclaration(node) || ts.isVariableDeclaration(node) ||
      ts.isModuleDeclaration(node),
  );
  return named?.name.getText() ?? "";
}

function globalNamed(name: string): Use {
  const feature = lookUp(builtins, name) ?? lookUp(api, name) ?? lookUp(api.Window, name);
  return { feature: name, browsers: lacking(feature) };
}

function memberOf(declared: string, name: string): Use | undefined {
  // TypeScript has `ReadonlyArray`, `ArrayConstructor` and `IteratorObject`.
  const owner = declared.replace(/^Readonly|(?<=.)(Constructor|Object)$/g, "");
  const typedArray = /^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/.test(owner);
  const entries = [builtins, builtins.Intl, api].map((root) => lookUp(root, owner));
  for (const entry of typedArray ? [...entries, builtins.TypedArray] : entries) {
    const feature = lookUp(entry, name) ?? lookUp(entry, `${name}_static`);
    if (!feature) continue;
    // Where the whole interface is missing, the fault is in the code that asks for one.
    const browsers = lacking(feature).filter((browser) => !lacking(entry).includes(browser));
    return { feature: `${owner}.${name}`, browsers };
  }
}

/** Dependencies have no types, so in them a name counts if it is too new in every built-in with it. */
function untypedMember(name: string): Use | undefined {
  const holders = (root: Identifier): Identifier[] =>
    Object.values(root).flatMap((entry) => lookUp(entry as Identifier, name) ?? []);
  const features = holders(builtins);
  if (features.length === 0) return;
  const browsers = [...features, ...holders(api)].map((feature) => lacking(feature))
    .reduce((all, some) => all.filter((browser) => some.includes(browser)));
  return { feature: `.${name}`, browsers };
}
