import { countColumn, type Extension } from '@codemirror/state';
import { Decoration, ViewPlugin, type DecorationSet, type EditorView } from '@codemirror/view';

/** A wrapped line goes on further in than it began, so that it does not pass for a new one. */
const OVERHANG = 2;

function indentsOf({ state, viewport }: EditorView): DecorationSet {
  const marks = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { text, from, to } = state.doc.lineAt(at);
    const indent = countColumn(text, state.tabSize, text.search(/\S|$/));
    const style = `--hang: ${indent + OVERHANG}ch`;
    marks.push(Decoration.line({ attributes: { style } }).range(from));
    at = to + 1;
  }
  return Decoration.set(marks);
}

/** Gives each line in view the `--hang` that editor.css indents its wrapped part by. */
export const hangingIndent: Extension = ViewPlugin.define(
  (view) => ({
    indents: indentsOf(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.indents = indentsOf(view);
    },
  }),
  { decorations: ({ indents }) => indents },
);
