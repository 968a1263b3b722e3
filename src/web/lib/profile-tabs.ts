/** The numbers by which the address names a profile's tabs. */
export const PROFILE_TABS = { overview: 1, services: 4 } as const;
