import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem } from "../../../common/ui/states.tsx";
import { failureText } from "../edits.ts";

interface Edit {
  /** Makes an edit and closes the dialog. If it is refused, the dialog stays and says why. */
  run(edit: () => Promise<void>): void;
  refuse(why: string): void;
  problem: VNode | null;
}

export function useEdit(onDone: () => void): Edit {
  const [failure, refuse] = useState<string | null>(null);
  const isRunning = useRef(false);
  const attempt = async (edit: () => Promise<void>): Promise<void> => {
    isRunning.current = true;
    try {
      await edit();
      onDone();
    } catch (error) {
      refuse(failureText(error));
    }
    isRunning.current = false;
  };
  return {
    run: (edit) => void (isRunning.current || attempt(edit)),
    refuse,
    problem: failure === null ? null : <Problem>{failure}</Problem>,
  };
}

export function onSubmit(submit: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    submit();
  };
}
