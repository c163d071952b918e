import type { BowlingError, Game, Scorecard } from "../bowling.ts";
import { setAttributes } from "./dom.ts";
import { type Edit, Editor } from "./editor.ts";
import { sayError } from "./error-words.ts";
import { keyOf } from "./keys.ts";
import { watchLanguage } from "./language.ts";
import { type Reading, read } from "./reading.ts";
import { ReflectingElement } from "./reflecting-element.ts";
import { adoptEarlyProperties } from "./reflection.ts";
import css from "./scorecard.css?inline";
import { styler } from "./styles.ts";
import { View } from "./view.ts";
import { addWords, type SomeWords, wordsFor } from "./vocabulary.ts";
import { type ScorecardWords, scorecardText } from "./words.ts";

const SCORED_ATTRIBUTES = ["game", "scoring", "no-tap", "short", "handicap", "total"];
const style = styler(css);

/** `<bowling-scorecard>`: a game of ten-pin bowling, drawn as a scorecard. */
export class BowlingScorecard extends ReflectingElement {
  static readonly formAssociated = true;
  static readonly observedAttributes = [...SCORED_ATTRIBUTES, "bowler", "editable", "required", "hide", "lang"];

  /** Gives words to every card whose `lang` is this one. A word of the wrong name or type is refused. */
  static addWords(lang: string, words: SomeWords<ScorecardWords>): void {
    addWords(scorecardText, lang, words);
  }

  readonly #internals = this.attachInternals();
  readonly #editor = new Editor(this);
  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #view = new View(this.#root, {
    choose: (frame) => this.#choose(frame === this.selectedFrame ? null : frame),
    press: (key) => this.#edit(this.#editor.press(key, this.#game, this.#read())),
  });
  #game: Game = "";
  /** Whether the game is the user's, and not the author's. */
  #isEdited = false;
  #customError = "";
  #reading: Reading | null = null;
  #reported: BowlingError | null = null;
  #selected: number | null = null;
  #stale = false;
  #stopWatching: (() => void) | undefined;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#type(event));
    this.addEventListener("paste", (event) => this.#paste(event));
  }

  /** The game, as notation or as a list of balls. After an edit by the user it is a list of balls. */
  get game(): Game {
    return this.#game;
  }

  set game(game: Game | null | undefined) {
    this.#setGame(game);
  }

  /** The game's notation, as a form sends it. It is empty after bad input. */
  get value(): string {
    return this.card?.notation ?? "";
  }

  set value(notation: string | null | undefined) {
    // Notation has no leaves, so a value that is handed back must not replace the balls.
    if (notation !== this.card?.notation) this.#setGame(notation);
  }

  /** The scored game, or null after bad input. */
  get card(): Scorecard | null {
    return this.#read().card;
  }

  /** Why `card` is null, or null if it is not. */
  get error(): BowlingError | null {
    return this.#read().error;
  }

  /** The frame, from 1, whose sum is shown, or null. */
  get selectedFrame(): number | null {
    return this.#selected !== null && this.card?.frames[this.#selected - 1] ? this.#selected : null;
  }

  set selectedFrame(frame: number | null | undefined) {
    this.#selected = Number(frame) || null;
    this.#drawSoon();
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** Sets the attribute, as a framework means to when it sets the property to a form's id. */
  set form(id: HTMLFormElement | string | null | undefined) {
    setAttributes(this, { form: typeof id === "string" ? id : (id?.id ?? null) });
  }

  get labels(): NodeList {
    return this.#internals.labels;
  }

  get willValidate(): boolean {
    return this.#internals.willValidate;
  }

  get validity(): ValidityState {
    return this.#updateField().validity;
  }

  get validationMessage(): string {
    return this.#updateField().validationMessage;
  }

  checkValidity(): boolean {
    return this.#updateField().checkValidity();
  }

  reportValidity(): boolean {
    return this.#updateField().reportValidity();
  }

  setCustomValidity(message: string): void {
    this.#customError = message;
    this.#updateField();
  }

  /** @internal */
  connectedCallback(): void {
    adoptEarlyProperties(this);
    style(this.#root);
    this.#stopWatching = watchLanguage(this, () => this.#drawSoon());
    this.#changed();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stopWatching?.();
  }

  /** @internal */
  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    // Not through the property, which may still hold a value from before the element was defined.
    if (name === "game") this.#setGame(value);
    else if (SCORED_ATTRIBUTES.includes(name)) this.#rescore();
    else this.#changed();
  }

  /** @internal */
  formResetCallback(): void {
    this.#isEdited = false;
    this.game = this.getAttribute("game");
  }

  /** @internal */
  formStateRestoreCallback(state: string): void {
    if (!this.editable || !state.startsWith("[")) return;
    this.game = JSON.parse(state);
    this.#isEdited = true;
    this.#updateField();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.#drawSoon();
  }

  #setGame(game: Game | null | undefined): void {
    const before = this.#reading?.card?.notation;
    this.#game = game ?? "";
    this.#reading = null;
    // A framework hands each edit straight back, which must not cost the user their undo.
    if (before === undefined || before !== this.card?.notation) {
      this.#editor.forget();
      this.#isEdited = false;
    }
    this.#changed();
  }

  #read(): Reading {
    this.#reading ??= read(this.#game, this);
    return this.#reading;
  }

  #rescore(): void {
    this.#reading = null;
    this.#changed();
  }

  #changed(): void {
    if (this.#stopWatching) this.#updateField();
    this.#drawSoon();
  }

  #updateField(): ElementInternals {
    const { card, error } = this.#read();
    const [t] = wordsFor(scorecardText, this);
    const missing = this.required && card?.balls.length === 0;
    const message = this.#customError || (error ? sayError(error, t.errors) : t.required);
    // A card that is only on show must not hold up its form, since nobody could correct it.
    const validity = this.editable && { badInput: error !== null, valueMissing: missing };
    // A browser hands the state back after a reload. As in any field, only the user's own game outlives the author's.
    this.#internals.setFormValue(card?.notation ?? null, this.#isEdited && card ? JSON.stringify(card.balls) : "");
    this.#internals.setValidity({ ...validity, customError: !!this.#customError }, message, this.#view.firstKey);
    return this.#internals;
  }

  /** Several changes in a row are drawn once, and only their outcome can raise `game-error`. */
  #drawSoon(): void {
    this.#stale = true;
    queueMicrotask(() => this.#stale && this.isConnected && this.#draw());
  }

  #draw(): void {
    this.#stale = false;
    const reading = this.#read();
    const [t, lang] = wordsFor(scorecardText, this);
    this.#view.draw({
      reading,
      t,
      lang,
      bowler: this.bowler,
      selected: this.selectedFrame,
      hide: this.hide.split(/\s+/),
      liveKeys: this.editable ? (this.#takesEdits() ? this.#editor.liveKeys(reading) : []) : null,
      problem: this.#editor.refusal ?? reading.error,
    });
    this.#updateField();
    const isNewError = reading.error !== null && reading.error !== this.#reported;
    this.#reported = reading.error;
    if (isNewError) this.#fire("game-error", reading.error);
  }

  #choose(frame: number | null): void {
    this.#selected = frame;
    this.#draw();
    this.#view.saySum();
    this.#fire("frame-select", { frame });
  }

  #takesEdits(): boolean {
    return this.editable && !this.matches(":disabled");
  }

  #type(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.selectedFrame !== null) this.#choose(null);
    if (!this.#takesEdits() || this.error?.code === "wasm-unavailable") return;
    const key = keyOf(event);
    if (key === undefined) return;
    event.preventDefault();
    this.#edit(this.#editor.press(key, this.#game, this.#read()));
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim();
    if (!text || !this.#takesEdits()) return;
    event.preventDefault();
    this.#edit(this.#editor.paste(text, this.#game));
  }

  /** Null is an edit that changed nothing. */
  #edit(edit: Edit | null): void {
    if (edit !== null) {
      this.#game = edit.game;
      this.#reading = edit.reading;
      this.#selected = null;
      this.#isEdited = true;
    }
    this.#draw();
    if (edit === null) return;
    this.#view.say(this.#editor.describe(this.card, wordsFor(scorecardText, this)[0]));
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }

  #fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
