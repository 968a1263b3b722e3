import 'swagger-ui-dist/swagger-ui.css';
import SwaggerUI from 'swagger-ui-dist/swagger-ui-bundle.js';

SwaggerUI({ url: '/openapi.json', dom_id: '#root', validatorUrl: null, tagsSorter: 'alpha' });
