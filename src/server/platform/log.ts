import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

export type Log = Logger;

/** Database errors quote the value that they refused, and that could be an SSN. */
export const withoutSsns = (text: string): string =>
  text.replaceAll(/\b\d{3}-?\d{2}-?\d{4}\b/g, '[number]');

function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: withoutSsns(error.message),
    stack: withoutSsns(error.stack ?? ''),
  };
}

/** Standard output, written ten times a second and at exit rather than for each call. */
export function bufferedOutput(): DestinationStream {
  const output = pino.destination({ sync: true, minLength: 8192, periodicFlush: 100 });
  process.on('exit', () => output.flushSync());
  return output;
}

/** One JSON object a line. Errors go under `err`, and lose every property that could hold data. */
export function createLog(level: Settings['LOG_LEVEL'], destination?: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
