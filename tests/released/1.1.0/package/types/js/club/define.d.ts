/** The scorecard must have been defined, since a sheet draws with it. */
export declare function defineClub(): void;
