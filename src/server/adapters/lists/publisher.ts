import { PublishedListId } from '../../../contract/catalog/services/catalog.ts';

export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export type Publication =
  | { readonly files: ListFile[]; readonly publishedOn: string | null }
  | { readonly failure: string };

/** Where government lists come from. */
export interface Publisher {
  fetch(list: PublishedListId): Promise<Publication>;
}
