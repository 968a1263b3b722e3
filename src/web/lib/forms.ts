import { type FormErrors, useForm, type UseFormReturnType } from '@mantine/form';
import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import type { Endpoint } from '../../contract/endpoint.ts';
import { check, type FieldErrors } from '../../contract/errors.ts';
import { ApiError } from './api-error.ts';
import type { Sent } from './api.ts';
import { isLeftToTheScreen } from './error-policy.ts';
import { type MutationOptions, useApiMutation } from './queries.ts';

/** In memory only, since they hold SSNs. They let what was typed survive the error page. */
const drafts = new Map<string, object>();

interface FormOptions<E extends Endpoint, Values> extends MutationOptions<E> {
  /** Names the draft that is kept when a save fails. Include the record's id. */
  readonly draft?: string;
  /** Shaped like the endpoint's body, so that an error's path names its field. */
  readonly initialValues: Values;
  readonly toRequest: (values: Values) => Sent<E>;
  /** Rules beyond the endpoint's schema. */
  readonly validate?: (values: Values) => FieldErrors;
}

export interface ApiForm<Values> {
  readonly form: UseFormReturnType<Values>;
  readonly onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void;
  readonly isSaving: boolean;
  /** Whether leaving now would lose something. */
  readonly hasUnsavedChanges: () => boolean;
  /** Refusals that belong to no field on screen. */
  readonly problems: readonly string[];
}

/** A form that checks its values with the server's own schema, then sends them to an endpoint. */
export function useApiForm<E extends Endpoint, Values extends Record<string, unknown>>(
  endpoint: E,
  { draft, initialValues, toRequest, validate, onSuccess, ...options }: FormOptions<E, Values>,
): ApiForm<Values> {
  const [problems, setProblems] = useState<string[]>([]);
  const [restored] = useState(() => drafts.get(draft ?? '') as Values | undefined);
  // A draft comes back once. Kept longer, it would fill the form for the next applicant.
  useEffect(() => void drafts.delete(draft ?? ''), [draft]);
  const isSettled = useRef(false);
  // One key for each set of values: a retry after a lost answer then creates nothing twice.
  const idempotencyKey = useRef<string>(undefined);
  const form = useForm<Values>({
    initialValues: restored ?? initialValues,
    onValuesChange() {
      idempotencyKey.current = undefined;
      isSettled.current = false;
    },
  });
  const mutation = useApiMutation(endpoint, {
    ...options,
    onSuccess(answer) {
      idempotencyKey.current = undefined;
      isSettled.current = true;
      return onSuccess?.(answer);
    },
  });

  function showErrors(element: HTMLFormElement, errors: FieldErrors): void {
    const fields = [...element.querySelectorAll<HTMLElement>('[data-path]')];
    const shown: FormErrors = {};
    const homeless: string[] = [];
    for (const [path, messages] of Object.entries(errors)) {
      if (fields.some(({ dataset }) => dataset.path === path)) shown[path] = messages[0];
      else homeless.push(...messages);
    }
    form.setErrors(shown);
    setProblems(homeless);
    fields.find(({ dataset }) => (dataset.path ?? '') in shown)?.focus();
  }

  function onFailure(element: HTMLFormElement, values: Values, error: Error): void {
    if (!(error instanceof ApiError)) return;
    const hasFieldErrors = Object.keys(error.errors).length > 0;
    if (hasFieldErrors) showErrors(element, error.errors);
    else if (isLeftToTheScreen(error)) setProblems([error.message]);
    if (draft && [403, 404, 500].includes(error.status)) drafts.set(draft, values);
  }

  function onSubmit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (mutation.isPending) return;
    const element = event.currentTarget;
    const values = form.getValues();
    const request = toRequest(values);
    const checked = endpoint.body && check(endpoint.body, (request as { body?: unknown }).body);
    const errors = { ...(checked?.ok === false && checked.errors), ...validate?.(values) };
    showErrors(element, errors);
    if (Object.keys(errors).length > 0) return;

    if (endpoint.method === 'POST' && endpoint.access !== 'public')
      idempotencyKey.current ??= crypto.randomUUID();
    mutation
      .mutateAsync(Object.assign({ idempotencyKey: idempotencyKey.current }, request))
      .catch((error: unknown) => onFailure(element, values, error as Error));
  }

  const hasUnsavedChanges = (): boolean =>
    !isSettled.current && (restored !== undefined || form.isDirty());
  return { form, onSubmit, isSaving: mutation.isPending, hasUnsavedChanges, problems };
}
