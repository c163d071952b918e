import { catalogue } from "../../../../js/catalogue.ts";

export const rulesText = catalogue(
  {
    title: "How to play",
    goal: "Kill all your rival’s animals to win.",
    lifeIs: "at zero, it dies.",
    energyIs: "pays for its attacks.",
    draft: "Keep ten",
    draftRule: "You are dealt 30 cards, and secretly keep 10. Then both hands are shown, and you take turns.",
    attack: "Attack",
    attackRule: "Tap your animal, then a rival, then Attack. The rival loses life, and your animal as much energy.",
    team: "Team up",
    teamRule: {
      any: "Tap several animals to attack together. Their damage adds up, and they share the cost equally.",
      "same-attack":
        "Animals with the same kind of attack can strike together. Their damage adds up, and they share the cost equally.",
    },
    aloneRule: "The first attack of the match is by one animal alone.",
    canKill: "You can kill it now",
    inDanger: "Your rival could kill it",
    isSpent: "Too tired to attack",
    restore: "Restore",
    restoreRule: "Three times a match, you can refill one animal’s energy instead of attacking. Life never comes back.",
    exhaustion: { nightfall: "Nightfall", count: "The count" },
    exhaustionRule: {
      nightfall: "When nobody can attack or restore, night falls and every animal wakes with full energy.",
      count: "When nobody can attack or restore, the match ends: more animals win, then more life.",
    },
    start: "Let’s play",
    keys: "Keyboard",
    ownKeys: "Add one of your animals, change its attack, or take it out",
    targetKeys: "Choose a target",
    arrowKeys: "Move between cards",
    lesson: "Learn in a short fight",
  },
  {
    title: "روش بازی",
    goal: "همهٔ حیوان‌های حریف را بکشید تا برنده شوید.",
    lifeIs: "صفر شود، می‌میرد.",
    energyIs: "خرج حمله می‌شود.",
    draft: "ده کارت نگه دارید",
    draftRule: "۳۰ کارت می‌گیرید و پنهانی ۱۰ تا را نگه می‌دارید. بعد هر دو دست رو می‌شود و به نوبت بازی می‌کنید.",
    attack: "حمله",
    attackRule:
      "روی حیوان خودتان بزنید، بعد روی حیوان حریف و بعد «حمله». از جان او و به همان اندازه از انرژی شما کم می‌شود.",
    team: "حملهٔ گروهی",
    teamRule: {
      any: "روی چند حیوان بزنید تا با هم حمله کنند. آسیب‌ها جمع می‌شود و هزینه را برابر تقسیم می‌کنند.",
      "same-attack":
        "حیوان‌هایی که یک نوع حمله دارند می‌توانند گروه شوند. آسیب‌ها جمع می‌شود و هزینه را برابر تقسیم می‌کنند.",
    },
    aloneRule: "نخستین حملهٔ بازی را یک حیوان به‌تنهایی انجام می‌دهد.",
    canKill: "همین حالا می‌توانید بکشیدش",
    inDanger: "حریف می‌تواند بکشدش",
    isSpent: "نای حمله ندارد",
    restore: "ترمیم",
    restoreRule: "در هر بازی سه بار می‌توانید به‌جای حمله، انرژی یک حیوان را پر کنید. جان هرگز برنمی‌گردد.",
    exhaustion: { nightfall: "فرارسیدن شب", count: "شمارش" },
    exhaustionRule: {
      nightfall: "وقتی هیچ‌کس نتواند حمله یا ترمیم کند، شب می‌شود و همهٔ حیوان‌ها با انرژی کامل بیدار می‌شوند.",
      count:
        "وقتی هیچ‌کس نتواند حمله یا ترمیم کند، بازی تمام است: هر که حیوان بیشتری دارد برنده است و اگر برابر باشند، هر که جان بیشتری دارد.",
    },
    start: "بزن بریم",
    keys: "صفحه‌کلید",
    ownKeys: "افزودن حیوان خودی، تغییر حمله‌اش یا برداشتن آن",
    targetKeys: "انتخاب هدف",
    arrowKeys: "حرکت میان کارت‌ها",
    lesson: "یادگیری با یک نبرد کوتاه",
  },
);
