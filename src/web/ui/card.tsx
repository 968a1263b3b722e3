import { Group, Text, Title } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { common } from '../lib/common-text.ts';
import classes from './card.module.css';

interface CardProps {
  readonly title?: string;
  readonly description?: ReactNode;
  readonly actions?: ReactNode;
  /** Leaves out the padding, for a table or for `CardRow`s. */
  readonly isFlush?: boolean;
  readonly isSticky?: boolean;
  readonly children: ReactNode;
}

export function Card({
  title,
  description,
  actions,
  isFlush,
  isSticky,
  children,
}: CardProps): ReactNode {
  return (
    <section className={classes.card} data-sticky={isSticky}>
      {title && (
        <div className={classes.header}>
          <div>
            <Title order={2}>{title}</Title>
            {description && <Text c="dimmed">{description}</Text>}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </div>
      )}
      <div className={isFlush ? undefined : classes.body}>{children}</div>
    </section>
  );
}

export function CardRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}

/** A label and its value. Null shows as "Not given"; undefined leaves the line out. */
export type Fact = readonly [label: string, value: ReactNode];

export function Facts({ facts }: { facts: readonly Fact[] }): ReactNode {
  return (
    <dl className={classes.facts}>
      {facts
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>
              {value ?? (
                <Text span c="dimmed">
                  {common('notGiven')}
                </Text>
              )}
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
