import { catalogue } from "../../../../js/catalogue.ts";

export const detailsText = catalogue(
  {
    details: "Centre, lanes, oil and note",
    centre: "Centre",
    lanes: "Lanes",
    oil: "Oil pattern",
    note: "Note",
    noteHelp: "A shared link leaves the note out.",
    ball: "Ball",
    ballOf: (name: string) => `${name}’s ball`,
    ballUsed: "Ball used",
    forWholeNight: "For all their games of this night",
    onLanes: (lanes: string) => `Lanes ${lanes}`,
    onOil: (oil: string) => `Oil: ${oil}`,
    withBall: (ball: string) => `Ball: ${ball}`,
  },
  {
    details: "سالن، لاین، روغن و یادداشت",
    centre: "سالن",
    lanes: "لاین",
    oil: "الگوی روغن",
    note: "یادداشت",
    noteHelp: "یادداشت در پیوندی که می‌فرستید نمی‌آید.",
    ball: "توپ",
    ballOf: (name) => `توپ ${name}`,
    ballUsed: "توپ این بازی",
    forWholeNight: "برای همهٔ بازی‌هایش در این جلسه",
    onLanes: (lanes) => `لاین ${lanes}`,
    onOil: (oil) => `روغن: ${oil}`,
    withBall: (ball) => `توپ: ${ball}`,
  },
);
