import { expect, test } from 'vitest';
import { after } from '../clock.ts';
import { isSigned, newSigningSecret, sign } from './signatures.ts';

// The test vector of the Standard Webhooks project.
const SECRET = 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw';
const BODY = '{"test": 2432232314}';
const NOW = new Date(1_614_265_330_000).toISOString();
const HEADERS = {
  'webhook-id': 'msg_p5jXN8AQM9LWM0D4loKWxJek',
  'webhook-timestamp': '1614265330',
  'webhook-signature': 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
};

test('signs as the standard does', () => {
  expect(sign([SECRET], HEADERS['webhook-id'], BODY, NOW)).toEqual(HEADERS);
});

test('accepts any one right signature, for 300 seconds either way', () => {
  const both = sign([newSigningSecret(), SECRET], 'id', BODY, NOW);
  const acceptedAt = (seconds: number) => isSigned([SECRET], both, BODY, after(NOW, { seconds }));
  expect([-301, -300, 300, 301].map(acceptedAt)).toEqual([false, true, true, false]);
});

test('refuses another body, id, time or secret, and a cut signature', () => {
  const verdicts = [
    isSigned([SECRET], HEADERS, BODY.replace(' ', ''), NOW),
    isSigned([SECRET], { ...HEADERS, 'webhook-id': 'other' }, BODY, NOW),
    isSigned([SECRET], { ...HEADERS, 'webhook-timestamp': '1614265331' }, BODY, NOW),
    isSigned([SECRET], { ...HEADERS, 'webhook-signature': 'v1,g0hM' }, BODY, NOW),
    isSigned([newSigningSecret()], HEADERS, BODY, NOW),
  ];
  expect(verdicts).not.toContain(true);
});
