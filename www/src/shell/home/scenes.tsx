import bear from "emoji:bear";
import lion from "emoji:lion";
import tiger from "emoji:tiger-face";
import type { VNode } from "preact";
import { PIN_OUTLINE } from "../../bowling/card/pin-outline.ts";

const FLYING_PINS = [
  "translate(196 62) rotate(-14) scale(.86)",
  "translate(290 60) rotate(32) scale(.86)",
  "translate(240 66) rotate(8)",
];

export function BowlingScene(): VNode {
  return (
    <div class="home-scene bowling">
      <svg viewBox="0 0 360 130" aria-hidden="true">
        <path d="M22 66h44M8 82h54M30 98h36" stroke="#fff" stroke-width="5" stroke-linecap="round" opacity=".55" />
        {FLYING_PINS.map((place) => (
          <g key={place} transform={place}>
            <path d={PIN_OUTLINE} fill="#fffdf8" />
            <path d="M-6-26H6M-5.5-17h11" stroke="#d63a2f" stroke-width="4.5" />
          </g>
        ))}
        <circle cx="120" cy="80" r="40" fill="#1c2f5e" />
        <path d="M92 70a30 30 0 0 1 16-18" fill="none" stroke="#5975b8" stroke-width="5" stroke-linecap="round" />
        <g fill="#0b1430">
          <circle cx="126" cy="62" r="5" />
          <circle cx="141" cy="71" r="5" />
          <circle cx="125" cy="83" r="6" />
        </g>
      </svg>
    </div>
  );
}

export function JungleScene(): VNode {
  return (
    <div class="home-scene jungle">
      {[bear, lion, tiger].map((picture) => (
        <span key={picture}>
          <img src={picture} alt="" width="32" height="32" />
        </span>
      ))}
    </div>
  );
}
