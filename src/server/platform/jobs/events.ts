type OrderEvent = { orderId: number; profileId: number };
type ProfileEvent = { profileId: number };

/** What one feature announces to those above it. Events carry ids only. */
export interface Events {
  'fee.raised': OrderEvent & { feeId: number };
  'fee.approved': OrderEvent & { feeId: number };
  'order.transmitted': OrderEvent;
  'order.completed': OrderEvent;
  'profile.transmitted': ProfileEvent;
  'profile.completed': ProfileEvent;
  'profile.cancelled': ProfileEvent;
  'vendor.paused': { vendorId: number };
}
