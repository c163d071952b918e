import "../common/ui/styles/index.css";
import { render } from "preact";
import { warmUpDates } from "../common/language/language.ts";
import "../common/ui/back-button.ts";
import { readLocal } from "../common/storage/local.ts";
import { ignoreSecondTaps } from "../common/ui/second-tap.ts";
import { App, firstScreenSettled } from "./app.tsx";
import { watchReleases } from "./offline/releases.ts";

warmUpDates();
ignoreSecondTaps();
render(<App />, document.getElementById("app") ?? document.body);

if (readLocal("backup-file")[""]) void import("../common/storage/backup-file.ts").then(({ update }) => update());
if (SAVES_OFFLINE) void firstScreenSettled.then(watchReleases);
