// Only the page that `npm start` serves has this script.

let changes: EventSource | undefined;
let build: string | undefined;

/** Browsers allow a host only six connections, so a tab listens only while it is in view. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("/changes");
  changes.onmessage = ({ data }: MessageEvent<string>) => {
    build ??= data;
    if (data !== build) location.reload();
  };
}

addEventListener("visibilitychange", listen);
listen();

export {};
