import { Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { LinkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { common } from '../lib/common-text.ts';
import { TextLink } from './links.tsx';
import classes from './page.module.css';

const CRUMB_LENGTH = 18;

export interface Crumb {
  /** Undefined while it loads. */
  readonly label: string | undefined;
  readonly link?: LinkOptions;
}

function shorten(label: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(label), ({ segment }) => segment);
  return letters.length > CRUMB_LENGTH
    ? `${letters.slice(0, CRUMB_LENGTH).join('').trimEnd()}…`
    : label;
}

function Breadcrumbs({ crumbs }: { crumbs: readonly Crumb[] }): ReactNode {
  return (
    <nav aria-label={common('breadcrumbs')}>
      <ol className={classes.crumbs}>
        {crumbs.map(({ label = '…', link }, depth) => (
          <li
            // oxlint-disable-next-line react/no-array-index-key -- a crumb is known by its depth
            key={depth}
            title={label}
            aria-current={depth === crumbs.length - 1 ? 'page' : undefined}
          >
            {link ? (
              <TextLink {...link} activeOptions={{ exact: true }} c="dimmed">
                {shorten(label)}
              </TextLink>
            ) : (
              shorten(label)
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function usePageTitle(title: string | undefined): void {
  useDocumentTitle([title, common('defaultTitle')].filter(Boolean).join(' · '));
}

interface PageProps {
  /** Undefined while it loads. */
  readonly title: string | undefined;
  /** For the browser's tab and history, where a person's name should not be left behind. */
  readonly documentTitle?: string;
  readonly badges?: ReactNode;
  readonly description?: ReactNode;
  /** The trail to this page, itself included. A page at the top level has none. */
  readonly crumbs?: readonly Crumb[];
  /** The primary action goes last. */
  readonly actions?: ReactNode;
  readonly width?: 'medium' | 'narrow';
  readonly children: ReactNode;
}

export function Page({
  title,
  documentTitle,
  badges,
  description,
  crumbs,
  actions,
  width,
  children,
}: PageProps): ReactNode {
  usePageTitle(documentTitle ?? title);
  return (
    <div className={classes.page} data-width={width}>
      {crumbs && <Breadcrumbs crumbs={crumbs} />}
      <div className={classes.header}>
        <Stack gap={2} miw={0}>
          <Group gap="sm" mih={36}>
            {title === undefined ? (
              <Skeleton h={26} w={240} />
            ) : (
              <Title className={classes.title}>{title}</Title>
            )}
            {badges}
          </Group>
          {description && <Text c="dimmed">{description}</Text>}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </div>
      <Stack>{children}</Stack>
    </div>
  );
}

/** A main column and a narrower one beside it, which drops below on a small screen. */
export function Columns({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <Stack>{children}</Stack>
      <Stack h="100%">{aside}</Stack>
    </div>
  );
}
