import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import type { Request } from '../../../contract/platform/endpoint.ts';
import {
  answerAssignedOrder,
  OpenedOrder,
  RESEARCH_OUTCOMES,
  ResearchResult,
  usualKindOf,
} from '../../../contract/screening/outside-research/research.ts';
import { useApiForm } from '../../lib/forms.ts';
import { Notice } from '../../ui/states.tsx';
import { CourtFields, courtForm, courtIn } from '../work-queue/forms/court.tsx';
import { commonValues, type EntryValues, recordValues } from '../work-queue/forms/entry-values.ts';
import { forgetDraft, keepDraft, readDraft } from './drafts.ts';
import { t } from './text.ts';

function startOf({ earlier, state, county, years }: OpenedOrder): EntryValues {
  return {
    ...commonValues({ entry: null, researcherNote: earlier?.researcherNote ?? null }, false),
    outcome: earlier?.outcome ?? '',
    records: (earlier?.records ?? []).map((record) =>
      recordValues({ ...record, birthDateMatches: false }),
    ),
    details: {
      court: earlier?.details.court ?? courtIn(state, county),
      yearsSearched: String(earlier?.details.yearsSearched ?? years),
    },
  };
}

function bodyOf(values: EntryValues): Request<typeof answerAssignedOrder>['body'] {
  return { ...courtForm.toEntry(values), researcherNote: values.researcherNote } as ResearchResult;
}

export function ResearchResultForm({ order }: { order: OpenedOrder }): ReactNode {
  const { id, leads, searchedName: subjectName, state, ssnLastFour } = order;
  const navigate = useNavigate();
  const [initialValues] = useState(() => readDraft(id) ?? startOf(order));
  const { form, onSubmit, isSaving, problems } = useApiForm(answerAssignedOrder, {
    initialValues,
    toRequest: (values) => ({ params: { id }, body: bodyOf(values) }),
    success: t('sent'),
    onSuccess() {
      forgetDraft(id);
      return navigate({ to: '/research' });
    },
  });
  const { values } = form;
  useEffect(() => {
    if (values !== initialValues) keepDraft(id, values);
  }, [id, values, initialValues]);

  return (
    <form noValidate autoComplete="off" onSubmit={onSubmit}>
      <Stack>
        <CourtFields
          form={form}
          order={{ kind: 'Court', resultKind: 'Records', fields: [], leads, subjectName }}
          only={{ outcomes: RESEARCH_OUTCOMES, identifiers: ssnLastFour ? ['Ssn'] : [] }}
          known={{ kind: usualKindOf(order), courtState: state ?? '' }}
        />
        <Textarea
          label={t('note')}
          description={t('note.help')}
          rows={2}
          resize="vertical"
          {...form.getInputProps('researcherNote')}
        />
        <Notice messages={problems} />
        <Group justify="space-between">
          <Text c="dimmed" flex="1 1 240px">
            {t('send.help')}
          </Text>
          <Button type="submit" h={42} w={{ base: '100%', xs: 'auto' }} loading={isSaving}>
            {t('send')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
