import { Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FilterOperator, SearchOption } from '../../contract/filters.ts';
import { KEYWORD_LIMITS } from '../../contract/profiles/keyword.ts';
import { common } from '../lib/common-text.ts';
import { FilterChip } from './filters.tsx';

/** The inside of a chip whose filter is typed, and so takes effect only when it is applied. */
export function FilterForm({
  onApply,
  children,
}: {
  onApply: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onApply();
      }}
    >
      <Stack gap="xs" w={240}>
        {children}
        <Button type="submit">{common('apply')}</Button>
      </Stack>
    </form>
  );
}

interface ComparisonProps<How extends string> {
  readonly label: string;
  readonly hint?: string;
  readonly value: string | undefined;
  readonly how: How;
  readonly onChange: (value: string | undefined, how: How | undefined) => void;
}

interface Kind<How extends string> {
  readonly ways: readonly How[];
  readonly isNumeric?: boolean;
}

function ComparisonForm<How extends SearchOption | FilterOperator>({
  label,
  hint,
  ways,
  isNumeric,
  value = '',
  how,
  onChange,
}: ComparisonProps<How> & Kind<How>): ReactNode {
  const [text, setText] = useState(value);
  const [way, setWay] = useState(how);
  const typed = text.trim();
  const isInvalid = isNumeric && !/^\d{0,4}$/.test(typed);
  return (
    <FilterForm onApply={() => !isInvalid && onChange(typed || undefined, typed ? way : undefined)}>
      <NativeSelect
        aria-label={common('comparison')}
        data={ways.map((one) => ({ value: one, label: common(`compare.${one as SearchOption}`) }))}
        value={way}
        onChange={({ currentTarget }) => setWay(currentTarget.value as How)}
      />
      <TextInput
        data-autofocus
        aria-label={label}
        description={hint}
        autoComplete="off"
        inputMode={isNumeric ? 'numeric' : undefined}
        maxLength={KEYWORD_LIMITS.max}
        error={isInvalid && common('error.count')}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
    </FilterForm>
  );
}

function ComparisonFilter<How extends SearchOption | FilterOperator>(
  props: ComparisonProps<How> & Kind<How>,
): ReactNode {
  const { label, value, how, onChange } = props;
  const summary = value ? `${common(`compare.${how as SearchOption}`).toLowerCase()} ${value}` : '';
  return (
    <FilterChip label={label} summary={summary} onClear={() => onChange(undefined, undefined)}>
      {(close) => (
        <ComparisonForm
          {...props}
          onChange={(...change) => {
            close();
            onChange(...change);
          }}
        />
      )}
    </FilterChip>
  );
}

export function TextFilter(props: ComparisonProps<SearchOption>): ReactNode {
  return <ComparisonFilter {...props} ways={SearchOption.options} />;
}

export function CountFilter(props: ComparisonProps<FilterOperator>): ReactNode {
  return <ComparisonFilter {...props} ways={FilterOperator.options} isNumeric />;
}
