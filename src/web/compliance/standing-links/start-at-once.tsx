import { Checkbox, List, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listDisclaimers } from '../../../contract/accounts/customers/customers.ts';
import { getRequestOptions } from '../../../contract/compliance/consent/invitations.ts';
import { apiQuery } from '../../lib/queries.ts';
import { t as invitationText } from '../consent/text.ts';
import { t } from './text.ts';

interface StartAtOnceProps {
  readonly customerId: number;
  readonly isChecked: boolean;
  readonly onChange: (isChecked: boolean) => void;
}

/** The certification, for a user who may give it. */
export function StartAtOnce({ customerId, isChecked, onChange }: StartAtOnceProps): ReactNode {
  const request = { query: { customerId } };
  const options = useQuery(apiQuery(getRequestOptions, request)).data;
  const statements = useQuery(apiQuery(listDisclaimers, request)).data?.items;
  return (
    <>
      {options?.canStartAtOnce && statements && (
        <Checkbox
          label={invitationText('startAtOnce')}
          description={t('startAtOnce.help')}
          checked={isChecked}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      )}
      <Text c={isChecked ? undefined : 'dimmed'}>
        {isChecked ? t('certify') : invitationText('staysDraft')}
      </Text>
      {isChecked && (
        <List size="sm" spacing={4} mt={-8}>
          {statements?.map(({ id, text }) => (
            <List.Item key={id}>{text}</List.Item>
          ))}
        </List>
      )}
    </>
  );
}
