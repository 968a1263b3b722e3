import { Alert, Button, Group, Radio, Stack, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import {
  decideListReview,
  getListReview,
  type ListReview,
} from '../../../contract/screening/watchlist-checks/list-reviews.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { MatchCard } from './match-card.tsx';
import { t } from './text.ts';

function DecisionForm({ review }: { review: ListReview }): ReactNode {
  const { id, subject, subjectName, matches, obstacle, postponed, isMonitoring } = review;
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(decideListReview, {
    initialValues: { choices: {} as Partial<Record<string, string>>, note: '' },
    toRequest: ({ choices, note }) => ({
      params: { id },
      body: {
        note,
        answers: matches.map(({ key }) => ({ key, isSubject: choices[key] === 'yes' })),
      },
    }),
    validate: ({ choices, note }): FieldErrors => ({
      ...Object.fromEntries(
        matches.flatMap(({ key }) => (choices[key] ? [] : [[`choices.${key}`, [t('answer')]]])),
      ),
      ...(matches.some(({ key }) => choices[key] === 'yes') &&
        !note.trim() && { note: [t('note.needed')] }),
    }),
    success: t('decided'),
  });
  const { choices } = form.getValues();
  const unanswered = matches.filter(({ key }) => !choices[key]);
  const isAnyUndated =
    !subject.isBusiness && matches.some(({ birthDates }) => birthDates.length === 0);
  const isUnscreenable = matches.length === 0;
  const effect = t(isMonitoring ? 'decision.monitoring' : 'decision.order');
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Notice
          tone="orange"
          messages={obstacle ? [obstacle] : postponed.map((list) => t('postponed', list))}
        />
        {isAnyUndated && <Alert p="sm">{t('undated')}</Alert>}
        {matches.map((match) => (
          <MatchCard key={match.key} subject={subject} match={match}>
            <Radio.Group
              label={t('question')}
              required
              tabIndex={-1}
              {...form.getInputProps(`choices.${match.key}`)}
              value={choices[match.key] ?? ''}
            >
              <Group my={4}>
                <Radio value="yes" label={t('yes')} />
                <Radio value="no" label={t('no')} />
              </Group>
            </Radio.Group>
          </MatchCard>
        ))}
        <Card
          title={t('decision')}
          description={isUnscreenable ? t('unscreenable', { name: subjectName }) : effect}
        >
          <Stack>
            <Textarea
              label={t('note')}
              description={isUnscreenable ? undefined : t('note.help')}
              rows={2}
              resize="vertical"
              {...form.getInputProps('note')}
            />
            <Notice messages={problems} />
            <Group justify="flex-end">
              {matches.length > 2 && unanswered.length > 0 && (
                <Button
                  variant="default"
                  onClick={() => {
                    for (const { key } of unanswered) form.setFieldValue(`choices.${key}`, 'no');
                  }}
                >
                  {t('rest')}
                </Button>
              )}
              <Button type="submit" loading={isSaving} disabled={obstacle !== null}>
                {t(isUnscreenable ? 'close' : 'decide')}
              </Button>
            </Group>
          </Stack>
        </Card>
      </Stack>
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}

function Decided({ review, time }: { review: ListReview; time: string }): ReactNode {
  return (
    <>
      <Card title={t('decision')}>
        <Facts
          facts={[
            [t('reviewer'), review.reviewerName],
            [t('decidedAt'), time],
            [t('note'), review.note ?? undefined],
          ]}
        />
      </Card>
      {review.matches.map((match) => (
        <MatchCard key={match.key} subject={review.subject} match={match}>
          <Tag tone={match.isSubject ? 'red' : 'green'}>
            {t(match.isSubject ? 'answer.true' : 'answer.false')}
          </Tag>
        </MatchCard>
      ))}
    </>
  );
}

export function ReviewPage({ reviewId: id }: { reviewId: number }): ReactNode {
  const { dateStyle } = useInstallation();
  const query = useQuery(apiQuery(getListReview, { params: { id } }));
  const shown = query.data;
  const mayView = useMay()('Profiles.View');
  const lists = (shown?.lists ?? []).map(({ name, edition }) =>
    t('review.list', { name, date: formatDate(edition.publishedOn, dateStyle) }),
  );
  return (
    <Page
      width="medium"
      title={shown?.subjectName}
      documentTitle={t('review')}
      description={shown && [shown.customerName, ...lists].join(' · ')}
      crumbs={[
        { label: common('operations') },
        { label: t('title'), link: linkOptions({ to: '/operations/lists' }) },
        { label: t('review') },
      ]}
      badges={
        shown && (
          <>
            <Tag tone={shown.decidedAt ? 'green' : 'brand'}>
              {t(shown.decidedAt ? 'review.decided' : 'review.waiting')}
            </Tag>
            {shown.isMonitoring && <Tag tone="violet">{t('foundBy.monitoring')}</Tag>}
            {shown.lists.some(({ edition }) => edition.source === 'Sample') && (
              <Tag tone="slate">{common('sample')}</Tag>
            )}
          </>
        )
      }
      actions={
        shown &&
        mayView && (
          <ButtonLink
            variant="default"
            to="/profiles/$profileId"
            params={{ profileId: shown.profileId }}
          >
            {t('review.profile')}
          </ButtonLink>
        )
      }
    >
      <Loaded query={query} skeleton={[480, 200]}>
        {(review) =>
          review.decidedAt ? (
            <Decided review={review} time={formatDateTime(review.decidedAt, dateStyle)} />
          ) : (
            <DecisionForm key={review.id} review={review} />
          )
        }
      </Loaded>
    </Page>
  );
}
