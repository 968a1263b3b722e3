import * as z from 'zod';

/** The nonce that lets this page add style elements. */
export const styleNonce: string =
  document.querySelector<HTMLElement>('meta[name=style-nonce]')?.nonce ?? '';

// The scroll lock behind Mantine's dialogs looks for the nonce under this name.
Object.assign(globalThis, { __webpack_nonce__: styleNonce });

// The policy forbids eval, and even zod's probe for it is reported as a violation.
z.config({ jitless: true });
