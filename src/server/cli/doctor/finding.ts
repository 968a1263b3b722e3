import { messageOf } from '../../platform/startup-error.ts';

export interface Finding {
  readonly level: 'ok' | 'warning' | 'FAILED';
  readonly text: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const failure = (text: string): Finding => ({ level: 'FAILED', text });

/** A check that throws has failed, and the others still run. */
export const attempt = (check: () => Promise<Finding[]>): Promise<Finding[]> =>
  check().catch((error: unknown) => [failure(messageOf(error))]);
