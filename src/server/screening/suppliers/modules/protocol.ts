import { addressOf } from '../../../../contract/platform/endpoint.ts';
import {
  callBack,
  MessageToVendor,
  requestSubject,
} from '../../../../contract/screening/suppliers/vendor-protocol.ts';
import type { PostAnswer } from '../../../adapters/outgoing-http/sender.ts';
import { sign } from '../../../platform/crypto/signatures.ts';
import type { Call, Supplier } from '../supplier.ts';
import { failureOf } from './answers.ts';

function post({ account, outside }: Call, sent: MessageToVendor): Promise<PostAnswer> {
  const body = JSON.stringify(sent);
  const id = `${sent.type.replace('.', '_')}_${sent.data.orderId}`;
  const headers = sign(account.secrets, id, body, outside.clock.now());
  return outside.adapters.httpSender.post({ url: account.url, headers, body, isRepeatable: true });
}

/** Any supplier that speaks the portal's own signed protocol. Its messages arrive in ../receive.ts. */
export const protocol: Supplier = {
  async submit(call) {
    const { order, service, account, outside } = call;
    const at = { params: { id: account.id } };
    const answer = await post(call, {
      type: 'order.created',
      timestamp: order.transmittedAt ?? outside.clock.now(),
      data: {
        orderId: order.id,
        orderNumber: order.orderNumber,
        serviceNumber: service.serviceNumber,
        kind: service.kind,
        resultKind: service.resultKind,
        expectedOn: call.dueOn,
        subjectUrl: outside.publicUrl + addressOf(requestSubject, at),
        callbackUrl: outside.publicUrl + addressOf(callBack, at),
      },
    });
    return failureOf(answer) ?? { is: 'Accepted' };
  },

  async cancel(call) {
    const timestamp = call.outside.clock.now();
    await post(call, { type: 'order.withdrawn', timestamp, data: { orderId: call.order.id } });
  },
};
