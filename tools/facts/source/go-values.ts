import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/go';
import type { GoIndex } from './go-index.ts';

/** A struct or a map literal is a Map. What can't be worked out stays {@link Code}. */
export type GoValue = string | number | boolean | GoObject | Code;
export type GoObject = Map<string, GoValue>;

export class Code {
  readonly text: string;
  readonly goPackage: string;

  constructor(text: string, goPackage: string) {
    this.text = text;
    this.goPackage = goPackage;
  }
}

interface Scope {
  goPackage: string;
  source: string;
  locals: Map<string, GoValue>;
  /** The declarations being worked out, which stops recursion. */
  callers: string[];
}

/** Works out the little Go that schemas are built with: literals, constants, and functions that run straight through. */
export class GoReader {
  readonly index: GoIndex;
  readonly #trees = new Map<string, SyntaxNode | null>();

  constructor(index: GoIndex) {
    this.index = index;
  }

  /** The value of a variable or a constant, or what a function returns. */
  declared(name: string, callers: string[] = []): GoValue | undefined {
    const text = this.index.get(name);
    if (text === undefined || callers.includes(name)) return undefined;
    if (!this.#trees.has(name)) this.#trees.set(name, parser.parse(text).topNode.firstChild);
    const declaration = this.#trees.get(name);
    const scope = {
      goPackage: name.slice(0, name.indexOf('.')),
      source: text,
      locals: new Map(),
      callers: [...callers, name],
    };
    const body = declaration?.getChild('Block');
    if (body) return this.#run(body, scope);
    const value = (declaration?.getChild('VarSpec') ?? declaration?.getChild('ConstSpec'))?.getChild('Expr');
    return value ? this.#evaluate(value, scope) : undefined;
  }

  #run(body: SyntaxNode, scope: Scope): GoValue | undefined {
    for (const statement of body.getChildren('Statement')) {
      const [first, second] = (statement.getChild('VarSpec') ?? statement).getChildren('Expr');
      if (!first) continue;
      if (statement.name === 'ReturnStatement') return this.#evaluate(first, scope);
      if (statement.name === 'VarDecl') {
        scope.locals.set(
          textOf((statement.getChild('VarSpec') ?? statement).getChild('DefName'), scope),
          this.#evaluate(first, scope),
        );
      } else if (statement.name === 'Assignment' && second) {
        const [holder, key] = this.#member(first, scope);
        holder?.set(key, this.#evaluate(second, scope));
      } else if (textOf(first, scope).startsWith('delete(')) {
        const [map, key] =
          first.lastChild?.getChildren('Expr').map((argument) => this.#evaluate(argument, scope)) ?? [];
        if (map instanceof Map && typeof key === 'string') map.delete(key);
      }
    }
    return undefined;
  }

  #evaluate(node: SyntaxNode, scope: Scope): GoValue {
    return this.#known(node, scope) ?? new Code(textOf(node, scope), scope.goPackage);
  }

  #known(node: SyntaxNode, scope: Scope): GoValue | undefined {
    const text = textOf(node, scope);
    switch (node.name) {
      case 'String':
        return text.startsWith('`') ? text.slice(1, -1) : (JSON.parse(text) as string);
      case 'Number':
        return Number(text);
      case 'Bool':
        return text === 'true';
      case 'UnaryExp':
        if (/^-[\d.]+$/.test(text)) return Number(text);
        return text.startsWith('&') && node.lastChild ? this.#known(node.lastChild, scope) : undefined;
      case 'TypedLiteral':
      case 'LiteralValue':
        return this.#literal(node.getChild('LiteralValue') ?? node, scope);
      case 'VariableName':
        return scope.locals.get(text) ?? this.#global(text, scope, 'value');
      case 'CallExpr':
        return this.#call(node, scope);
      case 'SelectorExpr':
      case 'IndexExpr': {
        const [holder, key] = this.#member(node, scope);
        return holder ? holder.get(key) : this.#global(text, scope, 'value');
      }
      default:
        return undefined;
    }
  }

  #call(node: SyntaxNode, scope: Scope): GoValue | undefined {
    const result = this.#global(textOf(node.firstChild, scope), scope, 'function');
    // A function of one schema, such as maps.Clone, hands it back with little or nothing added.
    const [only, ...others] = result instanceof Map ? [] : (node.lastChild?.getChildren('Expr') ?? []);
    const argument = only && others.length === 0 ? this.#known(only, scope) : undefined;
    return argument instanceof Map ? argument : result;
  }

  #global(name: string, scope: Scope, wanted: 'value' | 'function'): GoValue | undefined {
    const qualified = qualify(name, scope.goPackage);
    const isFunction = this.index.get(qualified)?.startsWith('func');
    return isFunction === (wanted === 'function') ? this.declared(qualified, scope.callers) : undefined;
  }

  #literal(literal: SyntaxNode, scope: Scope): GoObject {
    const isStruct = !literal.parent?.getChild('MapType');
    const members: GoObject = new Map();
    for (const element of literal.getChildren('Element')) {
      const keyNode = element.getChild('Key')?.firstChild;
      const key = isStruct ? textOf(keyNode, scope) : keyNode && this.#known(keyNode, scope);
      if (typeof key === 'string' && element.lastChild) members.set(key, this.#evaluate(element.lastChild, scope));
    }
    return members;
  }

  /** The object and the key that `a.b` or `a[b]` names. */
  #member(node: SyntaxNode, scope: Scope): [GoObject | undefined, string] {
    const [owner, index] = node.getChildren('Expr');
    const holder = owner && this.#known(owner, scope);
    const key = index ? this.#known(index, scope) : textOf(node.getChild('FieldName'), scope);
    return holder instanceof Map && typeof key === 'string' ? [holder, key] : [undefined, ''];
  }
}

export function qualify(name: string, goPackage: string): string {
  return name.includes('.') ? name : `${goPackage}.${name}`;
}

function textOf(node: SyntaxNode | null | undefined, scope: Scope): string {
  return node ? scope.source.slice(node.from, node.to) : '';
}
