import { Group, NativeSelect, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { BulkOutcome } from '../../../contract/profiles/bulk.ts';
import { common } from '../../lib/common-text.ts';
import { useMay } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { ButtonLink, TextLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Notice } from '../../ui/states.tsx';
import { RequestForm } from './request-form.tsx';
import { t } from './text.ts';

/** With neither `profiles` nor `batch`, the request is for a new person. */
interface Target {
  readonly customer?: number;
  readonly profiles?: number[];
  readonly batch?: number;
}

function Outcomes({ outcomes }: { outcomes: readonly BulkOutcome[] }): ReactNode {
  const done = outcomes.filter(({ succeeded }) => succeeded).length;
  return (
    <Card
      isFlush
      title={t('outcome', { done, total: outcomes.length })}
      actions={<ButtonLink to="/profiles">{t('toList')}</ButtonLink>}
    >
      {outcomes
        .toSorted((one, other) => Number(one.succeeded) - Number(other.succeeded))
        .map(({ id, name, succeeded, reasons }) => (
          <CardRow key={id}>
            <Group justify="space-between" wrap="nowrap" w="100%">
              <div>
                {name && (
                  <TextLink fw={500} to="/profiles/$profileId" params={{ profileId: id }}>
                    {name}
                  </TextLink>
                )}
                <Text c="dimmed">{reasons.join('. ')}</Text>
              </div>
              <Tag tone={succeeded ? 'green' : 'red'}>
                {t(succeeded ? 'outcome.sent' : 'outcome.failed')}
              </Tag>
            </Group>
          </CardRow>
        ))}
    </Card>
  );
}

function leadOf({ profiles, batch }: Target): string {
  if (profiles) return t('lead.drafts', { count: profiles.length });
  return t(batch ? 'lead.import' : 'lead.person');
}

export function RequestPage(target: Target): ReactNode {
  const { customers } = useWorkingCustomers();
  const navigate = useNavigate();
  const mayCreate = useMay()('Profiles.Create');
  const [customerId, setCustomerId] = useState(target.customer ?? customers[0]?.id);
  const [outcomes, setOutcomes] = useState<BulkOutcome[]>();
  const isNew = !target.profiles && !target.batch;

  async function finish(items: BulkOutcome[]): Promise<void> {
    const [only] = items;
    if (items.length > 1 || !only?.succeeded || only.reasons.length > 0) return setOutcomes(items);
    await navigate({ to: '/profiles/$profileId', params: { profileId: only.id } });
    showSuccess(t('sent'));
  }
  function content(): ReactNode {
    if (outcomes) return <Outcomes outcomes={outcomes} />;
    if (!customerId || (isNew && !mayCreate))
      return <Notice tone="orange" messages={[t('noCustomers')]} />;
    return (
      <RequestForm
        customerId={customerId}
        profileIds={target.profiles}
        importBatchId={target.batch}
        onSent={finish}
      >
        {customers.length > 1 && (
          <NativeSelect
            label={t('customer')}
            data={customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }))}
            value={customerId}
            onChange={({ currentTarget }) => setCustomerId(Number(currentTarget.value))}
          />
        )}
      </RequestForm>
    );
  }
  return (
    <Page
      width="narrow"
      title={t('title')}
      description={leadOf(target)}
      crumbs={[{ label: common('profiles'), link: { to: '/profiles' } }, { label: t('title') }]}
    >
      {content()}
    </Page>
  );
}
