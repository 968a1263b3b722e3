/** Greenhouse's application, in each silo and region. Others run some of its other subdomains. */
const OWN_ORIGIN = /^https:\/\/app\d{0,3}(\.(us|eu|anz))?\.greenhouse\.io$/;

const CALLBACK_PATH = /^\/integrations\/testing_partners(\/[\w-]+)+$/;

/**
 * The address to send the connection's key to, or null if it is not Greenhouse's. An address that the
 * operator names takes the place of Greenhouse's own.
 */
export function callbackOf(given: string, operatorsUrl: string | undefined): string | null {
  if (!URL.canParse(given)) return null;
  const { origin, pathname, search, username, password } = new URL(given);
  const isOwn = operatorsUrl ? origin === new URL(operatorsUrl).origin : OWN_ORIGIN.test(origin);
  return isOwn && !username && !password && CALLBACK_PATH.test(pathname)
    ? origin + pathname + search
    : null;
}
