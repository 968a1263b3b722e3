import 'swagger-ui-dist/swagger-ui.css';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-bundle.js';

// A long list is drawn only as it is scrolled to, so the browser's own search cannot find a call.
SwaggerUI({
  url: '/openapi.json',
  dom_id: '#root',
  validatorUrl: null,
  tagsSorter: 'alpha',
  filter: true,
});
