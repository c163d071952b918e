import { useEffect, useRef } from "preact/hooks";
import { IMPACT_MS, weightOf } from "../board/animate.ts";
import { prefersReducedMotion } from "../match/pace.ts";
import type { Position } from "../match/rules.ts";
import { makesNoise } from "../match/settings.ts";

let audio: AudioContext | undefined;

/** Lets each new attack be heard and felt, the heavier the more. */
export function useImpact({ game, latest: [event] }: Position): void {
  const played = game.record.actions.length;
  const felt = useRef(played);
  useEffect(() => {
    const isNew = played === felt.current + 1;
    felt.current = played;
    // A browser refuses both before the first tap.
    if (!isNew || event?.type !== "attack" || !makesNoise.get() || !navigator.userActivation?.hasBeenActive) return;
    const timer = setTimeout(() => strike(weightOf(event), event.target.kills), prefersReducedMotion() ? 0 : IMPACT_MS);
    return () => clearTimeout(timer);
  }, [played]);
}

function strike(weight: number, kills: boolean): void {
  const length = Math.round(15 + 45 * weight);
  navigator.vibrate?.(kills ? [length, 50, length] : length);
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  playHit(audio, audio.currentTime, weight);
  if (kills) playHit(audio, audio.currentTime + 0.11, 1);
}

/** A falling tone that dies away, like a drum. */
function playHit(context: AudioContext, start: number, weight: number): void {
  const [tone, volume] = [new OscillatorNode(context, { type: "triangle" }), new GainNode(context)];
  const end = start + 0.12 + 0.16 * weight;
  tone.frequency.setValueAtTime(340 - 150 * weight, start).exponentialRampToValueAtTime(50, end);
  volume.gain.setValueAtTime(0.15 + 0.2 * weight, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}
