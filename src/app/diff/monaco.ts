import { editor, languages, Range } from 'monaco-editor/editor';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import { LINE_HEIGHT } from './layout.ts';

const LANGUAGE = 'plansift';

// Each line is coloured alone. With lines folded away, and JSON and YAML opened up inside HCL, a grammar that carried
// state from line to line would lose its place.
languages.register({ id: LANGUAGE });
languages.setMonarchTokensProvider(LANGUAGE, {
  tokenizer: {
    root: [
      [/^\s*#.*/, 'comment'],
      [/\((?:known after apply|sensitive)[^)]*\)/, 'placeholder'],
      [/^(?:resource|data|output)\b|\b(?:true|false|null)\b(?![\w-])|\b\w+code(?=\()/, 'keyword'],
      [/"(?:[^"\\]|\\.)*"(?=\s*[=:])/, 'name'],
      [/"(?:[^"\\]|\\.)*"/, 'string'],
      [/-?\d+(?:\.\d+)?(?![\w.-])/, 'number'],
      [/[\w.-]+/, 'name'],
    ],
  },
});

const PALETTES = {
  light: { base: 'vs', text: '1c2128', comment: '555f6a', keyword: '8a2fb8', string: '0a3f86', number: '0550ae' },
  dark: { base: 'vs-dark', text: 'e6ebf1', comment: 'aab4bf', keyword: 'd9b3ff', string: 'a8d6ff', number: '8cc8ff' },
} as const;

for (const [name, { base, text, ...colours }] of Object.entries(PALETTES)) {
  editor.defineTheme(name, {
    base,
    inherit: false,
    rules: [
      { token: '', foreground: text },
      { token: 'placeholder', foreground: colours.comment, fontStyle: 'italic' },
      ...Object.entries(colours).map(([token, foreground]) => ({ token, foreground })),
    ],
    colors: { 'editor.background': '#00000000', 'editor.foreground': `#${text}`, focusBorder: '#00000000' },
  });
}

export { editor, Range };

// The first editor starts Monaco's services. Done here, in a task of its own, that doesn't delay the first diff.
await new Promise((resolve) => setTimeout(resolve));
createEditor(document.createElement('div'), '').dispose();
await new Promise((resolve) => setTimeout(resolve));

export function createEditor(container: HTMLElement, ariaLabel: string): editor.IStandaloneCodeEditor {
  const created = editor.create(container, {
    ariaLabel,
    language: LANGUAGE,
    readOnly: true,
    domReadOnly: true,
    tabFocusMode: true,
    fontFamily: getComputedStyle(container).getPropertyValue('--mono'),
    fontSize: 12,
    lineHeight: LINE_HEIGHT,
    wordWrap: 'on',
    wrappingIndent: 'indent',
    wordWrapBreakAfterCharacters: ' \t})]?|/&.,;:-',
    lineNumbers: 'off',
    lineDecorationsWidth: 18,
    folding: false,
    minimap: { enabled: false },
    overviewRulerLanes: 0,
    renderLineHighlight: 'none',
    scrollBeyondLastLine: false,
    stopRenderingLineAfter: -1,
    guides: { indentation: false },
    // These would each start a worker of Monaco's own.
    links: false,
    colorDecorators: false,
    unicodeHighlight: { ambiguousCharacters: false, invisibleCharacters: false },
    find: { addExtraSpaceOnTop: false },
    // The page's own scroller moves both editors.
    scrollbar: {
      vertical: 'hidden',
      horizontal: 'hidden',
      verticalScrollbarSize: 6,
      handleMouseWheel: false,
      useShadows: false,
    },
  });
  // The editor's own option for this doesn't reach its model, which would parse every text for brackets.
  const bracketColorizationOptions = { enabled: false, independentColorPoolPerBracketType: false };
  created.getModel()?.updateOptions({ bracketColorizationOptions });
  return created;
}
