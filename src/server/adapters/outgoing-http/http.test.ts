import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../../test/support/loopback.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { createHttpSender } from './http.ts';
import { isPublicAddress } from './public-address.ts';

const post = (url: string) => ({ url, headers: { 'webhook-id': 'one' }, body: '{"a": "é"}' });

test.each([
  ['8.8.8.8', true],
  ['172.32.0.1', true],
  ['2606:4700::1', true],
  ['0.0.0.0', false],
  ['10.1.2.3', false],
  ['100.64.0.1', false],
  ['127.0.0.1', false],
  ['169.254.1.1', false],
  ['172.31.255.255', false],
  ['192.168.0.1', false],
  ['255.255.255.255', false],
  ['::', false],
  ['::1', false],
  ['::ffff:127.0.0.1', false],
  ['64:ff9b::a00:1', false],
  ['2002:a00:1::', false],
  ['192.0.0.8', false],
  ['198.18.0.1', false],
  ['203.0.113.1', false],
  ['224.0.0.1', false],
  ['::7f00:1', false],
  ['2001::1', false],
  ['2001:db8::1', false],
  ['3fff::1', false],
  ['fd00::1', false],
  ['fe80::1', false],
])('is %s public? %s', (address, isPublic) => {
  expect(isPublicAddress(address)).toBe(isPublic);
});

test('a private target is refused, however it is written, unless the operator allows it', async () => {
  const receiver = await startReceiver();
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
    const answer = await createHttpSender(false).post(
      post(receiver.url.replace('127.0.0.1', host)),
    );
    expect(answer, host).toEqual({ status: 'Forbidden' });
  }
  expect(receiver.received).toEqual([]);

  expect(await createHttpSender(true).post(post(receiver.url))).toMatchObject({ status: 202 });
  expect(receiver.received).toMatchObject([
    { body: '{"a": "é"}', headers: { 'webhook-id': 'one' } },
  ]);
});

test('a redirect is not followed, and a closed port is unreachable', async () => {
  const receiver = await startReceiver();
  receiver.answerWith(307, { location: receiver.url });
  const httpSender = createHttpSender(true);

  expect(await httpSender.post(post(receiver.url))).toMatchObject({ status: 307 });
  expect(receiver.received).toHaveLength(1);
  await receiver.close();
  expect(await httpSender.post(post(receiver.url))).toEqual({
    status: 'Unreachable',
    wasSent: false,
  });
});

test('only a repeatable post uses an open connection, and survives its closing', async () => {
  const ports: (number | undefined)[] = [];
  let hangUps = 0;
  const { url, close } = await listen(({ socket }, response) => {
    ports.push(socket.remotePort);
    if (hangUps-- > 0) socket.destroy();
    else response.end();
  });
  onTestFinished(close);
  const send = (isRepeatable: boolean) =>
    createHttpSender(true).post({ ...post(url), isRepeatable });

  for (const isRepeatable of [true, true, false]) await send(isRepeatable);
  hangUps = 1;
  expect(await send(true)).toMatchObject({ status: 200 });
  expect(ports.map((port) => port === ports[0])).toEqual([true, true, false, true, false]);

  await send(true);
  hangUps = 9;
  expect(await send(true)).toEqual({ status: 'Unreachable', wasSent: true });
  expect(await send(false)).toEqual({ status: 'Unreachable', wasSent: true });
  expect(ports).toHaveLength(9);
});
