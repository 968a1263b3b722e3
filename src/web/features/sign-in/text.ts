import { defineText } from '../../lib/text.ts';

export const t = defineText('sign-in', {
  en: {
    signIn: 'Sign in',
    required: 'Field is required',
    signedOut: 'You have signed out.',
    lapsed: 'Your sign-in has ended. Sign in again to carry on where you were.',
    insecure: 'Signing in needs a secure address. Open the portal over HTTPS, or on localhost.',
    notSetUp:
      'This portal has not been set up. Open the link that the server printed when it started.',
    'demo.title': 'Demo accounts',
    'demo.text': 'One click each. Everything here is sample data.',
    'demo.outsider': 'Another customer',
    'setup.title': 'Set up your firm',
    'setup.text': 'Name the firm and create its first user, who can do everything.',
    'setup.firmName': 'Name of the firm',
    'setup.policy': 'At least 12 characters, with upper and lower case, a number and a symbol.',
    'setup.confirm': 'Confirm password',
    'setup.mismatch': 'Passwords must match',
    'setup.submit': 'Set up',
    'setup.done': 'The firm is set up. Sign in to begin.',
  },
  es: { signIn: 'Iniciar sesión' },
});
