import { observable } from "../observable.ts";
import { readLocal, writeLocal } from "./local.ts";

const KEY = "backup-is-current";

/** Whether a league has changed since the last backup that was saved here. */
export const isBackupDue = observable(readLocal(KEY)[""] !== true);
isBackupDue.subscribe(() => writeLocal(KEY, isBackupDue.get() ? null : true));
