/**
 * What one profile can hold. Each result has the whole report decided again, and the report is printed
 * as one document, so these bound both. The largest entry fits into an empty profile.
 */
export const PROFILE_LIMITS = {
  orders: 1000,
  records: 1000,
  resultBytes: 3 * 1024 * 1024,
} as const;

/** Holds 50 records of 30 charges with every text at its longest, even if each letter is sent escaped. */
export const RESULT_BODY_BYTES = 6 * 1024 * 1024;
