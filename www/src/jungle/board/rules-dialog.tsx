import {
  BatteryCharging,
  Crosshair,
  Heart,
  Layers,
  Moon,
  Scale,
  Sunset,
  Swords,
  TriangleAlert,
  Users,
  Zap,
} from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { href, route } from "../../common/route.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { appText } from "../../common/ui/words.ts";
import { coachText } from "../match/coach-words.ts";
import type { Animal, RulesInForce } from "../match/rules.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";
import { animalOf } from "./cards/animals.ts";
import { CardFace, cardLabel } from "./cards/card-face.tsx";
import { rulesText } from "./rules-words.ts";
import "./match.css";

interface Props {
  rules: RulesInForce;
  animals: readonly Animal[];
  onClose(): void;
}

export function RulesDialog({ rules, animals, onClose }: Props): VNode {
  const [t, jungle] = [words(rulesText), words(jungleText)];
  const { teams, exhaustion, firstAttack } = rules;
  const example = animalOf(animals, "lion");
  const points = [
    [Layers, t.draft, t.draftRule],
    [Swords, t.attack, t.attackRule],
    [Users, t.team, `${t.teamRule[teams]} ${firstAttack === "alone" ? t.aloneRule : ""}`],
    [BatteryCharging, t.restore, t.restoreRule],
    [exhaustion === "count" ? Scale : Sunset, t.exhaustion[exhaustion], t.exhaustionRule[exhaustion]],
  ] as const;

  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="table-example">
        <div class="table-card" role="img" aria-label={cardLabel(example)}>
          <CardFace animal={example} />
        </div>
        <div>
          <h3>{t.goal}</h3>
          <p>
            <Heart class="life" /> <b>{jungle.life}:</b> {t.lifeIs}
          </p>
          <p>
            <Zap class="energy" /> <b>{jungle.energy}:</b> {t.energyIs}
          </p>
        </div>
      </div>
      <ul class="table-rules plain-list">
        {points.map(([Icon, name, rule]) => (
          <li key={name}>
            <Icon />
            <p>
              <b>{name}.</b> {rule}
            </p>
          </li>
        ))}
      </ul>
      <ul class="table-legend plain-list small">
        <li>
          <Crosshair class="table-reach rival" /> {t.canKill}
        </li>
        <li>
          <TriangleAlert class="table-reach own" /> {t.inDanger}
        </li>
        <li>
          <Moon class="table-spent" /> {t.isSpent}
        </li>
      </ul>
      <button type="button" class="button primary" onClick={onClose}>
        {t.start}
      </button>
      <a class="button" href={href("jungle", "lesson", ...route.get())}>
        {t.lesson}
      </a>
      <Shortcuts />
    </Dialog>
  );
}

function Shortcuts(): VNode {
  const [t, table, coach] = [words(rulesText), words(tableText), words(coachText)];
  const shortcuts = {
    "1 … 9, 0": t.ownKeys,
    "Shift + 1 … 0": t.targetKeys,
    "← ↑ ↓ →": t.arrowKeys,
    A: table.attack,
    R: table.restore,
    H: coach.hint,
    U: words(appText).undo,
    Esc: table.clear,
  };
  return (
    <details class="table-shortcuts small">
      <summary>{t.keys}</summary>
      <dl>
        {Object.entries(shortcuts).map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd dir="ltr">{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
