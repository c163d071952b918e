import "../common/ui/styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { watchReleases } from "./offline/releases.ts";

render(<App />, document.getElementById("app") ?? document.body);

// Where workers are missing or refused, the app still runs; Settings says that it is not saved.
if (!SINGLE_FILE) addEventListener("load", () => watchReleases().catch(() => {}));
