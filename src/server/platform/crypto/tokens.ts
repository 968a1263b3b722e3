import { hash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in an address. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored of a random token. It cannot be guessed, so the hash needs no key or salt. */
export const hashToken = (token: string): Buffer => hash('sha256', token, 'buffer');
