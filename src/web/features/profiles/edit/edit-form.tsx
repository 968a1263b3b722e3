import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { Endpoint } from '../../../../contract/endpoint.ts';
import type { FieldErrors } from '../../../../contract/errors.ts';
import type { Sent } from '../../../lib/api.ts';
import { common } from '../../../lib/common-text.ts';
import { useApiForm } from '../../../lib/forms.ts';
import { UnsavedChangesWarning } from '../../../ui/dialogs.tsx';
import { ButtonLink } from '../../../ui/links.tsx';
import { Notice } from '../../../ui/states.tsx';
import { t } from '../forms/text.ts';
import type { EditProps } from './edit-page.tsx';

type Body<E extends Endpoint> = Sent<E> extends { body: infer B extends object } ? B : never;

interface EditFormProps<
  E extends Endpoint,
  Values extends Record<string, unknown>,
> extends EditProps {
  readonly endpoint: E;
  readonly initialValues: Values;
  readonly toBody: (values: Values) => Body<E>;
  readonly validate?: (values: Values) => FieldErrors;
  /** For a form that shows its errors as they are typed: it cannot be saved while it has any. */
  readonly isValid?: (values: Values) => boolean;
  readonly children: (form: UseFormReturnType<Values>) => ReactNode;
}

/** Saves an edit of the version that it opened on, and returns to the profile. */
export function EditForm<E extends Endpoint, Values extends Record<string, unknown>>(
  props: EditFormProps<E, Values>,
): ReactNode {
  const { profile, restart, endpoint, toBody, validate, children } = props;
  const { id, version } = profile;
  const navigate = useNavigate();
  const back = { to: '/profiles/$profileId', params: { profileId: id } } as const;
  const [initialValues] = useState(props.initialValues);
  const { form, onSubmit, isSaving, hasUnsavedChanges, problems } = useApiForm(endpoint, {
    draft: `${location.pathname} ${version}`,
    initialValues,
    toRequest: (values) => ({ params: { id }, body: { ...toBody(values), version } }) as Sent<E>,
    validate,
    success: common(endpoint.method === 'POST' ? 'toast.added' : 'toast.updated'),
    onSuccess: () => navigate(back),
  });
  // Not the form's own idea of dirty, by which a restored draft is unchanged.
  const isChanged = JSON.stringify(form.values) !== JSON.stringify(initialValues);
  const isBlocked = props.isValid?.(form.values) === false || (restart && !isSaving);

  return (
    <form noValidate autoComplete="off" onSubmit={onSubmit}>
      <Stack>
        {children(form)}
        <Notice messages={problems} />
        {restart && !isSaving && (
          <Alert color="orange" p="sm">
            <Group justify="space-between" gap="xs">
              {t('stale.text')}
              <Button size="xs" variant="default" onClick={restart}>
                {t('stale.reload')}
              </Button>
            </Group>
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          {!isChanged && (
            <Text c="dimmed" mr="xs">
              {t('unchanged')}
            </Text>
          )}
          <ButtonLink {...back} variant="default">
            {common('cancel')}
          </ButtonLink>
          <Button type="submit" loading={isSaving} disabled={!isChanged || isBlocked}>
            {t('save')}
          </Button>
        </Group>
      </Stack>
      <UnsavedChangesWarning when={() => isChanged && hasUnsavedChanges()} />
    </form>
  );
}
