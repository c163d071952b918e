import { create, setAttributes, setText } from "../element/dom.ts";
import { inheritedLanguage, watchLanguage } from "../element/language.ts";
import { adoptEarlyProperties, BaseElement, reflect } from "../element/reflection.ts";
import { type Vocabulary, wordsFor } from "../element/vocabulary.ts";
import { fetchJson, parseJson } from "./file.ts";
import type { DataWords } from "./words.ts";

/** What tells one of a club's elements from the other. */
export interface Subject<View, Words, Problem> {
  /** The attribute that holds its data as JSON. */
  attribute: string;
  vocabulary: Vocabulary<Words>;
  style(root: ShadowRoot): void;
  /** Asks the rules what the data comes to. It throws their refusal. */
  view(data: unknown, element: Element): View;
  draw(view: View, context: Context<Words>): Node[];
  sayError(problem: Problem, t: Words): string;
}

export interface Context<Words> {
  t: Words;
  /** For dates and lists. */
  locale: string;
  /** The host's own `lang`, whether or not there are words for it. */
  lang: string;
  /** The words of the `hide` attribute. */
  hide: readonly string[];
}

type Outcome<View, Problem> = { view: View; error?: never } | { view?: never; error: Problem };

/** An element that draws plain data, which it is given or which it fetches from `src`. */
export class DataElement<Problem> extends BaseElement {
  /** The address of a JSON file. Data that is given outright takes its place. */
  declare src: string;
  declare theme: "light" | "dark" | "auto" | "";
  declare hide: string;

  readonly #subject: Subject<unknown, DataWords, Problem>;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #message = create("p", { role: "status" });
  readonly #content = create("div", { part: "sheet" });
  readonly #fallback = create("slot");
  #given: unknown = null;
  /** Null while there is no data, and undefined until it is asked for. */
  #outcome: Outcome<unknown, Problem> | null | undefined;
  #request: AbortController | undefined;
  #fetched: PromiseSettledResult<unknown> | undefined;
  #announced: unknown;
  #drawn: unknown[] = [];
  #stopWatching: (() => void) | undefined;

  /** @internal */
  constructor(subject: Subject<unknown, DataWords, Problem>) {
    super();
    this.#subject = subject;
    this.#root.append(create("div", { class: "container" }, this.#message, this.#content), this.#fallback);
  }

  /** Why nothing is drawn, or null. */
  get error(): Problem | null {
    return this.#read()?.error ?? null;
  }

  /** @internal */
  protected get data(): unknown {
    return this.#given;
  }

  /** @internal */
  protected set data(data: unknown) {
    this.#given = data === "" ? null : (data ?? null);
    this.#reconsider();
  }

  /** @internal */
  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#subject.style(this.#root);
    this.#stopWatching = watchLanguage(this, () => this.#drawSoon());
    this.#drawSoon();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stopWatching?.();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "src") {
      this.#request?.abort();
      [this.#request, this.#fetched] = [undefined, undefined];
    }
    if (name === this.#subject.attribute) this.data = value;
    else if (name === "hide" || name === "lang") this.#drawSoon();
    else this.#reconsider();
  }

  #reconsider(): void {
    this.#outcome = undefined;
    this.#drawSoon();
  }

  #read(): Outcome<unknown, Problem> | null {
    if (this.#outcome === undefined) this.#outcome = this.#workOut();
    return this.#outcome;
  }

  #workOut(): Outcome<unknown, Problem> | null {
    const [given, fetched, subject] = [this.#given, this.#fetched, this.#subject];
    try {
      if (typeof given === "string") return { view: subject.view(parseJson(given, subject.attribute), this) };
      if (given !== null) return { view: subject.view(given, this) };
      if (fetched?.status === "rejected") return { error: fetched.reason };
      return fetched ? { view: subject.view(fetched.value, this) } : null;
    } catch (error) {
      return { error: error as Problem };
    }
  }

  async #fetch(): Promise<void> {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const [fetched] = await Promise.allSettled([fetchJson(this.src, this.baseURI, signal)]);
    if (signal.aborted) return;
    this.#fetched = fetched;
    if (this.#given === null) this.#reconsider();
  }

  #drawSoon(): void {
    queueMicrotask(() => this.isConnected && this.#draw());
  }

  #draw(): void {
    const outcome = this.#read();
    const isLoading = outcome === null && this.src !== "";
    if (isLoading && this.#request === undefined) void this.#fetch();
    const [t, tag] = wordsFor(this.#subject.vocabulary, this);
    const lang = inheritedLanguage(this);
    // Drawing again would close what the reader has opened, and take their focus.
    const sources = [outcome, isLoading, t, lang, this.hide];
    if (sources.every((source, place) => source === this.#drawn[place])) return;
    this.#drawn = sources;

    const { view, error } = outcome ?? {};
    for (const box of [this.#message, this.#content]) setAttributes(box, { lang: tag, dir: t.dir });
    setAttributes(this.#message, { part: error ? "error" : "loading" });
    setText(this.#message, error ? this.#subject.sayError(error, t) : isLoading ? t.loading : "");
    const context = { t, lang, locale: localeOf(lang, tag), hide: this.hide.split(/\s+/) };
    this.#content.replaceChildren(...(view ? this.#subject.draw(view, context) : []));
    this.#fallback.hidden = Boolean(view);
    if (outcome === null || outcome === this.#announced) return;
    this.#announced = outcome;
    this.dispatchEvent(error ? new CustomEvent("error", { detail: error }) : new Event("load"));
  }
}

reflect(DataElement, ["src", "theme", "hide"]);

/** The host's own tag, such as `en-GB`, if it is well formed and its words are the ones in use. */
function localeOf(lang: string, tagOfWords: string): string {
  for (const tag of [lang, tagOfWords].filter((tag) => tag.toLowerCase().startsWith(tagOfWords))) {
    try {
      return String(new Intl.Locale(tag.replaceAll("_", "-")));
    } catch {
      // The next may do.
    }
  }
  return "en";
}
