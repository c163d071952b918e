/** Whether Rust threw this on purpose, with a `code` and `details`. `Causes` are those of the module called. */
export function isRefusal<Causes extends { code: string }>(error: unknown): error is Error & Causes {
  return error instanceof Error && "code" in error && "details" in error;
}
