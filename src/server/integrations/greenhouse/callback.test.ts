import { expect, test } from 'vitest';
import { callbackOf } from './callback.ts';

// These addresses are only parsed.
const PATH = '/integrations/testing_partners/take_home_tests/12345';

test.each(['app', 'app7', 'app.eu', 'app2.eu'])("%s.greenhouse.io is Greenhouse's", (host) => {
  const url = `https://${host}.greenhouse.io${PATH}`;
  expect(callbackOf(url, undefined)).toBe(url);
});

test.each([
  `http://app.greenhouse.io${PATH}`,
  `https://app.greenhouse.io:8443${PATH}`,
  `https://app.greenhouse.io.example.com${PATH}`,
  `https://app.greenhouse.io@example.com${PATH}`,
  `https://user@app.greenhouse.io${PATH}`,
  `https://appxgreenhouse.io${PATH}`,
  `https://support.greenhouse.io${PATH}`,
  `https://app.greenhouse.io${PATH}/../../../../people/1`,
  PATH,
])('%s gets no key', (url) => {
  expect(callbackOf(url, undefined)).toBeNull();
});

test("the operator's address takes the place of Greenhouse's", () => {
  const own = 'https://proxy.example.com';
  expect([
    callbackOf(own + PATH, own),
    callbackOf(`https://app.greenhouse.io${PATH}`, own),
  ]).toEqual([own + PATH, null]);
});
