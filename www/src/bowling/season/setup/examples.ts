// What each of a league's rules means for its own bowlers. Rust works out the figures.

import { catalogue, isolate } from "../../../../../js/catalogue.ts";
import { lanesOf } from "../../../../../js/season/wording.ts";
import { seasonText } from "../../../../../js/season/words.ts";
import type { RuleExamples, SeasonRules } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";

type Say = (...parts: string[]) => string;

const exampleText = catalogue(
  {
    handicap: (name, average, handicap) => `At an average of ${average}, ${name} gets a handicap of ${handicap}.`,
    teamHandicap: (low, lower, high, higher, pins) =>
      `${low} average ${lower} and ${high} ${higher}, so ${low} get ${pins} a game for the difference.`,
    enteringGames: (name, entering, games) =>
      `Entering with ${entering}, ${name} would bowl on that until they have ${games} games.`,
    rollingGames: (name, games) => `Only the last ${games} games of ${name} set their handicap.`,
    allGames: (name) => `All the games of ${name} set their handicap.`,
    maxDrop: (name, entering, least) => `Entering with ${entering}, ${name} would never bowl on less than ${least}.`,
    noDrop: (name, entering) => `Entering with ${entering}, ${name} could fall any distance below it.`,
    lineUp: (team, legal, places) => `${team} forfeit a game unless ${legal} of their ${places} bowl it.`,
    absent: (name, average, score) => `At an average of ${average}, ${name} scores ${score} when absent.`,
    vacancy: (score, handicap) => `An empty place scores ${score}, with a handicap of ${handicap}.`,
    lanes: (lanes) => `The first match is on lanes ${lanes}.`,
    bowlerPoints: (name, game, series) =>
      `For beating the bowler opposite, ${name} wins ${game} for each game and ${series} for the series.`,
    pinsForPoint: (team, series, points) => `A series of ${series} by ${team} wins ${points} more points.`,
    noPins: (team, series) => `A series of ${series} by ${team} wins nothing for its pins alone.`,
    byeLess: (team, average, target) =>
      `${team} average ${average}, and need ${target} to win a game with no opponent.`,
    tieBreak: (one, its, other, theirs) => `Level on points, ${one} would count ${its} pins and ${other} ${theirs}.`,
    awardGames: (name, games, least) => `An award takes ${least} games at present, and ${name} has ${games}.`,
    oneAwardEach: (name) => `If ${name} has the high average, the high series goes to the next best.`,
    awards: (name) => `${name} can win the high average, series and game together.`,
  } satisfies Record<string, Say>,
  {
    handicap: (name, average, handicap) => `هندیکپ ${name} با میانگین ${average} می‌شود ${handicap}.`,
    teamHandicap: (low, lower, high, higher, pins) =>
      `میانگین ${low} ${lower} است و ${high} ${higher}، پس ${low} برای این اختلاف در هر بازی ${pins} می‌گیرد.`,
    enteringGames: (name, entering, games) =>
      `اگر ${name} با ${entering} وارد شود، تا پایان ${games} بازی همان حساب می‌شود.`,
    rollingGames: (name, games) => `هندیکپ ${name} فقط از ${games} بازی آخرش حساب می‌شود.`,
    allGames: (name) => `هندیکپ ${name} از همهٔ بازی‌هایش حساب می‌شود.`,
    maxDrop: (name, entering, least) => `اگر ${name} با ${entering} وارد شود، میانگین مبنایش از ${least} کمتر نمی‌شود.`,
    noDrop: (name, entering) => `اگر ${name} با ${entering} وارد شود، افت میانگینش حدی ندارد.`,
    lineUp: (team, legal, places) => `اگر ${legal} نفر از ${places} بازیکن ${team} بازی نکنند، تیم آن بازی را می‌بازد.`,
    absent: (name, average, score) => `${name} با میانگین ${average}، اگر غایب باشد ${score} می‌گیرد.`,
    vacancy: (score, handicap) => `جای خالی ${score} می‌گیرد، با هندیکپ ${handicap}.`,
    lanes: (lanes) => `مسابقهٔ اول روی لاین ${lanes} است.`,
    bowlerPoints: (name, game, series) =>
      `${name} با بردن بازیکن روبه‌رو، برای هر بازی ${game} و برای سری ${series} امتیاز می‌گیرد.`,
    pinsForPoint: (team, series, points) => `${team} با سری ${series}، ${points} امتیاز دیگر می‌گیرد.`,
    noPins: (team, series) => `${team} با سری ${series}، برای خودِ پین‌ها امتیازی نمی‌گیرد.`,
    byeLess: (team, average, target) =>
      `میانگین ${team} ${average} است و بدون حریف، برای بردن هر بازی ${target} لازم دارد.`,
    tieBreak: (one, its, other, theirs) =>
      `با امتیاز برابر، برای ${one} ${its} پین حساب می‌شود و برای ${other} ${theirs}.`,
    awardGames: (name, games, least) => `جایزه فعلاً ${least} بازی می‌خواهد و ${name} ${games} بازی دارد.`,
    oneAwardEach: (name) => `اگر ${name} بهترین میانگین را داشته باشد، جایزهٔ بهترین سری به نفر بعد می‌رسد.`,
    awards: (name) => `${name} می‌تواند بهترین میانگین، سری و بازی را با هم ببرد.`,
  },
);

export type ExampleName = keyof ReturnType<typeof exampleTexts>;

export function exampleTexts(figures: RuleExamples, rules: SeasonRules) {
  const [t, n] = [words(exampleText), words(seasonText).number];
  const { lowest, highest, weakest, strongest, leaders } = figures;
  const say = (text: Say, ...parts: (string | number)[]): string =>
    text(...parts.map((part) => (typeof part === "number" ? n(part) : isolate(part))));
  const { name, entering } = highest;
  const { rollingGames, maxDrop, points, firstLane = 1 } = rules;
  const pins = rules.tieBreak === "scratch-pins" ? "pins" : "pinsWithHandicap";
  return {
    max: say(t.handicap, lowest.name, lowest.average, lowest.handicap),
    negative: say(t.handicap, name, highest.average, highest.handicap),
    teamHandicap: say(
      t.teamHandicap,
      weakest.name,
      weakest.average,
      strongest.name,
      strongest.average,
      figures.teamHandicap,
    ),
    enteringGames: say(t.enteringGames, name, entering, Math.max(1, rules.enteringGames)),
    rollingGames: rollingGames ? say(t.rollingGames, name, rollingGames) : say(t.allGames, name),
    maxDrop: say(maxDrop === undefined ? t.noDrop : t.maxDrop, name, entering, highest.leastAverage),
    lineUp: say(t.lineUp, strongest.name, figures.legalLineUp, figures.lineUp),
    absent: say(t.absent, name, highest.average, highest.absentScore),
    vacancy: say(t.vacancy, rules.vacancy, figures.vacancyHandicap),
    lanes: t.lanes(lanesOf({ t: words(seasonText) }, { lane: firstLane })),
    bowlerPoints: say(t.bowlerPoints, name, points.bowlerGame ?? 0, points.bowlerSeries ?? 0),
    pinsForPoint: say(
      points.pinsForPoint ? t.pinsForPoint : t.noPins,
      strongest.name,
      strongest.series,
      strongest.pinPoints,
    ),
    byeLess: say(t.byeLess, strongest.name, strongest.average, strongest.target),
    tieBreak: leaders.length < 2 ? "" : say(t.tieBreak, ...leaders.flatMap((team) => [team.name, team[pins]])),
    awardGames: say(t.awardGames, name, highest.games, figures.awardGames),
    oneAwardEach: say(rules.oneAwardEach ? t.oneAwardEach : t.awards, name),
  };
}
