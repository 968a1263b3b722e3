import { Button, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { approveResult, sendResultBack } from '../../../contract/screening/work-queue/review.ts';
import { type WorkOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useInstallation } from '../../lib/session.ts';
import { showSuccess } from '../../lib/toasts.ts';
import { CheckView } from '../../orders/orders/result-view.tsx';
import { Facts } from '../../ui/card.tsx';
import { FormDialog, UnsavedChangesWarning } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { EarlierDispute } from './earlier-dispute.tsx';
import { Leads } from './forms/leads.tsx';
import { type Entry, GateDecisions } from './gate-decisions.tsx';
import { noAnswers, problemsOf, toApproval } from './review-answers.ts';
import { ReviewQuestions } from './review-questions.tsx';
import { t } from './text.ts';

interface SendBackProps {
  readonly order: WorkOrder;
  /** The reviewer's note, as typed so far. */
  readonly typed: string;
  readonly onClose: () => void;
}

function SendBackDialog({ order, typed, onClose }: SendBackProps): ReactNode {
  const { id, returnsTo } = order;
  const { form, onSubmit, isSaving } = useApiForm(sendResultBack, {
    // That note was written for the firm, so it is not put before an outside supplier.
    initialValues: { note: returnsTo ? '' : typed },
    toRequest: (body) => ({ params: { id }, body }),
    success: t('sentBack'),
  });
  return (
    <FormDialog
      title={t('sendBack')}
      submitLabel={t('sendBack')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <Textarea
        data-autofocus
        label={t('sendBack.why')}
        description={returnsTo && t('sendBack.outside', { name: returnsTo })}
        required
        rows={3}
        {...form.getInputProps('note')}
      />
      <Notice
        tone="orange"
        messages={returnsTo && typed ? [t('sendBack.noteIsLost', { note: typed })] : []}
      />
    </FormDialog>
  );
}

function whyHeld({
  researcherNote,
  reviewNote,
  attempts,
}: WorkOrder): `review.${'noted' | 'again' | 'leads' | 'sampled'}` {
  if (researcherNote) return 'review.noted';
  if (reviewNote) return 'review.again';
  const hasLeads = attempts.some(({ ending, leads }) => ending === 'Assisted' || leads.length > 0);
  return hasLeads ? 'review.leads' : 'review.sampled';
}

export function ReviewForm({ order, entry }: { order: WorkOrder; entry: Entry }): ReactNode {
  const { id, isOwnEntry, resultKind } = order;
  const [isSendingBack, setIsSendingBack] = useState(false);
  const isInDoubt = entry.earlierDispute?.isRepeat === null;
  const hasQuestions =
    isInDoubt || entry.decisions.some(({ verdict }) => verdict === 'NeedsReview');
  const { dateStyle } = useInstallation();
  const { secondLook: reason } = entry;
  const needsAnother = isOwnEntry && (hasQuestions || reason !== null);
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(approveResult, {
    initialValues: noAnswers(entry),
    toRequest: (values) => ({ params: { id }, body: toApproval(entry, values) }),
    validate: (values) => problemsOf(entry, values),
    onSuccess({ awaitsReview }) {
      // A question that follows from these answers must not come with one of them chosen.
      if (awaitsReview) form.setFieldValue('answers', noAnswers(entry).answers);
      showSuccess(t(awaitsReview ? 'review.more' : 'completed'));
    },
  });
  const outcome = t(`${resultKind}.${entry.outcome}`);
  const questions = (place: number): ReactNode => (
    <ReviewQuestions form={form} entry={entry} place={place} />
  );

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <Text>
          {reason && !hasQuestions
            ? t('review.secondLook', { reason })
            : t(hasQuestions ? 'review.questions' : whyHeld(order), { outcome })}
        </Text>
        {reason && (
          <Facts
            facts={[
              [t('outcome'), outcome],
              [t('summary'), entry.summary ?? undefined],
              [
                t('driving.name'),
                entry.details?.kind === 'Driving' ? entry.details.nameOnLicense : undefined,
              ],
              [t('note'), order.researcherNote ?? undefined],
            ]}
          />
        )}
        {!reason && order.researcherNote && <Facts facts={[[t('note'), order.researcherNote]]} />}
        {order.reviewNote && <Facts facts={[[t('review.earlierNote'), order.reviewNote]]} />}
        <CheckView result={entry} dateStyle={dateStyle} />
        <Leads order={order} />
        <GateDecisions
          entry={entry}
          order={order}
          questions={needsAnother ? undefined : questions}
        />
        <EarlierDispute entry={entry}>
          {isInDoubt && !needsAnother && (
            <Radio.Group
              required
              label={t('earlier.ask')}
              {...form.getInputProps('repeatsDispute')}
            >
              <Group mt={6}>
                <Radio value="yes" label={t('earlier.yes')} />
                <Radio value="no" label={t('earlier.no')} />
              </Group>
            </Radio.Group>
          )}
        </EarlierDispute>
        {needsAnother ? (
          <Notice tone="orange" messages={[t('review.own')]} />
        ) : (
          <Textarea
            label={t('review.note')}
            description={t('note.help')}
            rows={2}
            resize="vertical"
            {...form.getInputProps('note')}
          />
        )}
        <Notice messages={problems} />
        <Group justify="flex-end" gap="xs">
          {!order.result && (
            <Button variant="default" onClick={() => setIsSendingBack(true)}>
              {t('sendBack')}
            </Button>
          )}
          <Button type="submit" loading={isSaving} disabled={needsAnother}>
            {t('review.release')}
          </Button>
        </Group>
      </Stack>
      {isSendingBack && (
        <SendBackDialog
          order={order}
          typed={form.values.note}
          onClose={() => setIsSendingBack(false)}
        />
      )}
      <UnsavedChangesWarning when={hasUnsavedChanges} />
    </form>
  );
}
