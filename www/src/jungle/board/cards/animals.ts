import bear from "emoji:bear";
import boar from "emoji:boar";
import cow from "emoji:cow-face";
import elephant from "emoji:elephant";
import fox from "emoji:fox";
import hippo from "emoji:hippopotamus";
import lion from "emoji:lion";
import rabbit from "emoji:rabbit-face";
import tiger from "emoji:tiger-face";
import turtle from "emoji:turtle";
import wolf from "emoji:wolf";
import type { Animal, Species } from "../../match/rules.ts";
import { vulture } from "./vulture.ts";

export const PICTURES: Record<Species, string> = {
  ...{ lion, bear, tiger, vulture, fox, elephant },
  ...{ wolf, boar, hippo, cow, rabbit, turtle },
};

export function animalOf(animals: readonly Animal[], species: Species): Animal {
  const animal = animals.find((animal) => animal.species === species);
  if (animal === undefined) throw new Error(`The rules have no ${species}.`);
  return animal;
}
