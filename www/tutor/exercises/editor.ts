// CodeMirror, with just what a short function needs.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { say } from "../words.js";
import { LONGEST_CODE } from "./work.js";

/** The colours of the lessons' listings. */
const highlighting = HighlightStyle.define([
  { tag: tags.comment, color: "var(--quiet)" },
  { tag: tags.keyword, color: "var(--blue)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--orange)" },
  { tag: tags.string, color: "var(--green)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const blame = StateEffect.define<number>();

/** Tints the line of an error until the next edit. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const line = effects.find((effect) => effect.is(blame))?.value;
    if (line)
      return Decoration.set(Decoration.line({ class: "blamed" }).range(newDoc.line(line).from));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorEvents {
  changed(code: string): void;
  /** An edit was refused because the code would be too long. */
  overflowed(): void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(code: string, root: ShadowRoot, events: EditorEvents) {
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      javascriptLanguage,
      syntaxHighlighting(highlighting),
      blamedLine,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": say("editor"),
        "aria-describedby": "keys",
        tabindex: "0",
      }),
      EditorState.transactionFilter.of((transaction) => {
        if (transaction.newDoc.length <= LONGEST_CODE) return transaction;
        queueMicrotask(events.overflowed);
        return [];
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && events.changed(this.code)),
    ];
    this.view = new EditorView({ doc: code, extensions, root });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** An edit like any other, so it can be undone. */
  set code(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Marks a line, and returns its number: an error at the very end may be reported past it. */
  blame(line: number): number {
    const within = Math.min(line, this.view.state.doc.lines);
    this.view.dispatch({ effects: blame.of(within) });
    return within;
  }
}
