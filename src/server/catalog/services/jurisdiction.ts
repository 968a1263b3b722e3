import { findState } from '../../../contract/platform/states.ts';
import { foldWords } from '../../platform/fold.ts';
import { findPlace } from '../places/index.ts';

/** 'TX' or 'TX/Harris'. A county that the lookups lack is left out, so a key never holds typed text. */
export function jurisdictionKey(state: string, county?: string | null): string {
  const known = county && findPlace('County', state, county);
  return known ? `${state}/${known}` : state;
}

export function placeOfKey(key: string): { state: string; county: string | null } {
  const [state = '', county = null] = key.split('/');
  return { state, county };
}

export function placeName(jurisdiction: string): string {
  const { state, county } = placeOfKey(jurisdiction);
  return [county, findState(state)?.name ?? state].filter(Boolean).join(', ');
}

/** Whether the place has a word that begins like each word of the keyword. */
export function isPlaceCalled(jurisdiction: string, keyword: string): boolean {
  const words = foldWords(`${jurisdiction} ${placeName(jurisdiction)} county`);
  return foldWords(keyword).every((start) => words.some((word) => word.startsWith(start)));
}
