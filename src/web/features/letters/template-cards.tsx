import { Button, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../../contract/dates.ts';
import {
  LetterKind,
  type LetterTemplate,
  LetterTopic,
  listLetterTemplates,
  PLACEHOLDERS,
  resetLetterTemplate,
  saveLetterTemplate,
} from '../../../contract/letters.ts';
import { common } from '../../lib/common-text.ts';
import { fairText } from '../../lib/fair-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Loaded } from '../../ui/states.tsx';
import { t } from './text.ts';

const nameOf = ({ id, serviceName }: LetterTemplate): string =>
  serviceName ?? fairText(`topic.${LetterTopic.parse(id)}`);

function TemplateDialog({
  template,
  onClose,
}: {
  template: LetterTemplate;
  onClose: () => void;
}): ReactNode {
  const { id, kind, subject, body, updatedAt } = template;
  const done = { success: common('toast.updated'), onSuccess: onClose };
  const reset = useApiMutation(resetLetterTemplate, done);
  const { form, onSubmit, isSaving } = useApiForm(saveLetterTemplate, {
    initialValues: { subject, body },
    toRequest: (values) => ({ params: { id }, body: values }),
    ...done,
  });
  const placeholders = PLACEHOLDERS.map((name) => `{{${name}}}`).join(', ');
  return (
    <FormDialog
      size="lg"
      title={nameOf(template)}
      submitLabel={t('save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <TextInput required label={t('subject')} {...form.getInputProps('subject')} />
      <Textarea
        required
        rows={14}
        label={t('body')}
        description={`${t('body.help')} ${placeholders}`}
        {...form.getInputProps('body')}
      />
      {updatedAt && (
        <Button
          variant="subtle"
          color="red"
          size="xs"
          w="fit-content"
          loading={reset.isPending}
          onClick={() => reset.mutate({ params: { id } })}
        >
          {t(`reset.${kind}`)}
        </Button>
      )}
    </FormDialog>
  );
}

export function TemplateCards(): ReactNode {
  const query = useQuery(apiQuery(listLetterTemplates, {}));
  const { dateStyle } = useInstallation();
  const [editing, setEditing] = useState<LetterTemplate>();
  const stateOf = ({ updatedAt, body }: LetterTemplate): string =>
    updatedAt
      ? t('changed', { date: formatDate(updatedAt, dateStyle) })
      : t(body ? 'standard' : 'none');
  return (
    <Loaded query={query} skeleton={[160, 320]}>
      {({ items }) => (
        <>
          {LetterKind.options.map((kind) => (
            <Card
              key={kind}
              isFlush
              title={t(kind === 'ActionLetter' ? 'notices' : 'enclosures')}
              description={kind === 'ServiceSpecific' && t('enclosures.help')}
            >
              {items
                .filter((template) => template.kind === kind)
                .map((template) => (
                  <CardRow key={template.id}>
                    <Group w="100%" wrap="nowrap">
                      <Text fw={500} flex={1}>
                        {nameOf(template)}
                      </Text>
                      <Text c="dimmed">{stateOf(template)}</Text>
                      <Button
                        size="xs"
                        variant="default"
                        flex="none"
                        aria-label={t('editLetter', { name: nameOf(template) })}
                        onClick={() => setEditing(template)}
                      >
                        {t('edit')}
                      </Button>
                    </Group>
                  </CardRow>
                ))}
            </Card>
          ))}
          {editing && <TemplateDialog template={editing} onClose={() => setEditing(undefined)} />}
        </>
      )}
    </Loaded>
  );
}
