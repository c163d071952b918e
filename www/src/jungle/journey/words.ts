import type { Rival } from "../../../../build/wasm/jungle.js";
import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";

export const journeyText = catalogue(
  {
    title: "The journey",
    help: (rivals: number) => `Beat ${rivals} rivals, each at home among animals of its own. The first is a pushover.`,
    progress: (beaten: number, rivals: number) => `You have beaten ${beaten} of ${rivals} rivals.`,
    done: "You have beaten every rival. Any of them will play you again.",
    open: "See the rivals",
    play: (name: string) => `Play ${name}`,
    onTo: (name: string) => `Next: ${name}`,
    again: "Try again",
    beaten: "Beaten",
    locked: "Not reached yet",
    /** Shown throughout a match with one of the first rivals. */
    lessons: {
      meadow: "Tap a rival that has a red sight on it, then Attack.",
      pasture: "A team adds up its damage and shares the cost. Tap a rival, and see who joins.",
      pond: "When an animal’s blue bar runs low, tap it and press Restore. You have three restores.",
      orchard: "Damage beyond a rival’s life is still paid for. Aim where your blow fits exactly.",
    } as Partial<Record<Rival, string>>,
    rivals: {
      meadow: {
        name: "Pip the Rabbit",
        habitat: "The meadow",
        tip: "One good blow kills most animals here. Keep those that hit hard.",
      },
      pasture: {
        name: "Clover the Cow",
        habitat: "The pasture",
        tip: "These animals are too well fed to fall to one blow. It takes a team.",
      },
      pond: {
        name: "Moss the Turtle",
        habitat: "The pond",
        tip: "Everyone tires fast here. A turtle holds the most energy, so it is the one to restore.",
      },
      orchard: {
        name: "Rusty the Fox",
        habitat: "The orchard",
        tip: "Energy is scarce. Every blow that is heavier than it needs to be wastes some.",
      },
      marsh: {
        name: "Bristle the Boar",
        habitat: "The marsh",
        tip: "Big numbers can fool you. What good is energy to an animal that can barely bite?",
      },
      canyon: {
        name: "Crag the Vulture",
        habitat: "The canyon",
        tip: "An animal that is hard to kill may simply be left for last.",
      },
      river: {
        name: "Puddle the Hippo",
        habitat: "The river",
        tip: "The hippos are at home here, and the foxes are out of their depth.",
      },
      tundra: {
        name: "Frost the Wolf",
        habitat: "The tundra",
        tip: "Spend the energy of an animal in danger before it is lost.",
      },
      desert: {
        name: "Dune the Fox",
        habitat: "The desert",
        tip: "Nobody has energy to spare. Count what your rival has left, too.",
      },
      cave: {
        name: "Echo the Bear",
        habitat: "The cave",
        tip: "Kill the animals that hold the most energy for their life.",
      },
      plains: {
        name: "Thunder the Elephant",
        habitat: "The plains",
        tip: "The elephants charge here, and the lions only doze.",
      },
      island: {
        name: "Coral the Turtle",
        habitat: "The island",
        tip: "Nothing is as it is on the mainland. Read every card.",
      },
      volcano: {
        name: "Cinder the Boar",
        habitat: "The volcano",
        tip: "Every blow is heavy, and this rival plans ahead.",
      },
      rainforest: {
        name: "Shadow the Tiger",
        habitat: "The rainforest",
        tip: "Keep some animals that strike, and some that last.",
      },
      summit: { name: "Goldmane the Lion", habitat: "The summit", tip: "The king plays as well as the computer can." },
    } satisfies Record<Rival, unknown>,
  },
  {
    title: "سفر",
    help: (rivals) => `${fa(rivals)} حریف را ببرید؛ هر یک در زیستگاه خود و با حیوان‌های خودش. اولی خیلی آسان است.`,
    progress: (beaten, rivals) => `${fa(beaten)} حریف از ${fa(rivals)} حریف را برده‌اید.`,
    done: "همهٔ حریف‌ها را برده‌اید. با هر کدام می‌توانید دوباره بازی کنید.",
    open: "دیدن حریف‌ها",
    play: (name) => `بازی با ${name}`,
    onTo: (name) => `حریف بعد: ${name}`,
    again: "تلاش دوباره",
    beaten: "شکست‌خورده",
    locked: "هنوز نرسیده‌اید",
    lessons: {
      meadow: "روی حریفی که نشانهٔ قرمز دارد بزنید و بعد «حمله».",
      pasture: "در گروه، آسیب‌ها جمع و هزینه تقسیم می‌شود. روی حریف بزنید و ببینید چه کسانی می‌آیند.",
      pond: "وقتی نوار آبیِ حیوانی کم شد، رویش بزنید و بعد «ترمیم». سه ترمیم دارید.",
      orchard: "آسیبِ بیش از جانِ حریف هم خرج دارد. جایی را بزنید که ضربه‌تان درست اندازه باشد.",
    },
    rivals: {
      meadow: {
        name: "پشمک خرگوشه",
        habitat: "چمنزار",
        tip: "اینجا یک ضربهٔ خوب بیشتر حیوان‌ها را می‌کشد. آن‌هایی را نگه دارید که محکم می‌زنند.",
      },
      pasture: {
        name: "حنا گاوه",
        habitat: "چراگاه",
        tip: "حیوان‌های اینجا پروارتر از آن‌اند که با یک ضربه بیفتند. گروه لازم است.",
      },
      pond: {
        name: "خزه لاک‌پشته",
        habitat: "برکه",
        tip: "اینجا همه زود خسته می‌شوند. لاک‌پشت بیشترین انرژی را دارد؛ پس او را ترمیم کنید.",
      },
      orchard: {
        name: "زبل روباهه",
        habitat: "باغ میوه",
        tip: "انرژی کمیاب است. هر ضربهٔ سنگین‌تر از نیاز، انرژی را هدر می‌دهد.",
      },
      marsh: {
        name: "تیغو گرازه",
        habitat: "مرداب",
        tip: "عدد بزرگ گول می‌زند. انرژی به چه کارِ حیوانی می‌آید که زور گاز گرفتن ندارد؟",
      },
      canyon: { name: "صخره کرکسه", habitat: "دره", tip: "حیوانی که سخت کشته می‌شود شاید فقط برای آخر کار بماند." },
      river: { name: "تپل اسب‌آبیه", habitat: "رودخانه", tip: "اسب‌های آبی اینجا در خانهٔ خودشان‌اند و روباه‌ها غریب." },
      tundra: { name: "برفی گرگه", habitat: "دشت یخ", tip: "انرژی حیوانِ در خطر را پیش از آنکه از دست برود خرج کنید." },
      desert: { name: "شنی روباهه", habitat: "کویر", tip: "هیچ‌کس انرژی اضافه ندارد. ماندهٔ حریف را هم بشمارید." },
      cave: { name: "پژواک خرسه", habitat: "غار", tip: "حیوان‌هایی را بکشید که نسبت به جانشان انرژی بیشتری دارند." },
      plains: { name: "تندر فیله", habitat: "دشت", tip: "اینجا فیل‌ها یورش می‌برند و شیرها چرت می‌زنند." },
      island: { name: "مرجان لاک‌پشته", habitat: "جزیره", tip: "اینجا هیچ چیز مثل خشکی نیست. همهٔ کارت‌ها را بخوانید." },
      volcano: { name: "اخگر گرازه", habitat: "آتشفشان", tip: "همهٔ ضربه‌ها سنگین است و این حریف نقشه می‌کشد." },
      rainforest: { name: "سایه ببره", habitat: "جنگل بارانی", tip: "هم حیوانِ ضربه‌زن نگه دارید و هم حیوانِ پرطاقت." },
      summit: { name: "زرین‌یال شیره", habitat: "قله", tip: "سلطان به خوبیِ بهترین بازیِ رایانه بازی می‌کند." },
    },
  },
);
