// Finds the messages in the sources, and writes them as PO files. It is no part of any page.

import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type ESTree, parseSync, Visitor } from "vite";
import { keyOf, type Message } from ".";
import { ALSO_GIVEN, type PoEntries, parse, placeholdersOf, po } from "./po";

const MARKERS = ["t", "msg", "rich"];

/** Given, so that no date is written into it. */
const headerFor = (tag: string) => String.raw`msgid ""
msgstr ""
"Project-Id-Version: Sixfold Chess\n"
"Language: ${tag}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
`;

/** The strings that an argument can be. Anything else is a `Message`, as its type demands. */
function textsOf(node: ESTree.Argument | undefined): string[] {
  if (node?.type === "Literal" && typeof node.value === "string") return [node.value];
  if (node?.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap(textsOf);
  if (node?.type === "TemplateLiteral") throw new Error("a message is written in plain quotes");
  return [];
}

/** A message where it is written, with the names of the values that it is given there. */
export interface Use extends Message {
  values: string[];
  path: string;
}

const namesIn = (english: string) => placeholdersOf(english).map(({ name }) => name);

function keysOf(values: ESTree.Argument | undefined): string[] {
  if (values?.type !== "ObjectExpression") return [];
  return values.properties.flatMap((it) =>
    it.type === "Property" && it.key.type === "Identifier" ? it.key.name : [],
  );
}

/** Whether a call's values may hold this name. Only names that are written out can be checked. */
function mayHold(values: ESTree.Argument | undefined, name: string): boolean {
  if (values?.type !== "ObjectExpression") return values !== undefined;
  return values.properties.some(
    (it) => it.type !== "Property" || it.key.type !== "Identifier" || it.key.name === name,
  );
}

function usesOfCall(
  { callee, arguments: [first, second] }: ESTree.CallExpression,
  path: string,
): Use[] {
  if (callee.type !== "Identifier" || !MARKERS.includes(callee.name)) return [];
  return textsOf(first).map((english) => {
    const names = namesIn(english);
    if (names.some((name) => name.includes("_")))
      throw new Error("only translations put _ in a placeholder");
    if (callee.name === "msg") return { english, context: textsOf(second)[0], values: [], path };
    const missing = names.find((name) => !mayHold(second, name));
    if (missing) throw new Error(`no value is given for {${missing}}`);
    return { english, values: keysOf(second), path };
  });
}

export function usesIn(path: string, source: string): Use[] {
  const uses: Use[] = [];
  const collect = (call: ESTree.CallExpression) => {
    try {
      uses.push(...usesOfCall(call, path));
    } catch (cause) {
      const line = source.slice(0, call.start).split("\n").length;
      throw new Error(`${path}:${line}: ${cause instanceof Error ? cause.message : cause}`);
    }
  };
  new Visitor({ CallExpression: collect }).visit(parseSync(path, source).program);
  return uses;
}

/** The values that every use of one message gives, although its English does not need them. */
function spareValues(english: string, uses: Use[]): string[] {
  const isSpare = (name: string) =>
    !namesIn(english).includes(name) && uses.every(({ values }) => values.includes(name));
  return uses[0]?.values.filter(isSpare) ?? [];
}

/**
 * A language's PO file, with the translations that it had before. It is sorted, and names files but
 * not lines.
 */
export async function catalogueFile(tag: string, uses: Use[], before = ""): Promise<string> {
  const orderOf = (use: Use) => [use.english, keyOf(use), use.path].join("\0");
  const byId = new Map<string, [Use, ...Use[]]>();
  for (const use of uses.toSorted((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1))) {
    const id = generateMessageId(use.english, use.context);
    byId.set(id, [...(byId.get(id) ?? []), use]);
  }
  const [earlier, entries]: [PoEntries, PoEntries] = [parse(before), {}];
  for (const [id, alike] of byId) {
    const [{ english, context }] = alike;
    const spare = spareValues(english, alike);
    entries[id] = {
      message: english,
      translation: tag === "en" ? english : (earlier[id]?.translation ?? ""),
      context,
      comments: spare.length > 0 ? [ALSO_GIVEN + spare.join(", ")] : [],
      origin: [...new Set(alike.map(({ path }) => path))].map((path) => [path]),
      extra: earlier[id]?.extra,
    };
  }
  const file = { locale: tag, sourceLocale: "en", filename: `${tag}.po`, existing: headerFor(tag) };
  return po.serialize(entries, file);
}

/** The attributes, ours and HTML's, that hold words for a player. */
const WORDED = /^(aria-(label|valuetext|description)|title|placeholder|alt|label|help|text)$/;
const HAS_WORDS = /\b[A-Za-z][a-z]+\b/;

function literalsOf(node: ESTree.Node | null): string[] {
  if (node?.type === "JSXExpressionContainer") return literalsOf(node.expression);
  if (node?.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.raw);
  if (node?.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap(literalsOf);
  if (node?.type === "LogicalExpression") return literalsOf(node.right);
  const isText = node?.type === "JSXText" || node?.type === "Literal";
  return isText && typeof node.value === "string" ? [node.value] : [];
}

/** The words that are written straight into a source's markup, and so reach no catalogue. */
export function bareWordsIn(path: string, source: string): string[] {
  const found: string[] = [];
  new Visitor({
    JSXAttribute({ name, value }) {
      if (name.type === "JSXIdentifier" && WORDED.test(name.name)) found.push(...literalsOf(value));
    },
    JSXElement({ openingElement: { name }, children }) {
      if (name.type !== "JSXIdentifier" || name.name !== "code")
        found.push(...children.flatMap(literalsOf));
    },
    JSXFragment: ({ children }) => void found.push(...children.flatMap(literalsOf)),
  }).visit(parseSync(path, source).program);
  return found
    .map((text) => text.trim())
    .filter((text) => HAS_WORDS.test(text.replace("Sixfold Chess", "")));
}
