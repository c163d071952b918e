// Unpacks the numbers of `card.rs`, in the order in which that file packs them.

const ABSENT = 0xffff;
const FRAME_KINDS = ["strike", "spare", "open", "unfinished"];
const PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

let numbers;
let place;

const take = () => numbers[place++];
const flag = () => take() === 1;
const pinsIn = (bits) => PINS.filter((pin) => (bits >> (pin - 1)) & 1);

function optional() {
  const number = take();
  return number === ABSENT ? null : number;
}

function list(unpack) {
  const items = [];
  while (numbers[place] !== ABSENT) items.push(unpack());
  place++;
  return items;
}

function standing() {
  const bits = optional();
  return bits === null ? null : pinsIn(bits);
}

function frameBall() {
  return { pins: take(), mark: String.fromCharCode(take()), split: flag(), standing: standing() };
}

function frame() {
  return {
    kind: FRAME_KINDS[take()],
    balls: list(frameBall),
    bonus: list(take),
    score: optional(),
    running: optional(),
  };
}

function nextBall() {
  return { frame: take(), ball: take(), pinsUp: take() };
}

function ball() {
  const kind = take();
  const value = take();
  if (kind === 0) return value;
  if (kind === 1) return "F";
  return kind === 2 ? { pins: value, split: true } : { standing: pinsIn(value) };
}

export function unpackCard(packed) {
  numbers = packed;
  place = 0;
  return {
    frames: list(frame),
    total: take(),
    max: take(),
    complete: flag(),
    next: flag() ? nextBall() : null,
    balls: list(ball),
    notation: String.fromCharCode(...list(take)),
  };
}
