// The browser's own calendar, which is the one that dates are shown in.

export interface SolarHijri {
  day: number;
  month: number;
  year: number;
}

const DAY_MS = 86_400_000;
const YEARS_BEHIND = 621;

/** `date` is `YYYY-MM-DD`. */
export function toSolarHijri(date: string): SolarHijri {
  const parts = new Intl.DateTimeFormat("en-u-ca-persian", { timeZone: "UTC" }).formatToParts(new Date(date));
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  return { day: part("day"), month: part("month"), year: part("year") };
}

/** As `YYYY-MM-DD`, or null if the month has no such day. */
export function fromSolarHijri({ day, month, year }: SolarHijri): string | null {
  // The year starts within two days of 21 March, and its first six months have 31 days.
  const guess = Date.UTC(year + YEARS_BEHIND, 2, 20 + 30 * (month - 1) + Math.min(month - 1, 6) + day);
  const near = [0, -1, 1, -2, 2].map((off) => new Date(guess + off * DAY_MS).toISOString().slice(0, 10));
  return near.find((date) => toSolarHijri(date).day === day && toSolarHijri(date).month === month) ?? null;
}

export function monthName(month: number): string {
  return new Date(2000, month + 2, 5).toLocaleString("fa-IR", { month: "long" });
}
