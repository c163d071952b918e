import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { historyOptions, typedNumber } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { NameField } from "../fields.tsx";
import { historyText } from "../words.ts";

/** One bowler's night, as typed. */
export interface TotalsRow {
  name: string;
  handicap: string;
  totals: string[];
}

interface Props {
  known: readonly string[];
  rows: TotalsRow[];
  onChange(rows: TotalsRow[]): void;
}

export function TotalsRows({ known, rows, onChange }: Props): VNode {
  const t = words(historyText);
  const { mostBowlers, mostGames, highestScore, highestHandicap } = historyOptions();
  const games = rows[0]?.totals.length ?? 0;
  const [list, added] = [useRef<HTMLDivElement>(null), useRef<string | null>(null)];
  useLayoutEffect(() => {
    if (added.current) list.current?.querySelector<HTMLElement>(added.current)?.focus();
    added.current = null;
  });

  function addGame(): void {
    added.current = ".history-totals-games > :last-child input";
    onChange(rows.map((row) => ({ ...row, totals: [...row.totals, ""] })));
  }
  function addBowler(): void {
    added.current = "fieldset:last-of-type input";
    onChange([...rows, { name: "", handicap: "", totals: Array(games).fill("") }]);
  }

  return (
    <div ref={list} class="stack history-totals">
      {rows.map((row, place) => {
        const edit = (change: Partial<TotalsRow>): void => onChange(rows.with(place, { ...row, ...change }));
        return (
          <fieldset key={place} aria-label={rows.length > 1 ? t.bowlerNumber(place + 1) : undefined}>
            <NameField label={t.bowler} known={known} value={row.name} onChange={(name) => edit({ name })} />
            <NumberField
              label={t.handicapField}
              most={highestHandicap}
              value={row.handicap}
              onChange={(handicap) => edit({ handicap })}
            />
            <div class="history-totals-games">
              {row.totals.map((total, game) => (
                <NumberField
                  key={game}
                  label={t.game(game + 1)}
                  most={highestScore}
                  value={total}
                  onChange={(typed) => edit({ totals: row.totals.with(game, typed) })}
                />
              ))}
            </div>
          </fieldset>
        );
      })}
      <div class="history-buttons">
        <button type="button" class="button" disabled={rows.length >= mostBowlers} onClick={addBowler}>
          <Plus /> {t.anotherBowler}
        </button>
        <button type="button" class="button" disabled={games >= mostGames} onClick={addGame}>
          <Plus /> {t.anotherGame}
        </button>
      </div>
    </div>
  );
}

interface NumberProps {
  label: string;
  most: number;
  value: string;
  onChange(typed: string): void;
}

function NumberField({ label, most, value, onChange }: NumberProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-invalid={value.trim() !== "" && (typedNumber(value) ?? Infinity) > most}
        maxLength={4}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
