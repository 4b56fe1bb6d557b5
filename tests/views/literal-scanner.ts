// Finds user-visible text in TypeScript source, which belongs in the message catalogue.
import { parseAst } from "rolldown/parseAst";

/** Stands for an interpolated expression. */
const PLACEHOLDER = "\u{fffc}";
const VISIBLE_ATTRIBUTE = /\s(?:aria-label|aria-valuetext|title|placeholder|alt)=(?:"([^"]*)"|([^\s>]*))/g;
/** Properties whose values are displayed. */
const VISIBLE_PROPERTIES = new Set([
  "text",
  "label",
  "title",
  "caption",
  "note",
  "subject",
  "message",
  "description",
]);
/** A capitalized word at the start, or a word that a space separates from another word or an expression. */
const PROSE =
  /^\p{Lu}\p{Ll}+(?![\p{L}\d-])|(?<![\p{L}.#[=-])\p{L}{2,}[,.:]? [\p{L}\u{fffc}]|\u{fffc}[,.:]? \p{L}{2,}/u;
const MARKUP = /^\s*<[!a-z]/;
const STYLESHEET = /\{[^}]*:[^}]*\}/;

function findInMarkup(markup) {
  const withoutStyles = markup.replace(/<style>.*?<\/style>/gs, "");
  const attributeValues = [...withoutStyles.matchAll(VISIBLE_ATTRIBUTE)].map(
    ([, quoted, bare]) => quoted ?? bare,
  );
  const textNodes = withoutStyles.split(/<[^>]*>/).map((text) => text.replace(/&\w+;/g, ""));
  return [...attributeValues, ...textNodes].filter((text) => /\p{L}/u.test(text)).map((text) => text.trim());
}

const joinQuasis = ({ quasis }) => quasis.map(({ value }) => value.cooked).join(PLACEHOLDER);

/** `isVisible` is set where the node's value is displayed, so that a single lowercase word counts too. */
function findInNode(node, isVisible = false) {
  if (Array.isArray(node)) return node.flatMap((child) => findInNode(child));
  if (typeof node?.type !== "string") return [];
  const findInString = (text) => {
    if (MARKUP.test(text)) return findInMarkup(text);
    return !STYLESHEET.test(text) && (isVisible ? /\p{L}/u : PROSE).test(text) ? [text] : [];
  };
  switch (node.type) {
    case "ImportDeclaration":
    case "TSLiteralType":
      return [];
    case "Literal":
      return typeof node.value === "string" ? findInString(node.value) : [];
    case "TemplateLiteral":
      return [...findInString(joinQuasis(node)), ...findInNode(node.expressions)];
    case "TaggedTemplateExpression": {
      if (node.tag.name === "css") return [];
      const { quasis, expressions } = node.quasi;
      const isTextPosition = (index) => !/<[^>]*$/.test(joinQuasis({ quasis: quasis.slice(0, index + 1) }));
      return [
        ...findInMarkup(joinQuasis(node.quasi)),
        ...expressions.flatMap((expression, index) => findInNode(expression, isTextPosition(index))),
      ];
    }
    case "ConditionalExpression":
      return [
        ...findInNode(node.test),
        ...findInNode(node.consequent, isVisible),
        ...findInNode(node.alternate, isVisible),
      ];
    case "Property":
      return findInNode(node.value, VISIBLE_PROPERTIES.has(node.key.name));
    default:
      return findInNode(Object.values(node));
  }
}

export function findVisibleLiterals(source: string): string[] {
  return findInNode(parseAst(source, { lang: "ts" })).map((text) => text.replaceAll(PLACEHOLDER, "{}"));
}
