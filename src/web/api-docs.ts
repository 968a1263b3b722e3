import 'swagger-ui-dist/swagger-ui.css';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-bundle.js';

const partAt = (whole: unknown, path: readonly string[]): unknown =>
  path.reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], whole);

/**
 * Swagger UI's own resolver converts the whole document for each call that is opened, which takes
 * seconds. Every reference in this one is local and leads to no other.
 */
function resolveSubtree(whole: unknown, path: readonly string[]): Promise<object> {
  const spec: unknown = JSON.parse(
    JSON.stringify(partAt(whole, path) ?? {}),
    (_, value: { $ref?: string } | null) =>
      value?.$ref ? partAt(whole, value.$ref.split('/').slice(1)) : value,
  );
  return Promise.resolve({ spec, errors: [] });
}

// A long list is drawn only as it is scrolled to, so the browser's own search cannot find a call.
SwaggerUI({
  url: '/openapi.json',
  dom_id: '#root',
  validatorUrl: null,
  tagsSorter: 'alpha',
  filter: true,
  plugins: [{ fn: { resolveSubtree } }],
});
