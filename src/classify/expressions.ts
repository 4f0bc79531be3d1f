/** Quoted text, `%regular expressions%`, comments and `<placeholders>` keep their spaces. */
const VERBATIM = /"""[^]*?"""|"(?:[^"\\]|\\.)*"|'[^']*'|%[^%]*%|(?:#|\/\/).*|<[\w$.-]+>/;
const TOKEN = new RegExp(String.raw`${VERBATIM.source}|[!<>=]=|&&|\|\||::|[^\s"'#{}()[\]=<>!&|:,;]+|\S`, 'g');

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

const CONNECTIVE = /^(AND|OR|&&|\|\|)$/;

/** The operands of a condition, sorted where one connective joins them all. What is in parentheses stays as it is. */
export function sortedOperands(tokens: readonly string[]): string {
  const operands = [''];
  const connectives = new Set<string>();
  let depth = 0;
  for (const token of tokens) {
    depth += token === '(' ? 1 : token === ')' ? -1 : 0;
    if (depth === 0 && CONNECTIVE.test(token)) {
      connectives.add(token);
      operands.push('');
    } else operands[operands.length - 1] += `${token}\n`;
  }
  return connectives.size === 1 ? operands.sort().join([...connectives].join()) : tokens.join('\n');
}
