import { Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  type CatalogueItem,
  getCatalogueItem,
  updateCatalogueItem,
} from '../../../contract/catalogue-editing.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { Columns, Page } from '../../ui/page.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { itemCrumbs } from './crumbs.ts';
import { FeesCard } from './fees-card.tsx';
import { ItemForm } from './item-form.tsx';
import { itemErrors, toItem, valuesOf } from './item-values.ts';
import { RetireButton } from './retire-button.tsx';
import { TermsCard } from './terms-card.tsx';
import { t } from './text.ts';

function identityOf({ serviceNumber, type, subject, resultKind }: CatalogueItem): string {
  const result = type === 'Package' ? [] : [t(`resultKind.${resultKind}`)];
  return [serviceNumber, t(`type.${type}`), ...result, t(`subject.${subject}`)].join(' · ');
}

function Editor({ item }: { item: CatalogueItem }): ReactNode {
  // The version that the form was filled from, which a refresh must not move on.
  const [version, setVersion] = useState(item.version);
  const apiForm = useApiForm(updateCatalogueItem, {
    draft: `catalogue-${item.id}-${item.version}`,
    initialValues: valuesOf(item),
    toRequest: (values) => ({ params: { id: item.id }, body: { ...toItem(values), version } }),
    validate: itemErrors,
    success: common('toast.updated'),
    onSuccess: (saved) => fillFrom(saved),
  });

  function fillFrom(source: CatalogueItem): void {
    setVersion(source.version);
    apiForm.form.setInitialValues(valuesOf(source));
    apiForm.form.reset();
  }

  return (
    <>
      {item.version > version && !apiForm.isSaving && (
        <Group gap="xs">
          <Notice tone="orange" messages={[t('changedMeanwhile')]} />
          <Button variant="default" onClick={() => fillFrom(item)}>
            {t('loadTheirs')}
          </Button>
        </Group>
      )}
      <ItemForm {...apiForm} item={item} submitLabel={t('save')} />
    </>
  );
}

export function ItemPage({ itemId }: { itemId: number }): ReactNode {
  const query = useQuery(apiQuery(getCatalogueItem, { params: { id: itemId } }));
  const item = query.data;
  return (
    <Page
      width="medium"
      title={item?.name}
      badges={item?.isActive === false && <Tag tone="slate">{t('retired')}</Tag>}
      description={item && identityOf(item)}
      crumbs={itemCrumbs(item?.name)}
      actions={item && <RetireButton item={item} />}
    >
      <Loaded query={query} skeleton={[360, 240]}>
        {(loaded) => (
          <Columns
            aside={
              <>
                <TermsCard item={loaded} />
                {loaded.type === 'Location' && <FeesCard item={loaded} />}
              </>
            }
          >
            <Editor item={loaded} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
