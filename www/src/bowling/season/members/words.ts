import { catalogue, persianDigits as fa } from "../../../../../js/catalogue.ts";

export const followText = catalogue(
  {
    following: "Leagues that you follow",
    notHere: "This league is not on this device. Ask its secretary for the link.",
    older: "Later standings of this league are here already, so those are shown.",
    useOlder: "Use the ones I opened",
    findName: "Find your name",
    findHelp: "This device then opens on your team and your scores.",
    noName: "Nobody in the league has that name.",
    place: (place: string, teams: number) => `place ${place} of ${teams}`,
    yourGames: (week: number, games: string, series: number) => `You in week ${week}: ${games}. Series: ${series}.`,
    addToHistory: "Add my games to my history",
    added: (games: number, corrected: number) =>
      games + corrected === 0
        ? "All your games are in your history already."
        : `Games added to your history: ${games}.${corrected > 0 ? ` Corrected: ${corrected}.` : ""}`,
    notAdded: "The games could not be added. Check your connection and try again.",
    seeHistory: "See them",
    scoreMatch: (week: number) => `Score week ${week} at the lane`,
    scoreHelp: "Afterwards, share the night with your secretary, who adds it to the league.",
    notMe: "This is not me",
    more: "More",
    edit: "Edit a copy, as the secretary",
    editHelp: "Changes to a copy reach nobody until you share it, and later links do not update it.",
    forget: "Remove from this device",
    forgotten: "The league was removed from this device.",
  },
  {
    following: "لیگ‌هایی که دنبال می‌کنید",
    notHere: "این لیگ روی این دستگاه نیست. پیوندش را از دبیر لیگ بخواهید.",
    older: "جدول تازه‌تری از این لیگ اینجا هست و همان نشان داده می‌شود.",
    useOlder: "همان که باز کردم",
    findName: "نام خود را پیدا کنید",
    findHelp: "از آن پس این دستگاه تیم و نتیجه‌های شما را اول نشان می‌دهد.",
    noName: "کسی با این نام در لیگ نیست.",
    place: (place, teams) => `رتبهٔ ${place} از ${fa(teams)}`,
    yourGames: (week, games, series) => `شما در هفتهٔ ${fa(week)}: ${games}. سری: ${fa(series)}.`,
    addToHistory: "افزودن بازی‌هایم به سابقه",
    added: (games, corrected) =>
      games + corrected === 0
        ? "همهٔ بازی‌های شما در سابقه هست."
        : `${fa(games)} بازی به سابقه افزوده شد.${corrected > 0 ? ` ${fa(corrected)} بازی اصلاح شد.` : ""}`,
    notAdded: "بازی‌ها افزوده نشد. اتصال را بررسی کنید و دوباره بزنید.",
    seeHistory: "دیدن",
    scoreMatch: (week) => `ثبت هفتهٔ ${fa(week)} سر لاین`,
    scoreHelp: "بعد از بازی، جلسه را برای دبیر لیگ بفرستید تا در لیگ ثبت کند.",
    notMe: "این من نیستم",
    more: "بیشتر",
    edit: "ویرایش یک نسخه، به‌عنوان دبیر لیگ",
    editHelp: "تغییرهای این نسخه تا آن را نفرستید به کسی نمی‌رسد و پیوندهای بعدی آن را به‌روز نمی‌کند.",
    forget: "حذف از این دستگاه",
    forgotten: "لیگ از این دستگاه حذف شد.",
  },
);
