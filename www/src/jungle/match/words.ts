import type { AttackKind, Level, Species } from "../../../../build/wasm/jungle.js";
import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

/** The game's own words: its animals, what happens to them, and why an action is refused. */
export const jungleText = catalogue(
  {
    title: "Jungle Animals",
    species: {
      lion: "Lion",
      bear: "Bear",
      tiger: "Tiger",
      vulture: "Vulture",
      fox: "Fox",
      elephant: "Elephant",
      wolf: "Wolf",
      boar: "Boar",
      hippo: "Hippo",
      cow: "Cow",
      rabbit: "Rabbit",
      turtle: "Turtle",
    } satisfies Record<Species, string>,
    attacks: {
      wound: "Wound",
      kill: "Maul",
      injure: "Injure",
      attack: "Attack",
      bite: "Bite",
    } satisfies Record<AttackKind, string>,
    attacksOnCards: {
      wound: "Wound",
      kill: "Maul",
      injure: "Injure",
      attack: "Attack",
      bite: "Bite",
    } satisfies Record<AttackKind, string>,
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" } satisfies Record<Level, string>,
    life: "Life",
    energy: "Energy",
    you: "You",
    computer: "Computer",
    player: (number: number) => `Player ${number}`,
    several: (animal: string, count: number) => `${animal} ×${count}`,
    figures: (animal: string, life: number, energy: number, attacks: string) =>
      `${animal}, life ${life}, energy ${energy}, ${attacks}`,
    dead: (animal: string) => `${animal}, killed`,

    drafted: "chose their cards.",
    hit: (team: string, target: string, damage: number, lifeLeft: number) =>
      `${team} hit ${target} for ${damage}, leaving ${lifeLeft} life.`,
    killed: (team: string, target: string, damage: number) => `${team} killed ${target} with ${damage} damage.`,
    paid: (share: number, attackers: number) => `It cost ${share} energy${attackers > 1 ? " each" : ""}.`,
    restored: (animal: string, gained: number, left: number) =>
      `restored ${animal}, which gained ${gained} energy. Restores left: ${left}.`,
    passed: "too tired to attack, with no restore left. The turn passes.",
    nightfall: "Night falls",
    wakes: "Every animal wakes with full energy.",
    endedBy: {
      elimination: "The last animal on one side has fallen.",
      count: "Nobody could act, so the animals and their life were counted.",
    },

    noAttackers: "First choose one or more of your own animals.",
    noTarget: "Now choose a rival animal to attack.",
    mixedAttacks: (animal: string, attack: string) =>
      `In this match a team must share one kind of attack, and ${animal} has no “${attack}”.`,
    lacksEnergy: (animal: string, lacks: number, share: number) =>
      `${animal} lacks ${lacks} energy to pay ${share}. Try a weaker attack or another team.`,
    noRestoresLeft: "You have used all your restores.",
    energyFull: (animal: string) => `${animal} has full energy already. Choose a tired animal.`,
    deadCard: "That animal has been killed. Choose a living one.",
    matchOver: "The match is over.",
    notAllowed: "The rules do not allow that now. Choose again.",
    friend: "Your friend",
  },
  {
    title: "حیوانات جنگل",
    species: {
      lion: "شیر",
      bear: "خرس",
      tiger: "ببر",
      vulture: "کرکس",
      fox: "روباه",
      elephant: "فیل",
      wolf: "گرگ",
      boar: "گراز",
      hippo: "اسب آبی",
      cow: "گاو",
      rabbit: "خرگوش",
      turtle: "لاک‌پشت",
    },
    attacks: { wound: "زخمی کردن", kill: "دریدن", injure: "صدمه زدن", attack: "حمله کردن", bite: "گاز گرفتن" },
    attacksOnCards: { wound: "زخم", kill: "دریدن", injure: "صدمه", attack: "حمله", bite: "گاز" },
    levels: { easy: "آسان", medium: "متوسط", hard: "سخت" },
    life: "جان",
    energy: "انرژی",
    you: "شما",
    computer: "رایانه",
    player: (number) => `بازیکن ${fa(number)}`,
    several: (animal, count) => `${fa(count)} ${animal}`,
    figures: (animal, life, energy, attacks) => `${animal}، جان ${fa(life)}، انرژی ${fa(energy)}، ${attacks}`,
    dead: (animal) => `${animal}، کشته‌شده`,

    drafted: "کارت‌ها انتخاب شد.",
    hit: (team, target, damage, lifeLeft) =>
      `حملهٔ ${team} به ${target} ${fa(damage)} آسیب زد و ${fa(lifeLeft)} جان برایش ماند.`,
    killed: (team, target, damage) => `حملهٔ ${team} با ${fa(damage)} آسیب، ${target} را کشت.`,
    paid: (share, attackers) => `${attackers > 1 ? "هر کدام " : ""}${fa(share)} انرژی خرج کرد.`,
    restored: (animal, gained, left) => `${animal} ترمیم شد و ${fa(gained)} انرژی گرفت. ترمیم باقی‌مانده: ${fa(left)}.`,
    passed: "نه انرژی حمله مانده و نه ترمیمی. نوبت رد می‌شود.",
    nightfall: "شب شد",
    wakes: "همهٔ حیوان‌ها با انرژی کامل بیدار می‌شوند.",
    endedBy: {
      elimination: "آخرین حیوانِ یک طرف از پا درآمد.",
      count: "هیچ‌کس حرکتی نداشت؛ پس حیوان‌ها و جانشان شمرده شد.",
    },

    noAttackers: "اول یک یا چند حیوان خودتان را انتخاب کنید.",
    noTarget: "حالا یکی از حیوان‌های حریف را هدف بگیرید.",
    mixedAttacks: (animal, attack) => `در این بازی همهٔ گروه باید یک نوع حمله کنند و ${animal} «${attack}» ندارد.`,
    lacksEnergy: (animal, lacks, share) =>
      `${animal} ${fa(lacks)} انرژی کم دارد تا سهم ${fa(share)} را بدهد. حملهٔ سبک‌تر یا گروه دیگری را امتحان کنید.`,
    noRestoresLeft: "همهٔ ترمیم‌هایتان را خرج کرده‌اید.",
    energyFull: (animal) => `انرژی ${animal} کامل است. حیوان خسته‌ای را انتخاب کنید.`,
    deadCard: "این حیوان کشته شده است. حیوان زنده‌ای را انتخاب کنید.",
    matchOver: "بازی تمام شده است.",
    notAllowed: "قانون بازی الان این حرکت را نمی‌پذیرد. دوباره انتخاب کنید.",
    friend: "دوستتان",
  },
);
