import { fetchWasm } from "./load.ts";

export interface Request {
  name: string;
  args: unknown[];
}
export type Reply = { result: unknown } | { refusal: { message: string } };
export interface Progress {
  share: number;
}

type Arguments<Call> = Call extends (...args: infer List) => unknown ? List : never;
type Result<Call> = Call extends (...args: never) => infer Value ? Value : never;

const ATTEMPTS = 3;

/** The module is not on this device, and could not be fetched. */
export class ModuleUnavailable extends Error {}

/** Calls a module's functions off the main thread, one at a time. `script` is a `?inline` import. */
export class WasmWorker<Functions> {
  /** Hears what the worker passes to `reportProgress`. */
  onProgress: ((share: number) => void) | null = null;
  readonly #scriptUrl: string;
  readonly #wasmUrl: string;
  #worker: Worker | null = null;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(script: string, wasmUrl: string) {
    // A classic worker from a blob is the only kind that every browser starts from `file://`.
    this.#scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#wasmUrl = wasmUrl;
  }

  /**
   * Aborting `signal` ends the work at once, and rejects. A worker that fails, or that is silent
   * for `patienceMs` (one that the system has killed says nothing), is replaced and asked again.
   */
  call<Name extends keyof Functions & string>(
    name: Name,
    args: Arguments<Functions[Name]>,
    signal: AbortSignal,
    patienceMs = 20_000,
  ): Promise<Result<Functions[Name]>> {
    const answered = this.#lastCall.then(async () => {
      for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
        signal.throwIfAborted();
        const reply = await this.#ask({ name, args }, signal, patienceMs * attempt);
        signal.throwIfAborted();
        if (reply === null) continue;
        if ("refusal" in reply) throw Object.assign(new Error(), reply.refusal);
        return reply.result as Result<Functions[Name]>;
      }
      throw new Error(`The worker failed ${ATTEMPTS} times in ${name}.`);
    });
    this.#lastCall = answered.catch(() => {});
    return answered;
  }

  /** Null if the worker was ended before it replied. */
  async #ask(request: Request, signal: AbortSignal, patienceMs: number): Promise<Reply | null> {
    const worker = this.#worker ?? (await this.#start());
    if (signal.aborted) return null;
    const stop = AbortSignal.timeout(patienceMs);
    const settled = new AbortController();
    const reply = await new Promise<Reply | null>((resolve) => {
      const listening = { signal: settled.signal };
      const hear = ({ data }: MessageEvent<Reply | Progress>): void =>
        "share" in data ? this.onProgress?.(data.share) : resolve(data);
      worker.addEventListener("message", hear, listening);
      worker.addEventListener("error", () => resolve(null), listening);
      for (const ending of [signal, stop]) ending.addEventListener("abort", () => resolve(null), listening);
      worker.postMessage(request);
    });
    settled.abort();
    if (reply === null) {
      worker.terminate();
      this.#worker = null;
    }
    return reply;
  }

  async #start(): Promise<Worker> {
    const wasm = await fetchWasm(this.#wasmUrl).catch((cause) => {
      throw new ModuleUnavailable(`${this.#wasmUrl} could not be fetched.`, { cause });
    });
    if (SAVES_OFFLINE && navigator.serviceWorker?.controller === null) {
      // The service worker saves some modules only when it sees them fetched, and has yet to start.
      const fetchAgain = (): void => void fetchWasm(this.#wasmUrl).catch(() => {});
      navigator.serviceWorker.addEventListener("controllerchange", fetchAgain, { once: true });
    }
    this.#worker = new Worker(this.#scriptUrl);
    this.#worker.onerror = (event) => event.preventDefault();
    this.#worker.postMessage(wasm, [wasm]);
    return this.#worker;
  }
}
