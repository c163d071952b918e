import type { BowlingError, Game, Scorecard } from "../bowling.ts";
import { type Edit, Editor } from "./editor.ts";
import { bowlingErrorText } from "./error-words.ts";
import { keyOf } from "./keys.ts";
import { inheritedLanguage, watchLanguage } from "./language.ts";
import { type Reading, read } from "./reading.ts";
import { ReflectingElement } from "./reflecting-element.ts";
import { View } from "./view.ts";
import { scorecardText } from "./words.ts";

const SCORED_ATTRIBUTES = ["game", "scoring", "no-tap", "handicap"];

/** `<bowling-scorecard>`: a game of ten-pin bowling, drawn as a scorecard. */
export class BowlingScorecard extends ReflectingElement {
  static readonly formAssociated = true;
  static readonly observedAttributes = [...SCORED_ATTRIBUTES, "bowler", "editable", "required", "hide", "lang"];

  readonly #internals = this.attachInternals();
  readonly #editor = new Editor(this);
  readonly #view = new View(this.attachShadow({ mode: "open", delegatesFocus: true }), {
    choose: (frame) => this.#choose(frame === this.selectedFrame ? null : frame),
    press: (key) => this.#edit(this.#editor.press(key, this.#game, this.#read())),
  });
  #game: Game = "";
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

  /** @internal */
  connectedCallback(): void {
    this.adoptEarlyProperties();
    this.#stopWatching = watchLanguage(() => this.#drawSoon());
    this.#updateField();
    this.#drawSoon();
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
    else this.#drawSoon();
  }

  /** @internal */
  formResetCallback(): void {
    this.game = this.getAttribute("game");
  }

  /** @internal */
  formStateRestoreCallback(notation: string): void {
    this.game = notation;
  }

  /** @internal */
  formDisabledCallback(): void {
    this.#drawSoon();
  }

  #setGame(game: Game | null | undefined): void {
    const before = this.#reading?.card?.notation;
    this.#game = game ?? "";
    this.#rescore();
    // A framework hands each edit straight back, which must not cost the user their undo.
    if (before === undefined || before !== this.card?.notation) this.#editor.forget();
  }

  #read(): Reading {
    this.#reading ??= read(this.#game, this);
    return this.#reading;
  }

  #rescore(): void {
    this.#reading = null;
    if (this.#stopWatching) this.#updateField();
    this.#drawSoon();
  }

  #updateField(): void {
    const { card, error } = this.#read();
    const language = inheritedLanguage(this);
    const missing = this.required && card?.balls.length === 0;
    const message = error ? bowlingErrorText(error, language) : scorecardText[language].required;
    // A card that is only on show must not hold up its form, since nobody could mend it.
    const validity = this.editable ? { badInput: error !== null, valueMissing: missing } : {};
    this.#internals.setFormValue(card?.notation ?? null);
    this.#internals.setValidity(validity, message, this.#view.firstKey);
  }

  /** Several changes in a row are drawn once, and only their outcome can raise `game-error`. */
  #drawSoon(): void {
    this.#stale = true;
    queueMicrotask(() => this.#stale && this.isConnected && this.#draw());
  }

  #draw(): void {
    this.#stale = false;
    const reading = this.#read();
    this.#view.draw({
      reading,
      language: inheritedLanguage(this),
      bowler: this.bowler,
      selected: this.selectedFrame,
      hide: this.hide.split(/\s+/),
      liveKeys: this.editable ? (this.#takesEdits() ? this.#editor.liveKeys(reading) : []) : null,
      problem: this.#editor.refusal ?? reading.error,
    });
    this.#updateField();
    const isNews = reading.error !== null && reading.error !== this.#reported;
    this.#reported = reading.error;
    if (isNews) this.#fire("game-error", reading.error);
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
    const key = keyOf(event);
    if (key === undefined || !this.#takesEdits()) return;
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
    }
    this.#draw();
    if (edit === null) return;
    this.#view.say(this.#editor.describe(this.card, inheritedLanguage(this)));
    this.dispatchEvent(new Event("change", { bubbles: true, composed: true }));
  }

  #fire(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
