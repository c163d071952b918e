import { catalogue, persianDigits as fa } from "../../../../js/catalogue.ts";
import { formatNumber } from "../../common/language/language.ts";

/** A tie splits a point. */
export const sayPoints = (points: number): string => formatNumber(points, { maximumFractionDigits: 2 });

export const matchText = catalogue(
  {
    margin: (pins: number) => (pins === 0 ? "Level" : pins > 0 ? `${pins} ahead` : `${-pins} behind`),
    forfeits: "Forfeits: too few bowlers",
    needs: (pins: number) => `Needs ${pins} scratch`,
    series: (pins: number) => `Series ${pins}`,
    points: (points: number) => `${sayPoints(points)} ${points === 1 ? "point" : "points"}`,
    gamesWon: (games: number) => `${sayPoints(games)} won`,
  },
  {
    margin: (pins) => (pins === 0 ? "مساوی" : pins > 0 ? `${fa(pins)} جلو` : `${fa(-pins)} عقب`),
    forfeits: "باخت فنی: بازیکن کافی نیست",
    needs: (pins) => `${fa(pins)} پین خام لازم دارد`,
    series: (pins) => `مجموع ${fa(pins)}`,
    points: (points) => `${sayPoints(points)} پوئن`,
    gamesWon: (games) => `${sayPoints(games)} برد`,
  },
);
