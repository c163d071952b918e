import bear from "emoji:bear";
import lion from "emoji:lion";
import tiger from "emoji:tiger-face";
import type { VNode } from "preact";

const PIN =
  "M0-50c-6 0-9 5-9 11 0 8 4 12 4 19 0 10-11 20-11 38 0 12 4 23 7 30h18c3-7 7-18 7-30 0-18-11-28-11-38 0-7 4-11 4-19 0-6-3-11-9-11Z";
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
            <path d={PIN} fill="#fffdf8" />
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
