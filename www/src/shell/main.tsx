import "../common/ui/styles/index.css";
import { render } from "preact";
import { warmUpDates } from "../common/language/language.ts";
import { App, firstScreenSettled } from "./app.tsx";
import { watchReleases } from "./offline/releases.ts";

warmUpDates();
render(<App />, document.getElementById("app") ?? document.body);

// Where workers are missing or refused, the app still runs; Settings says that it is not saved.
if (!SINGLE_FILE) void firstScreenSettled.then(watchReleases).catch(() => {});
