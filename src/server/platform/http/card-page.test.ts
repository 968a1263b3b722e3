import { expect, test } from '../../../../test/support/fixtures.ts';
import { readSettings } from '../settings.ts';

const FORM = '/card-form?label=%22%3E%3Cb%3E&portal=';

test('the card form has an origin to itself, and only the portal may frame it', async ({
  portal,
}) => {
  const get = (host: string, url: string) => portal.http.inject({ url, headers: { host } });
  const form = await get('pay.localhost', `${FORM}http://localhost`);
  expect(form.headers['content-security-policy']).toMatch(/frame-ancestors http:\/\/localhost$/);
  expect(form.headers).not.toHaveProperty('x-frame-options');
  expect(form.body).not.toContain('<b>');

  for (const [host, url] of [
    ['localhost', `${FORM}http://localhost`],
    ['pay.localhost', `${FORM}http://elsewhere.example`],
    ['pay.localhost', '/card-form'],
    ['pay.localhost', '/login'],
    ['pay.localhost', '/customer-api/v1/installation'],
  ] as const)
    expect((await get(host, url)).statusCode, host + url).toBe(404);
});

test('the server does not start with the card form on its own host name', () => {
  const given = {
    DATA_DIR: '.',
    PUBLIC_URL: 'https://portal.example.com',
    CARD_FORM_URL: 'https://portal.example.com:8443',
  };
  expect(() => readSettings(given)).toThrow('CARD_FORM_URL must have another host name');
});
