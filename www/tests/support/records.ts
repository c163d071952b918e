// The database's rows, opened and made in Node by the module that the page uses.

import { readFileSync } from "node:fs";
import { initSync, Records } from "../../../build/wasm/app.js";

initSync({ module: readFileSync(new URL("../../../build/wasm/app_bg.wasm", import.meta.url)) });

function withRecords(use) {
  const records = new Records("test");
  try {
    return use(records);
  } finally {
    records.free();
  }
}

/** The nights, matches, seasons and tournaments in these rows, whatever their state. */
export function entriesIn(rows) {
  return withRecords((records) => {
    for (const { text } of rows) records.take(text);
    return rows.map(({ id }) => records.entry(id)).filter((entry) => /night|match|season|tournament/.test(entry?.kind));
  });
}

/** An entry as release 1.1.0 stored it, from `{ id, kind, data }` and whatever else is given. */
export function earlierEntry(entry) {
  return { updated: Date.UTC(2025, 0, 15), edits: { test: 1 }, writer: "test", resume: null, ...entry };
}

export function rowsOf(entries) {
  return withRecords((records) => {
    for (const entry of entries) records.receive(JSON.stringify(earlierEntry(entry)));
    return records.ids().map((id) => records.row(id));
  });
}

/** For each writer of a row, the most writes that it has made to one field. */
export function writeCounts({ text }) {
  const counts = JSON.parse(text).document.writes.flatMap(({ seen }) => Object.entries(seen));
  return Object.fromEntries(counts.sort(([, one], [, other]) => one - other));
}
