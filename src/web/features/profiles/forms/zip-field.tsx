import { TextInput } from '@mantine/core';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { listLocations } from '../../../../contract/lookups.ts';
import { apiQuery, queryClient } from '../../../lib/queries.ts';
import { type Bind, LOOKUP } from './fields.tsx';
import { t } from './text.ts';

const fiveDigitsOf = (text = ''): string | undefined => /^\d{5}/.exec(text.trim())?.[0];

/** Fills in the city, county and state, but for any that the user changes while it looks them up. */
export function ZipField({ bind }: { bind: Bind }): ReactNode {
  const [unknown, setUnknown] = useState<string>();
  const latest = useRef<Bind | null>(bind);
  useEffect(() => {
    latest.current = bind;
    return () => void (latest.current = null);
  });
  const field = bind('zipCode');

  async function fillIn(zipCode: string): Promise<void> {
    const before = (['city', 'county', 'state'] as const).map((name) => ({ name, ...bind(name) }));
    const request = { params: { country: 'US' }, query: { zipCode } };
    const { items } = await queryClient.fetchQuery({
      ...apiQuery(listLocations, request),
      ...LOOKUP,
    });
    const [place] = items;
    const now = latest.current;
    if (!place) return setUnknown(zipCode);
    if (!now || fiveDigitsOf(now('zipCode').value) !== zipCode) return;
    for (const { name, value } of before) {
      if (now(name).value === value) now(name).onChange(place[name] ?? '');
    }
  }

  return (
    <TextInput
      label={t('zipCode')}
      inputMode="numeric"
      description={unknown && unknown === fiveDigitsOf(field.value) && t('zipCode.unknown')}
      {...field}
      onChange={({ currentTarget: { value } }) => {
        field.onChange(value);
        const zipCode = fiveDigitsOf(value);
        // If the lookup fails, the user types the rest.
        if (zipCode && zipCode !== fiveDigitsOf(field.value)) fillIn(zipCode).catch(() => {});
      }}
    />
  );
}
