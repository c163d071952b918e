/** A pin from the side, about the origin, 98 units tall. */
export const PIN_OUTLINE =
  "M0-50c-6 0-9 5-9 11 0 8 4 12 4 19 0 10-11 20-11 38 0 12 4 23 7 30h18c3-7 7-18 7-30 0-18-11-28-11-38 0-7 4-11 4-19 0-6-3-11-9-11Z";
