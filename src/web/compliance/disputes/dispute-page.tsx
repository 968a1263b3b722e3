import { Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  type Dispute,
  getDispute,
  markSourceTold,
  printSourceNotice,
} from '../../../contract/compliance/disputes/disputes.ts';
import { type DateStyle, formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation } from '../../lib/session.ts';
import { AttachedFiles } from '../../orders/documents/attached-files.tsx';
import { PROFILE_TABS } from '../../profiles/profiles/profile-tabs.ts';
import { ItemLine } from '../../screening/report/item-line.tsx';
import { Tag } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { ProfileLink } from '../../ui/profile-link.tsx';
import { Loaded } from '../../ui/states.tsx';
import { CertifyDialog, ExtendDialog, MaterialDialog } from './dispute-dialogs.tsx';
import { disputeText } from './dispute-text.ts';
import { ClockTag, sourceDuty, sourceText } from './disputes-page.tsx';
import { ResolutionForm } from './resolution-form.tsx';
import { t } from './text.ts';

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

interface CardProps {
  readonly dispute: Dispute;
  readonly style: DateStyle;
}

function ClockCard({ dispute, style }: CardProps): ReactNode {
  const { id, profileId, name, openedBy, receivedOn, isExtended, closedAt } = dispute;
  const { by, toldAt } = sourceDuty(dispute);
  const [isExtending, extending] = useDisclosure();
  const print = useApiMutation(printSourceNotice, { onSuccess: saveFile });
  const tell = useApiMutation(markSourceTold, { success: common('toast.updated') });
  const date = formatDate(dispute.dueOn, style);
  const profile = (
    <ProfileLink profileId={profileId} tab={PROFILE_TABS.decision}>
      {name}
    </ProfileLink>
  );
  return (
    <Card title={t('clock')}>
      <Stack>
        <Facts
          facts={[
            [t('openedBy'), disputeText(`opener.${openedBy}`)],
            [t('received'), formatDate(receivedOn, style)],
            [t('source'), sourceText(dispute, style)],
            [t('due'), isExtended ? t('extended', { date }) : date],
            [t('closed'), closedAt ? formatDate(closedAt, style) : undefined],
            [t('profile'), profile],
          ]}
        />
        {by && (
          <Button
            variant="default"
            loading={print.isPending}
            onClick={() => print.mutate({ params: { id } })}
          >
            {t('printNotice')}
          </Button>
        )}
        {by && !toldAt && (
          <Button
            variant="default"
            loading={tell.isPending}
            onClick={() => tell.mutate({ params: { id } })}
          >
            {t('markTold')}
          </Button>
        )}
        {dispute.mayExtend && (
          <Button variant="default" onClick={extending.open}>
            {t('extend')}
          </Button>
        )}
      </Stack>
      {isExtending && <ExtendDialog id={id} onClose={extending.close} />}
    </Card>
  );
}

function FileCard({ dispute, style }: CardProps): ReactNode {
  const { id, profileId, items, notes, documents, closedAt } = dispute;
  const isFilesOnly = dispute.openedBy === 'Applicant' && notes.length === 0;
  const [isAdding, { open, close }] = useDisclosure();
  return (
    <Card
      title={t('file')}
      actions={
        !closedAt && (
          <Button size="xs" variant="default" onClick={open}>
            {t('addMaterial')}
          </Button>
        )
      }
    >
      <Stack>
        {items.length === 0 && <Text>{t(isFilesOnly ? 'filesOnly' : 'wholeReport')}</Text>}
        {items.map((item) => (
          <ItemLine key={item.key} item={item} />
        ))}
        {notes.map(({ at, text }) => (
          <div key={at}>
            <Text size="xs" c="dimmed">
              {formatDateTime(at, style)}
            </Text>
            <Text style={AS_TYPED}>{text}</Text>
          </div>
        ))}
        <AttachedFiles profileId={profileId} files={documents} style={style} />
      </Stack>
      {isAdding && <MaterialDialog id={id} onClose={close} />}
    </Card>
  );
}

function OutcomeCard({
  dispute: { id, kind, explanation, changes, suppressions, reached },
  style,
}: CardProps): ReactNode {
  const [certifying, setCertifying] = useState<number>();
  const isBlock = kind !== 'Dispute';
  return (
    <Card title={t('outcome')}>
      <Stack>
        <Text style={AS_TYPED}>{explanation}</Text>
        {changes.map(({ item, action }) => {
          const suppression = suppressions.find((one) => one.item.key === item.key);
          return (
            <Stack key={item.key} gap="xs">
              <ItemLine item={item} />
              <Group gap="xs">
                <Tag tone="violet">
                  {t(isBlock && action === 'Delete' ? 'block.done' : `done.${action}`)}
                </Tag>
                {suppression?.certifiedAt && (
                  <Text c="dimmed">
                    {t(isBlock ? 'lifted' : 'certified', {
                      date: formatDate(suppression.certifiedAt, style),
                    })}
                  </Text>
                )}
                {suppression?.certifiedAt === null && (
                  <>
                    <Tag tone="slate">{t('keptOut')}</Tag>
                    <Button
                      size="xs"
                      variant="default"
                      onClick={() => setCertifying(suppression.id)}
                    >
                      {t(isBlock ? 'lift' : 'certify')}
                    </Button>
                  </>
                )}
              </Group>
            </Stack>
          );
        })}
        {reached.length > 0 && (
          <Stack gap={2} align="flex-start">
            <Text fw={500}>{t('reached')}</Text>
            {reached.map(({ id: profileId, ...names }) => (
              <ProfileLink key={profileId} profileId={profileId}>
                {t('reachedProfile', names)}
              </ProfileLink>
            ))}
          </Stack>
        )}
      </Stack>
      {certifying && (
        <CertifyDialog
          id={id}
          suppressionId={certifying}
          isBlock={isBlock}
          onClose={() => setCertifying(undefined)}
        />
      )}
    </Card>
  );
}

export function DisputePage({
  id,
  afterwards,
}: {
  id: number;
  /** Shown beside a dispute that has closed. */
  afterwards: (dispute: Dispute) => ReactNode;
}): ReactNode {
  const query = useQuery(apiQuery(getDispute, { params: { id } }));
  const { dateStyle: style } = useInstallation();
  const shown = query.data;
  const title =
    shown && shown.kind !== 'Dispute' ? disputeText(`kind.${shown.kind}`) : t('dispute', { id });
  return (
    <Page
      width="medium"
      title={title}
      description={shown && `${shown.name} · ${shown.customerName}`}
      badges={shown && <ClockTag dispute={shown} />}
      crumbs={[
        { label: common('operations') },
        { label: t('title'), link: linkOptions({ to: '/operations/disputes' }) },
        { label: title },
      ]}
    >
      <Loaded query={query} skeleton={[160, 360]}>
        {(dispute) => (
          <Columns
            aside={
              <>
                <ClockCard {...{ dispute, style }} />
                {dispute.closedAt && afterwards(dispute)}
              </>
            }
          >
            <FileCard {...{ dispute, style }} />
            {dispute.closedAt ? (
              <OutcomeCard {...{ dispute, style }} />
            ) : (
              <ResolutionForm dispute={dispute} />
            )}
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
