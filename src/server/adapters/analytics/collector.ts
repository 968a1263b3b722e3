const TIME_LIMIT_MS = 10_000;

export interface UsageEvent {
  /** The same on a repeated delivery. */
  readonly id: string;
  readonly name: string;
  readonly role: string | null;
  readonly count: number;
  readonly occurredAt: string;
}

export interface Collector {
  /** Throws unless the collector took the events. */
  send(events: readonly UsageEvent[]): Promise<void>;
}

export function createHttpCollector(url: string, token: string | undefined): Collector {
  return {
    async send(events) {
      const response = await fetch(url, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify({ events }),
        redirect: 'error',
        signal: AbortSignal.timeout(TIME_LIMIT_MS),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The analytics collector answered ${response.status}`);
    },
  };
}
