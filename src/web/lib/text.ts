import { createInstance } from 'i18next';

const i18next = createInstance({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  saveMissing: true,
  missingKeyHandler: (_, namespace, key) => console.error(`No text for ${namespace}: ${key}`),
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});
void i18next.init();

type Key<Text> = keyof Text extends infer K extends string
  ? K extends `${infer Stem}_${'one' | 'other'}`
    ? Stem
    : K
  : never;

export type Translate<Text> = (key: Key<Text>, values?: Record<string, string | number>) => string;

/**
 * Registers one resource file and gives its `t`. The file loads with the code that uses it, and a
 * key that it lacks is a type error. A key with `_one` and `_other` forms takes a `count`.
 */
export function defineText<Text extends Record<string, string>>(
  namespace: string,
  languages: { en: Text; es?: Partial<Record<keyof Text, string>> },
): Translate<Text> {
  for (const [language, text] of Object.entries(languages)) {
    i18next.addResourceBundle(language, namespace, text);
  }
  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? values.count : undefined;
    return i18next.t(key as string, { ns: namespace, replace: values, count });
  };
}
