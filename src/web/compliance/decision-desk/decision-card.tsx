import { Button, Group, Kbd, Skeleton, Stack, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../contract/platform/dates.ts';
import { DECIDERS } from '../../../contract/platform/permissions.ts';
import {
  decideReports,
  listDecisions,
  MAY_DECIDE,
  type ReportDecision,
  Verdict,
} from '../../../contract/profiles/decisions/decisions.ts';
import type { ProfileResult } from '../../../contract/profiles/profiles/profile.ts';
import {
  getPolicyJudgment,
  type PolicyJudgment,
} from '../../../contract/screening/policies/policies.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { showErrors, showSuccess } from '../../lib/toasts.ts';
import { PolicyTag, Reasons } from '../../screening/policies/reasons.tsx';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { Card } from '../../ui/card.tsx';
import { Notice } from '../../ui/states.tsx';
import { AdverseDialog, type Decided, ReasonDialog, refusalsIn } from './decision-dialogs.tsx';
import { t } from './text.ts';

const TONES: Record<Verdict, Tone> = {
  Approved: 'green',
  PreAdverse: 'orange',
  Declined: 'red',
  Labeled: 'brand',
  Open: 'slate',
};

const REASONS = ['1', '2', '3'] as const;

function History({
  decisions,
  customerId,
}: {
  decisions: readonly ReportDecision[];
  customerId: number;
}): ReactNode {
  const style = useDateStyles()(customerId);
  return decisions.map(
    ({ id, verdict, label, reason, decidedBy, policy, reportVersion: version, decidedAt }) => (
      <div key={id}>
        <Group gap={6}>
          <Tag tone={TONES[verdict]}>
            {verdict === 'Labeled' && label ? label : t(`verdict.${verdict}`)}
          </Tag>
          <Text size="xs" c="dimmed">
            {t('by', { version, date: formatDate(decidedAt, style) })}
          </Text>
        </Group>
        <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{reason}</Text>
        <Text size="xs" c="dimmed">
          {decidedBy ?? (policy && t('byPolicy', { policy }))}
        </Text>
      </div>
    ),
  );
}

interface ChoicesProps {
  readonly report: Decided;
  readonly judgment: PolicyJudgment | null;
  /** Only where one report after another is decided, so that no stray key decides one elsewhere. */
  readonly hasKeys: boolean;
  readonly result: ProfileResult | null;
}

function reasonsToApprove(result: ProfileResult | null): string[] {
  if (result === 'Clear') return [t('passing.reason')];
  if (result === 'PartlySearched') return [t('reason.enough')];
  return REASONS.map((key) => t(`reason.${key}`));
}

function Choices({ report, judgment, hasKeys, result }: ChoicesProps): ReactNode {
  const isClear = result === 'Clear';
  const [dialog, setDialog] = useState<'reason' | 'adverse'>();
  const mayAct = useMay()(DECIDERS) && !isClear && result !== 'PartlySearched';
  const decide = useApiMutation(decideReports, {
    onSuccess: (answer) =>
      refusalsIn(answer).length > 0
        ? showErrors(refusalsIn(answer))
        : showSuccess(t('approved', { name: report.name })),
  });
  const approve = (reason: string): void =>
    decide.mutate({
      body: {
        verdict: 'Approved',
        reason,
        reports: [{ profileId: report.id, reportVersion: report.reportVersion }],
      },
    });
  const actions: [key: string, label: string, act: () => void][] = [
    ...reasonsToApprove(result).map((reason, at): (typeof actions)[number] => [
      String(at + 1),
      isClear ? t('approve') : reason,
      () => approve(reason),
    ]),
    ['R', t('other'), () => setDialog('reason')],
  ];
  if (mayAct) actions.push(['X', t('adverse'), () => setDialog('adverse')]);
  // A key that is held down must not go on to decide the next report.
  useHotkeys(
    hasKeys && !dialog
      ? actions.map(([key, , act]) => [key, ({ repeat }) => !repeat && !decide.isPending && act()])
      : [],
  );
  const close = (): void => setDialog(undefined);
  return (
    <Stack gap={6}>
      {!isClear && <Text fw={500}>{t('approveBecause')}</Text>}
      {actions.map(([key, label, act]) => (
        <Button
          key={key}
          variant="default"
          justify="space-between"
          mt={key === 'X' ? 'xs' : 0}
          c={key === 'X' ? 'red.8' : undefined}
          disabled={decide.isPending}
          aria-keyshortcuts={hasKeys ? key : undefined}
          rightSection={
            hasKeys && (
              <Kbd visibleFrom="sm" aria-hidden>
                {key}
              </Kbd>
            )
          }
          onClick={act}
        >
          {label}
        </Button>
      ))}
      {dialog === 'reason' && <ReasonDialog report={report} onClose={close} />}
      {dialog === 'adverse' && (
        <AdverseDialog report={report} judgment={judgment} onClose={close} />
      )}
    </Stack>
  );
}

interface DecisionCardProps {
  readonly profile: Omit<Decided, 'reportVersion'> & {
    readonly result: ProfileResult | null;
    readonly reportVersion?: number;
  };
  readonly hasKeys?: boolean;
}

/** What the policy makes of a finished report, the decisions on it, and the ways to decide. */
export function DecisionCard({ profile, hasKeys = false }: DecisionCardProps): ReactNode {
  const may = useMay();
  const params = { id: profile.id };
  const policy = useQuery({
    ...apiQuery(getPolicyJudgment, { params }),
    enabled: may(getPolicyJudgment.access),
  });
  const history = useQuery({
    ...apiQuery(listDecisions, { params }),
    enabled: may(listDecisions.access),
  }).data;
  const [isChanging, setIsChanging] = useState(false);
  if (!policy.data) return policy.isEnabled && <Skeleton h={160} radius="lg" aria-busy />;
  const { judgment } = policy.data;
  const [last] = history?.items ?? [];
  const reportVersion = profile.reportVersion ?? history?.reportVersion;
  const isCurrent = last !== undefined && last.reportVersion === history?.reportVersion;
  const isDecided = isCurrent && last.verdict !== 'Open';
  const report =
    history && reportVersion && may(MAY_DECIDE) ? { ...profile, reportVersion } : undefined;
  const change = report && isDecided && (
    <Button size="compact-sm" variant="subtle" onClick={() => setIsChanging(true)}>
      {t('change')}
    </Button>
  );
  return (
    <Card
      title={t('decision')}
      description={judgment?.policy ?? t('noPolicy')}
      actions={
        <>
          {judgment && <PolicyTag outcome={judgment.outcome} />}
          {change}
        </>
      }
    >
      <Stack gap="sm">
        {judgment && <Reasons reasons={judgment.reasons} />}
        <Notice tone="orange" messages={last && !isCurrent ? [t('outdated')] : []} />
        {report && !isDecided && (
          <Choices {...{ report, judgment, hasKeys }} result={profile.result} />
        )}
        {!report && !last && <Text c="dimmed">{t('verdict.Open')}</Text>}
        <History decisions={history?.items ?? []} customerId={profile.customerId} />
      </Stack>
      {report && isChanging && (
        <ReasonDialog report={report} onClose={() => setIsChanging(false)} />
      )}
    </Card>
  );
}
