import "./menu.css";
import type { VNode } from "preact";
import { Dialog } from "./dialog.tsx";

export type MenuItem = false | [icon: VNode, label: string, run: () => void];

export function Menu({ title, items, onClose }: { title: string; items: MenuItem[]; onClose(): void }): VNode {
  const choose = (run: () => void): void => {
    onClose();
    run();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="menu">
        {items
          .filter((item) => item !== false)
          .map(([icon, label, run]) => (
            <button key={label} type="button" class="button quiet" onClick={() => choose(run)}>
              {icon} {label}
            </button>
          ))}
      </div>
    </Dialog>
  );
}
