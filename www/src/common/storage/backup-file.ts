// A backup that keeps itself up to date, in browsers that let a page write to a file that the user chose.

import { withAppRules } from "../app-rules/load.ts";
import { observable } from "../observable.ts";
import { HANDLES, inTransaction } from "./connection.ts";
import { readLocal, writeLocal } from "./local.ts";
import { changedIds } from "./memory.ts";

interface Handle extends FileSystemFileHandle {
  queryPermission(options: typeof WRITING): Promise<PermissionState>;
  requestPermission(options: typeof WRITING): Promise<PermissionState>;
}

/** A file is "waiting" if it could not be written. A browser asks for leave again on each visit. */
export type BackupFile = { name: string; state: "current" | "waiting" } | null;

const KEY = "backup-file";
const WRITING = { mode: "readwrite" };
const QUIET_MS = 5000;

export const backupFile = observable<BackupFile>(null);
export const canKeepBackupFile = "showSaveFilePicker" in globalThis;

let timer: ReturnType<typeof setTimeout> | undefined;
let lastWrite: Promise<unknown> = Promise.resolve();

changedIds.subscribe(() => {
  clearTimeout(timer);
  if (readLocal(KEY)[""]) timer = setTimeout(update, QUIET_MS);
});

export async function chooseBackupFile(): Promise<void> {
  const pick: (options: object) => Promise<Handle> = Reflect.get(globalThis, "showSaveFilePicker");
  const types = [{ accept: { "application/json": [".json"] } }];
  const handle = await pick({ suggestedName: "pins-and-paws-backup.json", types }).catch(() => null);
  if (handle === null) return;
  await inTransaction("readwrite", (transaction) => transaction.objectStore(HANDLES).put(handle, KEY));
  writeLocal(KEY, true);
  await update();
}

/** It must follow a tap. */
export async function resumeBackupFile(): Promise<void> {
  await (await storedHandle())?.requestPermission(WRITING);
  await update();
  if (backupFile.get()?.state === "waiting") await chooseBackupFile();
}

export async function stopBackupFile(): Promise<void> {
  writeLocal(KEY, null);
  backupFile.set(null);
  await inTransaction("readwrite", (transaction) => transaction.objectStore(HANDLES).delete(KEY));
}

function storedHandle(): Promise<Handle | undefined> {
  return inTransaction("readonly", (transaction) => transaction.objectStore(HANDLES).get(KEY));
}

export function update(): Promise<unknown> {
  lastWrite = lastWrite.then(async () => {
    const handle = await storedHandle().catch(() => undefined);
    const isWritten = handle !== undefined && (await write(handle).catch(() => false));
    backupFile.set(handle ? { name: handle.name, state: isWritten ? "current" : "waiting" } : null);
  });
  return lastWrite;
}

async function write(handle: Handle): Promise<boolean> {
  if ((await handle.queryPermission(WRITING)) !== "granted") return false;
  const { text, isWhole } = await (await withAppRules(import("./backup.ts"))).makeBackup();
  if (!isWhole) return false;
  // The browser swaps the new file in only when it is closed.
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  return true;
}
