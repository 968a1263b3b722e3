import { Text, type TextProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMay } from '../lib/session.ts';
import { TextLink } from './links.tsx';

interface ProfileLinkProps extends Pick<TextProps, 'fw' | 'size' | 'py'> {
  readonly profileId: number;
  readonly tab?: number;
  readonly underline?: 'always';
  readonly target?: '_blank';
  readonly children: ReactNode;
}

/** Staff can work a desk without the permission to view profiles, and then get the words alone. */
export function ProfileLink({
  profileId,
  tab,
  underline,
  target,
  ...text
}: ProfileLinkProps): ReactNode {
  if (!useMay()('Profiles.View')) return <Text span {...text} />;
  return (
    <TextLink
      to="/profiles/$profileId"
      params={{ profileId }}
      search={{ tab }}
      {...{ underline, target }}
      {...text}
    />
  );
}
