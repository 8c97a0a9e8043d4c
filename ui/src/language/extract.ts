// Finds the messages in the sources, and writes them as a PO file. It is no part of any page.

import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { type ESTree, parseSync, Visitor } from "vite";
import { keyOf, type Message } from ".";

const MARKERS = ["t", "msg", "rich"];

/** Given, so that no date is written into it. */
const HEADER = String.raw`msgid ""
msgstr ""
"Project-Id-Version: Sixfold Chess\n"
"Language: en\n"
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

function placeholdersOf(tokens: CompiledMessage): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, , cases] = token;
    const branches = Object.values(cases ?? {}).filter(Array.isArray);
    return [name, ...branches.flatMap(placeholdersOf)];
  });
}

/** Whether a call's values may hold this name. Only names that are written out can be checked. */
function mayHold(values: ESTree.Argument | undefined, name: string): boolean {
  if (values?.type !== "ObjectExpression") return values !== undefined;
  return values.properties.some(
    (it) => it.type !== "Property" || it.key.type !== "Identifier" || it.key.name === name,
  );
}

function messagesOfCall({ callee, arguments: [first, second] }: ESTree.CallExpression): Message[] {
  if (callee.type !== "Identifier" || !MARKERS.includes(callee.name)) return [];
  return textsOf(first).map((english) => {
    const placeholders = placeholdersOf(compileMessageOrThrow(english));
    if (callee.name === "msg") return { english, context: textsOf(second)[0] };
    const missing = placeholders.find((name) => !mayHold(second, name));
    if (missing) throw new Error(`no value is given for {${missing}}`);
    return { english };
  });
}

export function messagesIn(path: string, source: string): Message[] {
  const messages: Message[] = [];
  const collect = (call: ESTree.CallExpression) => {
    try {
      messages.push(...messagesOfCall(call));
    } catch (cause) {
      const line = source.slice(0, call.start).split("\n").length;
      throw new Error(`${path}:${line}: ${cause instanceof Error ? cause.message : cause}`);
    }
  };
  new Visitor({ CallExpression: collect }).visit(parseSync(path, source).program);
  return messages;
}

/** The English catalogue of sources by their paths. It is sorted, and names files but not lines. */
export async function englishCatalogue(sources: Record<string, string>): Promise<string> {
  const uses = Object.entries(sources).flatMap(([path, source]) =>
    messagesIn(path, source).map((message) => ({ ...message, path })),
  );
  const orderOf = (use: (typeof uses)[number]) => [use.english, keyOf(use), use.path].join("\0");
  const po = formatter({ lineNumbers: false });
  const catalogue: Parameters<typeof po.serialize>[0] = {};
  for (const { english, context, path } of uses.sort((a, b) =>
    orderOf(a) < orderOf(b) ? -1 : 1,
  )) {
    const id = generateMessageId(english, context);
    const origin = (catalogue[id]?.origin ?? []).filter(([other]) => other !== path);
    catalogue[id] = {
      message: english,
      translation: english,
      context,
      origin: [...origin, [path]],
    };
  }
  const file = { locale: "en", sourceLocale: "en", filename: "en.po", existing: HEADER };
  return po.serialize(catalogue, file);
}
