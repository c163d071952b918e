import "./leave.css";
import type { VNode } from "preact";
import { Rack } from "./rack.tsx";

/** A leave, with the pins that stand filled in. The text beside it names them. */
export function Leave({ standing }: { standing: readonly number[] }): VNode {
  return (
    <Rack class="leave">
      {(pin) => (standing.includes(pin) ? <circle class="standing" r="8" /> : <circle r="3.3" />)}
    </Rack>
  );
}
