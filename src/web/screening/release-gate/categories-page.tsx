import { Box, Button, Group, Text } from '@mantine/core';
import { IconChecks } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { SURE } from '../../../contract/catalog/charges/suggestions.ts';
import {
  CONFIRMABLE_DAYS,
  confirmCategory,
  listUnconfirmedCharges,
  type UnconfirmedCharge,
} from '../../../contract/screening/release-gate/unconfirmed-charges.ts';
import { CategorySelect, describeSuggestion } from '../../catalog/charges/category-field.tsx';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { t } from './text.ts';

function Row({ charge }: { charge: UnconfirmedCharge }): ReactNode {
  const { description, records, confidence } = charge;
  const [category, setCategory] = useState(confidence >= SURE ? charge.category : undefined);
  const confirm = useApiMutation(confirmCategory, { success: common('toast.updated') });
  return (
    <CardRow>
      <Group gap="xs">
        <Box flex="3 1 260px" miw={0}>
          <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
            {description}
          </Text>
          <Text
            size="xs"
            c="dimmed"
          >{`${t('categories.records', { count: records })} · ${describeSuggestion(charge)}`}</Text>
        </Box>
        <CategorySelect
          flex="1 1 180px"
          maw={{ sm: 280 }}
          aria-label={t('categories.of', { description })}
          value={category}
          onChange={setCategory}
        />
        <Button
          variant="default"
          disabled={!category}
          loading={confirm.isPending}
          onClick={() => category && confirm.mutate({ body: { description, category } })}
        >
          {t('categories.confirm')}
        </Button>
      </Group>
    </CardRow>
  );
}

export function CategoriesPage(): ReactNode {
  const query = useQuery(apiQuery(listUnconfirmedCharges, {}));
  return (
    <Page
      width="medium"
      title={t('categories.title')}
      description={t('categories.description')}
      crumbs={[{ label: common('operations') }, { label: t('categories.title') }]}
    >
      <Loaded query={query} skeleton={[240]}>
        {({ items }) => (
          <Card isFlush>
            {items.length === 0 && (
              <Empty
                icon={IconChecks}
                title={t('categories.empty')}
                text={t('categories.empty.text', { days: CONFIRMABLE_DAYS })}
              />
            )}
            {items.map((charge) => (
              <Row key={charge.description} charge={charge} />
            ))}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}
