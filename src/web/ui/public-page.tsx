import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Card } from './card.tsx';
import { Logo } from './logo.tsx';
import { usePageTitle } from './page.tsx';

interface PublicPageProps {
  readonly title: string;
  readonly description?: string;
  readonly below?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of a page that needs no sign-in: the brand above one card. */
export function PublicPage({ title, description, below, children }: PublicPageProps): ReactNode {
  usePageTitle(title);
  return (
    <Stack component="main" maw={452} mx="auto" px="md" pt="min(10vh, 96px)" pb="xl">
      <Stack align="center" mb="xs">
        <Logo />
      </Stack>
      <Card>
        <Stack p={{ base: 0, xs: 'sm' }}>
          <div>
            <Title fz={20}>{title}</Title>
            {description && (
              <Text c="dimmed" mt={4}>
                {description}
              </Text>
            )}
          </div>
          {children}
        </Stack>
      </Card>
      {below}
    </Stack>
  );
}
