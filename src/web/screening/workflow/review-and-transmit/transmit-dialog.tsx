import { Box, Checkbox, List, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import {
  disclaimersFor,
  listDisclaimers,
} from '../../../../contract/accounts/customers/customers.ts';
import {
  getAmountDue,
  payForProfile,
} from '../../../../contract/billing/payments/card-payments.ts';
import { getQuote } from '../../../../contract/orders/orders/orders.ts';
import { formatMoney } from '../../../../contract/platform/fields.ts';
import { TransmitChoices } from '../../../../contract/profiles/profiles/bulk.ts';
import { lacksIdentifier, type Profile } from '../../../../contract/profiles/profiles/profile.ts';
import { transmitProfile } from '../../../../contract/screening/workflow/actions.ts';
import { CardPaymentDialog } from '../../../billing/payments/card-payment.tsx';
import { cardText } from '../../../billing/payments/card-text.ts';
import { common } from '../../../lib/common-text.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../../lib/queries.ts';
import { PossibleLines, PriceLines } from '../../../orders/orders/price-lines.tsx';
import { FormDialog } from '../../../ui/dialogs.tsx';
import { TextLink } from '../../../ui/links.tsx';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { t } from './text.ts';

export function TransmitDialog({
  profile,
  onClose,
}: {
  profile: Profile;
  onClose: () => void;
}): ReactNode {
  const { id, customerId, customerName, name, transmittedAt } = profile;
  const quote = useQuery(apiQuery(getQuote, { params: { profileId: id } }));
  const statements = useQuery(
    apiQuery(listDisclaimers, { query: { customerId, recheck: transmittedAt !== null } }),
  );
  const features = quote.data?.features ?? [];
  const certifiesInterviews = features.includes('Interview');
  const { form, onSubmit, isSaving, problems } = useApiForm(transmitProfile, {
    initialValues: { disclaimerAccepted: false, wantsCopy: false },
    toRequest: ({ disclaimerAccepted, wantsCopy }) => ({
      params: { id },
      // The schema refuses false, and words the message.
      body: {
        disclaimerAccepted: disclaimerAccepted as true,
        certifiesInterviews,
        wantsCopy,
        expectedTotal: quote.data?.total,
      },
    }),
    success: common('toast.transmitted'),
    onSuccess: onClose,
  });
  const owed = useQuery({ ...apiQuery(getAmountDue, { params: { id } }), staleTime: 0 }).data;
  const { due = 0, paid = 0, openPayment } = owed ?? {};
  const [paying, setPaying] = useState<TransmitChoices & { expectedTotal?: number }>();
  const afterPaying = useApiMutation(transmitProfile, {
    success: common('toast.transmitted'),
    onSuccess: onClose,
  });
  const isBlocked = !statements.data || quote.data?.problems.length !== 0 || openPayment !== null;

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    if (due > 0 && form.values.disclaimerAccepted)
      setPaying({
        certifiesInterviews,
        wantsCopy: form.values.wantsCopy,
        expectedTotal: quote.data?.total,
      });
    else onSubmit(event);
  }

  if (paying) {
    return (
      <CardPaymentDialog
        title={cardText('payAndTransmit')}
        endpoint={payForProfile}
        amount={due}
        onClose={() => setPaying(undefined)}
        onDone={({ status }) => {
          setPaying(undefined);
          if (status === 'Approved')
            afterPaying.mutate({ params: { id }, body: { disclaimerAccepted: true, ...paying } });
        }}
        {...{ id, customerId }}
      />
    );
  }
  return (
    <FormDialog
      size="lg"
      title={t('transmit.title', { name })}
      submitLabel={due > 0 ? cardText('continue') : t('transmit')}
      onSubmit={submit}
      isSaving={isSaving || afterPaying.isPending}
      {...{ onClose, isBlocked }}
    >
      {profile.status === 'Invite' && <Notice tone="orange" messages={[t('transmit.unsigned')]} />}
      <Loaded query={quote} skeleton={[70]}>
        {(priced) => (
          <>
            <PriceLines {...priced} />
            <PossibleLines charges={priced.possibleCharges} />
            <Notice tone="brand" messages={priced.notes} />
            <Notice messages={priced.problems} />
            {priced.problems.length > 0 && lacksIdentifier(profile) && (
              <TextLink
                to="/profiles/$profileId/edit-personal-information"
                params={{ profileId: id }}
              >
                {t('transmit.addIdentifiers')}
              </TextLink>
            )}
            <Notice
              tone="orange"
              messages={priced.emptyServices.map((service) =>
                t('transmit.empty', { name: service }),
              )}
            />
          </>
        )}
      </Loaded>
      <Notice
        tone={openPayment ? 'orange' : 'brand'}
        messages={[
          ...(paid > 0 ? [cardText('alreadyPaid', { amount: formatMoney(paid) })] : []),
          ...(openPayment ? [cardText(`open.${openPayment}`)] : []),
          ...(due > 0 && !openPayment ? [cardText('atTransmit', { customer: customerName })] : []),
        ]}
      />
      <Loaded query={statements} skeleton={[180]}>
        {({ items }) => (
          <Box bg="var(--ground)" p="md" bdrs="md">
            <Text fw={600} mb={6}>
              {t('transmit.certify')}
            </Text>
            <List size="sm" spacing={6}>
              {disclaimersFor(items, features).map((statement) => (
                <List.Item key={statement.id}>{statement.text}</List.Item>
              ))}
            </List>
          </Box>
        )}
      </Loaded>
      <Checkbox
        data-autofocus
        label={t('transmit.accept', { customer: customerName })}
        {...form.getInputProps('disclaimerAccepted', { type: 'checkbox' })}
      />
      {!profile.isBusiness && profile.smnStatus !== 'Signed' && (
        <Checkbox
          label={t('transmit.copy')}
          {...form.getInputProps('wantsCopy', { type: 'checkbox' })}
        />
      )}
      <Notice messages={problems} />
    </FormDialog>
  );
}
