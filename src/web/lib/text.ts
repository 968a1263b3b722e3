/** Other languages have only stubs. What one lacks is shown in English. */
const LANGUAGE: 'en' | 'es' = 'en';

const PLURALS = new Intl.PluralRules(LANGUAGE);

/** `{{name}}`, or `{{name, number}}` for a figure with its thousands marked. */
const PLACEHOLDER = /\{\{(\w+)(, number)?\}\}/g;

type Key<Text> = keyof Text extends infer K extends string
  ? K extends `${infer Stem}_${'one' | 'other'}`
    ? Stem
    : K
  : never;

export type Translate<Text> = (key: Key<Text>, values?: Record<string, string | number>) => string;

/**
 * Gives the `t` of one resource file. The file loads with the code that uses it, and a key that it
 * lacks is a type error. A key with `_one` and `_other` forms takes a `count`.
 */
export function defineText<Text extends Record<string, string>>(
  namespace: string,
  languages: { en: Text; es?: Partial<Record<keyof Text, string>> },
): Translate<Text> {
  const texts: Partial<Record<string, string>> = { ...languages.en, ...languages[LANGUAGE] };
  return (key, values = {}) => {
    const plural = typeof values.count === 'number' ? PLURALS.select(values.count) : 'other';
    const text = texts[`${key}_${plural}`] ?? texts[key];
    if (text === undefined) console.error(`No text for ${namespace}: ${key}`);
    return (text ?? key).replaceAll(PLACEHOLDER, (whole, name: string, asNumber?: string) => {
      const value = values[name] ?? whole;
      return asNumber ? value.toLocaleString(LANGUAGE) : String(value);
    });
  };
}
