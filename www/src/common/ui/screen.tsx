import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../language/language.ts";
import { href } from "../route.ts";
import { appText } from "./words.ts";

interface Props {
  title: string;
  /** Where the arrow leads: home by default, and nowhere if null. */
  up?: string | null | undefined;
  /** Buttons for the end of the bar. */
  actions?: ComponentChildren;
  /** Added to `<main>`. */
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen: a bar with its title, and its content. */
export function Screen({ title, up = href(), actions, class: className = "", children }: Props): VNode {
  const t = words(appText);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = title === t.name ? title : `${title} · ${t.name}`;
  }, [title, t]);
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <>
      <header class="bar">
        {up !== null && (
          <a class="icon-button" href={up} aria-label={up === href() ? t.home : t.back}>
            <ArrowLeft class="mirrors" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      <main class={`screen ${className}`}>{children}</main>
    </>
  );
}
