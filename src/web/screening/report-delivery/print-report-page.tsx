import { Button, Checkbox, Group, Stack, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { BULK_LIMITS } from '../../../contract/profiles/profiles/bulk.ts';
import { printByNumber } from '../../../contract/screening/report-delivery/sharing.ts';
import { call } from '../../lib/api.ts';
import { common } from '../../lib/common-text.ts';
import { saveFile } from '../../lib/save-file.ts';
import { Card } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { IdentifiersOption } from './identifiers-option.tsx';
import { PrintBatches } from './print-batches.tsx';
import { t } from './print-text.ts';
import { isSlip, usePrint } from './use-print.ts';

const max = BULK_LIMITS.sharing;

const numbersIn = (text: string): string[] => [...new Set(text.split(/[\s,;#]+/).filter(Boolean))];

function problemOf(typed: string): string | null {
  const numbers = numbersIn(typed);
  const text = numbers.find((number) => !/^\d{7,8}$/.test(number));
  if (text) return t('print.numbers.invalid', { text });
  return numbers.length === 0 || numbers.length > max ? t('print.numbers.count', { max }) : null;
}

function PrintByNumber(): ReactNode {
  const form = useForm({
    initialValues: {
      numbers: '',
      includeComments: false,
      includeIdentifiers: false,
      allInOneFile: true,
    },
    validate: { numbers: problemOf },
  });
  const print = usePrint(
    ({ numbers, ...options }: typeof form.values) =>
      call(printByNumber, { query: { ...options, profileNumbers: numbersIn(numbers) } }),
    saveFile,
  );
  const onError = (error: Error): void =>
    form.setFieldError('numbers', isSlip(error) && error.message);
  return (
    <Card title={t('print.byNumber')}>
      <form onSubmit={form.onSubmit((values) => print.mutate(values, { onError }))}>
        <Stack>
          <Textarea
            label={t('print.numbers')}
            description={t('print.numbers.help', { max })}
            rows={3}
            {...form.getInputProps('numbers')}
          />
          <Checkbox
            label={t('print.oneFile')}
            description={t('print.oneFile.help')}
            {...form.getInputProps('allInOneFile', { type: 'checkbox' })}
          />
          <IdentifiersOption {...form.getInputProps('includeIdentifiers', { type: 'checkbox' })} />
          <Group justify="space-between">
            <Checkbox
              label={t('print.comments')}
              {...form.getInputProps('includeComments', { type: 'checkbox' })}
            />
            <Button type="submit" loading={print.isPending}>
              {t('print.download')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Card>
  );
}

export function PrintReportPage(): ReactNode {
  const crumbs = [
    { label: common('profiles'), link: linkOptions({ to: '/profiles' }) },
    { label: t('print.title') },
  ];
  return (
    <Page width="narrow" title={t('print.title')} crumbs={crumbs}>
      <PrintByNumber />
      <PrintBatches />
    </Page>
  );
}
