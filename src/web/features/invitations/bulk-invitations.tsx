import { Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { resendInvitations, SENDERS } from '../../../contract/invitations.ts';
import { BULK_LIMITS } from '../../../contract/profiles/bulk.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { showErrors, showSuccess } from '../../lib/toasts.ts';
import { t } from './text.ts';

const WAITING = new Set(['Invite', 'PendingHardCopyConsent', 'PendingParentalConsent', 'Expired']);

/** Buttons for the list's bulk bar. The server says why any one profile is passed over. */
export function BulkInvitations({ selected }: { selected: ProfileSummary[] }): ReactNode {
  const navigate = useNavigate();
  const resend = useApiMutation(resendInvitations, {
    onSuccess({ items }) {
      const failed = items.filter(({ succeeded }) => !succeeded);
      const summary = t('outcome', { done: items.length - failed.length, total: items.length });
      if (failed.length === 0) showSuccess(summary);
      else
        showErrors([
          summary,
          ...failed.map(({ name, reasons }) => `${name}: ${reasons.join('. ')}`),
        ]);
    },
  });
  if (!useMay()(SENDERS)) return null;
  const ids = selected.map(({ id }) => id);
  const customer = selected[0]?.customerId;
  function send(): void {
    if (ids.length > BULK_LIMITS.other) showErrors([t('tooMany', { max: BULK_LIMITS.other })]);
    else if (selected.some(({ customerId }) => customerId !== customer))
      showErrors([t('oneCustomer')]);
    else
      void navigate({
        to: '/profiles/send-applicant-request',
        search: { customer, profiles: ids },
      });
  }
  return (
    <>
      {selected.some(
        (one) => one.status === 'Draft' && !one.isBusiness && !one.smnStatus && !one.transmittedAt,
      ) && (
        <Button size="xs" variant="default" onClick={send}>
          {t('send')}
        </Button>
      )}
      {selected.some(({ status }) => WAITING.has(status)) && (
        <Button
          size="xs"
          variant="default"
          loading={resend.isPending}
          onClick={() => resend.mutate({ body: { profileIds: ids } })}
        >
          {t('resend')}
        </Button>
      )}
    </>
  );
}
