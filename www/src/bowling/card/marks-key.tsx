import "./marks-key.css";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { marksKey } from "./marks-words.ts";

export function MarksKey(): VNode {
  return (
    <ul class="marks-key plain-list">
      {words(marksKey).marks.map(({ mark, ringed, name, meaning }) => (
        <li key={name}>
          <span class="marks-key-mark">
            <span class={ringed ? "is-ringed" : ""}>{mark}</span>
          </span>
          <p>
            <strong>{name}</strong> <span class="muted">{meaning}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
